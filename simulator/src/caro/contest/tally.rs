//! A match's score, from the first engine's side, and what it says about strength.

use std::time::Duration;

use gridcade_core::games::caro::Stone;
use serde_json::{Value, json};

use super::{
    game::Game,
    sprt::{Pairs, Sprt},
};
use crate::statistics::wilson_interval;

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    pairs: Pairs,
    /// The half points from the first game of a pair, until the second is played.
    half_a_pair: Option<usize>,
    sprt: Option<Sprt>,
    /// For the first engine and the second.
    conduct: [Conduct; 2],
}

#[derive(Default)]
struct Conduct {
    forfeits: u32,
    moves: u32,
    time: Duration,
    longest: Duration,
}

impl Conduct {
    fn mean_ms(&self) -> f64 {
        self.time.as_secs_f64() * 1000.0 / f64::from(self.moves.max(1))
    }
}

impl Tally {
    pub fn new(sprt: Option<Sprt>) -> Self {
        Self { sprt, ..Self::default() }
    }

    pub fn add(&mut self, game: &Game, first_plays: Stone) {
        let (count, half_points) = match game.winner() {
            Some(winner) if winner == first_plays => (&mut self.wins, 2),
            Some(_) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *count += 1;
        match self.half_a_pair.take() {
            Some(earlier) => self.pairs[earlier + half_points] += 1,
            None => self.half_a_pair = Some(half_points),
        }
        let seat = |side: Stone| usize::from(side != first_plays);
        let sides = [Stone::X, Stone::O].into_iter().cycle();
        for (side, &time) in sides.zip(&game.times).skip(game.opening) {
            let conduct = &mut self.conduct[seat(side)];
            conduct.moves += 1;
            conduct.time += time;
            conduct.longest = conduct.longest.max(time);
        }
        if let Some((side, _)) = game.forfeit {
            self.conduct[seat(side)].forfeits += 1;
        }
    }

    /// Whether the sequential test has its answer.
    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.accepted(self.pairs).is_some())
    }

    pub fn in_brief(&self) -> String {
        let test = self.sprt.map(|sprt| format!(", {}", sprt.in_brief(self.pairs)));
        format!("+{} ={} -{}{}", self.wins, self.draws, self.losses, test.unwrap_or_default())
    }

    pub fn report(&self, names: &[String; 2]) -> String {
        let (score, [low, high]) = (self.score(), self.interval());
        let percent = |score: f64| format!("{:.1}%", 100.0 * score);
        let rating = |score: f64| match elo(score) {
            Some(elo) => format!("{:+}", elo.round() as i32),
            None => if score > 0.5 { "+inf" } else { "-inf" }.to_owned(),
        };
        let mut lines = vec![
            format!("{} against {}", names[0], names[1]),
            format!(
                "Games: {} ({} won, {} drawn, {} lost)",
                self.games(),
                self.wins,
                self.draws,
                self.losses
            ),
            format!(
                "Score: {} (95% interval {} to {})",
                percent(score),
                percent(low),
                percent(high)
            ),
            format!("Elo:   {} (95% interval {} to {})", rating(score), rating(low), rating(high)),
        ];
        lines.extend(self.sprt.map(|sprt| sprt.report(self.pairs)));
        for (name, conduct) in names.iter().zip(&self.conduct) {
            let (mean, longest) = (conduct.mean_ms(), conduct.longest.as_millis());
            lines.push(format!(
                "{name}: {mean:.0} ms a move, at most {longest}; games forfeited: {}",
                conduct.forfeits
            ));
        }
        lines.join("\n")
    }

    pub fn to_json(&self, names: &[String; 2]) -> Value {
        let engines = names.iter().zip(&self.conduct).map(|(name, conduct)| {
            let longest = conduct.longest.as_millis() as u64;
            json!({"name": name, "forfeits": conduct.forfeits, "mean_ms": conduct.mean_ms(), "longest_ms": longest})
        });
        let mut result = json!({
            "games": self.games(), "wins": self.wins, "draws": self.draws, "losses": self.losses,
            "score": self.score(), "score_interval": self.interval(),
            "elo": elo(self.score()), "elo_interval": self.interval().map(elo),
            "engines": engines.collect::<Vec<_>>(),
        });
        if let Some(sprt) = self.sprt {
            result["sprt"] = sprt.to_json(self.pairs);
        }
        result
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// Draws and paired openings both lessen the true spread, so this errs on the wide side.
    fn interval(&self) -> [f64; 2] {
        let games = f64::from(self.games());
        wilson_interval(self.score() * games, games)
    }
}

/// The difference in rating that predicts `score`. None predicts a clean sweep.
fn elo(score: f64) -> Option<f64> {
    (1e-12..1.0 - 1e-12).contains(&score).then(|| 400.0 * (score / (1.0 - score)).log10())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(wins: u32, draws: u32, losses: u32) -> String {
        Tally { wins, draws, losses, ..Tally::default() }.report(&["a".into(), "b".into()])
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let text = report(70, 10, 20);
        assert!(text.contains("Score: 75.0% (95% interval 65.7% to 82.5%)"), "{text}");
        assert!(text.contains("Elo:   +191 (95% interval +113 to +269)"), "{text}");
    }

    #[test]
    fn a_clean_sweep_has_a_bound_on_one_side_only() {
        assert!(report(10, 0, 0).contains("Elo:   +inf (95% interval +166 to +inf)"));
        assert!(report(0, 0, 10).contains("Elo:   -inf (95% interval -inf to -166)"));
    }
}
