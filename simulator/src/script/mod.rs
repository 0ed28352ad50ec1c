//! Scripts: what `play --record` writes and `run` plays.

mod command;
mod recorder;
mod setup;
#[cfg(test)]
mod tests;

use std::{
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use command::{Command, Directive, Step, unescape};
use gridcade_core::input::{Input, Pointer};
pub(crate) use recorder::Recorder;

use crate::files::{MEBIBYTE, read_text};

const MAX_BYTES: u64 = 64 * MEBIBYTE;
/// Far more than there are options and species, and it bounds the memory that they take.
const MAX_DIRECTIVES: usize = 1000;

/// A script of which every line has been checked.
///
/// It keeps its text and reads the frames from it as they are played, since a long recording
/// would take many times its size as a list.
pub(crate) struct Script {
    path: PathBuf,
    text: String,
    /// What comes before the first frame, with the number of its line.
    directives: Vec<(usize, Directive)>,
}

impl Script {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::parse(read_text(path, MAX_BYTES)?, path)
    }

    pub(crate) fn parse(text: String, path: &Path) -> Result<Self> {
        let mut script = Self { path: path.into(), text: String::new(), directives: Vec::new() };
        let mut has_begun = false;
        for (line, number) in text.lines().zip(1..) {
            let outcome = Command::parse(line).and_then(|command| match command {
                Some(Command::Directive(directive)) => script.add(number, directive, has_begun),
                Some(Command::Step(step)) => {
                    has_begun |= !matches!(step, Step::Pointer(_));
                    Ok(())
                }
                None => Ok(()),
            });
            outcome.with_context(|| script.place(number))?;
        }
        Ok(Self { text, ..script })
    }

    pub(crate) fn seed(&self) -> u64 {
        let seed = self.directives.iter().find_map(|(_, directive)| match directive {
            Directive::Seed(seed) => Some(*seed),
            _ => None,
        });
        seed.unwrap_or(0)
    }

    /// The input of each frame.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = Input> {
        let steps = self.text.lines().filter_map(|line| match Command::parse(line) {
            Ok(Some(Command::Step(step))) => Some(step),
            _ => None,
        });
        let mut pointer = None;
        steps.flat_map(move |step| {
            if let Step::Pointer(moved) = step {
                pointer = moved;
            }
            frames_of(step, pointer)
        })
    }

    fn add(&mut self, number: usize, directive: Directive, has_begun: bool) -> Result<()> {
        let word = directive.word();
        ensure!(!has_begun, "`{word}` must come before the first frame; move it up");
        ensure!(
            self.directives.len() < MAX_DIRECTIVES,
            "over {MAX_DIRECTIVES} lines come before the first frame"
        );
        if let Some((line, earlier)) =
            self.directives.iter().find(|(_, earlier)| earlier.excludes(&directive))
        {
            bail!(
                "`{word}` clashes with the `{}` on line {line}; keep one of them",
                earlier.word()
            );
        }
        self.directives.push((number, directive));
        Ok(())
    }

    fn place(&self, line: usize) -> String {
        format!("{}: line {line}", self.path.display())
    }
}

fn frames_of(step: Step<'_>, pointer: Option<Pointer>) -> Box<dyn Iterator<Item = Input> + '_> {
    let mut idle = Input::default();
    idle.pointer = pointer;
    let idle_but = move |change: &dyn Fn(&mut Input)| {
        let mut input = idle;
        change(&mut input);
        input
    };
    match step {
        Step::Pointer(_) => Box::new(iter::empty()),
        Step::Hold(held, frames) => {
            Box::new(iter::repeat_n(idle_but(&|input| input.held = held), frames as usize))
        }
        Step::Press(held) => Box::new([idle_but(&|input| input.held = held), idle].into_iter()),
        Step::Click(at) => {
            let click = idle_but(&|input| input.pointer = Some(Pointer { at, pressed: true }));
            Box::new([click, idle].into_iter())
        }
        Step::Type(text) => {
            Box::new(unescape(text).map(move |letter| idle_but(&|input| input.typed = letter)))
        }
        Step::Request(request) => {
            Box::new(iter::once(idle_but(&|input| input.request = Some(request))))
        }
    }
}
