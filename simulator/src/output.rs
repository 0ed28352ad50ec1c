//! Standard output, whose reader may leave early, as `head` does.

use std::io::{self, ErrorKind::BrokenPipe, Write};

pub(crate) struct Output {
    outlives_its_reader: bool,
}

impl Output {
    /// For a command that only prints. Once nobody reads, it ends, quietly and with success.
    pub fn only() -> Self {
        Self::new(false)
    }

    /// For a command that has a file to write or a verdict to reach, which it must still do.
    pub fn beside_other_work() -> Self {
        Self::new(true)
    }

    pub fn new(has_other_work: bool) -> Self {
        Self { outlives_its_reader: has_other_work }
    }

    fn judge<Done>(&self, outcome: io::Result<Done>, if_unread: Done) -> io::Result<Done> {
        outcome.or_else(|error| match error.kind() {
            BrokenPipe if self.outlives_its_reader => Ok(if_unread),
            kind => Err(io::Error::new(kind, format!("cannot print the results: {error}"))),
        })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.judge(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.judge(io::stdout().flush(), ())
    }
}

/// Whether `error` is only that the reader has gone. One with a context is about another pipe.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == BrokenPipe)
}
