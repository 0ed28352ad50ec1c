/// Walks along zoomed pixels and says which pixel of the art each shows, with no division
/// after the first.
#[derive(Clone, Copy)]
pub(super) struct Magnifier {
    source: usize,
    repeats: u32,
    zoom: u32,
}

impl Magnifier {
    pub fn new(start: u32, zoom: u32) -> Self {
        let (source, repeats) = if zoom == 1 { (start, 0) } else { (start / zoom, start % zoom) };
        Self { source: source as usize, repeats, zoom }
    }

    #[inline]
    pub fn advance(&mut self) -> usize {
        let source = self.source;
        self.repeats += 1;
        if self.repeats == self.zoom {
            (self.source, self.repeats) = (source + 1, 0);
        }
        source
    }
}
