//! The console's one voice, live or in a file. Both take the core's note once a frame.

#[cfg_attr(all(target_os = "linux", not(feature = "sound")), path = "silence.rs")]
mod speaker;
mod wav;
mod wave;

use gridcade_core::Console;
pub(crate) use speaker::Speaker;
pub(crate) use wav::WavRecorder;

/// What sounds during one frame.
#[derive(Clone, Copy)]
pub(crate) struct Note {
    hertz: u16,
    volume_percent: u8,
}

impl Note {
    pub(crate) const SILENCE: Self = Self { hertz: 0, volume_percent: 0 };

    pub(crate) fn of(console: &Console<'_>) -> Self {
        let volume_percent = console.volume_percent();
        console.tone().map_or(Self::SILENCE, |hertz| Self { hertz, volume_percent })
    }
}
