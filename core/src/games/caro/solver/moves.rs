//! The moves that wait at each node on the search's path, best first.

use super::{
    expand::Choice,
    position::Position,
    square::{Square, Squares},
};

const CAPACITY: usize = 256;
/// No more are sorted at one node, which keeps a step short.
const MOST_AT_A_NODE: usize = 48;
const SQUARE_BITS: u32 = 10;
pub const BEST_SCORE: u16 = u16::MAX >> SQUARE_BITS;

/// All the lists, end to end. An entry is a score above a square.
pub struct MoveStack([u16; CAPACITY]);

/// One node's part of the stack, and how far through its moves it is.
#[derive(Clone, Copy)]
pub struct MoveList {
    start: u16,
    pub end: u16,
    next: u16,
    /// The number of the next square to try once the list is used up.
    rest: u16,
}

impl MoveList {
    pub const EMPTY: Self = Self { start: 0, end: 0, next: 0, rest: 0 };

    pub const fn len(self) -> u32 {
        (self.end - self.start) as u32
    }
}

impl MoveStack {
    pub const fn new() -> Self {
        Self([0; CAPACITY])
    }

    /// Lists `choice` from `start` on. If it does not fit, every free cell is tried after those that
    /// do, which is slower but still right.
    pub fn list(&mut self, start: u16, choice: &Choice, score: impl Fn(Square) -> u16) -> MoveList {
        let room = &mut self.0[start.into()..];
        let (mut length, mut and_the_rest) = (0, choice.and_the_rest);
        for square in Squares::iter(&choice.moves) {
            if length == room.len().min(MOST_AT_A_NODE) {
                and_the_rest = true;
                break;
            }
            let (entry, mut place) = (score(square) << SQUARE_BITS | square.0, length);
            while place > 0 && room[place - 1] < entry {
                room[place] = room[place - 1];
                place -= 1;
            }
            room[place] = entry;
            length += 1;
        }
        let rest = if and_the_rest { 0 } else { Square::END };
        MoveList { start, end: start + length as u16, next: start, rest }
    }

    pub fn next(&self, list: &mut MoveList, position: &Position) -> Option<Square> {
        let square_of = |entry: &u16| Square(entry % (1 << SQUARE_BITS));
        if list.next < list.end {
            list.next += 1;
            return Some(square_of(&self.0[usize::from(list.next - 1)]));
        }
        let listed = &self.0[list.start.into()..list.end.into()];
        while list.rest < Square::END {
            let square = Square(list.rest);
            list.rest += 1;
            if position.is_free(square) && !listed.iter().any(|entry| square_of(entry) == square) {
                return Some(square);
            }
        }
        None
    }
}
