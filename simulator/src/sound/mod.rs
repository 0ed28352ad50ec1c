//! The console's one voice, live or in a file. Both take the core's tone once a frame.

#[cfg_attr(all(target_os = "linux", not(feature = "sound")), path = "silence.rs")]
mod speaker;
mod wav;
mod wave;

pub(crate) use speaker::Speaker;
pub(crate) use wav::WavRecorder;
