//! What a stone would make: on one line ([`Shape`]), and on all four ([`CellPattern`]).

mod cell_pattern;
mod half;
mod shape;
mod threat;
mod window;

pub use cell_pattern::{CLASSES, COMBINATIONS, CellPattern};
pub use shape::{Shape, ShapeTable};
pub use threat::Threat;
pub use window::{REACH, Window};
