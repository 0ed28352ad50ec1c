use crate::games::caro::engine::{
    network::ThreatCounts,
    patterns::{CellPattern, Threat},
    square::{Square, SquareSet},
};

/// What each side threatens, kept up to date as its patterns change.
#[derive(Clone)]
pub struct Threats {
    pub counts: [ThreatCounts; 2],
    /// Where each side can make a four or better.
    pub fours: [SquareSet; 2],
}

impl Threats {
    pub const NONE: Self = Self { counts: [[0; _]; 2], fours: [SquareSet::EMPTY; 2] };

    #[inline(never)]
    pub fn recount(&mut self, slot: usize, old: CellPattern, new: CellPattern) {
        let (side, square) = (slot % 2, Square::from_index(slot / 2));
        let (old, new) = (old.threat(), new.threat());
        // The count of no threat starts from zero too, and nothing reads it.
        let counts = &mut self.counts[side];
        counts[old as usize] = counts[old as usize].wrapping_sub(1);
        counts[new as usize] = counts[new as usize].wrapping_add(1);
        match (old >= Threat::Four, new >= Threat::Four) {
            (false, true) => self.fours[side].insert(square),
            (true, false) => self.fours[side].remove(square),
            _ => {}
        }
    }
}
