//! The gridcade console: its games, menus, drawing and saves, for any board or desktop.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

pub mod games;
pub mod geometry;
pub mod link;
mod name;
mod random;
pub mod saves;

pub use name::Name;
pub use random::Random;
