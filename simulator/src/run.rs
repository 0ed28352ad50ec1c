//! `gridcade run`: plays a script with no window.

use std::{
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::Args;
use gridcade_core::{Console, Game};
use gridcade_formats::script::Script;

use crate::{
    files::{check_outputs, write_whole},
    machine::Machine,
    output::Output,
    picture::Film,
    saves::SaveFile,
    script::ScriptFile,
    sound::{Note, WavRecorder},
    terminal,
};

#[derive(Args)]
pub(crate) struct Command {
    /// A script of button presses, such as `play --record` writes
    script: PathBuf,
    /// Write the last frame as a 240x240 PNG
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write the whole run as a GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Write the sound as a WAV
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Load and keep saves in this file [default: nothing is kept]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the state after the last frame, as JSON
    #[arg(long, conflicts_with = "trace")]
    state: bool,
    /// Print the state after every frame, as a line of JSON each
    #[arg(long)]
    trace: bool,
}

impl Command {
    pub(crate) fn run(self, games: Vec<&mut dyn Game>) -> Result<()> {
        let file = ScriptFile::read(&self.script)?;
        let inputs: Vec<_> = file.files().chain(self.save.clone()).collect();
        check_outputs(self.outputs(), inputs.iter().map(PathBuf::as_path))?;
        let mut saves =
            self.save.as_deref().map_or_else(|| Ok(SaveFile::in_memory()), SaveFile::open)?;
        let mut machine = Machine::new(games, file.script.seed(), &mut saves, "en")?;
        file.set_up(&mut machine)?;
        self.play(&file.script, &mut machine)?;
        saves.close()
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.png, &self.gif, &self.wav].into_iter().filter_map(Option::as_deref)
    }

    fn play(&self, script: &Script, machine: &mut Machine<'_, '_>) -> Result<()> {
        let writes_files = self.outputs().next().is_some() || self.save.is_some();
        let mut out = BufWriter::new(Output::new(writes_files));
        let mut film = self.gif.is_some().then(Film::new).transpose()?;
        let mut sound =
            self.wav.is_some().then(|| WavRecorder::new(script.frames())).transpose()?;

        let mut inputs = script.inputs().peekable();
        if inputs.peek().is_none() {
            terminal::warn(format_args!(
                "{} plays no frames; add a line such as `wait 60`",
                self.script.display()
            ));
            machine.paint();
        }
        while let Some(input) = inputs.next() {
            if let Some(film) = &mut film {
                let changes = machine.frame(&input);
                film.push(&machine.picture, &changes)?;
            } else if inputs.peek().is_none() {
                machine.frame(&input);
            } else {
                machine.frame_unseen(&input);
            }
            machine.take_warnings().iter().for_each(terminal::warn);
            if let Some(sound) = &mut sound {
                sound.push(Note::of(&machine.console));
            }
            if self.trace {
                print_state(&machine.console, &mut out)?;
            }
        }

        // A file may be /dev/stdout, and must not land in the middle of a line.
        out.flush()?;
        if let Some(path) = &self.png {
            write_whole(path, &machine.picture.png()?)?;
        }
        if let Some((path, film)) = self.gif.as_ref().zip(film) {
            write_whole(path, &film.finish(&machine.picture)?)?;
        }
        if let Some((path, sound)) = self.wav.as_ref().zip(sound) {
            write_whole(path, &sound.finish()?)?;
        }
        if self.state {
            print_state(&machine.console, &mut out)?;
        }
        Ok(out.flush()?)
    }
}

fn print_state(console: &Console<'_>, out: &mut impl Write) -> Result<()> {
    let mut json = String::new();
    console.write_state(&mut json)?;
    Ok(writeln!(out, "{json}")?)
}
