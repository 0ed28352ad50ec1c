//! `gridcade play`: the console in a window.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use anyhow::{Result, bail};
use clap::Args;
use gridcade_core::{Game, SetupError, games::battle_city::Map, saves::Owner};
use gridcade_formats::{map, script::Recording};

use crate::{
    documents,
    documents::SPECIES_OWNER,
    files::check_outputs,
    machine::{Machine, desktop_language},
    maps::MapFlags,
    recorder::Recorder,
    saves::{SaveFile, passing::WithPassingGames},
    survival::{self, RustSpecies, naming_panics},
    terminal,
    window::{Desktop, Extras, UnsavedMap},
};

#[derive(Args, Default)]
#[command(mut_arg("legend", |flag| flag.requires("map")))]
#[command(mut_arg("cell", |flag| flag.requires("map")))]
pub(crate) struct Command {
    /// Go straight to a game
    game: Option<String>,
    /// The seed of all chance [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many of the desktop's pixels make one of the console's [default: to suit the monitor]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// Keep saves in this file [default: one in your data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write what you play as a script for `gridcade run`; your saves are left alone
    #[arg(long, value_name = "SCRIPT")]
    record: Option<PathBuf>,
    /// Battle City's level 1
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    map_flags: MapFlags,
    /// One more species for Survival, or a folder of them; the console has room for 8
    #[arg(long, value_name = "FILE")]
    species: Vec<PathBuf>,
}

/// Shows a console with `games` in a window, until it is closed. Nothing is saved.
///
/// It fails if there is no display, if two species have one name, or if a species panics. It can
/// be called only once in a program.
///
/// ```no_run
/// let mut games = Box::new(gridcade_core::games::Games::new());
/// gridcade::play(games.list(), 7).unwrap();
/// ```
pub fn play<'a>(games: impl IntoIterator<Item = &'a mut dyn Game>, seed: u64) -> Result<()> {
    let (games, mut saves) = (Vec::from_iter(games), SaveFile::in_memory());
    RustSpecies::of(&games)?;
    let mut machine = Machine::new(games, seed, &mut saves, desktop_language())?;
    naming_panics(|| Desktop::connect()?.show(&mut machine, Extras::default()))
}

impl Command {
    pub(crate) fn run(self, games: Vec<&mut dyn Game>, in_rust: &RustSpecies) -> Result<()> {
        // The standard library seeds its hashers from the system's randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let desktop = Desktop::connect();
        let mut saves = if desktop.is_ok() { self.open_saves()? } else { SaveFile::in_memory() };
        let unsaved_map =
            saves.path().map(|path| UnsavedMap::InSaves(path.into())).unwrap_or_default();
        let mut store = WithPassingGames::new(&mut saves, self.passing_games());
        let mut machine = Machine::new(games, seed, &mut store, desktop_language())?;
        let map = self
            .map
            .as_deref()
            .map(|file| documents::use_map(&mut machine.console, file, &self.map_flags.options()));
        let map = map.transpose()?;
        self.set_up(&mut machine)?;
        match desktop {
            Ok(desktop) => {
                let recorder = self.start_recording(seed, map.as_ref())?;
                desktop.show(
                    &mut machine,
                    Extras { scale: self.scale, recorder, unsaved_map, ..Extras::default() },
                )?;
                saves.close()
            }
            Err(no_display) => self.play_without_a_window(seed, in_rust, &no_display),
        }
    }

    fn open_saves(&self) -> Result<SaveFile> {
        match (&self.record, &self.save) {
            (None, Some(path)) => SaveFile::open(path),
            (None, None) => SaveFile::open(&SaveFile::default_path()?),
            (Some(_), save) => {
                if let Some(path) = save {
                    terminal::note(format_args!(
                        "a recording starts with no saves, so {} is left alone",
                        path.display()
                    ));
                }
                Ok(SaveFile::in_memory())
            }
        }
    }

    /// The games that are played on the command line's files, unless `--save` asks to keep them.
    fn passing_games(&self) -> Vec<Owner> {
        let lent = [(self.map.is_some(), map::OWNER), (!self.species.is_empty(), SPECIES_OWNER)];
        let passing = lent.into_iter().filter(|&(is_lent, _)| is_lent && self.save.is_none());
        passing.map(|(_, owner)| owner).collect()
    }

    fn set_up(&self, machine: &mut Machine<'_, '_>) -> Result<()> {
        let console = &mut machine.console;
        documents::use_species(console, &self.species)?;
        let Some(game) = &self.game else { return Ok(()) };

        // A new game would replace a saved one, so then the menu asks which.
        match console.resume(game, machine.store) {
            Err(SetupError::NothingSaved) => Ok(console.start(game)?),
            _ => {
                terminal::note(format_args!(
                    "{game} has a saved game, so choose Continue or New game"
                ));
                Ok(console.open_menu(game)?)
            }
        }
    }

    fn start_recording(&self, seed: u64, map: Option<&Map>) -> Result<Option<Recorder>> {
        let Some(path) = &self.record else { return Ok(None) };
        let species = documents::species_files(&self.species)?;
        let inputs = self.map.iter().chain(&self.save).chain(&species);
        check_outputs([path.as_path()], inputs.map(PathBuf::as_path))?;
        let mut recorder =
            Recorder::new(path, Recording::new(seed, desktop_language(), self.game.as_deref()));
        if let Some((file, map)) = self.map.as_ref().zip(map) {
            recorder.attach_map(file, map)?;
        }
        for file in &species {
            recorder.attach_species(file)?;
        }
        Ok(Some(recorder))
    }

    fn play_without_a_window(
        &self,
        seed: u64,
        in_rust: &RustSpecies,
        no_display: &anyhow::Error,
    ) -> Result<()> {
        let wants_another_game =
            self.game.as_ref().is_some_and(|game| !game.eq_ignore_ascii_case("survival"));
        if wants_another_game || self.record.is_some() || self.map.is_some() {
            bail!("{no_display}; `gridcade run SCRIPT` plays any game without one");
        }
        if !self.species.is_empty() {
            bail!("{no_display}; `gridcade survival run --species FILE` needs none");
        }
        terminal::note(format_args!("{no_display}, so here is a game of Survival in the terminal"));
        survival::play_in_terminal(seed, in_rust)
    }
}
