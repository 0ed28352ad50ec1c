//! Attract mode: a game's menu that is left alone shows the game playing itself.
//!
//! To the buttons it is still the menu. A press ends the demo and then does what it would have
//! done there, so a script plays the same however long it waits.

use super::{Console, TICKS_PER_SECOND, View, screen::TICKS_BEFORE_DIMMING, seconds, words};
use crate::{
    display::{Color, DisplayInterface, Label, SCREEN, rectangle},
    game::{Host, Wish},
    sound::Player,
    text,
    ui::{self, HINTS_TOP, Keycap, Menu},
};

const TICKS_BEFORE_DEMO: u16 = seconds(8);
/// How long the menu shows after a demo that has come to its end.
const TICKS_BETWEEN_DEMOS: u16 = seconds(2);
/// No demo starts after this long with no input, since the dimming would cut it off at once.
const LAST_START: u32 = TICKS_BEFORE_DIMMING - 3 * TICKS_PER_SECOND;

impl Console<'_> {
    /// Counts a tick in which nothing was chosen in the game's `menu`.
    pub(super) fn wait_for_demo(&mut self, menu: Menu) {
        self.quiet_ticks =
            if self.is_left_alone() { self.quiet_ticks.saturating_add(1) } else { 0 };
        if self.quiet_ticks == TICKS_BEFORE_DEMO && self.idle_ticks < LAST_START {
            let seed = self.fresh_seed();
            if self.games[self.chosen].game.start_demo(seed) {
                self.go(View::Demo(menu));
            }
        }
    }

    pub(super) fn tick_demo(&mut self, menu: Menu) {
        self.touch();
        if !self.is_left_alone() {
            return self.tick_menu(menu);
        }
        let mut unheard = Player::SILENT;
        let mut host = Host::new(&mut unheard, self.language());
        self.games[self.chosen].game.tick_demo(&mut host);
        if host.wish == Some(Wish::Leave) || self.idle_ticks >= TICKS_BEFORE_DIMMING {
            self.go(View::Menu(menu));
            self.quiet_ticks = TICKS_BEFORE_DEMO - TICKS_BETWEEN_DEMOS;
        } else {
            self.owes_thought = true;
        }
    }

    fn is_left_alone(&self) -> bool {
        self.idle_ticks > 0 && self.notices.message.is_none()
    }

    pub(super) fn draw_demo(&self, display: &mut dyn DisplayInterface, menu: Menu) {
        const TAG_WIDTH: i32 = 47;

        self.game().draw(display);
        display.clip(SCREEN);
        let chosen = self.entry_at(menu.selected()).map_or(words::CHOOSE, |it| self.name_of(it));
        ui::hints(display, &[(Keycap::A, chosen), (Keycap::X, words::MENU)]);
        display.fill(rectangle(0, HINTS_TOP + 1, TAG_WIDTH, 15), self.game().info().accent);
        let tag = Label::new(0, HINTS_TOP, TAG_WIDTH).centred().color(Color::Black);
        display.say(tag, text!("Demo", "Xem thử"));
    }
}
