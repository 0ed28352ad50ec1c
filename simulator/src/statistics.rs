//! How far a score from a number of games can be trusted.

/// Wilson's 95% interval for the share of `games` that `wins` are. It stays sound for few games,
/// and at no wins and at all.
pub(crate) fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const DEVIATIONS: f64 = 1.959_964;
    let (rate, pull) = (wins / games.max(1.0), DEVIATIONS * DEVIATIONS);
    let spread = DEVIATIONS * (games * rate * (1.0 - rate) + pull / 4.0).sqrt();
    let [low, high] = [-spread, spread].map(|side| (wins + pull / 2.0 + side) / (games + pull));
    // Rounding must not leave the rate itself outside.
    [low.clamp(0.0, rate), high.clamp(rate, 1.0)]
}
