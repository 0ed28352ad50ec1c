//! How a [`Screen`] follows the console.

use super::{Console, TICKS_PER_SECOND, View};
use crate::display::{Changes, PictureId, Screen};

/// How long nothing must move and nothing be pressed before the backlight dims.
pub(super) const TICKS_BEFORE_DIMMING: u32 = 30 * TICKS_PER_SECOND;
const DIMMED_PERCENT: u8 = 5;

impl Screen {
    /// Records the console's picture, and finds how it differs from the one before.
    pub fn update(&mut self, console: &Console<'_>) -> Changes {
        self.follow(console.picture_id(), console.frame, console.language(), &|display| {
            console.draw(display)
        })
    }

    /// How bright the backlight should be, from 0 to 100: the player's setting, or dim after
    /// half a minute in which nothing moved and nothing was pressed. A game's demo does not count
    /// as movement.
    pub fn backlight_percent(&self, console: &Console<'_>) -> u8 {
        let still = match console.view {
            View::Menu(_) if console.notices.message.is_none() => console.idle_ticks,
            _ => console.frame.wrapping_sub(self.last_change()).min(console.idle_ticks),
        };
        if still < TICKS_BEFORE_DIMMING {
            console.settings.brightness_percent()
        } else {
            DIMMED_PERCENT
        }
    }
}

impl Console<'_> {
    pub(super) fn picture_id(&self) -> PictureId {
        PictureId {
            page: (self.view.number(), self.chosen as u8),
            panel: self.panel_adjustments(),
            revision: self.revision,
        }
    }
}
