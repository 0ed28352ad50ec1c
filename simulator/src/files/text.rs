//! From a file's bytes to its text, in whatever way an editor or a spreadsheet saved it.

use anyhow::{Result, bail};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How the files begin that get handed in by mistake.
const NOT_TEXT: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "an office document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];
/// Besides LF and CR: Word's manual line break, and Unicode's own.
const LINE_BREAKS: [char; 3] = ['\u{b}', '\u{2028}', '\u{2029}'];
/// These come along when text is pasted from the web or joined from several files.
const INVISIBLE: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];
const CURE: &str = "save the file as plain text in UTF-8";

pub fn decode(bytes: Vec<u8>) -> Result<String> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        bail!("line 1: this is {kind}, not plain text; {CURE}");
    }
    let (encoding, bom_length) =
        Encoding::for_bom(&bytes).unwrap_or_else(|| (encoding_without_bom(&bytes), 0));
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let (result, _) =
        decoder.decode_to_string_without_replacement(&bytes[bom_length..], &mut text, true);
    drop(bytes);
    let text = with_plain_lines(text);

    let unread = (result != DecoderResult::InputEmpty).then_some(text.len());
    if let Some(offset) = text.find('\0').or(unread) {
        let line = text[..offset].matches('\n').count() + 1;
        bail!("line {line}: this is not UTF-8 or UTF-16 text; {CURE}");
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

fn with_plain_lines(text: String) -> String {
    let is_break = |c: char| c == '\r' || LINE_BREAKS.contains(&c);
    if !text.contains(|c| is_break(c) || INVISIBLE.contains(&c)) {
        return text;
    }
    let mut text = text.replace("\r\n", "\n");
    text.retain(|c| !INVISIBLE.contains(&c));
    text.replace(is_break, "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "Bản đồ\n1 2\n";

    #[test]
    fn every_way_of_saving_reads_the_same() {
        for bom in ["", "\u{feff}"] {
            for ending in ["\n", "\r\n", "\r", "\u{b}", "\u{2028}", "\u{200b}\n"] {
                let text = format!("{bom}{}", CLEAN.replace('\n', ending));
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.clone().into_bytes(), little, big] {
                    assert_eq!(decode(bytes).unwrap(), CLEAN, "{text:?}");
                }
            }
        }
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        for (bytes, start) in [
            (&b"first line\nsecond\0line\n"[..], "line 2: this is not UTF-8"),
            (b"first line\r\ncaf\xe9\n", "line 2: this is not UTF-8"),
            (b"{\\rtf1\\ansi hop}", "line 1: this is rich text"),
            (b"PK\x03\x04\x14\0", "line 1: this is an office document"),
        ] {
            let error = decode(bytes.to_vec()).unwrap_err().to_string();
            assert!(error.starts_with(start), "{error}");
        }
    }
}
