//! What may stand above a program: a name, a colour, a season and a hunger limit.

use gridcade_core::Name;
use strsim::damerau_levenshtein;
use unicode_normalization::UnicodeNormalization;

use super::{
    line::{instruction_in, nearly_an_instruction, read_instruction, words_of},
    reader::Line,
    remarks::{Level, Remarks},
};
use crate::terminal::quoted;

const KEYS: [&str; 5] = ["name", "colour", "color", "season", "hunger"];

#[derive(Default)]
pub struct Header {
    pub name: Option<Name>,
    pub colour: Option<[u8; 3]>,
    pub season: Option<u8>,
    pub hunger: Option<u8>,
}

/// What a line with no `key:` may be, given the lines above it.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Name,
    Colour,
    Program,
}

impl Header {
    /// Reads the top of `lines`, and leaves them at the first instruction.
    pub fn read(lines: &mut &[Line<'_>], remarks: &mut Remarks) -> Self {
        let (mut header, mut next) = (Self::default(), Next::Name);
        while let [line, below @ ..] = *lines {
            if line.is_comment() || line.text.is_empty() {
                // `#1e90ff` straight under a name is more of a colour than a comment.
                if next == Next::Colour && line.text.len() == "#rrggbb".len() {
                    header.colour = header.colour.or(css_colour(line.text));
                }
            } else if let Some((key, value)) = setting(line.text) {
                header.set(key, value, line, remarks);
                next = if key == "name" { Next::Colour } else { Next::Program };
            } else if let Some((key, number)) = misspelt_setting(line.text) {
                remarks.error(line.number, format!("write this as `{key}: {number}`"));
                next = Next::Program;
            } else {
                let then = match next {
                    Next::Name => header.read_name(line, below, remarks),
                    Next::Colour => header.read_colour(line, remarks),
                    Next::Program => None,
                };
                let Some(then) = then else { break };
                next = then;
            }
            *lines = below;
        }
        header
    }

    /// Takes the first line, unless it is an instruction.
    fn read_name(
        &mut self,
        line: &Line<'_>,
        below: &[Line<'_>],
        remarks: &mut Remarks,
    ) -> Option<Next> {
        let text = without_comment(line.text);
        let is_instruction = read_instruction(line.text).is_ok();
        let mut below = below.iter().filter(|line| !line.is_comment());
        let second = below.find(|line| is_instruction || !line.text.is_empty());
        let colour_follows = second.is_some_and(|line| css_colour(line.text).is_some());
        let (name, colour) = match text.rsplit_once(':') {
            Some((name, colour)) if !colour_follows => (name, Some(colour.trim())),
            _ => (text, None),
        };

        let has_colour = colour_follows || colour.and_then(css_colour).is_some();
        if !has_colour && is_instruction {
            if is_capitalised_like_a_name(text) {
                let cure = format!(
                    "if it is the species' name, write {}",
                    quoted(&format!("name: {text}"))
                );
                remarks.add(
                    Level::Warning,
                    line.number,
                    format!("this is read as an instruction and a comment; {cure}"),
                );
            }
            return None;
        }
        let resembles = nearly_an_instruction(text).or_else(|| nearly_an_instruction(name));
        if !has_colour && let Some(instruction) = resembles {
            let cure =
                format!("if it is the species' name, write {}", quoted(&format!("name: {name}")));
            remarks.error(line.number, doubt(line, instruction, &cure));
            return Some(Next::Colour);
        }
        if !has_colour {
            warn_of_an_instruction_within(line, "name", remarks);
        }
        self.set("name", name, line, remarks);
        let Some(colour) = colour.filter(|colour| !colour.is_empty()) else {
            return Some(Next::Colour);
        };
        self.set("colour", colour, line, remarks);
        Some(Next::Program)
    }

    /// Takes the line under the name, unless it is an instruction.
    fn read_colour(&mut self, line: &Line<'_>, remarks: &mut Remarks) -> Option<Next> {
        if read_instruction(line.text).is_ok() {
            return None;
        }
        match nearly_an_instruction(line.text).filter(|_| css_colour(line.text).is_none()) {
            Some(instruction) => {
                let cure = "if it is the colour, use a CSS name such as `teal`";
                remarks.error(line.number, doubt(line, instruction, cure));
            }
            None => {
                warn_of_an_instruction_within(line, "colour", remarks);
                self.set("colour", line.text, line, remarks);
            }
        }
        Some(Next::Program)
    }

    fn set(&mut self, key: &str, value: &str, line: &Line<'_>, remarks: &mut Remarks) {
        let was_set = match key {
            "name" => name_of(value).map(|name| self.name.replace(name).is_some()),
            "season" => turns(key, value).map(|turns| self.season.replace(turns).is_some()),
            "hunger" => turns(key, value).map(|turns| self.hunger.replace(turns).is_some()),
            _ => Ok(match css_colour(value) {
                Some(colour) => self.colour.replace(colour).is_some(),
                None => {
                    let text = format!("{} is not a CSS colour, so one is chosen", quoted(value));
                    remarks.add(Level::Note, line.number, text);
                    false
                }
            }),
        };
        match was_set {
            Ok(false) => {}
            Ok(true) => remarks.error(line.number, format!("the {key} is given twice; keep one")),
            Err(cause) => remarks.error(line.number, cause),
        }
    }
}

/// As `Left Shark` is, and `LEFT TURN` and `Left at a wall` are not.
fn is_capitalised_like_a_name(text: &str) -> bool {
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    words_of(text).count() > 1 && words_of(text).all(is_capitalised)
}

/// `turn left` at the top would otherwise pass for the species' name or its colour.
fn warn_of_an_instruction_within(line: &Line<'_>, taken_for: &str, remarks: &mut Remarks) {
    if let Some(instruction) = instruction_in(line.text) {
        let cure = format!("if it is meant as an instruction, write just `{instruction}`");
        remarks.add(
            Level::Warning,
            line.number,
            format!("{} is taken for the {taken_for}; {cure}", quoted(line.text)),
        );
    }
}

/// The key and the value of a line such as `season: 4`.
pub fn setting(text: &str) -> Option<(&'static str, &str)> {
    let (key, value) = text.split_once(':')?;
    let key = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?;
    Some((key, value.trim()))
}

/// The key and the number of `season 4` or `hungre: 6`, which would otherwise pass for a name or a colour.
/// `Hunter 2` is a name.
fn misspelt_setting(text: &str) -> Option<(&'static str, u32)> {
    let most_slips = if text.contains([':', '=']) { 2 } else { 0 };
    let text = text.to_lowercase().replace([':', '='], " ");
    let mut words = words_of(&text);
    let (word, number) = (words.next()?, words.next()?.parse::<u32>().ok()?);
    let is_near = |key: &&str| word.len() < 10 && damerau_levenshtein(word, key) <= most_slips;
    ["season", "hunger"].into_iter().find(is_near).map(|key| (key, number))
}

/// The error for a line that may be a slip for `instruction`, or may be meant.
fn doubt(line: &Line<'_>, instruction: &str, other_cure: &str) -> String {
    let mistake = match read_instruction(line.text) {
        Err(flaw) if nearly_an_instruction(line.text).is_some() => flaw.to_string(),
        _ => format!("did you mean `{instruction}`?"),
    };
    format!("{mistake}{} Or, {other_cure}", if mistake.ends_with('?') { "" } else { "." })
}

fn turns(key: &str, value: &str) -> Result<u8, String> {
    let number = words_of(value).next().and_then(|word| word.parse().ok());
    number.filter(|&turns| turns > 0).ok_or_else(|| {
        format!(
            "the {key} is a number from 1 to 255, not {}; for none, remove the line",
            quoted(value)
        )
    })
}

/// `text` with composed letters and single spaces, so that names that look alike are alike.
pub fn tidy_name(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

fn name_of(text: &str) -> Result<Name, String> {
    let text = tidy_name(text);
    match Name::new(&text) {
        _ if text.is_empty() => Err("the name is empty; write one, or remove the line".into()),
        Some(name) => Ok(name),
        None if text.len() > Name::MAX_BYTES => Err(format!(
            "the name {} is longer than {} bytes; shorten it, or make it a comment with `#`",
            quoted(&text),
            Name::MAX_BYTES
        )),
        None => Err(format!("the name {} has a control character; retype it", quoted(&text))),
    }
}

/// The mark must stand alone, so that `Team #1` stays whole.
fn without_comment(text: &str) -> &str {
    let is_mark = |(start, _): &(usize, &str)| {
        let mut after = text[*start..].split_whitespace();
        after.next().is_some_and(|word| word == "#" || word.starts_with("//"))
    };
    text.match_indices(char::is_whitespace)
        .take(Name::MAX_BYTES)
        .find(is_mark)
        .map_or(text, |(start, _)| text[..start].trim())
}

fn css_colour(text: &str) -> Option<[u8; 3]> {
    let text: String = without_comment(text).split_whitespace().collect();
    // The parser takes hex digits with no `#`, which would make colours of `Bee` and `Face`.
    let is_bare_hex = text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let colour = (text.is_ascii() && !is_bare_hex).then(|| csscolorparser::parse(&text).ok())??;
    let [red, green, blue, _] = colour.to_rgba8();
    Some([red, green, blue])
}
