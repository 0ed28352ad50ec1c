//! A game, with what the console loads and saves for it.
//!
//! A shelf remembers any error for the player, so the outcome of a write is looked at only
//! where something else depends on it.

use super::score_table::{SLOTS, ScoreChange, ScoreTable};
use crate::{
    Game,
    game::{Options, Shelf, Status},
    saves::{SaveError, checksum},
};

pub(super) struct Cartridge<'g> {
    pub game: &'g mut dyn Game,
    pub options: Options,
    /// The mode that is being played, or whose scores are on show.
    pub mode: usize,
    tables: [ScoreTable; SLOTS.len()],
    /// Whether the game on show has just earned its table's latest score.
    pub has_new_score: bool,
    /// Which of the game's own pages led to what is on show, if one did.
    pub page: Option<u8>,
    /// Whether the store has a game in progress.
    pub has_save: bool,
    /// Whether it has yet to read the store, or to read it again.
    pub needs_loading: bool,
    /// Whether Continue has found that the game left [`Game::restore`] unwritten.
    pub lacks_restore: bool,
}

/// What to do with the saved game in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ContinueChange {
    Write,
    Remove,
}

impl<'g> Cartridge<'g> {
    pub fn new(game: &'g mut dyn Game) -> Self {
        let options = Options::defaults(game.info().options);
        Self {
            game,
            options,
            mode: 0,
            tables: Default::default(),
            has_new_score: false,
            page: None,
            has_save: false,
            needs_loading: true,
            lacks_restore: false,
        }
    }

    pub fn scores(&self) -> &ScoreTable {
        &self.tables[self.mode]
    }

    pub fn load(&mut self, shelf: &mut Shelf<'_>) {
        self.options.load(shelf);
        let (info, is_scored) = (self.game.info(), self.reload_scores(shelf));
        self.has_save =
            info.can_continue && !is_scored && matches!(shelf.read_continue(info), Ok(Some(_)));
        self.game.load(shelf);
    }

    /// Takes up the saved game. Says whether there was one.
    pub fn restore(&mut self, shelf: &mut Shelf<'_>) -> Result<bool, SaveError> {
        let is_scored = self.reload_scores(shelf);
        let saved = shelf.read_continue(self.game.info())?.filter(|_| !is_scored);
        self.has_save = saved.is_some();
        let Some(mut reader) = saved else { return Ok(false) };
        let outcome = self.game.restore(&mut reader);
        (self.lacks_restore, self.page) = (reader.is_ignored, None);
        self.mode = self.game.mode().min(SLOTS.len() - 1);
        outcome.map(|()| true)
    }

    /// Writes what a tick has changed, and lets the game write its own.
    ///
    /// A game's end changes two items, and the power may fail between them. So the score is
    /// stored first, with a note of the saved game that earned it. Then that game is
    /// removed, and then the note. After a cut, `reload_scores` does what is left.
    pub fn save(
        &mut self,
        score: Option<&ScoreChange>,
        saved_game: Option<ContinueChange>,
        shelf: &mut Shelf<'_>,
    ) {
        let info = self.game.info();
        if let Some(change) = score {
            self.change_scores(change, saved_game, shelf);
        }
        self.game.sync(shelf);
        if saved_game == Some(ContinueChange::Write) {
            self.has_save |= shelf.write_continue(info, &|writer| self.game.save(writer)).is_ok();
        } else if saved_game == Some(ContinueChange::Remove) && shelf.remove_continue(info).is_ok()
        {
            self.drop_scored_note(shelf, self.mode);
        }
    }

    fn change_scores(
        &mut self,
        change: &ScoreChange,
        saved_game: Option<ContinueChange>,
        shelf: &mut Shelf<'_>,
    ) {
        let mode = self.mode;
        if let Some(stored) = ScoreTable::load(shelf, mode) {
            self.tables[mode] = stored;
        }
        if self.tables[mode].apply(change).is_none() {
            return;
        }
        if matches!(change, ScoreChange::Enter(..)) {
            self.has_new_score = self.game.status() == Status::Over;
        }
        if saved_game == Some(ContinueChange::Remove) {
            self.tables[mode].scored_save = self.checksum_of_save(shelf);
        }
        let _ = self.tables[mode].save(shelf, mode);
    }

    /// Reads the scores, and finishes a game's end that a power cut interrupted. Says whether
    /// the saved game had been scored already.
    fn reload_scores(&mut self, shelf: &mut Shelf<'_>) -> bool {
        let info = self.game.info();
        let is_scored = self.reload_table(shelf, 0);
        is_scored | (info.second_mode().is_some() && self.reload_table(shelf, 1))
    }

    fn reload_table(&mut self, shelf: &mut Shelf<'_>, mode: usize) -> bool {
        let info = self.game.info();
        if info.keeps_scores {
            self.tables[mode] = ScoreTable::load(shelf, mode).unwrap_or_default();
        }
        let Some(scored) = self.tables[mode].scored_save else { return false };
        let is_scored = self.checksum_of_save(shelf) == Some(scored);
        if !is_scored || shelf.remove_continue(info).is_ok() {
            self.drop_scored_note(shelf, mode);
        }
        is_scored
    }

    /// The note must go, since a later game could be saved as the very same bytes.
    fn drop_scored_note(&mut self, shelf: &mut Shelf<'_>, mode: usize) {
        let table = &mut self.tables[mode];
        if table.scored_save.take().is_some() {
            // Another window may have added a score meanwhile.
            if let Some(stored) = ScoreTable::load(shelf, mode) {
                *table = ScoreTable { scored_save: None, ..stored };
            }
            let _ = table.save(shelf, mode);
        }
    }

    fn checksum_of_save(&self, shelf: &mut Shelf<'_>) -> Option<u32> {
        Some(checksum(shelf.read_continue(self.game.info()).ok()??.rest()))
    }
}
