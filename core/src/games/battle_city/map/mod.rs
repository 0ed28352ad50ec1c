//! A level as it is drawn, before anything moves.

mod check;
mod document;
mod mark;
pub(super) mod places;
mod reinforcements;
#[cfg(test)]
pub(super) mod tests;
mod text;

use core::fmt;

pub use check::Problem;
pub(super) use document::{name_in_document, take_name};
pub use mark::{Mark, Terrain, Thing};
pub use reinforcements::{EnemyKind, Reinforcements};

use crate::{
    Name,
    geometry::{Cell, GridSize},
};

/// The longest side of a map, in quarters.
pub(super) const MAX_QUARTERS: usize = 2 * Map::MAX_SIDE as usize;

/// From a thing's top-left quarter to each of its four.
pub(super) const SQUARE: [(i16, i16); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// Only a thing's top-left quarter holds its code. The others hold this plus 1, 2 or 3, their
/// index in [`SQUARE`], so that things side by side can be told apart.
const PART_OF_THING: u8 = 12;

/// Terrain, the things on it and the reinforcements. It prints in the plain text form.
///
/// Sizes are in tiles of 16 px, and places in quarters of 8 px. What is painted replaces what
/// was there, so nothing ever stands on a wall or on something else. A map may be unfinished:
/// [`Map::check`] tells whether it can be played.
///
/// ```
/// use gridcade_core::games::battle_city::{Map, Mark, Problem, Thing};
/// use gridcade_core::geometry::{Cell, GridSize};
///
/// let mut map = Map::new();
/// map.reset(GridSize::square(5)).unwrap();
/// map.paint(Cell::new(0, 8), Mark::Thing(Thing::Player)).unwrap();
/// map.paint(Cell::new(4, 8), Mark::Thing(Thing::Emblem)).unwrap();
/// assert_eq!(map.check(), Err(Problem::NoEnemy));
/// map.paint(Cell::new(8, 0), Mark::Thing(Thing::Boss)).unwrap();
/// assert_eq!(map.check(), Ok(()));
/// assert!(map.to_string().ends_with("PP..EE....\n"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    name: Name,
    size: GridSize,
    /// Two quarters to a byte, the western one in the low half. All is empty beyond `size`.
    codes: [[u8; MAX_QUARTERS / 2]; MAX_QUARTERS],
    reinforcements: Reinforcements,
    player: Option<Cell>,
    emblem: Option<Cell>,
    tanks: u8,
}

impl Map {
    /// The shortest side, in tiles.
    pub const MIN_SIDE: u16 = 5;
    /// The longest side, in tiles.
    pub const MAX_SIDE: u16 = 26;
    /// The most tanks and bosses that can be there from the start.
    pub const MAX_TANKS: usize = 16;

    /// A map of no size, to be [`reset`](Self::reset) where it stands.
    pub const fn new() -> Self {
        Self {
            name: Name::EMPTY,
            size: GridSize::new(0, 0),
            codes: [[0; MAX_QUARTERS / 2]; MAX_QUARTERS],
            reinforcements: Reinforcements::NONE,
            player: None,
            emblem: None,
            tanks: 0,
        }
    }

    /// Makes it open ground of `size` tiles. The name and the reinforcements stay.
    pub fn reset(&mut self, size: GridSize) -> Result<(), MapError> {
        self.size = allowed(size)?;
        self.codes.as_flattened_mut().fill(0);
        (self.player, self.emblem, self.tanks) = (None, None, 0);
        Ok(())
    }

    /// Takes `size` tiles, and for each quarter what `mark_at` gives, as in a map's text.
    /// An error comes with the quarter at fault, and leaves the map partly filled.
    #[doc(hidden)] // For the simulator's readers.
    pub fn fill(
        &mut self,
        size: GridSize,
        mark_at: &dyn Fn(Cell) -> Mark,
    ) -> Result<(), (Cell, MapError)> {
        self.reset(size).map_err(|error| (Cell::default(), error))?;
        for quarter in self.quarters().cells() {
            match mark_at(quarter) {
                Mark::Terrain(Terrain::Empty) => {}
                Mark::Thing(_) if self.code(quarter) > PART_OF_THING => {}
                Mark::Thing(thing) => {
                    self.add_whole(quarter, thing, mark_at).map_err(|error| (quarter, error))?;
                }
                terrain => self.set_code(quarter, terrain.code()),
            }
        }
        Ok(())
    }

    fn add_whole(
        &mut self,
        corner: Cell,
        thing: Thing,
        mark_at: &dyn Fn(Cell) -> Mark,
    ) -> Result<(), MapError> {
        let belongs = |part: Cell| {
            self.quarters().contains(part)
                && self.code(part) == 0
                && mark_at(part) == Mark::Thing(thing)
        };
        if !SQUARE.iter().all(|&(east, south)| belongs(corner.moved(east, south))) {
            return Err(MapError::Incomplete(thing));
        }
        if self.only_one(thing).is_some() {
            return Err(MapError::Second(thing));
        }
        self.paint(corner, Mark::Thing(thing))
    }

    /// Lays terrain on one quarter, or puts a thing's top-left there. Any thing that it touches
    /// is removed, and the player or the emblem moves from where it was.
    pub fn paint(&mut self, quarter: Cell, mark: Mark) -> Result<(), MapError> {
        let parts = if matches!(mark, Mark::Thing(_)) { &SQUARE[..] } else { &SQUARE[..1] };
        let parts = parts.iter().map(|&(east, south)| quarter.moved(east, south));
        if !parts.clone().all(|part| self.quarters().contains(part)) {
            return Err(MapError::Outside);
        }
        if let Mark::Thing(thing) = mark {
            let replaces_enemy = |part| self.thing_at(part).is_some_and(|(_, old)| old.is_enemy());
            let is_full = usize::from(self.tanks) == Self::MAX_TANKS;
            if thing.is_enemy() && is_full && !parts.clone().any(replaces_enemy) {
                return Err(MapError::TooManyTanks);
            }
            if let Some(old) = self.only_one(thing) {
                self.remove_thing_at(old);
            }
        }
        parts.clone().for_each(|part| self.remove_thing_at(part));
        for (index, part) in (0..).zip(parts) {
            self.set_code(part, if index == 0 { mark.code() } else { PART_OF_THING + index });
        }
        match mark {
            Mark::Thing(Thing::Player) => self.player = Some(quarter),
            Mark::Thing(Thing::Emblem) => self.emblem = Some(quarter),
            Mark::Thing(Thing::Tank | Thing::Boss) => self.tanks += 1,
            _ => {}
        }
        Ok(())
    }

    /// Adds open ground, or cuts the map, on the east and the south.
    pub(super) fn resize(&mut self, size: GridSize) -> Result<(), MapError> {
        let old = self.quarters();
        self.size = allowed(size)?;
        let kept = self.quarters();
        for y in 0..old.height {
            for x in (if y < kept.height { kept.width } else { 0 })..old.width {
                let quarter = Cell::new(x as i16, y as i16);
                self.remove_thing_at(quarter);
                self.set_code(quarter, 0);
            }
        }
        Ok(())
    }

    /// What it is called.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Gives it another name.
    pub fn set_name(&mut self, name: Name) {
        self.name = name;
    }

    /// Its width and height in tiles.
    pub const fn size(&self) -> GridSize {
        self.size
    }

    /// Its width and height in quarters.
    pub const fn quarters(&self) -> GridSize {
        GridSize::new(self.size.width * 2, self.size.height * 2)
    }

    /// The enemies that arrive during the level.
    pub fn reinforcements(&self) -> &Reinforcements {
        &self.reinforcements
    }

    /// The enemies that arrive during the level, to change them.
    pub fn reinforcements_mut(&mut self) -> &mut Reinforcements {
        &mut self.reinforcements
    }

    /// What `quarter` shows. Off the map it is open ground.
    #[inline]
    pub fn mark(&self, quarter: Cell) -> Mark {
        Mark::from_code(self.code(quarter))
            .or_else(|| self.thing_at(quarter).map(|(_, thing)| Mark::Thing(thing)))
            .unwrap_or(Mark::EMPTY)
    }

    /// Every thing with its top-left quarter, in reading order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, Thing)> {
        self.quarters().cells().filter_map(|quarter| Some((quarter, self.thing_from(quarter)?)))
    }

    /// The thing that covers `quarter`, with its top-left quarter.
    pub(super) fn thing_at(&self, quarter: Cell) -> Option<(Cell, Thing)> {
        let (east, south) = SQUARE[usize::from(self.code(quarter).saturating_sub(PART_OF_THING))];
        let corner = quarter.moved(-east, -south);
        Some((corner, self.thing_from(corner)?))
    }

    #[inline]
    fn thing_from(&self, corner: Cell) -> Option<Thing> {
        match Mark::from_code(self.code(corner))? {
            Mark::Thing(thing) => Some(thing),
            Mark::Terrain(_) => None,
        }
    }

    /// Where `thing` is, if it is one of the two that a map has only one of.
    pub(super) fn only_one(&self, thing: Thing) -> Option<Cell> {
        match thing {
            Thing::Player => self.player,
            Thing::Emblem => self.emblem,
            _ => None,
        }
    }

    fn remove_thing_at(&mut self, quarter: Cell) {
        let Some((corner, thing)) = self.thing_at(quarter) else { return };
        SQUARE.iter().for_each(|&(east, south)| self.set_code(corner.moved(east, south), 0));
        match thing {
            Thing::Player => self.player = None,
            Thing::Emblem => self.emblem = None,
            Thing::Tank | Thing::Boss => self.tanks -= 1,
            Thing::Spawn => {}
        }
    }

    #[inline]
    fn code(&self, Cell { x, y }: Cell) -> u8 {
        let pair = self.codes.get(y as usize).and_then(|row| row.get(x as usize / 2));
        pair.map_or(0, |pair| pair >> (x % 2 * 4) & 0xf)
    }

    fn set_code(&mut self, Cell { x, y }: Cell, code: u8) {
        let (pair, shift) = (&mut self.codes[y as usize][x as usize / 2], x % 2 * 4);
        *pair = *pair & !(0xf << shift) | code << shift;
    }
}

impl Default for Map {
    fn default() -> Self {
        Self::new()
    }
}

fn allowed(size: GridSize) -> Result<GridSize, MapError> {
    size.has_sides_within(Map::MIN_SIDE, Map::MAX_SIDE).then_some(size).ok_or(MapError::Size(size))
}

/// Why a map cannot be made so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapError {
    /// This size is past the limits.
    Size(GridSize),
    /// The place is off the map.
    Outside,
    /// The thing does not fill two quarters by two.
    Incomplete(Thing),
    /// There is a player, or an emblem, already.
    Second(Thing),
    /// There are [`Map::MAX_TANKS`] already.
    TooManyTanks,
}

impl fmt::Display for MapError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = (Map::MIN_SIDE, Map::MAX_SIDE);
        match *self {
            Self::Size(size) => {
                write!(
                    out,
                    "the map is {size} tiles; make it from {least}x{least} to {most}x{most}"
                )
            }
            Self::Outside => out.write_str("the place is off the map"),
            Self::Incomplete(thing) => {
                let letter = Mark::Thing(thing).character();
                write!(out, "this `{letter}` is not part of a whole square; ")?;
                write!(out, "write `{letter}{letter}` on two lines, one above the other")
            }
            Self::Second(Thing::Player) => out.write_str("a second player; keep only one"),
            Self::Second(_) => out.write_str("a second emblem; keep only one"),
            Self::TooManyTanks => write!(
                out,
                "more than {} tanks are placed; make the rest reinforcements, with `enemies:`",
                Map::MAX_TANKS
            ),
        }
    }
}

impl core::error::Error for MapError {}
