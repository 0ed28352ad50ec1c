use super::{Square, free_cells, oracle::after, random_board};
use crate::{
    Random,
    games::caro::{
        Board, Engine, Outcome, Rule, Stone,
        engine::{
            position::Position,
            score::{self, DRAW, INFINITE, Score},
            search::{Area, PLY, Style},
        },
    },
    geometry::{Cell, GridSize},
};

/// Every move to the full depth, with wins and draws as the rules judge them.
fn minimax(board: &mut Board, position: &mut Position, ply: usize, depth: usize) -> Score {
    match board.outcome() {
        Outcome::Won(_) => -score::win_at(ply),
        _ if ply == depth => position.evaluate(Stone::after(ply)),
        Outcome::Draw => DRAW,
        Outcome::Open => free_cells(board)
            .into_iter()
            .map(|cell| score_of(cell, board, position, ply, depth))
            .max()
            .unwrap(),
    }
}

fn score_of(
    cell: Cell,
    board: &mut Board,
    position: &mut Position,
    ply: usize,
    depth: usize,
) -> Score {
    let undo = position.place(Stone::after(ply), Square::from(cell));
    let score = -after(board, cell, |board| minimax(board, position, ply + 1, depth));
    position.lift(Stone::after(ply), Square::from(cell), &undo);
    score
}

#[test]
fn alpha_beta_equals_plain_minimax() {
    let (mut engine, mut random, mut forced_results) = (Engine::boxed(), Random::new(3), 0);
    for round in 0..120 {
        let size = GridSize::new(5 + random.below(3) as u16, 5 + random.below(3) as u16);
        let (free, deepest) = [(24, 3), (13, 4), (6, 7)][round % 3];
        let mut board = random_board(&mut random, size, Rule::ALL[round / 30], size.area() - free);
        engine.set_up(&board);
        let search = &mut engine.search;
        search.style = Style::PLAIN;
        // The table, the history and the best move carry over between depths, as in play.
        for depth in 1..=deepest {
            search.start(Area::whole(size), depth as i32 * PLY, (-INFINITE, INFINITE));
            let score = search.run(u32::MAX).unwrap();
            assert_eq!(
                score,
                minimax(&mut board, &mut search.position, 0, depth),
                "depth {depth}: {board:?}"
            );
            if score != score::win_at(1) && !score::is_loss(score) {
                let choice = search.choice.unwrap().cell();
                assert_eq!(score, score_of(choice, &mut board, &mut search.position, 0, depth));
            }
            forced_results += u32::from(score::is_win(score.abs()));
        }
    }
    assert!(
        (27..400).contains(&forced_results),
        "{forced_results} of 560 scores were wins or losses"
    );
}
