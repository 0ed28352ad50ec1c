//! Worlds of the largest size, and what sets one up.

use std::thread;

use anyhow::{Result, ensure};
use gridcade_core::{
    games::survival::{MAX_SIDE, Rules, SetupError, Species, World},
    geometry::GridSize,
};

/// The smallest side that the command line and the console take.
pub const MIN_SIDE: u16 = 5;
const USUAL_SIDE: u16 = 20;
const CELLS_FOR_EACH_CREATURE: u64 = 8;

pub type Arena<'a> = World<&'a [&'a dyn Species], { MAX_SIDE as usize * MAX_SIDE as usize }>;

/// A world with room for any size.
pub fn new_arena<'a>(species: &'a [&'a dyn Species], rules: Rules) -> Result<Box<Arena<'a>>> {
    // On its way to the heap it may be copied on the stack, which on Windows is a mere 1 MiB.
    let roomy = thread::Builder::new().stack_size(8 * size_of::<Arena<'_>>());
    let made = thread::scope(|scope| {
        roomy.spawn_scoped(scope, || Box::new(World::new(species))).map(|maker| maker.join())
    });
    let mut arena = made?.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    arena.set_rules(rules);
    Ok(arena)
}

/// A size, and how many of each species start there. They are known to fit.
#[derive(Clone, Debug)]
pub struct Setup {
    pub size: GridSize,
    pub counts: Vec<u32>,
}

impl Setup {
    /// With no `size`, the usual square, or the smallest larger one that is not crowded.
    pub fn new(size: Option<GridSize>, counts: Vec<u32>) -> Result<Self> {
        let creatures: u64 = counts.iter().copied().map(u64::from).sum();
        let is_roomy = |size: &GridSize| size.area() as u64 >= creatures * CELLS_FOR_EACH_CREATURE;
        let roomy = (USUAL_SIDE..MAX_SIDE).map(GridSize::square).find(is_roomy);
        let size = size.or(roomy).unwrap_or(GridSize::square(MAX_SIDE));
        ensure!(
            creatures <= size.area() as u64,
            "{}; use a larger --size, or a smaller --each or --count",
            SetupError::TooMany { creatures, size }
        );
        Ok(Self { size, counts })
    }

    pub fn start(&self, arena: &mut Arena<'_>, seed: u64) -> Result<(), SetupError> {
        arena.reset(self.size, seed)?;
        arena.scatter(&self.counts)
    }
}

/// Every species' population, in order.
pub fn populations(arena: &Arena<'_>) -> Vec<u32> {
    let view = arena.view();
    view.all_species().map(|(id, _)| view.population(id)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_world_grows_to_eight_cells_for_each_creature() {
        let side = |creatures| Setup::new(None, vec![creatures]).unwrap().size.width;
        assert_eq!([1, 50, 51, 690, 8192, 65_536].map(side), [20, 20, 21, 75, 256, 256]);
        assert!(Setup::new(None, vec![u32::MAX; 3]).is_err());
    }
}
