//! The square wave that a piezo makes.

/// A fifth of full scale: a square wave is harsh.
const LOUDNESS: f32 = 0.2;

/// How long a note takes to swell or fade. A sudden edge would click.
const FADE_SECONDS: f32 = 0.002;

pub(super) struct SquareWave {
    sample_rate: u32,
    hertz: u32,
    /// How far through a cycle, out of `sample_rate`.
    phase: u32,
    level: f32,
}

impl SquareWave {
    pub(super) fn new(sample_rate: u32) -> Self {
        Self { sample_rate, hertz: 0, phase: 0, level: 0.0 }
    }

    /// The next sample, from -1 to 1.
    pub(super) fn sample(&mut self, tone: Option<u16>) -> f32 {
        let step = 1.0 / (FADE_SECONDS * self.sample_rate as f32);
        match tone.filter(|&hertz| hertz > 0) {
            Some(hertz) => (self.hertz, self.level) = (hertz.into(), (self.level + step).min(1.0)),
            None => self.level = (self.level - step).max(0.0),
        }
        self.phase = (self.phase + self.hertz) % self.sample_rate;
        let side = if self.phase < self.sample_rate / 2 { 1.0 } else { -1.0 };
        side * self.level * LOUDNESS
    }
}
