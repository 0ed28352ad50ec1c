//! The pieces that the console's screens are made of, for games to use too, so that all of
//! them look and behave alike.

mod card;
mod confirm;
pub mod game_over;
mod hints;
mod menu;
mod name_entry;
mod paragraph;
pub mod tunes;
pub mod words;

pub(crate) use card::banner_between;
pub use card::{banner, card, heading};
pub use confirm::Confirm;
pub(crate) use confirm::{Answer, KeepOrDiscard};
pub(crate) use hints::{HINT_LINE, KEYCAP_WIDTH};
pub use hints::{HINTS_TOP, hints};
pub use menu::{Menu, MenuAction, MenuLayout, Row};
pub use name_entry::{NameAction, NameEntry};
pub(crate) use paragraph::wrapped_lines;
pub use paragraph::{paragraph, paragraph_height};

pub use crate::input::keycap::Keycap;
