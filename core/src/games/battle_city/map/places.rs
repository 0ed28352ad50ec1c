//! Sets of quarters as rows of bits, so that a search moves a whole row in a few instructions.

use super::MAX_QUARTERS;
use crate::geometry::Cell;

/// A set of quarters. Where it stands for tanks' places, each is the top-left quarter of four.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places([u64; MAX_QUARTERS]);

impl Places {
    pub const EMPTY: Self = Self([0; MAX_QUARTERS]);

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Row `y`, with column 0 in the lowest bit. Rows off the map are empty.
    #[inline]
    pub fn row(&self, y: i16) -> u64 {
        self.0.get(y as usize).copied().unwrap_or(0)
    }

    #[inline]
    pub fn set_row(&mut self, y: i16, bits: u64) {
        if let Some(row) = self.0.get_mut(y as usize) {
            *row = bits;
        }
    }

    /// Makes row `y` from whether each of its quarters, from the west, is a member.
    pub fn fill_row(&mut self, y: i16, members: impl DoubleEndedIterator<Item = bool>) {
        self.set_row(y, members.rfold(0, |bits, member| bits << 1 | u64::from(member)));
    }

    pub fn contains(&self, quarter: Cell) -> bool {
        self.row(quarter.y) & bit(quarter.x) != 0
    }

    pub fn set(&mut self, quarter: Cell, member: bool) {
        let others = self.row(quarter.y) & !bit(quarter.x);
        self.set_row(quarter.y, if member { others | bit(quarter.x) } else { others });
    }

    /// The places in row `y` where all four quarters of a tank are members.
    #[inline]
    pub fn room_in_row(&self, y: i16) -> u64 {
        let both = self.row(y) & self.row(y + 1);
        both & both >> 1
    }

    pub fn has_room_at(&self, place: Cell) -> bool {
        self.room_in_row(place.y) & bit(place.x) != 0
    }

    /// Every place that a tank can drive to from `start`, keeping to these quarters.
    pub fn reachable_from(&self, start: Cell) -> Self {
        let mut reached = Self::EMPTY;
        let room = self.room_in_row(start.y);
        reached.set_row(start.y, spread(bit(start.x) & room, room));
        // Looking at a row again only when its neighbour has grown keeps a maze cheap.
        let mut y = 0;
        while y < MAX_QUARTERS as i16 {
            let room = self.room_in_row(y);
            let entries = (reached.row(y - 1) | reached.row(y + 1)) & room & !reached.row(y);
            if entries == 0 {
                y += 1;
            } else {
                reached.set_row(y, reached.row(y) | spread(entries, room));
                y = (y - 1).max(0);
            }
        }
        reached
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The member that has `index` others before it in reading order.
    pub fn nth(&self, mut index: u32) -> Option<Cell> {
        for (y, &row) in (0..).zip(&self.0) {
            match index.checked_sub(row.count_ones()) {
                Some(rest) => index = rest,
                None => {
                    let from_there = (0..index).fold(row, |bits, _| bits & (bits - 1));
                    return Some(Cell::new(from_there.trailing_zeros() as i16, y));
                }
            }
        }
        None
    }
}

fn bit(x: i16) -> u64 {
    1_u64.checked_shl(x as u32).unwrap_or(0)
}

/// `seeds`, grown east and west as far as `room` is unbroken. The stride doubles at each step.
fn spread(seeds: u64, room: u64) -> u64 {
    let (mut grown, mut eastward, mut westward) = (seeds, room, room);
    for stride in [1, 2, 4, 8, 16, 32] {
        grown |= (eastward & grown << stride) | (westward & grown >> stride);
        eastward &= eastward << stride;
        westward &= westward >> stride;
    }
    grown
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, vec};

    use super::*;
    use crate::{Random, geometry::GridSize};

    #[test]
    fn rows_of_bits_reach_what_a_search_cell_by_cell_reaches() {
        let mut random = Random::new(1);
        for _ in 0..100 {
            let mut open = Places::EMPTY;
            GridSize::square(52).cells().for_each(|cell| open.set(cell, !random.one_in(7)));
            let start = Cell::new(random.below(51) as i16, random.below(51) as i16);

            let (mut expected, mut waiting) = (HashSet::new(), vec![start]);
            while let Some(place) = waiting.pop() {
                let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| place.moved(x, y));
                if square.iter().all(|&quarter| open.contains(quarter)) && expected.insert(place) {
                    waiting.extend(place.neighbours());
                }
            }

            let reached = open.reachable_from(start);
            let found: HashSet<_> = (0..reached.count()).filter_map(|n| reached.nth(n)).collect();
            assert_eq!(found, expected);
        }
    }
}
