use core::fmt;

use super::{Rule, Stone};
use crate::geometry::{Cell, Grid, GridSize};

const MOST_CELLS: usize = GridSize::square(Board::LONGEST_SIDE).area();

/// Stones with no order of moves. Only for the simulator, whose protocol sets up such boards.
#[doc(hidden)]
pub type Stones = Grid<Option<Stone>, MOST_CELLS>;

/// A game of Caro: its stones, in the order that they were played.
///
/// ```
/// use gridcade_core::games::caro::{Board, CellName, IllegalMove, Outcome, Rule, Stone};
/// use gridcade_core::geometry::GridSize;
///
/// let mut board = Board::new(GridSize::square(15), Rule::Exact).unwrap();
/// for name in ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"] {
///     board.play(CellName::parse(name).unwrap()).unwrap();
/// }
/// assert_eq!(board.outcome(), Outcome::Won(Stone::X));
///
/// board.undo();
/// assert_eq!(board.outcome(), Outcome::Open);
/// assert_eq!(board.play(board.moves()[0]), Err(IllegalMove::Taken));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    stones: Stones,
    moves: heapless::Vec<Cell, MOST_CELLS>,
    rule: Rule,
    winning_line: Option<[Cell; 2]>,
}

impl Board {
    /// The least width or height.
    pub const SHORTEST_SIDE: u16 = 5;
    /// The greatest width or height.
    pub const LONGEST_SIDE: u16 = 20;

    /// A board of no cells, to be [`reset`](Self::reset) where it stands.
    pub(crate) const fn unsized_yet() -> Self {
        Self {
            stones: Grid::new(),
            moves: heapless::Vec::new(),
            rule: Rule::Exact,
            winning_line: None,
        }
    }

    /// An empty board.
    pub fn new(size: GridSize, rule: Rule) -> Result<Self, UnsupportedSize> {
        let mut board = Self::unsized_yet();
        board.reset(size, rule)?;
        Ok(board)
    }

    /// Begins a new game in place. On an error nothing changes.
    pub fn reset(&mut self, size: GridSize, rule: Rule) -> Result<(), UnsupportedSize> {
        if !size.has_sides_within(Self::SHORTEST_SIDE, Self::LONGEST_SIDE) {
            return Err(UnsupportedSize(size));
        }
        self.stones.reset(size, None).map_err(|_| UnsupportedSize(size))?;
        self.moves.clear();
        self.rule = rule;
        self.winning_line = None;
        Ok(())
    }

    /// The width and height.
    pub const fn size(&self) -> GridSize {
        self.stones.size()
    }

    /// Which rows win.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The moves so far; X made the first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The side whose turn it is.
    pub fn to_move(&self) -> Stone {
        Stone::after(self.moves.len())
    }

    /// The stone at `cell`, if it is on the board and has one.
    pub fn stone_at(&self, cell: Cell) -> Option<Stone> {
        self.stones.get(cell).flatten()
    }

    /// Every cell's stone. Only for the simulator.
    #[doc(hidden)]
    pub const fn stones(&self) -> &Stones {
        &self.stones
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        if self.winning_line.is_some() {
            Outcome::Won(self.to_move().other())
        } else if self.moves.len() == self.size().area() {
            Outcome::Draw
        } else {
            Outcome::Open
        }
    }

    /// The first and last stones of the row that won.
    pub const fn winning_line(&self) -> Option<[Cell; 2]> {
        self.winning_line
    }

    /// Places the next stone. On an error nothing changes.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome, IllegalMove> {
        if self.outcome() != Outcome::Open {
            return Err(IllegalMove::AfterTheEnd);
        }
        if self.stones.get(cell).ok_or(IllegalMove::OffTheBoard)?.is_some() {
            return Err(IllegalMove::Taken);
        }
        let stone = self.to_move();
        self.moves.push(cell).map_err(|_| IllegalMove::AfterTheEnd)?;
        self.stones.set(cell, Some(stone));
        self.winning_line = [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .find_map(|step| self.winning_row(cell, stone, step));
        Ok(self.outcome())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.stones.set(cell, None);
        self.winning_line = None;
        Some(cell)
    }

    fn winning_row(
        &self,
        cell: Cell,
        stone: Stone,
        (east, south): (i16, i16),
    ) -> Option<[Cell; 2]> {
        let mut length = 1;
        let mut blocked_ends = 0;
        let ends = [-1, 1].map(|sign| {
            let mut end = cell;
            loop {
                let next = end.moved(east * sign, south * sign);
                let found = self.stone_at(next);
                if found != Some(stone) {
                    blocked_ends += u32::from(found.is_some());
                    return end;
                }
                end = next;
                length += 1;
            }
        });
        self.rule.wins(length, blocked_ends == 2).then_some(ends)
    }
}

/// How a game stands. It prints as `open`, `X`, `O` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Play goes on.
    Open,
    /// This side made a winning row.
    Won(Stone),
    /// The board is full and nobody won.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => out.write_str("open"),
            Self::Won(stone) => stone.fmt(out),
            Self::Draw => out.write_str("draw"),
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cell is not on the board.
    OffTheBoard,
    /// The cell has a stone.
    Taken,
    /// The game is over.
    AfterTheEnd,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::OffTheBoard => "the cell is off the board",
            Self::Taken => "the cell is taken",
            Self::AfterTheEnd => "the game is already over",
        })
    }
}

impl core::error::Error for IllegalMove {}

/// A size with a side that is too short or too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnsupportedSize(GridSize);

impl fmt::Display for UnsupportedSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = (Board::SHORTEST_SIDE, Board::LONGEST_SIDE);
        write!(out, "a Caro board has sides from {least} to {most}, so it cannot be {}", self.0)
    }
}

impl core::error::Error for UnsupportedSize {}
