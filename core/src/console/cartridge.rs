use super::scores::ScoreTable;
use crate::{Game, game::Options};

/// A game, with what the console keeps for it.
pub(super) struct Cartridge<'g> {
    pub game: &'g mut dyn Game,
    pub options: Options,
    pub scores: ScoreTable,
    /// The place of the last score to go in since power-on, which can still be signed.
    pub latest_score: Option<u8>,
    /// Whether the store has a game in progress.
    pub has_save: bool,
    /// Whether it has yet to read the store, or to read it again.
    pub needs_loading: bool,
}

impl<'g> Cartridge<'g> {
    pub fn new(game: &'g mut dyn Game) -> Self {
        let options = Options::defaults(game.info().options);
        Self {
            game,
            options,
            scores: ScoreTable::default(),
            latest_score: None,
            has_save: false,
            needs_loading: true,
        }
    }
}
