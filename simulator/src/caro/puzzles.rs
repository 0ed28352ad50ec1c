//! `gridcade caro puzzles`.

use std::io::Write;

use anyhow::Result;
use gridcade_core::games::caro::{Board, CellName, Puzzle};
use serde_json::{Value, json};

use crate::output::Output;

pub fn print(as_json: bool) -> Result<()> {
    let (mut board, mut output) = (Board::new(Puzzle::SIZE, Puzzle::RULE)?, Output::only());
    let puzzles = (0..).map_while(Puzzle::get).zip(1..).map(|(puzzle, number)| {
        puzzle.set_up(&mut board);
        let moves: Vec<_> = board.moves().iter().map(|&cell| CellName(cell).to_string()).collect();
        (number, puzzle, board.to_move(), moves)
    });
    if as_json {
        let list = puzzles.map(|(number, puzzle, _, moves)| {
            json!({
                "number": number, "moves": moves,
                "size": Puzzle::SIZE.to_string(), "rule": Puzzle::RULE.name(),
                "win_in": puzzle.win_in(), "grade": puzzle.grade(),
                "solution": CellName(puzzle.solution()).to_string(),
            })
        });
        return Ok(writeln!(output, "{}", list.collect::<Value>())?);
    }
    for (number, puzzle, side, moves) in puzzles {
        let (win_in, grade, moves) = (puzzle.win_in(), puzzle.grade(), moves.concat());
        writeln!(output, "{number:3}. {side} to win in {win_in}, grade {grade}: {moves}")?;
    }
    Ok(())
}
