//! How long the engine thinks: by the console's levels, or by the clock.

use std::time::Instant;

use gridcade_core::{
    games::caro::{Engine, Level, Progress},
    geometry::Cell,
};

#[derive(Clone, Copy)]
pub enum Effort {
    /// Exactly the work that the board does.
    Level(Level),
    Until(Instant),
}

impl Effort {
    /// The level to start the engine at.
    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Until(_) => Level::Strongest,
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
