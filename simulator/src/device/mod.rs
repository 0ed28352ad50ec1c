//! The `gridcade device` commands, which talk to a board on USB.

mod backup;
mod board;
mod documents;
mod port;
mod wire;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::{Args, Subcommand, value_parser};

use self::{backup::Backup, board::Board, documents::Document};
use crate::{files::write_whole, output::Output, picture::Picture};

#[derive(Args)]
pub(crate) struct Command {
    /// The board's serial port, such as /dev/ttyACM0 or COM3 [default: found by itself]
    #[arg(long, global = true, value_name = "PATH")]
    port: Option<String>,

    /// How long to wait for each of the board's answers
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u64).range(1..=3600))]
    timeout: u64,

    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List the maps and species on the board
    List,
    /// Save the board's screen as a PNG
    Screenshot { file: PathBuf },
    /// Send maps or species to the board; each replaces the one of its name
    Put {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Copy a map or a species from the board to a text file
    Get {
        /// Its name, or its place as `list` shows it, such as map:2
        name: String,
        file: PathBuf,
    },
    /// Remove a map or a species from the board
    Remove {
        /// Its name, or its place as `list` shows it, such as map:2
        name: String,
    },
    /// Copy all of the board's saves to a file, which `play --save` also opens
    Backup { file: PathBuf },
    /// Replace all of the board's saves with those in a backup or a desktop's save file
    Restore {
        file: PathBuf,
        /// Take what is still whole from a damaged file
        #[arg(long)]
        salvage: bool,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        let connect = || {
            let path = self.port.map_or_else(port::find, Ok)?;
            Board::connect(path, Duration::from_secs(self.timeout))
        };
        // Files are read first, so that a wrong one is told of without a board, and sends nothing.
        match self.action {
            Action::List => documents::list(&mut connect()?, &mut Output::only()),
            Action::Screenshot { file } => {
                write_whole(&file, &Picture::from_rgb565(&connect()?.screenshot()?).png()?)
            }
            Action::Put { files } => {
                let documents = files.iter().map(|file| Document::read(file));
                let (documents, mut board) = (documents.collect::<Result<Vec<_>>>()?, connect()?);
                documents.iter().try_for_each(|document| document.put(&mut board))
            }
            Action::Get { name, file } => documents::get(&mut connect()?, &name, &file),
            Action::Remove { name } => documents::remove(&mut connect()?, &name),
            Action::Backup { file } => backup::back_up(&mut connect()?, &file),
            Action::Restore { file, salvage } => {
                Backup::read(&file, salvage)?.restore(&mut connect()?)
            }
        }
    }
}
