//! Running a game: starting it, ticking it, and noticing when it pauses or ends.

use super::{Console, View, cartridge::ContinueChange, menu::Entry, scores::NEW_SCORE_STRIP};
use crate::{
    Text,
    display::{DisplayInterface, SCREEN},
    game::{Host, Status, Wish},
    input::Button,
    ui::tunes,
};

impl Console<'_> {
    /// The seed for something that begins on this frame.
    pub(super) fn fresh_seed(&self) -> u64 {
        // An odd multiplier spreads the frame over all 64 bits, and leaves frame 0 the
        // console's own seed.
        self.seed ^ u64::from(self.frame).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub(super) fn start_new_game(&mut self) -> Result<(), Text> {
        let seed = self.fresh_seed();
        let cartridge = &mut self.games[self.chosen];
        let options = cartridge.options.in_mode(cartridge.mode);
        cartridge.game.check_options(&options)?;
        cartridge.game.start(&options, seed);
        (cartridge.has_new_score, cartridge.page) = (false, None);
        self.discard_save();
        self.go(View::Game);
        Ok(())
    }

    pub(super) fn start_or_explain(&mut self) {
        if let Err(reason) = self.start_new_game() {
            self.player.play(tunes::REFUSE);
            self.back_to_menu(Entry::Options);
            self.notify(reason);
        } else {
            self.remember_last_game();
            self.games[self.chosen].game.introduce();
            if let Some(tune) = self.game().info().tune {
                self.player.play(tune);
            }
        }
    }

    pub(super) fn show_page(&mut self, page: usize) {
        let seed = self.fresh_seed();
        let cartridge = &mut self.games[self.chosen];
        cartridge.game.open_page(page, &cartridge.options, seed);
        cartridge.page = Some(page as u8);
        self.remember_last_game();
        self.go(View::Game);
    }

    pub(super) fn tick_game(&mut self) {
        self.touch();
        if self.controls.pressed(Button::Y) && !self.is_on_a_page() {
            self.player.play(tunes::BACK);
            return self.pause();
        }
        let signs = self.controls.pressed(Button::X) || self.controls.clicked(NEW_SCORE_STRIP);
        if signs && self.has_new_score() {
            return self.ask_for_initials();
        }

        let before = self.game().status();
        let mut host = Host::new(&mut self.player, self.settings.language());
        self.games[self.chosen].game.tick(&self.controls, &mut host);
        let Host { wish, notice, wants_checkpoint, has_changed_screen, .. } = host;
        self.owes_thought = wish.is_none();

        let status = self.game().status();
        if status != before {
            self.games[self.chosen].has_new_score = false;
        }
        let is_page = |status| matches!(status, Status::Page(_));
        if has_changed_screen || (status != before && (is_page(status) || is_page(before))) {
            self.notices.change_screen();
        }
        if status == Status::Over && before != Status::Over && !self.game().is_side_game() {
            self.discard_save();
            self.enter_score();
        } else if wants_checkpoint || (status == Status::Paused && before != Status::Paused) {
            self.checkpoint();
        }
        if let Some(notice) = notice {
            self.notify(notice);
        }
        match wish {
            Some(Wish::PlayAgain) => {
                self.player.play(tunes::CHOOSE);
                self.start_or_explain();
            }
            Some(Wish::Leave) => {
                self.player.play(tunes::BACK);
                self.leave_game();
            }
            None => {}
        }
    }

    /// Goes to the game's menu, with the cursor on the entry that leads back here.
    pub(super) fn leave_game(&mut self) {
        let cartridge = &self.games[self.chosen];
        self.back_to_menu(match cartridge.page {
            Some(page) => Entry::Page(page.into()),
            None if cartridge.has_save => Entry::Continue,
            None if cartridge.mode == 0 => Entry::NewGame,
            None => Entry::SecondMode,
        });
    }

    pub(super) fn draw_game(&self, display: &mut dyn DisplayInterface) {
        self.game().draw(display);
        display.clip(SCREEN);
        self.draw_new_score(display);
    }

    /// Has the game in progress, if there is one, saved at the next sync.
    pub(super) fn checkpoint(&mut self) {
        if self.can_save_game() {
            self.pending.saved_game = Some(ContinueChange::Write);
        }
    }

    pub(super) fn can_save_game(&self) -> bool {
        let in_progress = !matches!(self.game().status(), Status::Over | Status::Page(_));
        in_progress && self.game().info().can_continue && !self.game().is_side_game()
    }

    fn discard_save(&mut self) {
        if core::mem::take(&mut self.games[self.chosen].has_save) {
            self.pending.saved_game = Some(ContinueChange::Remove);
        }
    }
}
