//! Caro: five in a row, as played in Vietnam.
//!
//! [`Board`] holds the rules and [`Engine`] plays by them. Neither knows of pixels or buttons.

mod engine;
mod rules;

pub use engine::{Engine, Level, Progress};
#[doc(hidden)]
pub use rules::Stones;
pub use rules::{Board, CellName, IllegalMove, Outcome, Rule, Stone, UnsupportedSize};
