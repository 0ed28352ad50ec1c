//! The gridcade console: its games, menus, drawing and saves, for any board or desktop.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod console;
pub mod display;
pub mod game;
pub mod games;
pub mod geometry;
pub mod input;
pub mod link;
mod name;
mod random;
pub mod saves;
mod sound;
#[cfg(test)]
mod testing;
mod text;
pub mod ui;

pub use console::{Console, SetupError, TICKS_PER_SECOND};
pub use game::Game;
pub use name::Name;
pub use random::Random;
pub use sound::Tune;
pub use text::{Language, Text};
