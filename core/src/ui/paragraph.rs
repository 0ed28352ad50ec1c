use crate::display::{DisplayInterface, Label};

/// Writes `words` from `label` downwards, wrapped at spaces and at `\n`. Gives the height used.
pub fn paragraph(display: &mut dyn DisplayInterface, label: Label, words: &str) -> i32 {
    wrapped_lines(words, label.columns()).fold(0, |down, line| {
        display.text(label.moved(0, down), format_args!("{line}"));
        down + label.height()
    })
}

/// The height that [`paragraph`] would use.
pub fn paragraph_height(label: Label, words: &str) -> i32 {
    wrapped_lines(words, label.columns()).count() as i32 * label.height()
}

pub(crate) fn wrapped_lines(mut rest: &str, columns: usize) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        (!rest.is_empty()).then(|| {
            let (line, after) = rest.split_at(end_of_line(rest, columns));
            // What ends a line is one space or one line break.
            rest = after.get(1..).unwrap_or("");
            line
        })
    })
}

/// A word that is longer than a line is left whole, for the label to cut short.
fn end_of_line(words: &str, columns: usize) -> usize {
    let mut last_space = None;
    for (column, (offset, character)) in words.char_indices().enumerate() {
        match character {
            '\n' => return offset,
            ' ' => last_space = Some(offset),
            _ => {}
        }
        if let Some(space) = last_space.filter(|_| column >= columns) {
            return space;
        }
    }
    words.len()
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn lines_break_at_spaces_and_count_letters_not_bytes() {
        let wrapped: Vec<_> =
            wrapped_lines("Năm quân liền nhau\n\nthắng extraordinarily so", 8).collect();
        assert_eq!(wrapped, ["Năm quân", "liền", "nhau", "", "thắng", "extraordinarily", "so"]);
    }
}
