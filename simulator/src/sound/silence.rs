/// Stands where the speaker would, in a Linux build without the `sound` feature.
pub(crate) struct Speaker;

impl Speaker {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn set(&mut self, _note: super::Note) {}
}
