//! The Gomocup protocol, from both ends: `brain` is our engine, and `remote` drives any engine.

pub(crate) mod brain;
mod clock;
mod remote;
#[cfg(test)]
mod tests;

use std::{
    io::{self, BufRead, Read},
    process::ExitCode,
};

use clap::Parser;
use gridcade_core::{
    games::caro::{Level, Rule},
    geometry::Cell,
};

pub(super) use self::remote::{Launch, Remote};
use crate::{files::MEBIBYTE, terminal};

/// No line of the protocol comes near this many bytes.
const LONGEST_LINE: u64 = 4096;

/// The bits of `INFO rule`, for each rule that we know.
const RULE_BITS: [(Rule, u32); 3] = [(Rule::Free, 0), (Rule::Exact, 1), (Rule::Blocked, 9)];

/// gridcade's Caro engine. It speaks the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-gridcade", bin_name = "pbrain-gridcade", version)]
struct Cli {
    /// Do exactly the work that the console does at this level (1, 2 or 3), whatever time is given
    #[arg(long, value_parser = super::level_parser())]
    level: Option<Level>,
    /// Another seed may choose another of several good moves
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
}

/// Runs the `pbrain-gridcade` program.
pub fn brain_main() -> ExitCode {
    let Cli { level, seed } = Cli::parse();
    match brain::Brain::new(level, seed).serve(io::stdin().lock(), io::stdout()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            terminal::report(&error.into());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The next line, trimmed, or `None` at the end. An overlong one is cut and ends in `...`, and an
/// endless one is an error.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        if input.take(MEBIBYTE).skip_until(b'\n')? as u64 == MEBIBYTE {
            return Err(io::Error::other(
                "a line is longer than 1 MiB, so this is not the Gomocup protocol",
            ));
        }
        bytes.extend(b"...");
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// A line's first word in capitals, and the rest.
fn split_command(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[i16; N]> {
    let numbers: Option<Vec<i16>> =
        text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn parse_cell(text: &str) -> Option<Cell> {
    numbers(text).map(|[x, y]| Cell::new(x, y))
}

fn cell_text(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}
