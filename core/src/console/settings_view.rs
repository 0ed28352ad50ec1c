//! The screen that edits the console's own options.

use super::{
    Console, TICKS_PER_SECOND, View,
    launcher::ACCENT,
    options::{OptionsView, Verdict},
    words,
};
use crate::{
    display::{Color, DisplayInterface, Label, Point, Rectangle, rectangle},
    game::Options,
    input::Button,
    text,
    ui::{Keycap, tunes},
};

/// The screen test is behind a held button and not a row of its own, since
/// scripts and recordings count the rows.
#[derive(Clone)]
pub(super) struct SettingsView {
    pub options: OptionsView,
    ticks_x_held: u8,
}

const TICKS_TO_HOLD_X: u8 = TICKS_PER_SECOND as u8;
/// It fills up while X, or the pointer, is held.
const BAR: Rectangle = rectangle(6, 196, 228, 20);

impl SettingsView {
    pub fn new(options: Options) -> Self {
        Self { options: OptionsView::new(options), ticks_x_held: 0 }
    }

    pub fn draw(&self, display: &mut dyn DisplayInterface) {
        let (Point { x, y }, width) = (BAR.top_left, BAR.size.width as i32);
        let filled = width * i32::from(self.ticks_x_held) / i32::from(TICKS_TO_HOLD_X);
        display.fill(rectangle(x, y, filled, 20), Color::Royal);
        display.outline(BAR, Color::Slate);
        display.sprite(Point::new(16, y + 5), Keycap::X.sprite());
        let hint = text!("Hold for the screen test", "Giữ để kiểm tra màn hình");
        display.say(Label::new(32, y + 2, 196).color(Color::Silver), hint);
        self.options.draw(display, words::SETTINGS, ACCENT);
    }
}

impl Console<'_> {
    pub(super) fn tick_settings(&mut self, mut view: SettingsView) {
        let is_held = self.controls.held(Button::X)
            || self.controls.drag().is_some_and(|point| BAR.contains(point));
        let ticks_x_held =
            if is_held && !view.options.is_asking() { view.ticks_x_held + 1 } else { 0 };
        if core::mem::replace(&mut view.ticks_x_held, ticks_x_held) != ticks_x_held {
            self.touch();
        }
        if ticks_x_held == TICKS_TO_HOLD_X {
            self.player.play(tunes::CHOOSE);
            self.keep_settings(view.options.draft);
            return self.open_screen_test();
        }
        let original = self.settings.as_shown();
        let Some(verdict) = self
            .with_input(|controls, host| view.options.tick(&original, controls, host, &|_| None))
        else {
            self.settings.preview = Some(view.options.draft);
            self.view = View::Settings(view);
            return;
        };
        if matches!(verdict, Verdict::Keep) {
            self.keep_settings(view.options.draft);
        }
        self.settings.preview = None;
        self.go(View::Launcher);
    }

    fn keep_settings(&mut self, options: Options) {
        self.settings.keep(options);
        (self.pending.save_settings, self.pending.save_mute) = (true, true);
    }
}
