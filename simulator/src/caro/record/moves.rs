//! Moves in a row, such as `h8h9j6` or `1. h8 h9 2. j6`.

use anyhow::{Result, bail};
use gridcade_core::games::caro::CellName;

use super::Entry;
use crate::terminal::quoted;

pub fn parse(text: &str) -> Result<Vec<Entry<'_>>> {
    let mut entries = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let mut words = content.split(is_separator).filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            let mut rest = word;
            while !rest.is_empty() {
                let number = digits(rest);
                let marks = rest[number..].bytes().take_while(|mark| b".):".contains(mark)).count();
                let is_whole = rest.len() == word.len();
                // A bare number counts moves only if a move follows; it may be half of `8,8`.
                let leads_a_move =
                    words.peek().is_some_and(|next| next.starts_with(char::is_alphabetic));
                if number > 0 && is_whole && (marks > 0 || number == rest.len() && leads_a_move) {
                    rest = &rest[number + marks..];
                    continue;
                }
                let length = rest.get(1..).map_or(0, |row| 1 + digits(row));
                let Some(cell) = CellName::parse(&rest[..length]) else {
                    let place = if text.trim().contains('\n') {
                        format!("line {line}: ")
                    } else {
                        String::new()
                    };
                    bail!(
                        "{place}move {}, {}, is not a cell; write a column letter and a row number, such as h8",
                        entries.len() + 1,
                        quoted(rest)
                    );
                };
                entries.push(Entry { line, written: &rest[..length], cell });
                rest = &rest[length..];
                if rest.starts_with('.') {
                    bail!(
                        "line {line}: in {} a move runs into a full stop or a move number; put a space between them",
                        quoted(word)
                    );
                }
            }
        }
    }
    Ok(entries)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// How many digits `text` starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}
