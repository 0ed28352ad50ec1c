//! What a stone would make: on one line ([`Shape`]), and on all four ([`Prospect`]).

mod half;
mod prospect;
mod shape;
mod window;

#[cfg(test)]
pub use prospect::COMBINATIONS;
pub use prospect::{Prospect, THREATS, Threat};
pub use shape::{Shape, ShapeTable};
pub use window::{REACH, Window};
