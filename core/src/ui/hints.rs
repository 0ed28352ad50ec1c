use crate::{
    Text,
    display::{
        Color, DisplayInterface, LETTER_WIDTH, Label, Point, Rectangle, SCREEN_SIDE, rectangle,
    },
    input::keycap::Keycap,
};

/// The first row of the line of hints, which runs to the bottom of the screen.
pub const HINTS_TOP: i32 = 224;

pub(crate) const HINT_LINE: Rectangle =
    rectangle(0, HINTS_TOP, SCREEN_SIDE, SCREEN_SIDE - HINTS_TOP);

/// From a hint's left edge to its words.
pub(crate) const KEYCAP_WIDTH: i32 = 13;

/// Draws the line of hints at the bottom of the screen. Three hints have room for 32 letters
/// in all, four for 29 and five for 27.
///
/// A click or a tap on a hint reaches the game as a press of that hint's button.
pub fn hints(display: &mut dyn DisplayInterface, hints: &[(Keycap, Text)]) {
    const WIDEST_GAP: i32 = 12;
    const NARROWEST_GAP: i32 = 3;

    let language = display.language();
    let text_width = |text: Text| text.get(language).chars().count() as i32 * LETTER_WIDTH;
    let needed: i32 = hints.iter().map(|&(_, text)| KEYCAP_WIDTH + text_width(text)).sum();
    let gaps = hints.len() as i32 - 1;
    let gap = ((SCREEN_SIDE - 4 - needed) / gaps.max(1)).clamp(NARROWEST_GAP, WIDEST_GAP);

    display.fill(HINT_LINE, Color::Black);
    let mut x = ((SCREEN_SIDE - needed - gap * gaps) / 2).max(0);
    for &(key, text) in hints {
        display.sprite(Point::new(x, HINTS_TOP + 3), key.sprite());
        x += KEYCAP_WIDTH;
        display.say(Label::new(x, HINTS_TOP, text_width(text)).color(Color::Silver), text);
        x += text_width(text) + gap;
    }
}
