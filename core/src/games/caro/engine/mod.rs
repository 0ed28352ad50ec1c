//! The computer player. docs/caro-engine.md tells how the parts fit together.

mod defences;
mod estimates;
mod greedy;
mod level;
mod lines;
mod network;
mod patterns;
mod plan;
mod position;
mod rung;
mod score;
mod search;
mod skill;
mod square;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod vcf;
mod work;

use core::fmt;

pub use level::Level;
pub use rung::Rung;

use self::{
    lines::scramble,
    network::Network,
    plan::Phase,
    score::Score,
    search::{Area, Search},
    skill::Skill,
    square::{Square, SquareSet},
    work::SLICE,
};
use super::{Board, Outcome, Rule, Stone, Stones};
use crate::geometry::{Cell, GridSize};

/// Enough to set up, and to see a few moves ahead.
const FEWEST_SLICES: u32 = 8;

/// How far the engine has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It needs more slices.
    Thinking,
    /// It plays here.
    Chosen(Cell),
    /// There is no move to make: the game is over, or the engine was not started.
    Idle,
}

/// Finds a move, a slice of work at a time, in fixed memory.
///
/// The move depends only on the stones, the rule, the level or rung, and the seed. An engine
/// is about 49 KiB on a small chip, so there it belongs in a `static`.
///
/// ```
/// use gridcade_core::games::caro::{Board, CellName, Engine, Level, Progress, Rule};
/// use gridcade_core::geometry::GridSize;
///
/// let mut board = Board::new(GridSize::square(15), Rule::Exact).unwrap();
/// for name in ["h8", "g8", "i8", "a1", "j8", "a3", "k8"] {
///     board.play(CellName::parse(name).unwrap()).unwrap();
/// }
/// let mut engine = Engine::new();
/// engine.start(&board, Level::Strongest, 0);
/// while engine.think() == Progress::Thinking {
///     // Read the buttons and paint the screen.
/// }
/// assert_eq!(engine.finish(), CellName::parse("l8"));
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Engine {
    phase: Phase,
    skill: Skill,
    area: Area,
    /// The work done so far, the work allowed so far, and the most for this move.
    spent: u64,
    granted: u64,
    budget: u64,
    /// The result of the deepest finished search.
    score: Score,
    /// Whether the table of shapes is whole, and for which rule.
    shapes_are_built: bool,
    shapes_rule: Rule,
    search: Search,
    /// The engine's stones, then the foe's.
    stones: [SquareSet; 2],
}

impl Engine {
    /// An idle engine.
    pub const fn new() -> Self {
        Self {
            phase: Phase::Done,
            skill: Rung::FIRST.skill(),
            area: Area::NOWHERE,
            spent: 0,
            granted: 0,
            budget: 0,
            score: 0,
            shapes_are_built: false,
            shapes_rule: Rule::Exact,
            search: Search::new(),
            stones: [SquareSet::EMPTY; 2],
        }
    }

    /// Drops any earlier thought, and turns to the side to move on `board`.
    pub fn start(&mut self, board: &Board, level: Level, seed: u32) {
        self.start_at(board, level.into(), seed);
    }

    /// Like [`start`](Self::start), at a rung of the ladder.
    pub fn start_at(&mut self, board: &Board, rung: Rung, seed: u32) {
        self.start_on(board.stones(), board.rule(), board.to_move(), rung, seed);
        if board.outcome() != Outcome::Open {
            self.phase = Phase::Done;
        }
    }

    /// Like [`start`](Self::start), for stones that need not come from a game. Only for the simulator.
    #[doc(hidden)]
    pub fn start_on(
        &mut self,
        stones: &Stones,
        rule: Rule,
        mover: Stone,
        rung: impl Into<Rung>,
        seed: u32,
    ) {
        self.skill = rung.into().skill();
        self.search.position.size = stones.size();
        (self.spent, self.granted, self.score) = (0, 0, 0);
        self.allow_slices(self.skill.slices);
        self.search.position.rule = rule;
        self.search.position.network = Network::for_rule(rule);
        self.search.style = self.skill.style();
        self.search.salt = scramble(seed);
        (self.search.choice, self.search.nodes) = (None, 0);
        self.stones.iter_mut().for_each(SquareSet::clear);
        self.phase = Phase::Done;
        if stones.size().has_sides_within(Board::SHORTEST_SIDE, Board::LONGEST_SIDE) {
            self.phase = Phase::Clear;
            for (y, row) in stones.rows().enumerate() {
                for (x, stone) in row.iter().enumerate() {
                    if let Some(stone) = *stone {
                        self.stones[usize::from(stone != mover)].insert(Square::new(x, y));
                    }
                }
            }
        }
    }

    /// Lifts the level's limit on this move's work. Only for the simulator, which plays by the clock.
    #[doc(hidden)]
    pub fn think_without_limit(&mut self) {
        self.allow_slices(u32::MAX);
    }

    /// Ends the thought as soon as it has a sensible move. Only for the simulator.
    #[doc(hidden)]
    pub fn hurry(&mut self) {
        self.allow_slices(FEWEST_SLICES);
    }

    /// Lets this move take so many slices, in place of its level's.
    pub(super) fn allow_slices(&mut self, slices: u32) {
        self.budget = u64::from(slices) * u64::from(SLICE);
    }

    /// Does one slice of work, which takes the board under 12 ms.
    pub fn think(&mut self) -> Progress {
        self.work(SLICE)
    }

    /// Does all the work that is left, and gives the move.
    pub fn finish(&mut self) -> Option<Cell> {
        while self.think() == Progress::Thinking {}
        self.search.choice.map(Square::cell)
    }

    /// How many positions it has searched for this move, not counting those in VCF searches.
    #[cfg(test)]
    fn nodes(&self) -> u32 {
        self.search.nodes
    }

    fn size(&self) -> GridSize {
        self.search.position.size
    }

    /// Steps until `amount` more work is done. The last step's excess counts toward the next call.
    fn work(&mut self, amount: u32) -> Progress {
        self.granted += u64::from(amount);
        while self.spent < self.granted && !matches!(self.phase, Phase::Done) {
            self.step();
        }
        match (self.phase, self.search.choice) {
            (Phase::Done, Some(square)) => Progress::Chosen(square.cell()),
            (Phase::Done, None) => Progress::Idle,
            _ => Progress::Thinking,
        }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Engine")
            .field("skill", &self.skill)
            .field("phase", &self.phase)
            .finish_non_exhaustive()
    }
}
