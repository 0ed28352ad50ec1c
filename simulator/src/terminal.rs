//! What every command shares when it talks to a terminal.

use std::{fmt::Display, io::Write};

use gridcade_formats::printable;
use indicatif::{ProgressBar, ProgressStyle};

/// Prints `note: ...` on standard error.
pub fn note(message: impl Display) {
    tell("note", message);
}

/// Prints `warning: ...` on standard error.
pub fn warn(message: impl Display) {
    tell("warning", message);
}

/// Prints `error: ...`, with its causes, on standard error.
pub fn report(error: &anyhow::Error) {
    tell("error", format_args!("{error:#}"));
}

fn tell(kind: &str, message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "{kind}: {}", printable(message));
}

/// A bar of `steps` on standard error, which shows only if that is a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left {msg}")
        .expect("the template is well formed");
    ProgressBar::new(steps).with_style(style)
}
