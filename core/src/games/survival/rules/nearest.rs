//! Finding the nearest creature, at a cost that does not grow with the world.
//!
//! Among many targets, looking outward ring by ring meets one at once. Among few, that would
//! cross empty space, and it is quicker to go down the roll of creatures. Both ways find the same
//! cells in the same order, so the choice never shows in a game.

use super::{SpeciesId, View, census::Place};
use crate::geometry::Cell;

/// What a creature may look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A creature of another species.
    Enemy,
    /// Another creature of its own species.
    Kin,
}

/// No circle that fits a world of 256x256 passes through more cells than this.
pub(super) const MOST_TIES: usize = 72;

pub(super) struct Search<'a> {
    world: &'a View<'a>,
    from: Cell,
    seeker: SpeciesId,
    wants_kin: bool,
    distance: u32,
    /// The nearest targets so far, in reading order.
    pub ties: heapless::Vec<Place, MOST_TIES, u8>,
    /// How many cells and creatures were looked at.
    pub looks: u32,
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(world: &'a View<'a>, from: Cell, seeker: SpeciesId, target: Target) -> Self {
        let (wants_kin, ties) = (target == Target::Kin, heapless::Vec::new());
        Self { world, from, seeker, wants_kin, distance: u32::MAX, ties, looks: 0 }
    }

    /// Searches in whichever way is quicker.
    pub fn run(&mut self) {
        let (everyone, kin) = (self.world.total_population(), self.world.population(self.seeker));
        let targets = if self.wants_kin { kin.saturating_sub(1) } else { everyone - kin };
        // Looking outward should take about area / targets looks, and the roll takes `everyone`.
        let is_sparse = targets.saturating_mul(everyone) < self.world.size.area() as u32;
        if targets > 0 && (is_sparse || !self.look_outward(everyone)) {
            self.scan();
        }
    }

    /// Goes down the roll of all creatures.
    pub fn scan(&mut self) {
        self.distance = u32::MAX;
        self.ties.clear();
        self.looks += self.world.total_population();
        for place in self.world.roll {
            let cell = place.cell();
            let (across, down) = (i32::from(cell.x - self.from.x), i32::from(cell.y - self.from.y));
            let distance = (across * across + down * down) as u32;
            if distance <= self.distance
                && distance > 0
                && self.is_target(self.world.occupant(cell).flatten())
            {
                self.offer(cell);
            }
        }
    }

    /// Looks in growing squares. It gives up, with `false`, once it has had `patience` looks and
    /// has seen no target: they may be many, but huddled far away.
    pub fn look_outward(&mut self, patience: u32) -> bool {
        let (width, height) = (self.world.size.width as i16, self.world.size.height as i16);
        let Cell { x, y } = self.from;
        for reach in 1..width.max(height) {
            if (reach as u32).pow(2) > self.distance {
                break;
            }
            if self.ties.is_empty() && self.looks >= patience {
                return false;
            }
            let (left, right) = ((x - reach).max(0), (x + reach).min(width - 1));
            for row in [y - reach, y + reach] {
                if (0..height).contains(&row) {
                    self.look_along(Cell::new(left, row), (1, 0), right - left + 1);
                }
            }
            let (top, bottom) = ((y - reach + 1).max(0), (y + reach - 1).min(height - 1));
            for column in [x - reach, x + reach] {
                if (0..width).contains(&column) {
                    self.look_along(Cell::new(column, top), (0, 1), bottom - top + 1);
                }
            }
        }
        true
    }

    /// Looks at `count` cells in a line, all of which are in the world.
    #[inline]
    fn look_along(&mut self, first: Cell, (east, south): (i16, i16), count: i16) {
        let width = usize::from(self.world.size.width);
        let stride = east as usize + south as usize * width;
        let mut index = first.y as usize * width + first.x as usize;
        self.looks += count as u32;
        for steps in 0..count {
            if self.is_target(self.world.occupants[index]) {
                self.offer(first.moved(east * steps, south * steps));
            }
            index += stride;
        }
    }

    #[inline]
    fn is_target(&self, occupant: Option<SpeciesId>) -> bool {
        occupant.is_some_and(|species| (species == self.seeker) == self.wants_kin)
    }

    fn offer(&mut self, cell: Cell) {
        let distance = self.from.distance_squared(cell);
        if distance < self.distance {
            self.distance = distance;
            self.ties.clear();
        }
        if distance == self.distance {
            let place = Place::of(cell);
            let before = self.ties.iter().take_while(|&&tie| tie < place).count();
            // There is room for the fullest circle.
            let _ = self.ties.insert(before, place);
        }
    }
}
