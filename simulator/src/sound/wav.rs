use std::io::Cursor;

use anyhow::{Result, ensure};
use gridcade_core::TICKS_PER_SECOND;
use hound::{SampleFormat, WavSpec, WavWriter};

use super::{Note, wave::SquareWave};

const SAMPLE_RATE: u32 = 44_100;

/// An hour is 318 MB of samples, which are held in memory.
const MAX_FRAMES: u64 = 60 * 60 * TICKS_PER_SECOND as u64;

/// Collects the console's sound as a WAV file: mono, 16 bits, 44.1 kHz.
pub(crate) struct WavRecorder {
    notes: Vec<Note>,
}

impl WavRecorder {
    /// For a run of `frames`.
    pub(crate) fn new(frames: u64) -> Result<Self> {
        ensure!(
            frames <= MAX_FRAMES,
            "--wav records at most an hour ({MAX_FRAMES} frames); shorten the script"
        );
        Ok(Self { notes: Vec::new() })
    }

    /// Adds one frame of `note`.
    pub(crate) fn push(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// The bytes of the file.
    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        let format = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, format)?;
        let mut wave = SquareWave::new(SAMPLE_RATE);
        for note in self.notes {
            for _ in 0..SAMPLE_RATE / TICKS_PER_SECOND {
                writer.write_sample((wave.sample(note) * f32::from(i16::MAX)) as i16)?;
            }
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_of_a_note_has_its_pitch_and_the_silence_after_it_is_silent() {
        let mut recorder = WavRecorder::new(120).unwrap();
        for frame in 0..120 {
            recorder.push(if frame < 60 {
                Note { hertz: 440, volume_percent: 100 }
            } else {
                Note::SILENCE
            });
        }
        let file = hound::WavReader::new(Cursor::new(recorder.finish().unwrap())).unwrap();
        let samples: Vec<i16> = file.into_samples().map(Result::unwrap).collect();
        let (note, silence) = samples.split_at(44_100);
        assert_eq!(note.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count(), 440);
        assert_eq!(silence.len(), 44_100);
        assert!(silence[100..].iter().all(|&sample| sample == 0));
    }

    #[test]
    fn more_than_an_hour_is_refused() {
        assert!(WavRecorder::new(MAX_FRAMES).is_ok());
        assert!(
            WavRecorder::new(MAX_FRAMES + 1).err().unwrap().to_string().contains("at most an hour")
        );
    }
}
