use std::sync::{
    Arc,
    atomic::{AtomicU16, Ordering},
};

use cpal::{
    Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::wave::SquareWave;

/// Plays the console's sound as it happens. With no sound device it is silent.
pub(crate) struct Speaker {
    /// In hertz, with 0 for silence. The sound system's thread reads it.
    tone: Arc<AtomicU16>,
    _stream: Option<Stream>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        let tone = Arc::new(AtomicU16::new(0));
        Self { _stream: start(Arc::clone(&tone)), tone }
    }

    /// Sounds `tone`, in hertz, until the next call.
    pub(crate) fn set(&mut self, tone: Option<u16>) {
        self.tone.store(tone.unwrap_or(0), Ordering::Relaxed);
    }
}

fn start(tone: Arc<AtomicU16>) -> Option<Stream> {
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
    tone: Arc<AtomicU16>,
) -> Option<Stream> {
    let mut wave = SquareWave::new(config.sample_rate.0);
    let channels = usize::from(config.channels);
    let fill = move |samples: &mut [S], _: &_| {
        let tone = Some(tone.load(Ordering::Relaxed));
        for moment in samples.chunks_mut(channels) {
            moment.fill(S::from_sample(wave.sample(tone)));
        }
    };
    // A device that is unplugged falls silent, and the game goes on.
    device.build_output_stream(config, fill, drop, None).ok()
}
