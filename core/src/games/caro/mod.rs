//! Caro: five in a row, as played in Vietnam.
//!
//! [`Board`] holds the rules and [`Engine`] plays by them. Neither knows of pixels or buttons.
//! [`Caro`] puts them on the console.

mod engine;
mod puzzles;
mod review;
mod rules;
mod screen;
mod solver;

pub use engine::{Engine, Level, Progress, Rung};
#[doc(hidden)]
pub use rules::Stones;
pub use rules::{Board, CellName, IllegalMove, Outcome, Rule, Stone, UnsupportedSize};
pub use screen::Caro;
#[doc(hidden)]
pub use {
    puzzles::{Puzzle, Referee, Ruling},
    review::{Defence, Depth, Mark, Review, Win},
    solver::{Answer, ConsoleSolver, DesktopSolver, Question, Scope, SizedSolver, Solver, Verdict},
};
