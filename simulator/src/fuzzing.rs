//! The one reader that tests/fuzz cannot reach through a library.

use gridcade_core::games::caro::Level;

use crate::caro::gomocup::brain::Brain;

/// Answers what a Gomocup manager sends to our engine.
pub fn gomocup(bytes: &[u8]) {
    Brain::new(Some(Level::Beginner.into()), 0).serve(bytes, std::io::sink()).unwrap();
}
