use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The unit of every limit on a file's size.
pub const MEBIBYTE: u64 = 1 << 20;

/// Reads a file of at most `limit` bytes. A longer or endless one is refused without reading on.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder; name a file in it");
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= limit,
        "{name} is larger than the limit of {} MiB for this kind of file",
        limit.div_ceil(MEBIBYTE)
    );
    Ok(bytes)
}

/// Reads UTF-8 or UTF-16 text, with or without a BOM. Every kind of line ending becomes `\n`.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode(&read_bytes(path, limit)?).with_context(|| path.display().to_string())
}

fn decode(bytes: &[u8]) -> Result<String> {
    let (encoding, bom_length) =
        Encoding::for_bom(bytes).unwrap_or((encoding_without_bom(bytes), 0));
    let mut decoder = encoding.new_decoder_without_bom_handling();
    // No encoding here grows by more than half, or by more than one unfinished character.
    let mut text = String::with_capacity(bytes.len() * 2 + 8);
    let (result, _) =
        decoder.decode_to_string_without_replacement(&bytes[bom_length..], &mut text, true);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let stopped_at =
        text.find('\0').or((result != DecoderResult::InputEmpty).then_some(text.len()));
    if let Some(offset) = stopped_at {
        let line = text[..offset].matches('\n').count() + 1;
        bail!(
            "line {line}: this is not UTF-8 or UTF-16 text; save the file as plain text in UTF-8"
        );
    }
    Ok(text)
}

/// UTF-8 text has no zero byte, and in UTF-16 every ASCII letter has one.
fn encoding_without_bom(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let most = bytes.len() / 4;
    if zeros(1) > most {
        UTF_16LE
    } else if zeros(0) > most {
        UTF_16BE
    } else {
        UTF_8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "Bản đồ\n1 2\n";

    #[test]
    fn every_way_of_saving_reads_the_same() {
        for bom in ["", "\u{feff}"] {
            for ending in ["\n", "\r\n", "\r"] {
                let text = format!("{bom}{}", CLEAN.replace('\n', ending));
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes).unwrap(), CLEAN, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        for bytes in [&b"first line\r\ncaf\xe9\n"[..], b"first line\nsecond\0line\n"] {
            assert!(
                decode(bytes).unwrap_err().to_string().starts_with("line 2: this is not UTF-8")
            );
        }
    }

    #[test]
    fn a_file_past_the_limit_is_refused_with_the_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MEBIBYTE).unwrap();
        assert_eq!(read_bytes(file.path(), MEBIBYTE).unwrap().len() as u64, MEBIBYTE);
        file.as_file().set_len(MEBIBYTE + 1).unwrap();
        assert!(
            read_bytes(file.path(), MEBIBYTE).unwrap_err().to_string().contains("limit of 1 MiB")
        );
    }
}
