//! Writes down what a player does, as a script.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::Result;
use gridcade_core::{
    TICKS_PER_SECOND,
    input::{Buttons, Input, Pointer, Request},
};

use super::command::ESCAPES;
use crate::files::{MEBIBYTE, read_bytes, write_whole};

/// The file is kept this fresh, so that a crash or Ctrl-C leaves nearly all of the recording.
const FRAMES_BETWEEN_WRITES: u32 = 2 * TICKS_PER_SECOND;

pub(crate) struct Recorder {
    path: PathBuf,
    /// The lines that are complete.
    lines: Vec<String>,
    /// The buttons of the latest frames, and how many those are.
    run: (Buttons, u32),
    pointer: Option<Pointer>,
    unwritten_frames: u32,
}

impl Recorder {
    pub(crate) fn new(path: &Path, seed: u64, language: &str, game: Option<&str>) -> Self {
        let mut lines = vec![
            "# A gridcade recording. Play it with `gridcade run FILE`.".into(),
            format!("version {}", env!("CARGO_PKG_VERSION")),
            format!("seed {seed}"),
            format!("set language {language}"),
        ];
        lines.extend(game.map(|game| format!("game {game}")));
        Self {
            path: path.into(),
            lines,
            run: (Buttons::NONE, 0),
            pointer: None,
            unwritten_frames: 0,
        }
    }

    /// Copies a map or a species beside the script, so that later edits do not change the
    /// replay, and adds the `command` that loads the copy.
    pub(crate) fn attach(&mut self, command: &str, file: &Path) -> Result<()> {
        // A file's name can be its species' name, so each copy keeps it, in a folder of the
        // script's own.
        let plain = |name: Option<&OsStr>| {
            name.unwrap_or_default().to_string_lossy().replace(['#', '\n', '\r'], "_")
        };
        let folder = format!("{}-files", plain(self.path.file_stem()).trim_start());
        let bytes = read_bytes(file, MEBIBYTE)?;
        let is_taken = |copy: &String| self.lines.iter().any(|line| line.ends_with(copy));
        let name = plain(file.file_name());
        let copy = Some(format!("{folder}/{name}"))
            .filter(|copy| !is_taken(copy))
            .unwrap_or_else(|| format!("{folder}/{}/{name}", self.lines.len()));
        let path = self.path.with_file_name(&copy);
        if let Some(folder) = path.parent() {
            // If this fails, writing the file says why.
            let _ = std::fs::create_dir_all(folder);
        }
        write_whole(&path, &bytes)?;
        self.lines.push(format!("{command} {copy}"));
        Ok(())
    }

    /// Adds a frame. One with a typed letter or a request has no buttons held.
    pub(crate) fn push(&mut self, input: &Input) -> Result<()> {
        if input.pointer != self.pointer {
            self.pointer = input.pointer;
            self.add_line(match input.pointer {
                Some(Pointer { at, pressed: true }) => format!("pointer {} {} down", at.x, at.y),
                Some(Pointer { at, pressed: false }) => format!("pointer {} {}", at.x, at.y),
                None => "pointer off".into(),
            });
        }
        if let Some(request) = input.request {
            self.add_line(if request == Request::Quit { "quit" } else { "blur" }.into());
        } else if let Some(key) = input.typed {
            self.add_line(match ESCAPES.iter().find(|&&(_, escaped)| escaped == key) {
                Some((code, _)) => format!("type \\{code}"),
                None => format!("type {key}"),
            });
        } else {
            if self.run.0 != input.held {
                self.end_run();
            }
            self.run = (input.held, self.run.1 + 1);
        }
        self.unwritten_frames += 1;
        if self.unwritten_frames >= FRAMES_BETWEEN_WRITES { self.write() } else { Ok(()) }
    }

    /// Writes all that there is so far.
    pub(crate) fn write(&mut self) -> Result<()> {
        self.unwritten_frames = 0;
        write_whole(&self.path, self.text().as_bytes())
    }

    pub(super) fn text(&self) -> String {
        self.lines.iter().chain(&self.run_line()).flat_map(|line| [line, "\n"]).collect()
    }

    fn add_line(&mut self, line: String) {
        self.end_run();
        self.lines.push(line);
    }

    fn end_run(&mut self) {
        self.lines.extend(self.run_line());
        self.run.1 = 0;
    }

    fn run_line(&self) -> Option<String> {
        let (held, frames) = self.run;
        let names: Vec<_> = held.iter().map(|button| button.name()).collect();
        (frames > 0).then(|| match held {
            Buttons::NONE => format!("wait {frames}"),
            _ => format!("hold {} {frames}", names.join("+")),
        })
    }
}
