use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use cpal::{
    Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{Note, wave::SquareWave};

/// Plays the console's sound as it happens. With no sound device it is silent.
pub(crate) struct Speaker {
    /// The hertz, above a byte for the volume. The sound system's thread reads it.
    tone: Arc<AtomicU32>,
    _stream: Option<Stream>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        let tone = Arc::new(AtomicU32::new(0));
        Self { _stream: start(Arc::clone(&tone)), tone }
    }

    /// Sounds `note` until the next call.
    pub(crate) fn set(&mut self, note: Note) {
        self.tone
            .store(u32::from(note.hertz) << 8 | u32::from(note.volume_percent), Ordering::Relaxed);
    }
}

fn start(tone: Arc<AtomicU32>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let config = supported.config();
    let stream = match supported.sample_format() {
        SampleFormat::I16 => stream::<i16>(&device, &config, tone),
        SampleFormat::U16 => stream::<u16>(&device, &config, tone),
        SampleFormat::I32 => stream::<i32>(&device, &config, tone),
        _ => stream::<f32>(&device, &config, tone),
    }?;
    stream.play().ok()?;
    Some(stream)
}

fn stream<S: SizedSample + FromSample<f32>>(
    device: &Device,
    config: &StreamConfig,
    tone: Arc<AtomicU32>,
) -> Option<Stream> {
    let mut wave = SquareWave::new(config.sample_rate.0);
    let channels = usize::from(config.channels);
    let fill = move |samples: &mut [S], _: &_| {
        let bits = tone.load(Ordering::Relaxed);
        let note = Note { hertz: (bits >> 8) as u16, volume_percent: bits as u8 };
        for moment in samples.chunks_mut(channels) {
            moment.fill(S::from_sample(wave.sample(note)));
        }
    };
    // A device that is unplugged falls silent, and the game goes on.
    device.build_output_stream(config, fill, drop, None).ok()
}
