//! Caro on the console. This file hands each call to the screen that is showing.
//!
//! The firmware is optimised for speed, which copies small functions into each caller. Those that
//! are marked `inline(never)` here have several callers, and are kept whole to save flash.

mod art;
mod coordinates;
mod demo;
mod game;
mod header;
mod help;
mod info;
mod ladder;
mod layout;
mod paper;
mod players;
mod puzzles;
mod report;
mod results;
mod review;
mod stage;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod tunes;
mod words;

use core::fmt;

use self::{
    game::FirstEnding,
    paper::StoneStyle,
    players::{Help, Players, Series},
    puzzles::Solved,
    stage::{Stage, Turn},
    table::Table,
    tally::{GameId, Tally},
    words::Hint,
};
use super::{ConsoleSolver, Engine, Progress, Referee, Review};
use crate::{
    Game,
    display::DisplayInterface,
    game::{GameInfo, Host, JsonObject, Options, Shelf, Status},
    input::Controls,
    saves::{Reader, SaveError, Writer},
    ui,
};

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
    stage: Stage,
    table: Table,
    style: StoneStyle,
    /// For how many ticks X has been down in a game, up to 255.
    x_held_ticks: u8,
    players: Players,
    id: GameId,
    help: Help,
    first_ending: FirstEnding,
    tally: Tally,
    solved: Solved,
    engine: Engine,
    /// The review and the referee of puzzles take turns to use it.
    solver: ConsoleSolver,
    review: Review,
    referee: Referee,
}

impl Caro {
    /// The game, not yet started.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Game(Turn::Person),
            table: Table::new(),
            style: StoneStyle::Marks,
            x_held_ticks: 0,
            players: Players::TwoPeople(Series::NEW),
            id: GameId::new(0, 0),
            help: Help::Unused,
            first_ending: FirstEnding::ToCome,
            tally: Tally::new(),
            solved: Solved::NONE,
            engine: Engine::new(),
            solver: ConsoleSolver::new(),
            review: Review::new(),
            referee: Referee::new(),
        }
    }

    fn hints(&self) -> &'static [Hint] {
        match self.stage {
            Stage::Game(turn) => game::hints(turn, self.x_held_ticks),
            Stage::Review(reviewing) => self.review_hints(reviewing),
            Stage::Results => &[words::BACK],
            Stage::Ladder(_) => ladder::HINTS,
            Stage::PuzzleList(_) => puzzles::list::HINTS,
            Stage::Puzzle(attempt) => self.puzzle_hints(attempt),
            Stage::Demo { .. } => &[],
        }
    }
}

/// The engine's seed for the console's.
const fn folded(seed: u64) -> u32 {
    (seed ^ seed >> 32) as u32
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
        self.start_game(options, folded(seed));
        if let Some(index) = info::puzzle(options) {
            self.open_puzzle(index, Help::Unused);
        }
    }

    fn introduce(&mut self) {
        if let (Stage::Game(_), Some(rung)) = (self.stage, self.players.rung()) {
            self.stage = Stage::Ladder(ladder::menu_at(rung));
        }
    }

    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        self.table.tick();
        match self.stage {
            Stage::Game(turn) => self.tick_game(turn, controls, host),
            Stage::Review(reviewing) => self.tick_review(reviewing, controls, host),
            Stage::Results if controls.dismisses() => host.leave(),
            Stage::Results | Stage::Demo { .. } => {}
            Stage::Ladder(menu) => self.tick_ladder(menu, controls, host),
            Stage::PuzzleList(index) => self.tick_puzzle_list(index, controls, host),
            Stage::Puzzle(attempt) => self.tick_puzzle(attempt, controls, host),
        }
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Game(turn) if turn.has_ended() => Status::Over,
            Stage::Game(_) | Stage::Demo { .. } => Status::Playing,
            Stage::Review(_) => Status::Interlude("review"),
            Stage::Results => Status::Page("results"),
            Stage::Ladder(_) => Status::Page("ladder"),
            Stage::PuzzleList(_) => Status::Page("puzzles"),
            Stage::Puzzle(_) => Status::Page("puzzle"),
        }
    }

    fn draw(&self, display: &mut dyn DisplayInterface) {
        ui::hints(display, self.hints());
        match self.stage {
            Stage::Game(turn) => self.draw_game(display, turn),
            Stage::Review(reviewing) => self.draw_review(display, reviewing),
            Stage::Results => results::draw(display, &self.tally),
            Stage::Ladder(menu) => self.draw_ladder(display, menu),
            Stage::PuzzleList(index) => self.draw_puzzle_list(display, index),
            Stage::Puzzle(attempt) => self.draw_puzzle(display, attempt),
            Stage::Demo { turn, .. } => self.draw_demo(display, turn),
        }
    }

    fn think(&mut self) {
        match self.stage {
            Stage::Game(ref mut turn) | Stage::Demo { ref mut turn, .. } => {
                turn.think(|| match self.engine.think() {
                    Progress::Chosen(cell) => Some(cell),
                    Progress::Thinking | Progress::Idle => None,
                });
            }
            Stage::Review(reviewing) => self.think_in_review(reviewing),
            Stage::Puzzle(attempt) => self.think_in_puzzle(attempt),
            Stage::Results | Stage::Ladder(_) | Stage::PuzzleList(_) => {}
        }
    }

    fn start_demo(&mut self, seed: u64) -> bool {
        self.begin_demo(folded(seed));
        true
    }

    fn tick_demo(&mut self, host: &mut Host<'_>) {
        self.play_demo(host);
    }

    fn report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        self.write_report(state)
    }

    fn mode(&self) -> usize {
        self.players.rung().is_some().into()
    }

    fn save(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        self.write(writer)
    }

    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        self.read(reader)
    }

    fn open_page(&mut self, page: usize, _options: &Options, _seed: u64) {
        self.stage = match page {
            info::PUZZLES_PAGE => {
                Stage::PuzzleList(self.solved.first_unsolved_from(0).unwrap_or(0))
            }
            _ => Stage::Results,
        };
    }

    fn load(&mut self, shelf: &mut Shelf<'_>) {
        self.tally = Tally::load(shelf).unwrap_or(Tally::new());
        self.solved = Solved::load(shelf);
    }

    fn sync(&mut self, shelf: &mut Shelf<'_>) {
        match self.stage {
            Stage::Puzzle(attempt) if attempt.is_solved(&self.table.board) => {
                self.solved.add(attempt.index, attempt.help, shelf);
            }
            _ => self.count_game(shelf),
        }
    }
}
