//! The lines under the picture: the keys, and what the tools have to say.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use gridcade_core::{
    Console, Text,
    display::{Color, LETTER_WIDTH, LINE_HEIGHT, bitmap_of},
};
use gridcade_host::input::Keys;

use super::canvas::Layout;

const COLUMNS: usize = 60;
const LINES: u32 = 3;
const MARGIN: u32 = 2;
const KEYS: Text = Text::new(
    "Keys: arrows  A/Enter  B/Backspace  X  Y/Esc  Q quits",
    "Phím: mũi tên  A/Enter  B/Backspace  X  Y/Esc  Q thoát",
);
const SHARED_KEYS: Text = Text::new(
    "Player 1: arrows, Enter   Player 2: W A S D, Space or F",
    "Người 1: mũi tên, Enter   Người 2: W A S D, Space hoặc F",
);
const TYPING: Text = Text::new(
    "Type a name. Enter: done  Backspace: erase  Esc: cancel",
    "Hãy gõ tên. Enter: xong  Backspace: xóa  Esc: hủy",
);
const TOOLS: Text = Text::new(
    "F1 hide F2 photo F3 GIF F4 paint F5 freeze F6 step F11 full",
    "F1 ẩn F2 ảnh F3 GIF F4 vùng vẽ F5 dừng F6 bước F11 phóng to",
);

/// How much the console's font is magnified.
#[derive(Clone, Copy)]
pub(super) struct Lettering(u32);

impl Lettering {
    /// The largest that fits the legend in `room`.
    pub fn within(room: Size) -> Option<Self> {
        let across = room.width / (COLUMNS as u32 * LETTER_WIDTH as u32);
        Some(across.min(room.height / Self(1).legend_height())).filter(|&zoom| zoom > 0).map(Self)
    }

    pub fn legend_height(self) -> u32 {
        (LINE_HEIGHT as u32 * LINES + MARGIN) * self.0
    }
}

pub(super) fn draw(layout: &Layout, console: &Console<'_>, status: &str, pixels: &mut [u32]) {
    let language = console.language();
    let keys = match Keys::on(console) {
        Keys::Typing => TYPING,
        Keys::Sharing => SHARED_KEYS,
        Keys::Playing | Keys::Choosing | Keys::Watching => KEYS,
    };
    let is_function_key = |word: &str| word.starts_with('F');
    let tools = TOOLS.get(language).split_inclusive(' ');
    let lines = [
        vec![(keys.get(language), Color::White)],
        tools
            .map(|word| (word, if is_function_key(word) { Color::White } else { Color::Cyan }))
            .collect(),
        vec![(status, Color::Yellow)],
    ];
    for (row, line) in (0..).zip(lines) {
        let letters =
            line.into_iter().flat_map(|(words, color)| words.chars().map(move |it| (it, color)));
        draw_line(layout, row, &letters.take(COLUMNS).collect::<Vec<_>>(), pixels);
    }
}

fn draw_line(layout: &Layout, row: i32, letters: &[(char, Color)], pixels: &mut [u32]) {
    let Some(Lettering(zoom)) = layout.lettering else { return };
    let Rectangle { top_left, size } = layout.picture;
    let width = letters.len() as u32 * LETTER_WIDTH as u32 * zoom;
    let start = top_left + Size::new((size.width - width) / 2, size.height);
    for (column, &(letter, color)) in (0..).zip(letters) {
        let color = Rgb888::from(color).into_storage();
        for (y, dots) in (0..).zip(bitmap_of(letter)) {
            for x in (0..LETTER_WIDTH).filter(|x| dots >> x & 1 == 1) {
                let dot = Point::new(column * LETTER_WIDTH + x, row * LINE_HEIGHT + y);
                let square = Rectangle::new(start + dot * zoom as i32, Size::new_equal(zoom));
                layout.change(square, pixels, |_| color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use gridcade_core::Language;

    use super::*;

    #[test]
    fn the_keys_fit_and_have_their_letters_in_both_languages() {
        let missing = bitmap_of('語');
        for language in [Language::English, Language::Vietnamese] {
            for line in [KEYS, SHARED_KEYS, TYPING, TOOLS].map(|text| text.get(language)) {
                assert!(line.chars().count() <= COLUMNS, "{line}");
                assert!(line.chars().all(|letter| bitmap_of(letter) != missing), "{line}");
            }
        }
    }
}
