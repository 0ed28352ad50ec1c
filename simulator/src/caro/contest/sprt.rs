//! The sequential probability ratio test (SPRT), which ends a match once its answer is clear.
//!
//! The two games of an opening are not independent, so the sample is the pair, which scores 0, ½,
//! 1, 1½ or 2 points (the pentanomial model). A hypothesis fixes only the mean score. Its
//! likelihood is that of the likeliest distribution with that mean, which makes this a generalised
//! SPRT. Unlike the normal approximation, it is not fooled by a few early pairs that all agree.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

/// How many pairs of games scored 0, ½, 1, 1½ and 2 points.
pub type Pairs = [u32; 5];

/// No match could tell larger differences apart.
const LARGEST_ELO: f64 = 1000.0;
/// Stands for a count of zero, so that every mean has a distribution.
const UNSEEN: f64 = 1e-3;

/// The first engine's Elo lead under the hypotheses H0 and H1.
#[derive(Clone, Copy)]
pub struct EloBounds([f64; 2]);

impl EloBounds {
    pub fn parse(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok();
        let (low, high): (f64, f64) = text
            .split_once(',')
            .and_then(|(low, high)| number(low).zip(number(high)))
            .context("give two Elo differences with a comma between them, such as 0,10")?;
        ensure!(
            low.abs() <= LARGEST_ELO && high.abs() <= LARGEST_ELO,
            "each must be from -{LARGEST_ELO} to {LARGEST_ELO}"
        );
        ensure!(low < high, "the first must be less than the second");
        Ok(Self([low, high]))
    }
}

pub fn parse_error_rate(text: &str) -> Result<f64> {
    let rate = text.parse().ok().filter(|rate| (1e-9..0.5).contains(rate));
    rate.context("give a probability above 0 and below 0.5, such as 0.05")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    H0,
    H1,
}

#[derive(Clone, Copy)]
pub struct Sprt {
    pub elo: EloBounds,
    /// The chance of accepting H1 when H0 is true.
    pub alpha: f64,
    /// The chance of accepting H0 when H1 is true.
    pub beta: f64,
}

impl Sprt {
    pub fn accepted(&self, pairs: Pairs) -> Option<Hypothesis> {
        let (llr, [low, high]) = (self.llr(pairs), self.llr_bounds());
        (llr <= low).then_some(Hypothesis::H0).or((llr >= high).then_some(Hypothesis::H1))
    }

    pub fn in_brief(&self, pairs: Pairs) -> String {
        let [low, high] = self.llr_bounds();
        format!("LLR {:.2} (bounds {low:.2} and {high:.2})", self.llr(pairs))
    }

    pub fn report(&self, pairs: Pairs) -> String {
        let [low, high] = self.elo.0;
        let answer = match self.accepted(pairs) {
            Some(Hypothesis::H0) => format!("H0 accepted: the lead is less than {high:+} Elo"),
            Some(Hypothesis::H1) => format!("H1 accepted: the lead is more than {low:+} Elo"),
            None => format!("undecided between {low:+} and {high:+} Elo"),
        };
        let counts = pairs.map(|count| count.to_string()).join(", ");
        format!(
            "Pairs: {counts} (scoring 0, 0.5, 1, 1.5, 2)\nSPRT:  {answer}; {}",
            self.in_brief(pairs)
        )
    }

    pub fn to_json(self, pairs: Pairs) -> Value {
        json!({
            "elo_bounds": self.elo.0, "alpha": self.alpha, "beta": self.beta, "pairs": pairs,
            "llr": self.llr(pairs), "llr_bounds": self.llr_bounds(),
            "accepted": self.accepted(pairs).map(|hypothesis| format!("{hypothesis:?}")),
        })
    }

    /// The log-likelihood ratio of H1 to H0.
    fn llr(&self, pairs: Pairs) -> f64 {
        let [h0, h1] =
            self.elo.0.map(|elo| log_likelihood(pairs, 1.0 / (1.0 + 10f64.powf(-elo / 400.0))));
        h1 - h0
    }

    /// Wald's bounds.
    fn llr_bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }
}

/// The greatest log-likelihood of `pairs` under any distribution whose mean score is `mean`, less a
/// term that is the same for every mean.
///
/// That distribution divides each observed share by `1 + λ (score - mean)`, where the Lagrange
/// multiplier λ is the one that gives the right mean. It is found by bisection.
fn log_likelihood(pairs: Pairs, mean: f64) -> f64 {
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        let excesses = [0.0, 0.25, 0.5, 0.75, 1.0].map(|score| score - mean);
        excesses.iter().zip(pairs).map(|(&x, count)| f64::from(count).max(UNSEEN) * term(x)).sum()
    };
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..48 {
        let lambda = f64::midpoint(low, high);
        if sum(&|x| x / (1.0 + lambda * x)) > 0.0 { low = lambda } else { high = lambda }
    }
    -sum(&|x| (f64::midpoint(low, high) * x).ln_1p())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use gridcade_core::Random;

    use super::*;

    fn sprt(bounds: &str) -> Sprt {
        Sprt { elo: EloBounds::parse(bounds).unwrap(), alpha: 0.05, beta: 0.05 }
    }

    /// At +190.85 Elo a side scores three points in four.
    const THREE_IN_FOUR: &str = "0,190.85";

    #[test]
    fn pairs_that_are_all_won_or_lost_give_the_binomial_ratio() {
        let expected = 30.0 * (0.75f64 / 0.5).ln() + 10.0 * (0.25f64 / 0.5).ln();
        assert!((sprt(THREE_IN_FOUR).llr([10, 0, 0, 0, 30]) - expected).abs() < 0.01);
    }

    #[test]
    fn a_long_match_agrees_with_the_normal_approximation() {
        // The mean is 0.52 and the variance 0.0646; +10 Elo is a score of 0.514387.
        let expected = 5000.0 * 0.014387 * (2.0 * 0.52 - 1.014387) / (2.0 * 0.0646);
        let llr = sprt("0,10").llr([350, 900, 2200, 1100, 450]);
        assert!((llr / expected - 1.0).abs() < 0.01, "{llr} against {expected}");
    }

    #[test]
    fn a_few_pairs_that_agree_decide_nothing() {
        for pairs in [[0; 5], [0, 0, 0, 0, 5], [5, 0, 0, 0, 0], [0, 0, 5, 0, 0]] {
            assert_eq!(sprt("0,10").accepted(pairs), None, "{pairs:?}");
        }
        assert_eq!(sprt("0,10").accepted([0, 0, 500, 0, 0]), Some(Hypothesis::H0));
    }

    #[test]
    fn each_hypothesis_is_wrongly_rejected_at_most_one_time_in_twenty() {
        let (sprt, mut random) = (sprt(THREE_IN_FOUR), Random::new(1));
        let mut known = HashMap::new();
        for (wins_in_four, truth) in [(2, Hypothesis::H0), (3, Hypothesis::H1)] {
            let mut accepted = || {
                let mut pairs = [0; 5];
                loop {
                    pairs[2 * (0..2).filter(|_| random.below(4) < wins_in_four).count()] += 1;
                    if let Some(hypothesis) =
                        *known.entry(pairs).or_insert_with(|| sprt.accepted(pairs))
                    {
                        return hypothesis;
                    }
                }
            };
            let errors = (0..5000).filter(|_| accepted() != truth).count();
            assert!((100..=250).contains(&errors), "{errors} errors in 5000 under {truth:?}");
        }
    }

    #[test]
    fn bounds_and_rates_that_make_no_test_are_refused() {
        assert!(EloBounds::parse("-5, +5").is_ok());
        for text in ["", "5", "5,5", "10,0", "0,nan", "0,inf", "0,1001", "0,5,10"] {
            assert!(EloBounds::parse(text).is_err(), "{text}");
        }
        for text in ["0", "0.5", "5%", "nan", "-0.1"] {
            assert!(parse_error_rate(text).is_err(), "{text}");
        }
    }
}
