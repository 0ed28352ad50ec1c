//! The gridcade console on the desktop.

#[doc(hidden)]
pub mod caro;
mod cli;
mod device;
mod files;
mod maps;
pub mod survival;
mod terminal;

#[doc(hidden)]
pub use cli::main;
