//! The `gridcade map` commands, and Battle City's map files for the other commands.

mod edit;
mod flags;
mod picture;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use gridcade_core::games::battle_city::{Map, Thing};
use gridcade_formats::{
    Severity, decode,
    map::{MAX_BYTES, Options, Reading, document_of, text_of},
    printable,
};

pub(crate) use self::flags::MapFlags;
use crate::{
    files::{check_outputs, read_bytes, write_whole},
    output::Output,
    terminal,
};

#[derive(Args)]
pub(crate) struct Command {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Tell whether each map can be read, and played
    Check {
        /// Maps in any form: our text, other remakes' text, a matrix of numbers, or JSON
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        flags: MapFlags,
    },
    /// Print a map in the plain form, with every default filled in
    Show {
        /// A map in any form
        file: PathBuf,
        /// Also draw it, at 16 pixels to a tile
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
        #[command(flatten)]
        flags: MapFlags,
    },
    /// Open a map in the editor, which takes the mouse and the keyboard
    Edit {
        /// A map in any form, or the name for a new one
        file: PathBuf,
        #[command(flatten)]
        flags: MapFlags,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self.action {
            Action::Check { files, flags } => check(&files, &flags.options()),
            Action::Show { file, png, flags } => {
                check_outputs(png.as_deref(), [file.as_path()])?;
                show(&open(&file, &flags.options())?.map, png.as_deref())
            }
            Action::Edit { file, flags } => edit::edit(&file, &flags.options()),
        }
    }
}

fn show(map: &Map, png: Option<&Path>) -> Result<()> {
    if let Some(path) = png {
        write_whole(path, &picture::png_of(map)?)?;
    }
    Ok(write!(Output::only(), "{map}")?)
}

fn check(files: &[PathBuf], options: &Options) -> Result<()> {
    let mut failures = 0;
    for path in files {
        match open_playable(path, options) {
            Ok(map) => {
                let placed =
                    map.things().filter(|(_, thing)| matches!(thing, Thing::Tank | Thing::Boss));
                let enemies = placed.count() + map.reinforcements().kinds().len();
                let noun = if enemies == 1 { "enemy" } else { "enemies" };
                let (file, name, size) = (path.display(), map.name(), map.size());
                let line = format!("{file}: playable: {name}, {size} tiles, {enemies} {noun}");
                writeln!(Output::beside_other_work(), "{}", printable(line))?;
            }
            Err(error) if files.len() == 1 => return Err(error),
            Err(error) => {
                terminal::report(&error);
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} maps failed the check", files.len());
    Ok(())
}

/// Reads a map file, and prints the notes on it.
fn open(path: &Path, options: &Options) -> Result<Reading> {
    parse(&read_bytes(path, MAX_BYTES)?, path, options)
}

fn parse(bytes: &[u8], path: &Path, options: &Options) -> Result<Reading> {
    let reading = decode(bytes).and_then(|text| Reading::with(&text, &stem_of(path), options));
    let reading = reading.with_context(|| path.display().to_string())?;
    for note in &reading.notes {
        let tell = if note.severity == Severity::Note { terminal::note } else { terminal::warn };
        tell(format!("{}: {note}", path.display()));
    }
    Ok(reading)
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn open_playable(path: &Path, options: &Options) -> Result<Map> {
    let reading = open(path, options)?;
    reading.check().with_context(|| format!("{} cannot be played", path.display()))?;
    Ok(reading.map)
}

/// The map in a file, which must be playable, as a document for the console.
pub(crate) fn map_document(path: &Path, options: &Options) -> Result<Vec<u8>> {
    Ok(document_of(&open_playable(path, options)?)?)
}

/// A stored map in the plain text form.
pub(crate) fn map_text(document: &[u8]) -> Result<String> {
    text_of(document).context("this is not a map")
}
