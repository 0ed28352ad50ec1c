//! The stones, as lines, with a note of which lines have windows worth a look.

use super::{
    line::{Fill, Line},
    square::{SIDE, Square, Squares, bits, take_lowest},
};
use crate::{
    games::caro::{Rule, Stone},
    geometry::{Cell, GridSize},
};

/// Only diagonals of five cells or more are kept.
const DIAGONALS: usize = 2 * SIDE - 9;
const FIRST_COLUMN: usize = SIDE;
const FIRST_FALLING: usize = 2 * SIDE;
const FIRST_RISING: usize = FIRST_FALLING + DIAGONALS;
const LINES: usize = FIRST_RISING + DIAGONALS;

pub struct Position {
    pub rule: Rule,
    /// For each side and [`Fill`], the set of lines that have such a window.
    busy: [[[u32; LINES.div_ceil(32)]; 3]; 2],
    /// Of the stones that were toggled since the game was loaded.
    pub hash: u64,
    lines: [Line; LINES],
}

impl Position {
    pub const fn new() -> Self {
        Self { rule: Rule::Exact, busy: [[[0; 4]; 3]; 2], hash: 0, lines: [Line::ZERO; LINES] }
    }

    pub fn load(&mut self, size: GridSize, rule: Rule, moves: &[Cell]) {
        (self.rule, self.busy, self.hash) = (rule, [[[0; 4]; 3]; 2], 0);
        self.lines.fill(Line::OFF_THE_BOARD);
        let mut toggle = |side, cell: Cell| {
            for (id, place) in lines_through(cell.into()) {
                if let Some(line) = self.lines.get_mut(id) {
                    line.toggle(side, place);
                }
            }
        };
        for side in [Stone::X, Stone::O] {
            let stones = moves.iter().skip(side as usize).step_by(2).copied();
            size.cells().chain(stones).for_each(|cell| toggle(side, cell));
        }
        (0..LINES).for_each(|id| self.survey(id));
    }

    /// Places a stone, or lifts it again.
    #[inline(never)]
    pub fn toggle(&mut self, side: Stone, square: Square) {
        let number = 2 * u32::from(square.0) + side as u32;
        self.hash ^= u64::from(mix(number + 0x1000)) << 32 | u64::from(mix(number + 0x2000));
        for (id, place) in lines_through(square) {
            if let Some(line) = self.lines.get_mut(id) {
                line.toggle(side, place);
                self.survey(id);
            }
        }
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.lines[square.y()].free() >> square.x() & 1 != 0
    }

    pub fn is_full(&self) -> bool {
        self.lines[..FIRST_COLUMN].iter().all(|row| row.free() == 0)
    }

    pub fn has(&self, side: Stone, fill: Fill) -> bool {
        self.busy[side as usize][fill as usize].iter().any(|&word| word != 0)
    }

    /// The lines where `side` has a window of this fill, each with its id.
    pub fn lines_with(&self, side: Stone, fill: Fill) -> impl Iterator<Item = (usize, &Line)> {
        let words = &self.busy[side as usize][fill as usize];
        let (mut index, mut word) = (0, words[0]);
        core::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *words.get(index)?;
            }
            let id = 32 * index + take_lowest(&mut word);
            Some((id, &self.lines[id]))
        })
    }

    /// Shows `visit` each line through `square`, with its id and the square's place on it.
    pub fn around(&self, square: Square, mut visit: impl FnMut(usize, &Line, usize)) {
        for (id, place) in lines_through(square) {
            if let Some(line) = self.lines.get(id) {
                visit(id, line, place);
            }
        }
    }

    #[inline(never)]
    fn survey(&mut self, id: usize) {
        let line = &mut self.lines[id];
        for side in [Stone::X, Stone::O] {
            if line.survey(side, self.rule) {
                for fill in [Fill::Two, Fill::Three, Fill::Four] {
                    let word = &mut self.busy[side as usize][fill as usize][id / 32];
                    *word &= !(1 << (id % 32));
                    *word |= u32::from(line.windows(side, fill) != 0) << (id % 32);
                }
            }
        }
    }
}

impl Squares {
    /// Adds some `cells` of the line `id`.
    #[inline(never)]
    pub fn add(&mut self, id: usize, cells: u32) {
        bits(cells).for_each(|place| self.insert(square_on(id, place)));
    }
}

pub const fn square_on(id: usize, place: usize) -> Square {
    match id {
        ..FIRST_COLUMN => Square::new(place, id),
        FIRST_COLUMN..FIRST_FALLING => Square::new(id - FIRST_COLUMN, place),
        FIRST_FALLING..FIRST_RISING => Square::new(place, place + FIRST_FALLING + SIDE - 5 - id),
        _ => Square::new(place, id + 4 - FIRST_RISING - place),
    }
}

/// Each line's id, and the square's place on it. A diagonal that is too short has an id past the last.
#[inline(never)]
fn lines_through(square: Square) -> [(usize, usize); 4] {
    let (x, y) = (square.x(), square.y());
    let diagonal = |first: usize, from_corner: usize| match from_corner.wrapping_sub(4) {
        index @ ..DIAGONALS => (first + index, x),
        _ => (LINES, x),
    };
    [
        (y, x),
        (FIRST_COLUMN + x, y),
        diagonal(FIRST_FALLING, x + SIDE - 1 - y),
        diagonal(FIRST_RISING, x + y),
    ]
}

/// Stands in for a table of random numbers, which would take 6 KiB.
const fn mix(number: u32) -> u32 {
    let number = number.wrapping_mul(0x9E37_79B1);
    let number = (number ^ number >> 15).wrapping_mul(0x85EB_CA6B);
    let number = (number ^ number >> 13).wrapping_mul(0xC2B2_AE35);
    number ^ number >> 16
}
