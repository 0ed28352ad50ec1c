//! Xonix: cut land out of the sea without being touched.
//!
//! [`World`] is the rules, which can be played with no screen. [`Xonix`] puts them on the
//! console.

mod rules;
mod screen;

pub use rules::{Ground, Phase, Setup, World};
pub use screen::Xonix;
