//! Ctrl+C during a match. Engines run in process groups of their own, where the terminal's signal
//! does not reach them, so the match must outlive it and end them itself.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static SIGNAL_HAS_COME: AtomicBool = AtomicBool::new(false);

/// Tells the games in progress to give up: after Ctrl+C, or when the match has no more use for them.
pub struct Interrupt(AtomicBool);

impl Interrupt {
    /// From now on, Ctrl+C or a request to terminate is only noted.
    pub fn catch() -> Self {
        // A program that has a handler of its own keeps it.
        let _ = ctrlc::set_handler(|| SIGNAL_HAS_COME.store(true, Relaxed));
        Self(AtomicBool::new(false))
    }

    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) || SIGNAL_HAS_COME.load(Relaxed)
    }
}
