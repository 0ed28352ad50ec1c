use super::{Creature, Roster, SetupError, SpeciesId, View, census::Census, mover::random_heading};
use crate::{
    Random,
    geometry::{Cell, Direction, GridSize},
};

/// The longest side that a world can have.
pub const MAX_SIDE: u16 = 256;

/// Who must attack, and what becomes of a victim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Everyone attacks another species ahead, and the victim takes the attacker's heading.
    #[default]
    Survival,
    /// Programs attack only by `infect`, and every victim keeps its heading.
    Darwin,
}

/// How a run stands after its last whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(u8)] // So that a new world is all zeros, and costs the firmware no flash.
pub enum Outcome {
    /// Several species are alive.
    Undecided,
    /// This species was the last one left. It stays the winner even if it then dies out.
    Winner(SpeciesId),
    /// The last species died out together.
    Extinct,
}

/// A grid of creatures of the species in `R`, with room for `CELLS` cells at 11 bytes each.
///
/// ```
/// use gridcade_core::games::survival::{BUILT_IN, Outcome, World};
/// use gridcade_core::geometry::GridSize;
///
/// let mut world = World::<_, 400>::new(BUILT_IN);
/// world.reset(GridSize::square(20), 7).unwrap();
/// world.scatter(&[10; 5]).unwrap();
/// if let Outcome::Winner(species) = world.play(500) {
///     assert_eq!(world.view().population(species), world.view().total_population());
/// }
/// ```
#[derive(Clone, Debug)]
pub struct World<R, const CELLS: usize> {
    pub(super) roster: R,
    pub(super) census: Census<CELLS>,
    pub(super) random: Random,
    pub(super) rules: Rules,
    pub(super) round: u32,
    pub(super) outcome: Outcome,
}

impl<R: Roster, const CELLS: usize> World<R, CELLS> {
    /// A world of no cells, until it is [`reset`](Self::reset).
    pub const fn new(roster: R) -> Self {
        Self {
            roster,
            census: Census::new(),
            random: Random::UNSEEDED,
            rules: Rules::Survival,
            round: 0,
            outcome: Outcome::Undecided,
        }
    }

    /// Empties the world, in place, for a new run. The species and the rules stay.
    pub fn reset(&mut self, size: GridSize, seed: u64) -> Result<(), SetupError> {
        if !size.has_sides_within(1, MAX_SIDE) || self.census.reset(size).is_err() {
            return Err(SetupError::Size(size));
        }
        (self.random, self.round, self.outcome) = (Random::new(seed), 0, Outcome::Undecided);
        Ok(())
    }

    /// Chooses the rules, which are [`Rules::Survival`] at first.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// Puts a new creature on a free cell.
    pub fn place(
        &mut self,
        species: SpeciesId,
        cell: Cell,
        heading: Direction,
    ) -> Result<(), SetupError> {
        let kind = self.roster.species(species.index()).ok_or(SetupError::UnknownSpecies)?;
        if !self.census.is_free(cell) {
            return Err(SetupError::NotFree(cell));
        }
        self.census.add(species, cell, kind.new_of_species(heading));
        Ok(())
    }

    /// Puts `counts[i]` creatures of the roster's species `i` on random free cells, with random
    /// headings. On an error none is placed.
    pub fn scatter(&mut self, counts: &[u32]) -> Result<(), SetupError> {
        let view = self.view();
        let size = view.size();
        let newcomers: u64 = counts.iter().copied().map(u64::from).sum();
        let creatures = newcomers + u64::from(view.total_population());
        if counts.len() > view.all_species().count() {
            return Err(SetupError::UnknownSpecies);
        } else if creatures > size.area() as u64 {
            return Err(SetupError::TooMany { creatures, size });
        }
        for (species, &count) in (0..).map_while(SpeciesId::new).zip(counts) {
            for _ in 0..count {
                let cell = self.random_free_cell(size);
                let heading = random_heading(&mut self.random);
                self.place(species, cell, heading)?;
            }
        }
        Ok(())
    }

    /// The creatures and their species.
    #[inline]
    pub fn view(&self) -> View<'_> {
        self.census.view(&self.roster)
    }

    /// How many rounds have begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Who has won, if anyone.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Takes away any creature that is on `cell`.
    pub(crate) fn remove(&mut self, cell: Cell) {
        self.census.remove(cell);
    }

    pub(crate) fn set_heading(&mut self, cell: Cell, heading: Direction) {
        if let Some((_, creature)) = self.census.at(cell) {
            self.census.update(cell, Creature { heading, ..creature });
        }
    }

    /// Leaves the run undecided until the end of the next round.
    pub(crate) fn forget_outcome(&mut self) {
        self.outcome = Outcome::Undecided;
    }

    pub(crate) fn roster(&self) -> &R {
        &self.roster
    }

    /// The caller resets the world if it changes a species that has creatures.
    pub(crate) fn roster_mut(&mut self) -> &mut R {
        &mut self.roster
    }

    fn random_free_cell(&mut self, size: GridSize) -> Cell {
        loop {
            let x = self.random.below(size.width.into()) as i16;
            let cell = Cell::new(x, self.random.below(size.height.into()) as i16);
            if self.census.is_free(cell) {
                return cell;
            }
        }
    }
}
