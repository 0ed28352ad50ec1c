//! The square wave that a piezo makes.

use super::Note;

/// At full volume, a fifth of full scale: a square wave is harsh.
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
    pub(super) fn sample(&mut self, note: Note) -> f32 {
        let step = 1.0 / (FADE_SECONDS * self.sample_rate as f32);
        self.level =
            (f32::from(note.volume_percent) / 100.0).clamp(self.level - step, self.level + step);
        // A note keeps its pitch as it fades.
        if note.hertz > 0 {
            self.hertz = note.hertz.into();
        }
        self.phase = (self.phase + self.hertz) % self.sample_rate;
        let side = if self.phase < self.sample_rate / 2 { 1.0 } else { -1.0 };
        side * self.level * LOUDNESS
    }
}
