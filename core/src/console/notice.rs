//! Messages that show for a moment, and the mark of a low battery.
//!
//! A notice must hide nothing that the player is using. In the launcher it covers the logo. On
//! every other screen it takes the place of the hints, a line at a time.

use super::{Console, TICKS_PER_SECOND, View, words};
use crate::{
    Language, Text,
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE, Sheet, Sprite, rectangle},
    sheet,
    ui::{self, HINT_LINE, HINTS_TOP},
};

/// Time to notice a message, and then to read each of its letters.
const TICKS_TO_NOTICE: u32 = TICKS_PER_SECOND;
const TICKS_PER_LETTER: u32 = 5;

const LOGO_HEIGHT: i32 = 36;
const LABEL: Label = Label::new(6, 0, SCREEN_SIDE - 12).centred().color(Color::Black);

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
    /// In ticks.
    age: u32,
    battery_low: bool,
}

impl Notices {
    fn show(&mut self, message: Text) {
        (self.message, self.age) = (Some(message), 0);
    }

    /// Says whether the picture may have changed.
    pub fn tick(&mut self, battery_low: bool) -> bool {
        let was_showing = self.message.is_some();
        self.age = self.age.saturating_add(1);
        self.message.take_if(|message| self.age >= duration(*message));
        let battery_changed = core::mem::replace(&mut self.battery_low, battery_low) != battery_low;
        if battery_changed && battery_low {
            self.show(words::BATTERY_LOW);
        }
        was_showing || battery_changed
    }

    /// Ends the message with the screen that showed it. One that is new is for the next screen.
    pub fn change_screen(&mut self) {
        self.message.take_if(|_| self.age > 0);
    }
}

fn duration(message: Text) -> u32 {
    TICKS_TO_NOTICE + message.get(Language::English).len() as u32 * TICKS_PER_LETTER
}

impl Console<'_> {
    /// Shows `message` for a few seconds, or until the screen changes.
    pub(crate) fn notify(&mut self, message: Text) {
        self.notices.show(message);
        self.touch();
    }

    pub(super) fn end_notice(&mut self) {
        self.notices.message = None;
        self.touch();
    }

    pub(super) fn notice_covers_hints(&self) -> bool {
        self.notices.message.is_some() && !matches!(self.view, View::Launcher)
    }

    pub(super) fn draw_notices(&self, display: &mut dyn DisplayInterface) {
        if self.notices.battery_low {
            display.sprite(Point::new(SCREEN_SIDE - 15, 1), Sprite::new(&BATTERY, 0));
        }
        let Some(message) = self.notices.message else { return };
        let words = message.get(display.language());
        let height = ui::paragraph_height(LABEL, words);
        if !self.notice_covers_hints() {
            let band = LOGO_HEIGHT.max(height + 6);
            display.fill(rectangle(0, 0, SCREEN_SIDE, band), Color::Yellow);
            ui::paragraph(display, LABEL.moved(0, (band - height) / 2 - 1), words);
            return;
        }
        let count = (height / LABEL.height()) as u32;
        let now = self.notices.age * count / duration(message);
        let line = ui::wrapped_lines(words, LABEL.columns()).nth(now as usize).unwrap_or("");
        display.fill(HINT_LINE, Color::Yellow);
        display.text(LABEL.moved(0, HINTS_TOP), format_args!("{line}"));
        if now + 1 < count {
            display.text(LABEL.moved(6, HINTS_TOP).right(), format_args!("▶"));
        }
    }
}
