//! `gridcade survival check`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::Args;
use gridcade_core::games::survival::BUILT_IN;

use super::{
    counted,
    lineup::describe_body,
    species::{Scrutiny, read_species, species_files},
};
use crate::terminal::{self, printable};

#[derive(Args)]
pub struct Arguments {
    /// Species files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (mut checked, mut broken) = (0_u64, 0);
        for path in &self.paths {
            let files = match species_files(path) {
                Ok(files) => files.into_iter().map(Ok).collect(),
                Err(error) => vec![Err(error)],
            };
            for file in files {
                checked += 1;
                match file.and_then(summary) {
                    Ok(summary) => writeln!(io::stdout(), "{}", printable(summary))?,
                    Err(error) => {
                        broken += 1;
                        terminal::report(&error);
                    }
                }
            }
        }
        ensure!(broken == 0, "{broken} of {} cannot be run", counted(checked, "file"));
        Ok(())
    }
}

fn summary(file: PathBuf) -> Result<String> {
    let program = read_species(&file, Scrutiny::Check)?;
    let (file, name) = (file.display(), &program.name);
    if BUILT_IN.iter().any(|species| species.species_name().eq_ignore_ascii_case(name)) {
        terminal::note(format_args!(
            "{file}: a built-in species is also called {name}; rename it, or use --no-builtins"
        ));
    }
    let length = counted(program.code().len() as u64, "instruction");
    Ok(format!("{file}: ok: {name}, {length}, {}", describe_body(program.body)))
}
