//! How long the engine thinks: by the console's levels and rungs, or by the clock.

use std::time::Instant;

use gridcade_core::{
    games::caro::{Engine, Progress, Rung},
    geometry::Cell,
};

#[derive(Clone, Copy)]
pub enum Effort {
    /// Exactly the work that the board does.
    Rung(Rung),
    Until(Instant),
}

impl Effort {
    /// The rung to start the engine at.
    pub fn rung(self) -> Rung {
        match self {
            Self::Rung(rung) => rung,
            Self::Until(_) => Rung::LAST,
        }
    }

    /// The move of an engine that has just been started.
    pub fn spend(self, engine: &mut Engine) -> Option<Cell> {
        if let Self::Until(deadline) = self {
            engine.think_without_limit();
            while Instant::now() < deadline && engine.think() == Progress::Thinking {}
            engine.hurry();
        }
        engine.finish()
    }
}
