//! Loading and saving, between ticks. A tick only notes what has to be done.

use super::{Console, View, cartridge::ContinueChange, score_table::ScoreChange, words};
use crate::{
    game::{Options, Shelf},
    saves::{Owner, SaveError, Store},
    ui::Menu,
};

/// The reads and writes that are pending until the next sync. Those from `save_options` on concern
/// the chosen game.
#[derive(Default)]
pub(super) struct Pending {
    pub load_settings: bool,
    pub save_settings: bool,
    pub save_panel: bool,
    pub save_mute: bool,
    pub save_last_game: bool,
    pub save_options: bool,
    pub score: Option<ScoreChange>,
    pub restore_game: bool,
    pub saved_game: Option<ContinueChange>,
}

impl Console<'_> {
    /// Loads whatever is not loaded yet, and writes whatever has changed. Call it before the
    /// first tick and after each one. The player is told of any trouble.
    pub fn sync(&mut self, store: &mut dyn Store) {
        self.think();
        let pending = core::mem::take(&mut self.pending);

        let mut shelf = Shelf::new(store, Owner::CONSOLE);
        if pending.load_settings {
            self.settings.load(&mut shelf);
            self.load_last_game(&mut shelf);
            self.touch();
        }
        if pending.save_settings {
            self.settings.options.store(&mut shelf);
        }
        if pending.save_panel {
            self.settings.store_panel(&mut shelf);
        }
        if pending.save_mute {
            self.settings.store_mute(&mut shelf);
        }
        self.mention(shelf.trouble);
        if pending.save_last_game {
            // The player has not asked for this, so a failure is not worth a notice.
            self.store_last_game(&mut shelf);
        }

        if self.view.belongs_to_a_game() && !self.shows_demo() {
            let cartridge = &mut self.games[self.chosen];
            let mut shelf = Shelf::new(store, cartridge.game.info().owner);
            if pending.save_options {
                cartridge.options.store(&mut shelf);
            }
            cartridge.save(pending.score.as_ref(), pending.saved_game, &mut shelf);
            if pending.score.is_some() {
                self.touch();
            }
            self.mention(shelf.trouble);
        }
        for index in 0..self.games.len() {
            let cartridge = &mut self.games[index];
            if core::mem::take(&mut cartridge.needs_loading) {
                let mut shelf = Shelf::new(store, cartridge.game.info().owner);
                cartridge.load(&mut shelf);
                self.mention(shelf.trouble);
                self.touch();
            }
        }
        if pending.restore_game
            && let Err(error) = self.restore_game(store)
        {
            let lacks_restore = self.games[self.chosen].lacks_restore;
            self.notify(if lacks_restore { words::NO_RESTORE } else { words::trouble(error) });
        }
    }

    /// Has the next sync read `owner`'s items again, since something else has changed them.
    pub(crate) fn reload(&mut self, owner: Owner) {
        for cartridge in &mut self.games {
            cartridge.needs_loading |= cartridge.game.info().owner == owner;
        }
    }

    /// Goes to the launcher and has the next sync read everything, since the whole store has
    /// been replaced.
    pub(crate) fn reload_everything(&mut self) {
        self.think();
        self.pending = Pending { load_settings: true, ..Pending::default() };
        self.settings = super::Settings::new();
        for cartridge in &mut self.games {
            cartridge.options = Options::defaults(cartridge.game.info().options);
            cartridge.needs_loading = true;
        }
        self.go(View::Launcher);
    }

    /// Takes up the saved game, paused. Says whether there was one.
    pub(super) fn restore_game(&mut self, store: &mut dyn Store) -> Result<bool, SaveError> {
        self.touch();
        let cartridge = &mut self.games[self.chosen];
        let is_restored = cartridge.restore(&mut Shelf::new(store, cartridge.game.info().owner))?;
        if is_restored {
            self.go(View::Paused(Menu::at(0)));
        }
        Ok(is_restored)
    }

    fn mention(&mut self, trouble: Option<SaveError>) {
        if let Some(error) = trouble {
            self.notify(words::trouble(error));
        }
    }
}
