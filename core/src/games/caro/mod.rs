//! Caro: five in a row, as played in Vietnam.
//!
//! [`Board`] holds the rules and [`Engine`] plays by them. Neither knows of pixels or buttons.
//! [`Caro`] puts them on the console.

mod engine;
mod rules;
mod screen;

pub use engine::{Engine, Level, Progress, Rung};
#[doc(hidden)]
pub use rules::Stones;
pub use rules::{Board, CellName, IllegalMove, Outcome, Rule, Stone, UnsupportedSize};
pub use screen::Caro;
