//! Messages that show over any screen for a moment.

use super::{TICKS_PER_SECOND, words};
use crate::{
    Language, Text,
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE, Sheet, Sprite, rectangle},
    sheet, ui,
};

/// Time to notice a message, and then to read each of its letters.
const TICKS_TO_NOTICE: u32 = TICKS_PER_SECOND;
const TICKS_PER_LETTER: u32 = 4;
/// A notice covers a page's title whole: without its marks, a Vietnamese word is another word.
const HEADING_HEIGHT: i32 = 36;

static BATTERY: Sheet = sheet!(
    "
    kkkkkkkkkkkkk.
    kwwwwwwwwwwwk.
    kwrrkkkkkkkwkk
    kwrrkkkkkkkwwk
    kwrrkkkkkkkwwk
    kwrrkkkkkkkwkk
    kwwwwwwwwwwwk.
    kkkkkkkkkkkkk.
    "
);

#[derive(Default)]
pub(super) struct Notices {
    pub message: Option<Text>,
    ticks_left: u32,
    battery_low: bool,
}

impl Notices {
    pub fn show(&mut self, message: Text) {
        let letters = message.get(Language::English).len() as u32;
        self.message = Some(message);
        self.ticks_left = TICKS_TO_NOTICE + letters * TICKS_PER_LETTER;
    }

    /// Says whether the picture has changed.
    pub fn tick(&mut self, battery_low: bool) -> bool {
        let battery_changed = core::mem::replace(&mut self.battery_low, battery_low) != battery_low;
        if battery_changed && battery_low {
            self.show(words::BATTERY_LOW);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let message_ended = self.message.take_if(|_| self.ticks_left == 0).is_some();
        battery_changed || message_ended
    }

    pub fn draw(&self, display: &mut dyn DisplayInterface) {
        if self.battery_low {
            display.sprite(Point::new(SCREEN_SIDE - 15, 1), Sprite::new(&BATTERY, 0));
        }
        if let Some(message) = self.message {
            let words = message.get(display.language());
            let label = Label::new(6, 2, SCREEN_SIDE - 12).centred().color(Color::Black);
            let needed = ui::paragraph_height(label, words) + 6;
            let height = needed.max(HEADING_HEIGHT);
            display.fill(rectangle(0, 0, SCREEN_SIDE, height), Color::Yellow);
            ui::paragraph(display, label.moved(0, (height - needed) / 2), words);
        }
    }
}
