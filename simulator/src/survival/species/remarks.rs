use std::{fmt, path::Path};

use anyhow::anyhow;

use crate::terminal;

/// After this many of a kind, the rest of a file is more likely no species at all.
const MOST_OF_A_LEVEL: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Note,
    Warning,
    Error,
}

/// Something to say about a line of a file.
#[derive(Debug)]
pub struct Remark {
    pub level: Level,
    pub line: usize,
    pub text: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.text)
    }
}

/// All that there is to say about a file, in the order of its lines.
#[derive(Debug, Default)]
pub struct Remarks(pub Vec<Remark>);

impl Remarks {
    pub fn add(&mut self, level: Level, line: usize, text: impl Into<String>) {
        if self.0.iter().filter(|remark| remark.level == level).count() < MOST_OF_A_LEVEL {
            let place = self.0.partition_point(|remark| remark.line <= line);
            self.0.insert(place, Remark { level, line, text: text.into() });
        }
    }

    pub fn error(&mut self, line: usize, text: impl Into<String>) {
        self.add(Level::Error, line, text);
    }

    pub fn errors(&self) -> impl Iterator<Item = &Remark> {
        self.0.iter().filter(|remark| remark.level == Level::Error)
    }

    /// Prints the notes and warnings.
    pub fn tell(&self, path: &Path) {
        for remark in &self.0 {
            match remark.level {
                Level::Note => terminal::note(format_args!("{}: {remark}", path.display())),
                Level::Warning => terminal::warn(format_args!("{}: {remark}", path.display())),
                Level::Error => {}
            }
        }
    }

    /// The errors, a line each.
    pub fn failure(&self, path: &Path) -> anyhow::Error {
        let lines: Vec<_> =
            self.errors().map(|error| format!("{}: {error}", path.display())).collect();
        anyhow!(lines.join("\nerror: "))
    }
}
