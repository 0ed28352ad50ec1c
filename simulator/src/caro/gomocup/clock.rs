use std::time::Duration;

/// A match's remaining time is spread as if this many moves were still to come.
const MOVES_TO_COME: i64 = 15;
/// Left unused for the pipe and the scheduler: this many milliseconds and a tenth of the turn.
const MARGIN: i64 = 10;

/// What the manager has said about time, in milliseconds.
pub struct Clock {
    pub turn: i64,
    /// Zero means no limit.
    pub whole_match: Option<i64>,
    pub left: Option<i64>,
}

impl Clock {
    /// A manager that says nothing gets a move in about a second.
    pub const UNSET: Self = Self { turn: 1000, whole_match: None, left: None };

    /// How long to think about the next move.
    pub fn allowance(&self) -> Duration {
        let left = if self.whole_match == Some(0) { None } else { self.left.or(self.whole_match) };
        let limit = left.map_or(self.turn, |left| self.turn.min(left / MOVES_TO_COME));
        let limit = limit.clamp(0, crate::caro::LONGEST_TIME as i64);
        Duration::from_millis((limit - limit / 10 - MARGIN.min(limit / 2)) as u64)
    }

    /// Counts a move's time, in case the manager does not say what is left.
    pub fn spend(&mut self, time: Duration) {
        let left = self.left.or(self.whole_match.filter(|&whole| whole > 0));
        self.left = left.map(|left| left.saturating_sub(time.as_millis() as i64));
    }
}
