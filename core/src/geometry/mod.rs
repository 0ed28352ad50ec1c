//! The grid and the geometry that every game shares.
//!
//! `x` grows to the east and `y` to the south, both from 0.

mod cell;
mod direction;
mod grid;
mod size;

pub use cell::Cell;
pub use direction::Direction;
pub use grid::{Grid, GridTooLarge};
pub use size::{GridSize, ParseSizeError};
