//! Game records: moves in a row, or Piskvork's .psq. The form is told from the content.

mod moves;
pub mod psq;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result, bail};
use gridcade_core::{
    games::caro::{Board, IllegalMove, Outcome, Rule},
    geometry::{Cell, GridSize},
};

use super::USUAL_SIZE;
use crate::{
    files::{MEBIBYTE, read_text},
    terminal::{note, quoted},
};

/// A move as a record has it.
struct Entry<'a> {
    line: usize,
    written: &'a str,
    cell: Cell,
}

/// The game in the file named `argument`, or else in `argument` itself.
pub fn load(argument: &str, size: Option<GridSize>, rule: Rule) -> Result<Board> {
    let path = Path::new(argument);
    if path.exists() {
        let board =
            read(&read_text(path, MEBIBYTE)?, size, rule).with_context(|| argument.to_owned())?;
        if board.moves().is_empty() {
            note(format_args!("{argument} has no moves"));
        }
        return Ok(board);
    }
    let text = argument.replace("\r\n", "\n").replace('\r', "\n");
    if psq::is_psq(&text) {
        return read(&text, size, rule);
    }
    let entries = moves::parse(&text).with_context(|| {
        format!("there is no file {}, and that is not a list of moves either", quoted(argument))
    })?;
    replay(&entries, size.unwrap_or(USUAL_SIZE), rule, text.contains('\n'))
}

/// The game in a record's text.
pub fn read(text: &str, size: Option<GridSize>, rule: Rule) -> Result<Board> {
    if !psq::is_psq(text) {
        return replay(&moves::parse(text)?, size.unwrap_or(USUAL_SIZE), rule, true);
    }
    let (own_size, entries) = psq::parse(text)?;
    if let Some(size) = size.filter(|&size| size != own_size) {
        bail!("the record's board is {own_size}, not {size}; leave out --size");
    }
    replay(&entries, own_size, rule, true)
}

fn replay(entries: &[Entry], size: GridSize, rule: Rule, has_lines: bool) -> Result<Board> {
    let mut board = Board::new(size, rule)?;
    for (index, entry) in entries.iter().enumerate() {
        if let Err(fault) = board.play(entry.cell) {
            let line = if has_lines { format!("line {}: ", entry.line) } else { String::new() };
            let cause = explain(fault, &board, entry.cell);
            bail!("{line}move {}, {}, {cause}", index + 1, quoted(entry.written));
        }
    }
    Ok(board)
}

fn explain(fault: IllegalMove, board: &Board, cell: Cell) -> String {
    let earlier = board.moves().iter().position(|&earlier| earlier == cell);
    match (fault, board.outcome(), earlier) {
        (IllegalMove::OffTheBoard, ..) => {
            format!("is off the {} board; correct it, or give the right size", board.size())
        }
        (IllegalMove::AfterTheEnd, Outcome::Won(winner), _) => format!(
            "comes after the end: {winner} won at move {} by the rule `{}`; remove it, or choose another --rule",
            board.moves().len(),
            board.rule().name()
        ),
        (IllegalMove::AfterTheEnd, ..) => {
            "comes after the end: the board is full; remove it".into()
        }
        (IllegalMove::Taken, _, Some(index)) => {
            format!("is on a cell that was taken at move {}; correct one of them", index + 1)
        }
        _ => format!("is illegal: {fault}"),
    }
}
