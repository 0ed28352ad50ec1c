//! Scores, for the side to move: log-odds of winning in 256ths, or else a forced result.

pub type Score = i32;

/// Above every score.
pub const INFINITE: Score = 31_000;
/// No estimate is further from zero.
pub const LARGEST_ESTIMATE: Score = 8_000;
pub const DRAW: Score = 0;
const WIN: Score = 30_000;

/// A win whose fifth stone is move number `ply` of the search. Sooner is better.
#[inline]
pub const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

#[inline]
pub const fn is_win(score: Score) -> bool {
    score > 2 * LARGEST_ESTIMATE
}

#[inline]
pub const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

/// The same score, with a forced result `plies` moves nearer.
#[inline]
pub const fn nearer(score: Score, plies: i32) -> Score {
    if is_win(score.abs()) { score + plies * score.signum() } else { score }
}
