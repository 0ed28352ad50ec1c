use core::ops::Range;

use crate::{
    Language, Text,
    display::{Color, DisplayInterface, LETTER_WIDTH, Label, Point, SCREEN_SIDE, rectangle},
    input::{Button, keycap::Keycap},
};

/// The first row of the line of hints, which runs to the bottom of the screen.
pub const HINTS_TOP: i32 = 224;

const KEYCAP_WIDTH: i32 = 13;

/// Draws the line of hints at the bottom of the screen. Three hints have room for 32 letters
/// in all, four for 29 and five for 27.
pub fn hints(display: &mut dyn DisplayInterface, hints: &[(Keycap, Text)]) {
    display.fill(rectangle(0, HINTS_TOP, SCREEN_SIDE, SCREEN_SIDE - HINTS_TOP), Color::Black);
    for (&(key, text), columns) in hints.iter().zip(columns_of(hints, display.language())) {
        display.sprite(Point::new(columns.start, HINTS_TOP + 3), key.sprite());
        let x = columns.start + KEYCAP_WIDTH;
        display.say(Label::new(x, HINTS_TOP, columns.end - x).color(Color::Silver), text);
    }
}

/// The button whose hint is at `point`. Of a pair of directions, the keycap is the first and the
/// words are the second.
pub(crate) fn hinted_button_at(
    point: Point,
    hints: &[(Keycap, Text)],
    language: Language,
) -> Option<Button> {
    let mut placed = hints.iter().zip(columns_of(hints, language));
    let ((key, _), columns) =
        placed.find(|(_, columns)| point.y >= HINTS_TOP && columns.contains(&point.x))?;
    let half = usize::from(point.x >= columns.start + KEYCAP_WIDTH);
    match key {
        Keycap::A => Some(Button::A),
        Keycap::B => Some(Button::B),
        Keycap::X => Some(Button::X),
        Keycap::Y => Some(Button::Y),
        Keycap::UpDown => Some([Button::Up, Button::Down][half]),
        Keycap::LeftRight => Some([Button::Left, Button::Right][half]),
        _ => None,
    }
}

/// The columns of pixels that each hint takes, with its keycap.
fn columns_of(hints: &[(Keycap, Text)], language: Language) -> impl Iterator<Item = Range<i32>> {
    const WIDEST_GAP: i32 = 12;
    const NARROWEST_GAP: i32 = 3;

    let widths = hints.iter().map(move |(_, text)| {
        KEYCAP_WIDTH + text.get(language).chars().count() as i32 * LETTER_WIDTH
    });
    let (needed, gaps) = (widths.clone().sum::<i32>(), hints.len() as i32 - 1);
    let gap = ((SCREEN_SIDE - 4 - needed) / gaps.max(1)).clamp(NARROWEST_GAP, WIDEST_GAP);
    let mut x = ((SCREEN_SIDE - needed - gap * gaps) / 2).max(0);
    widths.map(move |width| {
        x += width + gap;
        x - width - gap..x - gap
    })
}
