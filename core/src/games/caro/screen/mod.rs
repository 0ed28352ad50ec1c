//! Caro on the console: buttons become moves, and the engine thinks between ticks.

mod art;
mod draw;
mod info;
mod layout;
mod play;
mod save;
mod tally;
#[cfg(test)]
mod tests;

use core::fmt;

use self::{
    info::Players,
    tally::{GameId, Tally, Verdict},
};
use super::{Board, CellName, Engine, Outcome, Progress};
use crate::{
    Game,
    display::DisplayInterface,
    game::{GameInfo, Host, JsonObject, Options, Shelf, Status},
    geometry::Cell,
    input::Controls,
    saves::{Reader, SaveError, Writer},
};

/// What the engine is thinking about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Thought {
    Nothing,
    ItsMove,
    Hint,
}

/// Why the last press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    Taken,
    OffCentre,
    NothingToUndo,
}

/// The game of Caro, for the console's list of games. It holds an [`Engine`], so on a board
/// keep it in a `static`.
///
/// ```
/// use gridcade_core::{Game, games::caro::Caro};
///
/// assert_eq!(Caro::new().info().id(), "caro");
/// ```
#[derive(Debug)]
pub struct Caro {
    board: Board,
    players: Players,
    id: GameId,
    cursor: Cell,
    hint: Option<Cell>,
    /// Ticks since the last stone was placed, up to 255. All the small animations run on it.
    stone_age: u8,
    /// The refusal on show, for so many more ticks.
    refusal: Refusal,
    refusal_ticks: u8,
    /// Whether the player has put away the card that ends a game.
    card_is_dismissed: bool,

    thought: Thought,
    thought_ticks: u8,
    answer: Option<Cell>,
    engine: Engine,

    tally: Tally,
    /// Only a game's first ending counts, however often it is undone.
    has_ended_before: bool,
    is_tally_due: bool,
    shows_results: bool,
}

impl Caro {
    /// The game, not yet started.
    pub const fn new() -> Self {
        Self {
            board: Board::unsized_yet(),
            players: Players::TwoPeople,
            id: GameId::new(0, 0),
            cursor: Cell::new(0, 0),
            hint: None,
            stone_age: 0,
            refusal: Refusal::Taken,
            refusal_ticks: 0,
            card_is_dismissed: false,
            thought: Thought::Nothing,
            thought_ticks: 0,
            answer: None,
            engine: Engine::new(),
            tally: Tally::new(),
            has_ended_before: false,
            is_tally_due: false,
            shows_results: false,
        }
    }

    /// Clears all that passes, and sets the computer thinking if it is its turn.
    fn begin_turn(&mut self) {
        (self.hint, self.refusal_ticks) = (None, 0);
        (self.card_is_dismissed, self.shows_results) = (false, false);
        self.think_about(if self.is_computers_turn() {
            Thought::ItsMove
        } else {
            Thought::Nothing
        });
    }

    fn is_over(&self) -> bool {
        self.board.outcome() != Outcome::Open
    }

    fn is_computers_turn(&self) -> bool {
        !self.is_over()
            && matches!(self.players, Players::Computer(stone, _) if stone == self.board.to_move())
    }

    /// How a finished game against the computer went for the person.
    fn verdict(&self) -> Option<Verdict> {
        match (self.players, self.board.outcome()) {
            (Players::TwoPeople, _) | (_, Outcome::Open) => None,
            (_, Outcome::Draw) => Some(Verdict::Drawn),
            (Players::Computer(stone, _), Outcome::Won(winner)) if winner == stone => {
                Some(Verdict::Lost)
            }
            (_, Outcome::Won(_)) => Some(Verdict::Won),
        }
    }
}

impl Default for Caro {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for Caro {
    fn info(&self) -> &'static GameInfo {
        &info::INFO
    }

    fn start(&mut self, options: &Options, seed: u64) {
        let (players, size, rule) = info::terms(options);
        // The option offers only sizes that a board can have.
        let _ = self.board.reset(size, rule);
        self.players = players;
        self.id = GameId::new((seed ^ seed >> 32) as u32, self.tally.games());
        self.cursor = size.centre();
        (self.stone_age, self.has_ended_before) = (u8::MAX, false);
        self.begin_turn();
    }

    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        if !self.shows_results {
            self.play(controls, host);
        } else if controls.dismisses() {
            host.leave();
        }
    }

    fn status(&self) -> Status {
        match (self.shows_results, self.is_over()) {
            (true, _) => Status::Page("results"),
            (false, true) => Status::Over,
            (false, false) => Status::Playing,
        }
    }

    fn draw(&self, display: &mut dyn DisplayInterface) {
        if self.shows_results { self.tally.draw(display) } else { self.draw_game(display) }
    }

    fn think(&mut self) {
        // The frame that begins a thought has more to paint, so it gets no slice.
        if self.thought != Thought::Nothing
            && self.thought_ticks > 0
            && let Progress::Chosen(cell) = self.engine.think()
        {
            self.answer = Some(cell);
        }
    }

    fn report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        if self.shows_results {
            return Ok(());
        }
        state
            .field("moves")?
            .list(self.board.moves(), |value, &cell| value.text(CellName(cell)))?;
        state.field("cursor")?.text(CellName(self.cursor))?;
        state.field("result")?.text(self.board.outcome())?;
        state.field("thinking")?.flag(self.thought != Thought::Nothing)?;
        state.field("hint")?.text_or_null(self.hint.map(CellName))
    }

    fn save(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        self.write(writer)
    }

    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        self.read(reader)
    }

    fn open_page(&mut self, _page: usize, _options: &Options, _seed: u64) {
        (self.shows_results, self.thought) = (true, Thought::Nothing);
    }

    fn load(&mut self, shelf: &mut Shelf<'_>) {
        self.tally = Tally::load(shelf).unwrap_or(Tally::new());
    }

    fn sync(&mut self, shelf: &mut Shelf<'_>) {
        if core::mem::take(&mut self.is_tally_due)
            && let (Players::Computer(_, level), Some(verdict)) = (self.players, self.verdict())
        {
            self.tally.count(self.id, level, verdict, shelf);
        }
    }
}
