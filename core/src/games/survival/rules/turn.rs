use core::cmp::Ordering;

use super::{Body, Creature, SpeciesId, Target, View, nearest::Search};
use crate::{
    Random,
    geometry::{Cell, Direction},
};

/// The one thing that a creature does in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Convert the creature ahead.
    Attack,
    /// Move to the cell ahead.
    Step,
    /// A quarter turn anticlockwise.
    Left,
    /// A quarter turn clockwise.
    Right,
    /// A half turn.
    Reverse,
    /// Nothing.
    Wait,
}

impl Action {
    /// Its name, in lower case.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Step => "step",
            Self::Left => "left",
            Self::Right => "right",
            Self::Reverse => "reverse",
            Self::Wait => "wait",
        }
    }
}

/// Why a creature died at the end of its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Death {
    /// Its hunger reached its limit.
    Starved,
    /// It lives in colonies, and no neighbour was of its species.
    Lonely,
    /// It lives in colonies, and all four neighbours were of its species.
    Crowded,
}

impl Death {
    /// Its name, in lower case.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Starved => "starved",
            Self::Lonely => "lonely",
            Self::Crowded => "crowded",
        }
    }
}

/// What a creature sees on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sight {
    /// The cell is off the world.
    Wall,
    /// Nobody.
    Empty,
    /// A creature of its own species.
    Kin,
    /// A creature of another species.
    Enemy,
}

impl Sight {
    #[inline]
    pub(super) fn of(occupant: Option<Option<SpeciesId>>, viewer: SpeciesId) -> Self {
        match occupant {
            None => Self::Wall,
            Some(None) => Self::Empty,
            Some(Some(species)) if species == viewer => Self::Kin,
            Some(Some(_)) => Self::Enemy,
        }
    }
}

/// What happened in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnReport {
    /// Where the creature stood as it began.
    pub cell: Cell,
    /// The cell and heading of the creature that hatched from its egg.
    pub hatchling: Option<(Cell, Direction)>,
    /// Whether it laid an egg.
    pub laid: bool,
    /// What it did.
    pub action: Action,
    /// Why it died, if it did.
    pub death: Option<Death>,
    /// The cell that it faced as it began, which is where it stepped or attacked.
    pub(crate) ahead: Cell,
    /// How long it thought, counted in cells looked at, so that a round can be sliced.
    pub(crate) effort: u32,
}

/// What a creature knows as it chooses its action, and the ways of moving that species share.
///
/// ```
/// use gridcade_core::games::survival::{Action, Target, Turn};
///
/// /// Hunts when it is starving, and otherwise keeps with its own.
/// fn one_turn(turn: &mut Turn<'_>) -> Action {
///     turn.seek(if turn.is_starving() { Target::Enemy } else { Target::Kin })
/// }
/// ```
pub struct Turn<'a> {
    pub(super) world: View<'a>,
    pub(super) random: &'a mut Random,
    pub(super) species: SpeciesId,
    pub(super) body: Body,
    pub(super) cell: Cell,
    pub(super) creature: Creature,
    pub(super) lesson: Option<u8>,
    pub(super) effort: u32,
}

impl<'a> Turn<'a> {
    /// The whole world.
    pub fn world(&self) -> &View<'a> {
        &self.world
    }

    /// The world's generator. A species that uses any other chance spoils seeds and replays.
    pub fn random(&mut self) -> &mut Random {
        self.random
    }

    /// The creature's species.
    pub fn species(&self) -> SpeciesId {
        self.species
    }

    /// Where the creature stands.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The creature, after this turn's hatching and laying.
    pub fn creature(&self) -> Creature {
        self.creature
    }

    /// Whether its hunger is within two of its limit.
    pub fn is_starving(&self) -> bool {
        self.body.is_starving(self.creature)
    }

    /// What is on `cell`.
    #[inline]
    pub fn sight(&self, cell: Cell) -> Sight {
        Sight::of(self.world.occupant(cell), self.species)
    }

    /// What is on the cell that it faces.
    #[inline]
    pub fn ahead(&self) -> Sight {
        self.sight(self.cell.step(self.creature.heading))
    }

    /// Keeps a byte for its next turn, as [`Creature::memory`].
    pub fn remember(&mut self, memory: u8) {
        self.creature.memory = memory;
    }

    /// Sets the memory of the creature that an attack in this turn makes.
    pub fn teach(&mut self, memory: u8) {
        self.lesson = Some(memory);
    }

    /// Left or right, with equal odds.
    pub fn left_or_right(&mut self) -> Action {
        if self.random.one_in(2) { Action::Left } else { Action::Right }
    }

    /// One action of the flight toward the nearest `target`.
    pub fn seek(&mut self, target: Target) -> Action {
        let goal = self.nearest(target);
        self.fly_toward(goal)
    }

    /// The cell of the nearest `target`; among equally near ones, any with equal odds.
    pub fn nearest(&mut self, target: Target) -> Option<Cell> {
        self.search(target, |search| search.run())
    }

    /// The same answer from a look at every creature: the benchmark's baseline.
    #[doc(hidden)]
    pub fn nearest_by_scan(&mut self, target: Target) -> Option<Cell> {
        self.search(target, |search| search.scan())
    }

    /// A step if that brings it nearer `goal`, else a turn to the nearer side. With nothing to
    /// choose between the sides, it prefers one that holds an enemy.
    pub fn fly_toward(&mut self, goal: Option<Cell>) -> Action {
        let heading = self.creature.heading;
        let (left, right) = (self.cell.step(heading.left()), self.cell.step(heading.right()));
        let distance = |cell: Cell| goal.map_or(0, |goal| cell.distance_squared(goal));
        if self.ahead() == Sight::Empty && distance(self.cell.step(heading)) < distance(self.cell) {
            return Action::Step;
        }
        let is_dull = |cell| self.sight(cell) != Sight::Enemy;
        match distance(left).cmp(&distance(right)).then_with(|| is_dull(left).cmp(&is_dull(right)))
        {
            Ordering::Less => Action::Left,
            Ordering::Greater => Action::Right,
            Ordering::Equal => self.left_or_right(),
        }
    }

    /// Counts thought that took as long as `looks` at cells.
    pub(crate) fn spend(&mut self, looks: u32) {
        self.effort = self.effort.saturating_add(looks);
    }

    #[inline]
    fn search(&mut self, target: Target, method: impl FnOnce(&mut Search<'_>)) -> Option<Cell> {
        let mut search = Search::new(&self.world, self.cell, self.species, target);
        method(&mut search);
        self.effort = self.effort.saturating_add(search.effort);
        let ties = search.count() as u32;
        search.nth(if ties > 1 { self.random.below(ties) as usize } else { 0 })
    }
}
