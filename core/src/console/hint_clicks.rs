//! Turns a click or a tap on a hint into a press of its button.
//!
//! No screen declares its hints: it only draws them. So at a click the screen is drawn once more,
//! on a display that paints nothing and notes which hint lies under the pointer. That is why a
//! game from another crate needs no code for this.

use core::fmt;

use super::Console;
use crate::{
    Language,
    display::{
        Color, DisplayInterface, LETTER_WIDTH, Label, Point, Rectangle, Sprite, Tile, TileLayer,
    },
    geometry::Cell,
    input::{Button, Input, Pointer},
    ui::{HINT_LINE, KEYCAP_WIDTH, Keycap},
};

/// Where the pointer's button went down. That decides what it means until it comes up.
#[derive(Clone, Copy)]
pub(super) enum PointerPress {
    None,
    OnScreen,
    OnHint(Button),
    OnNotice,
}

impl Console<'_> {
    /// `input`, with the button of a hint held for as long as the pointer is pressed on it.
    pub(super) fn with_clicked_hint(&mut self, input: &Input) -> Input {
        let mut input = *input;
        let Some(Pointer { at, pressed: true }) = input.pointer else {
            self.pointer_press = PointerPress::None;
            return input;
        };
        if matches!(self.pointer_press, PointerPress::None) {
            self.pointer_press = self.press_at(at);
        }
        match self.pointer_press {
            PointerPress::None | PointerPress::OnScreen => return input,
            PointerPress::OnHint(button) => input.held = input.held.with(button),
            PointerPress::OnNotice => self.end_notice(),
        }
        input.pointer = Some(Pointer { at, pressed: false });
        input
    }

    fn press_at(&self, point: Point) -> PointerPress {
        if !HINT_LINE.contains(point) {
            return PointerPress::OnScreen;
        } else if self.notice_covers_hints() {
            return PointerPress::OnNotice;
        }
        let mut finder = HintFinder { point, language: self.language(), keycap: None, found: None };
        self.draw_view(&mut finder);
        finder.found.map_or(PointerPress::OnScreen, PointerPress::OnHint)
    }
}

struct HintFinder {
    point: Point,
    language: Language,
    /// The keycap whose words come next, with its top-left.
    keycap: Option<(Keycap, Point)>,
    found: Option<Button>,
}

impl DisplayInterface for HintFinder {
    fn language(&self) -> Language {
        self.language
    }

    /// A dialog draws its own hints over those of the screen behind it.
    fn fill(&mut self, area: Rectangle, _: Color) {
        self.found = self.found.filter(|_| !area.contains(self.point));
    }

    fn sprite(&mut self, corner: Point, sprite: Sprite) {
        let key = Keycap::ALL.into_iter().find(|key| key.sprite() == sprite);
        self.keycap = key.filter(|_| HINT_LINE.contains(corner)).map(|key| (key, corner));
    }

    fn text(&mut self, label: Label, _: fmt::Arguments<'_>) {
        let Some((key, corner)) = self.keycap.take() else { return };
        let (offset, words) = (self.point - corner, label.columns() as i32 * LETTER_WIDTH);
        if (-2..=KEYCAP_WIDTH + words).contains(&offset.x) {
            self.found = Some(button_of(key, offset));
        }
    }

    fn outline(&mut self, _: Rectangle, _: Color) {}
    fn plot(&mut self, _: Point, _: &[u8], _: Color) {}
    fn tiles(&mut self, _: TileLayer, _: &dyn Fn(Cell) -> Tile) {}
    fn set_tile(&mut self, _: Cell, _: Tile) {}
    fn raise_overlays(&mut self) {}
    fn clip(&mut self, _: Rectangle) {}
    fn dim(&mut self) {}
}

/// The button for a click at `offset` from a keycap's top-left. Of two directions, the picture is
/// the first and the words are the second. Of four, it is the way from the picture's middle.
fn button_of(key: Keycap, offset: Point) -> Button {
    let is_on_words = offset.x >= KEYCAP_WIDTH;
    let Point { x, y } = offset - key.sprite().size() / 2;
    match key {
        Keycap::A => Button::A,
        Keycap::B => Button::B,
        Keycap::X => Button::X,
        Keycap::Y => Button::Y,
        Keycap::UpDown if is_on_words => Button::Down,
        Keycap::UpDown => Button::Up,
        Keycap::LeftRight if is_on_words => Button::Right,
        Keycap::LeftRight => Button::Left,
        Keycap::Pad if y < -x.abs() => Button::Up,
        Keycap::Pad if y > x.abs() => Button::Down,
        Keycap::Pad if x < 0 => Button::Left,
        Keycap::Pad => Button::Right,
    }
}
