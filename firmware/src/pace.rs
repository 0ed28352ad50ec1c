//! Sixty ticks a second, whatever the painting costs.

use embassy_time::{Duration, Instant, Timer};
use gridcade_core::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_hz(TICKS_PER_SECOND as u64);
/// Time lost beyond this is not made up, or a game would lurch after a long write to flash.
const MOST_TO_MAKE_UP: Duration = Duration::from_millis(250);
/// However late the ticks are, the picture moves this often.
const MOST_PAINTS_SKIPPED: u8 = 11;

pub struct Pace {
    /// When the present tick should have begun.
    due: Instant,
    skipped: u8,
}

impl Pace {
    /// Begins with a tick that is due now.
    pub fn new() -> Self {
        Self { due: Instant::now(), skipped: 0 }
    }

    /// Whether this tick gets a paint. One that ends after the next is due does not.
    pub fn should_paint(&mut self) -> bool {
        let paint = Instant::now() < self.due + TICK || self.skipped == MOST_PAINTS_SKIPPED;
        self.skipped = if paint { 0 } else { self.skipped + 1 };
        paint
    }

    /// Sleeps until the next tick.
    pub async fn next_tick(&mut self) {
        self.due += TICK;
        let now = Instant::now();
        if now < self.due {
            Timer::at(self.due).await;
        } else if now > self.due + MOST_TO_MAKE_UP {
            self.due = now;
        }
    }
}
