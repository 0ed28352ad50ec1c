//! From a file's bytes to its text, in whatever way an editor or a spreadsheet saved it.

use anyhow::{Result, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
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

pub struct Decoded {
    pub text: String,
    /// Set if the encoding had to be guessed.
    pub doubt: Option<String>,
}

pub fn decode(bytes: Vec<u8>) -> Result<Decoded> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        bail!("line 1: this is {kind}, not plain text; {CURE}");
    }
    let (encoding, bom_length) = Encoding::for_bom(&bytes).unwrap_or_else(|| (guess(&bytes), 0));
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let (result, _) =
        decoder.decode_to_string_without_replacement(&bytes[bom_length..], &mut text, true);
    drop(bytes);
    let text = with_plain_lines(text);

    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    let is_guess = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    // Nearly any bytes can be read in an old encoding, so there a control gives binary away.
    let is_binary = |c: char| c == '\0' || (is_guess && c.is_control() && !c.is_whitespace());
    let unread = (result != DecoderResult::InputEmpty).then_some(text.len());
    if let Some(offset) = text.find(is_binary).or(unread) {
        bail!("line {}: this is not UTF-8 or UTF-16 text; {CURE}", line_at(offset));
    }
    let doubt = is_guess.then(|| {
        let (line, name) =
            (line_at(text.find(|c: char| !c.is_ascii()).unwrap_or(0)), encoding.name());
        format!(
            "line {line}: this is not UTF-8, so it is read as {name}; if a letter is wrong, {CURE}"
        )
    });
    Ok(Decoded { text, doubt })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // No other text has a zero byte, and in UTF-16 every ASCII letter has one.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let has_utf8_letters = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if zeros(1) > bytes.len() / 4 {
        UTF_16LE
    } else if zeros(0) > bytes.len() / 4 {
        UTF_16BE
    } else if bytes.is_ascii() || has_utf8_letters() {
        UTF_8
    } else {
        code_page_of(bytes)
    }
}

/// What Notepad calls ANSI, and Excel uses for a plain CSV.
fn code_page_of(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE_BYTES: usize = 16 * 1024;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Deny)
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
    use unicode_normalization::UnicodeNormalization;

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
                    let decoded = decode(bytes).unwrap();
                    assert_eq!((decoded.text.as_str(), decoded.doubt), (CLEAN, None), "{text:?}");
                }
            }
        }
    }

    #[test]
    fn an_old_code_page_is_read_with_a_word_of_doubt() {
        for (bytes, meant, name) in [
            (
                &b"Bee\r\n# it\x92s my bee \x96 fast"[..],
                "Bee\n# it’s my bee – fast",
                "windows-1252",
            ),
            (b"hop\nC\xe1 m\xe2\xf2p c\xf9ng b\xe2\xccy", "hop\nCá mập cùng bầy", "windows-1258"),
        ] {
            let Decoded { text, doubt } = decode(bytes.to_vec()).unwrap();
            assert_eq!(text.nfc().collect::<String>(), meant);
            let doubt = doubt.unwrap();
            assert!(doubt.starts_with("line 2: ") && doubt.contains(name), "{doubt}");
        }
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_line() {
        for (bytes, start) in [
            (&b"first line\nsecond\0line\n"[..], "line 2: this is not UTF-8"),
            (b"caf\xc3\xa9\r\ncaf\xe9\n", "line 2: this is not UTF-8"),
            (b"first line\n\x01\x9f\x02", "line 2: this is not UTF-8"),
            (b"{\\rtf1\\ansi hop}", "line 1: this is rich text"),
            (b"PK\x03\x04\x14\0", "line 1: this is an office document"),
        ] {
            let error = decode(bytes.to_vec()).err().unwrap().to_string();
            assert!(error.starts_with(start), "{error}");
        }
    }
}
