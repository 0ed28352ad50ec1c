//! Loading and saving, between ticks. A tick only notes what has to be done.
//!
//! A shelf remembers any error for the player, so the outcome of a write is looked at only
//! where something else depends on it.

use super::{Console, View, cartridge::Cartridge, scores::ScoreChore, words};
use crate::{
    game::{Options, Shelf, Status},
    saves::{Key, Owner, Reader, SaveError, Slot, Store},
    ui::Menu,
};

/// What the next sync has to do. All but the settings concern the chosen game.
#[derive(Default)]
pub(super) struct Chores {
    pub load_settings: bool,
    pub save_settings: bool,
    pub save_options: bool,
    pub score: Option<ScoreChore>,
    pub restore_game: bool,
    pub game: Option<SaveChore>,
}

/// What to do with the saved game in progress.
#[derive(Clone, Copy)]
pub(super) enum SaveChore {
    Write,
    Remove,
}

impl Console<'_> {
    /// Loads whatever is not loaded yet, and writes whatever has changed. Call it before the
    /// first tick and after each one. The player is told of any trouble.
    pub fn sync(&mut self, store: &mut dyn Store) {
        self.think();
        let chores = core::mem::take(&mut self.chores);

        let mut shelf = Shelf::new(store, Owner::CONSOLE);
        if chores.load_settings {
            load_options(&mut self.settings.options, &mut shelf);
            self.touch();
        }
        if chores.save_settings {
            save_options(&self.settings.options, &mut shelf);
        }
        self.mention(shelf.trouble);

        if self.view.belongs_to_a_game() {
            // The order matters if the power fails halfway: a score is stored before the game
            // that earned it is forgotten.
            let mut shelf = Shelf::new(store, self.game().info().owner);
            if let Some(chore) = &chores.score {
                let is_in = self.games[self.chosen].save_score(chore, &mut shelf);
                if matches!(chore, ScoreChore::Enter(_)) {
                    self.has_new_score = is_in && self.game().status() == Status::Over;
                }
                self.touch();
            }
            self.games[self.chosen].save(&chores, &mut shelf);
            self.mention(shelf.trouble);
        }
        for index in 0..self.games.len() {
            if core::mem::take(&mut self.games[index].needs_loading) {
                let trouble = self.games[index].load(store);
                self.mention(trouble);
                self.touch();
            }
        }
        if chores.restore_game {
            let outcome = self.restore_game(store);
            self.mention(outcome.err());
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
        self.chores = Chores { load_settings: true, ..Chores::default() };
        self.settings = super::Settings::new();
        self.has_new_score = false;
        for cartridge in &mut self.games {
            cartridge.options = Options::defaults(cartridge.game.info().options);
            (cartridge.latest_score, cartridge.needs_loading) = (None, true);
        }
        self.go(View::Launcher);
    }

    /// Takes up the saved game, paused. Says whether there was one.
    pub(super) fn restore_game(&mut self, store: &mut dyn Store) -> Result<bool, SaveError> {
        let cartridge = &mut self.games[self.chosen];
        let key = Key { owner: cartridge.game.info().owner, slot: Slot::InProgress };
        let item = store.read(key)?;
        cartridge.has_save = item.is_some();
        self.revision = self.revision.wrapping_add(1);
        let Some(item) = item else { return Ok(false) };
        cartridge.game.restore(&mut Reader::new(item))?;
        self.go(View::Paused(Menu::at(0)));
        Ok(true)
    }

    fn mention(&mut self, trouble: Option<SaveError>) {
        if let Some(error) = trouble {
            self.notify(words::trouble(error));
        }
    }
}

impl Cartridge<'_> {
    fn load(&mut self, store: &mut dyn Store) -> Option<SaveError> {
        let info = self.game.info();
        let mut shelf = Shelf::new(store, info.owner);
        load_options(&mut self.options, &mut shelf);
        if info.keeps_scores {
            self.scores = shelf.get(Slot::Scores).unwrap_or_default();
        }
        self.has_save = info.can_continue && shelf.read(Slot::InProgress).is_some();
        self.game.load(&mut shelf);
        shelf.trouble
    }

    /// Says whether the score is in the table.
    fn save_score(&mut self, chore: &ScoreChore, shelf: &mut Shelf<'_>) -> bool {
        if let Some(stored) = shelf.get(Slot::Scores) {
            self.scores = stored;
        }
        let Some(place) = self.scores.apply(chore) else { return false };
        self.latest_score = Some(place as u8);
        let _ = shelf.put(Slot::Scores, &self.scores);
        true
    }

    fn save(&mut self, chores: &Chores, shelf: &mut Shelf<'_>) {
        if chores.save_options {
            save_options(&self.options, shelf);
        }
        self.game.sync(shelf);
        match chores.game {
            Some(SaveChore::Write) => {
                self.has_save |=
                    shelf.write(Slot::InProgress, &|writer| self.game.save(writer)).is_ok();
            }
            Some(SaveChore::Remove) => {
                let _ = shelf.remove(Slot::InProgress);
            }
            None => {}
        }
    }
}

fn load_options(options: &mut Options, shelf: &mut Shelf<'_>) {
    if let Some(item) = shelf.read(Slot::Options) {
        options.restore(&mut Reader::new(item));
    }
}

fn save_options(options: &Options, shelf: &mut Shelf<'_>) {
    let _ = shelf.write(Slot::Options, &|writer| options.save(writer));
}
