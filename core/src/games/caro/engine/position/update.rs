//! Placing a stone and lifting it again, which is most of the search's work.

use super::{Position, slot};
use crate::games::caro::{
    Stone,
    engine::{
        network::Sums,
        patterns::{CellPattern, REACH, Shape, Window},
        square::{Axis, Square},
        work::Task,
    },
};

/// Room to remember changed patterns. A stone changes about 24.
pub const TRAIL: usize = 768;
/// Ten cells on each of four lines and the stone's own, for both sides.
const MOST_CHANGES: usize = 2 * (4 * 10 + 1);

/// A pattern that is about to go into a slot, or afterwards the one that came out.
#[derive(Clone, Copy)]
pub struct Change {
    slot: usize,
    pattern: CellPattern,
}

impl Change {
    pub const BLANK: Self = Self { slot: 0, pattern: CellPattern::NONE };
}

/// What [`Position::lift`] needs to take a stone back.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    sums: [Sums; 2],
    trail_length: usize,
}

impl Undo {
    pub const NOTHING: Self = Self { sums: [Sums::ZERO; 2], trail_length: 0 };
}

impl Position {
    /// Whether one more stone can be placed and taken back.
    #[inline]
    pub fn has_room_to_place(&self) -> bool {
        self.trail_length + MOST_CHANGES <= TRAIL
    }

    /// Places a stone on a free cell, given [room](Self::has_room_to_place).
    #[inline(never)]
    pub fn place(&mut self, side: Stone, square: Square) -> Undo {
        let undo = Undo { sums: self.sums, trail_length: self.trail_length };
        let foe = side.other();
        self.add_stone(side, square);
        self.note(slot(side, square), CellPattern::NONE);
        for axis in Axis::ALL {
            self.note_line::<true>(self.lines.window(side, square, axis), slot(side, square), axis);
        }
        self.make_changes(side, undo.trail_length);

        let own_changes_end = self.trail_length;
        self.note(slot(foe, square), CellPattern::NONE);
        for axis in Axis::ALL {
            let window = self.lines.window(foe, square, axis);
            if window.sees_own() {
                self.note_line::<false>(window, slot(foe, square), axis);
                self.meter.add(Task::UpdateFoeLine, 1);
            }
        }
        self.make_changes(foe, own_changes_end);
        self.meter.add(Task::PlaceStone, 1);
        self.meter.add(Task::ChangePattern, self.trail_length - undo.trail_length);
        undo
    }

    /// Takes back the stone that was placed last.
    #[inline(never)]
    pub fn lift(&mut self, side: Stone, square: Square, undo: &Undo) {
        self.lines.toggle(side, square);
        // One stone changes no pattern twice, so the order does not matter.
        for change in &self.trail[undo.trail_length..self.trail_length] {
            let old = core::mem::replace(&mut self.patterns[change.slot], change.pattern);
            if !old.has_same_threat(change.pattern) {
                self.threats.recount(change.slot, old, change.pattern);
            }
        }
        (self.sums, self.trail_length) = (undo.sums, undo.trail_length);
    }

    /// Notes how one side's patterns must change along a line through the new stone, which is at
    /// `middle` and is that side's own if `IS_OWN`.
    #[inline(never)]
    fn note_line<const IS_OWN: bool>(&mut self, window: Window, middle: usize, axis: Axis) {
        self.note_arm::<IS_OWN, 1>(window, middle, axis);
        self.note_arm::<IS_OWN, -1>(window, middle, axis);
    }

    #[inline(always)]
    fn note_arm<const IS_OWN: bool, const STEP: i32>(
        &mut self,
        mut window: Window,
        mut slot: usize,
        axis: Axis,
    ) {
        let stride = (2 * STEP * axis.stride()) as isize;
        let is_alone = IS_OWN && !window.has_own_toward(STEP);
        for distance in 1..REACH + 1 {
            (window, slot) = (window.shifted(STEP), slot.wrapping_add_signed(stride));
            // Two stones that are further apart make no open two.
            if window.is_foe_or_edge(0) || distance == 4 && is_alone {
                break;
            }
            if IS_OWN && window.is_own_or_edge(0) {
                continue;
            }
            // The foe's stone can only lower a shape.
            let old = self.patterns[slot];
            if (IS_OWN || old.has(axis, Shape::OpenTwo))
                && let Some(new) = old.changed_to(axis, self.shapes.get(window))
            {
                self.note(slot, new);
            }
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, slot: usize, pattern: CellPattern) {
        self.trail[self.trail_length] = Change { slot, pattern };
        self.trail_length += 1;
    }

    /// Makes the changes that were noted for `side` since the trail had this length.
    ///
    /// Noting and making are two loops because the Cortex-M0+ has too few registers for one.
    #[inline(never)]
    pub(super) fn make_changes(&mut self, side: Stone, since: usize) {
        let (network, mut sums) = (self.network, Sums::ZERO);
        for change in &mut self.trail[since..self.trail_length] {
            let (slot, new) = (change.slot, change.pattern.summarised());
            let old = core::mem::replace(&mut self.patterns[slot], new);
            change.pattern = old;
            sums = sums + network.cell(new) - network.cell(old);
            let rival = self.patterns[slot ^ 1];
            if rival.is_notable() {
                network.contest(&mut self.sums, side, rival, old, new);
            }
            if !old.has_same_threat(new) {
                self.threats.recount(slot, old, new);
            }
        }
        self.sums[side as usize] = self.sums[side as usize] + sums;
    }
}
