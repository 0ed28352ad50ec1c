//! One game between two engines, each started afresh.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gridcade_core::games::caro::{Board, Outcome, Stone};

use crate::caro::{
    gomocup::{Launch, Remote},
    interrupt::Interrupt,
};

#[derive(Clone, Copy)]
pub struct TimeControl {
    /// What an engine is told that it has for a move.
    pub turn: Duration,
    /// How much longer it may take before it loses.
    pub grace: Duration,
}

pub struct Game {
    pub board: Board,
    /// How many of the moves were the opening's.
    pub opening: usize,
    /// How long each move took.
    pub times: Vec<Duration>,
    /// Who lost by a crash, a hang or an illegal move, and how.
    pub forfeit: Option<(Stone, String)>,
}

impl Game {
    pub fn winner(&self) -> Option<Stone> {
        match (&self.forfeit, self.board.outcome()) {
            (Some((loser, _)), _) => Some(loser.other()),
            (None, Outcome::Won(winner)) => Some(winner),
            (None, _) => None,
        }
    }
}

/// Plays on from `board`. It fails only if the program of X or of O cannot be run at all.
pub fn play(
    [x, o]: [&Launch; 2],
    board: Board,
    control: TimeControl,
    interrupt: &Interrupt,
) -> Result<Game> {
    let mut engines = [Remote::spawn(x, interrupt)?, Remote::spawn(o, interrupt)?];
    let opening = board.moves().len();
    let mut game = Game { board, opening, times: vec![Duration::ZERO; opening], forfeit: None };
    let patience = control.turn + control.grace;
    let blame =
        |side: Stone, result: Result<()>| result.err().map(|error| (side, format!("{error:#}")));
    game.forfeit = [Stone::X, Stone::O].into_iter().find_map(|side| {
        blame(side, engines[side as usize].greet(&game.board, control.turn, patience))
    });
    while game.forfeit.is_none() && game.board.outcome() == Outcome::Open {
        let side = game.board.to_move();
        game.forfeit = blame(side, take_turn(&mut engines[side as usize], &mut game, patience));
    }
    Ok(game)
}

fn take_turn(engine: &mut Remote, game: &mut Game, patience: Duration) -> Result<()> {
    let began = Instant::now();
    let cell = engine.ask(&game.board, patience)?;
    game.board.play(cell).with_context(|| format!("its move {},{} is illegal", cell.x, cell.y))?;
    game.times.push(began.elapsed());
    Ok(())
}
