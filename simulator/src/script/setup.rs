//! Carries out the lines that come before a script's first frame.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use gridcade_core::{Console, SetupError};

use super::{Directive, Script};
use crate::{
    documents,
    machine::Machine,
    terminal::{self, quoted},
};

impl Script {
    /// Takes `machine` to where the first frame begins.
    pub(crate) fn set_up(&self, machine: &mut Machine<'_, '_>) -> Result<()> {
        let start = self.directives.iter().find_map(|(line, directive)| match directive {
            Directive::Game(game) => Some((*line, game.as_str(), false)),
            Directive::Continue(game) => Some((*line, game.as_str(), true)),
            _ => None,
        });
        let console = &mut machine.console;
        if let Some((line, game, _)) = start {
            check_game(console, game).with_context(|| self.place(line))?;
        }
        for (line, directive) in &self.directives {
            self.apply(directive, console, start.map(|(_, game, _)| game))
                .with_context(|| self.place(*line))?;
        }
        let Some((line, game, continues)) = start else { return Ok(()) };
        let outcome =
            if continues { console.resume(game, machine.store) } else { console.start(game) };
        outcome.map_err(|error| self.explain(error)).with_context(|| self.place(line))
    }

    /// The script's own file, and the maps and species that it names.
    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> {
        let named = self.directives.iter().filter_map(|(_, directive)| match directive {
            Directive::Map(file) | Directive::Species(file) => Some(self.beside(file)),
            _ => None,
        });
        named.chain([self.path.clone()])
    }

    fn apply(
        &self,
        directive: &Directive,
        console: &mut Console<'_>,
        game: Option<&str>,
    ) -> Result<()> {
        match directive {
            Directive::Version(version) if version != env!("CARGO_PKG_VERSION") => {
                terminal::warn(format_args!(
                    "{} was recorded by gridcade {version} and this is {}, so it may play differently",
                    self.path.display(),
                    env!("CARGO_PKG_VERSION"),
                ));
                Ok(())
            }
            Directive::Set { name, value } => set(console, game, name, value)
                .with_context(|| quoted(&format!("set {name} {value}"))),
            Directive::Map(file) => documents::use_map(console, &self.beside(file)),
            Directive::Species(file) => documents::use_species(console, &[self.beside(file)]),
            _ => Ok(()),
        }
    }

    /// A script may have been written on Windows and played elsewhere.
    fn beside(&self, file: &str) -> PathBuf {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let as_written = folder.join(file);
        if as_written.exists() { as_written } else { folder.join(file.replace('\\', "/")) }
    }

    fn explain(&self, error: SetupError) -> anyhow::Error {
        let options: Vec<String> = (self.directives.iter())
            .filter_map(|(line, directive)| match directive {
                Directive::Set { name, value } => {
                    Some(format!("`set {name} {value}` on line {line}"))
                }
                _ => None,
            })
            .collect();
        match error {
            SetupError::NothingSaved => {
                anyhow!("{error}; pause that game first, and name its file with --save")
            }
            SetupError::Refused(_) if !options.is_empty() => {
                anyhow!("with {}: {error}", options.join(" and "))
            }
            _ => error.into(),
        }
    }
}

/// Refuses a name that none of the console's games has.
fn check_game(console: &Console<'_>, game: &str) -> Result<()> {
    let ids: Vec<_> = console.game_ids().collect();
    if !ids.iter().any(|id| id.eq_ignore_ascii_case(game)) {
        bail!("{} is no game; use one of {}", quoted(game), ids.join(", "));
    }
    Ok(())
}

/// Sets one of the console's settings, or else an option: of `game`, or with no game, of every
/// game that takes it.
fn set(console: &mut Console<'_>, game: Option<&str>, name: &str, value: &str) -> Result<()> {
    let as_setting = console.set_setting(name, value);
    if !is_unknown(&as_setting) {
        return Ok(as_setting?);
    }
    if let Some(game) = game {
        return Ok(console.set_option(game, name, value)?);
    }
    let games: Vec<_> = console.game_ids().collect();
    let outcomes = games.into_iter().map(|game| console.set_option(game, name, value));
    let best = outcomes.filter(|outcome| !is_unknown(outcome)).reduce(Result::or);
    Ok(best.context("no game has such an option; name the game with `game` to see its options")??)
}

fn is_unknown(outcome: &Result<(), SetupError>) -> bool {
    matches!(outcome, Err(SetupError::Option(error)) if error.is_unknown_name())
}
