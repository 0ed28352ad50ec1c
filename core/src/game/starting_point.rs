use serde::{Deserialize, Serialize};

/// The level and the lives that a game began with. See
/// [`Game::starting_point`](super::Game::starting_point).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartingPoint {
    pub(crate) level: u16,
    pub(crate) lives: u8,
}

impl StartingPoint {
    /// On `level`, counted from 1, with so many `lives`.
    pub const fn new(level: u16, lives: u8) -> Self {
        Self { level, lives }
    }
}
