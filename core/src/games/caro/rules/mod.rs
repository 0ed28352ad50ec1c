//! The rules: whose turn it is, which moves are legal, and who has won.

mod board;
mod cell_name;
mod rule;
mod stone;
#[cfg(test)]
pub(super) mod tests;

pub use board::{Board, IllegalMove, Outcome, Stones, UnsupportedSize};
pub use cell_name::CellName;
pub use rule::Rule;
pub use stone::Stone;
