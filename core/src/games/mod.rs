//! The games that ship with the console.

pub mod battle_city;
pub mod caro;
pub mod survival;
