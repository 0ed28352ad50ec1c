//! The keys of a game that is over: A plays again, and B goes back to its menu.
//!
//! ```
//! use gridcade_core::{display::DisplayInterface, game::Host, input::Controls, ui::game_over};
//!
//! fn tick_after_the_end(controls: &Controls, host: &mut Host<'_>) {
//!     game_over::tick(controls, host);
//! }
//!
//! fn draw_after_the_end(display: &mut dyn DisplayInterface) {
//!     game_over::hints(display);
//! }
//! ```

use super::{Keycap, words};
use crate::{
    display::DisplayInterface,
    game::Host,
    input::{Button, Controls},
};

/// Answers A and B. Says whether the player chose to play again.
pub fn tick(controls: &Controls, host: &mut Host<'_>) -> bool {
    let plays_again = controls.pressed(Button::A);
    if plays_again {
        host.play_again();
    } else if controls.pressed(Button::B) {
        host.leave();
    }
    plays_again
}

/// Draws the line of hints that names those two keys.
pub fn hints(display: &mut dyn DisplayInterface) {
    super::hints(display, &[(Keycap::A, words::PLAY_AGAIN), (Keycap::B, words::BACK)]);
}
