//! Piskvork's records: a heading with the size, `x,y,milliseconds` for each move, from 1, and
//! then the players' names and a status.

use std::{fmt::Write, time::Duration};

use anyhow::{Context, Result, bail};
use gridcade_core::{
    games::caro::{Board, Rule, Stone},
    geometry::{Cell, GridSize},
};

use super::Entry;
use crate::terminal::{printable, quoted};

const SIGNATURE: &str = "Piskvorky";

pub(super) fn is_psq(text: &str) -> bool {
    text.trim_start()
        .get(..SIGNATURE.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

pub(super) fn parse(text: &str) -> Result<(GridSize, Vec<Entry<'_>>)> {
    let mut lines =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, content)| !content.is_empty());
    let (line, heading) = lines.next().context("the record is empty")?;
    let size = size_in(heading).with_context(|| format!("line {line}"))?;

    let mut entries = Vec::new();
    let mut end_of_moves = None;
    for (line, written) in lines {
        let fields: Vec<&str> = written.split(',').map(str::trim).collect();
        let numbers: Option<Vec<i64>> = fields.iter().map(|field| field.parse().ok()).collect();
        match (numbers.as_deref(), end_of_moves) {
            (Some(&[x, y, _]), None) => {
                entries.push(Entry { line, written, cell: cell_from_one(x, y) })
            }
            (Some(&[_, _, _]), Some((line, written))) => {
                bail!(not_a_move(line, written, entries.len()))
            }
            (_, None) if is_broken_move(&fields) => bail!(not_a_move(line, written, entries.len())),
            _ => end_of_moves = end_of_moves.or(Some((line, written))),
        }
    }
    Ok((size, entries))
}

fn size_in(heading: &str) -> Result<GridSize> {
    let size = heading.get(SIGNATURE.len()..).and_then(|rest| rest.split(',').next()?.parse().ok());
    let size = size.with_context(|| {
        format!(
            "{} gives no size; a heading looks like `Piskvorky 15x15, 11:11, 0`",
            quoted(heading)
        )
    })?;
    Ok(Board::new(size, Rule::default())?.size())
}

/// A line that was meant as a move must not pass for a name and be dropped. Tournaments end
/// their records with lines such as `1,Freestyle`, which are no moves.
fn is_broken_move(fields: &[&str]) -> bool {
    let numbers = fields
        .iter()
        .flat_map(|field| field.split([';', ' ', '\t']))
        .filter(|part| part.parse::<i64>().is_ok());
    let has_words = fields
        .iter()
        .any(|field| field.chars().filter(|letter| letter.is_alphabetic()).count() > 2);
    let starts_with_number = fields[0].starts_with(|first: char| first.is_ascii_digit());
    match numbers.count() {
        0 => false,
        1 => fields.len() > 1 && !has_words,
        _ => starts_with_number || !has_words,
    }
}

fn not_a_move(line: usize, written: &str, moves_before: usize) -> String {
    format!(
        "line {line}: move {}, {}, is not a move; write x,y,milliseconds",
        moves_before + 1,
        quoted(written)
    )
}

/// Numbers too large for a cell still give one that is off every board.
fn cell_from_one(x: i64, y: i64) -> Cell {
    let from_zero = |number: i64| number.clamp(0, i16::MAX.into()) as i16 - 1;
    Cell::new(from_zero(x), from_zero(y))
}

/// The record of a game, with the time of each move and the names of X and O.
pub fn write(board: &Board, times: &[Duration], names: [&str; 2], winner: Option<Stone>) -> String {
    let status = winner.map_or(0, |winner| winner as u8 + 1);
    let mut text = format!("{SIGNATURE} {}, 11:11, 0\r\n", board.size());
    for (cell, time) in board.moves().iter().zip(times) {
        let _ = write!(text, "{},{},{}\r\n", cell.x + 1, cell.y + 1, time.as_millis());
    }
    for name in names {
        // A name must stay on its line, and never look like a move.
        let name = printable(name).replace([',', '\n'], " ");
        let mark = if is_broken_move(&[&name]) { "engine " } else { "" };
        let _ = write!(text, "{mark}{name}\r\n");
    }
    text + &format!("-1\r\n{status}\r\n")
}
