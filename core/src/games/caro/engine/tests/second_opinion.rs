//! The engine checks the review of real games. The review's solver shares no code with it.

use std::{boxed::Box, println, vec::Vec};

use super::{free_cells, oracle::after, tactics::vcf};
use crate::{
    games::caro::{
        Board, CellName, ConsoleSolver, Depth, DesktopSolver, Engine, Level, Mark, Outcome,
        Question, Review, Rule, Scope, Solver, Stone, Verdict, Win, engine::patterns::Threat,
    },
    geometry::{Cell, GridSize},
};

fn reference_games() -> Vec<Vec<Cell>> {
    let table = include_str!("../../../../../../tests/data/caro/games.tsv");
    let moves = |line: &str| {
        let names = line.split('\t').next().unwrap();
        let starts = names.match_indices(char::is_alphabetic).map(|(start, _)| start);
        let ends = starts.clone().skip(1).chain([names.len()]);
        starts.zip(ends).map(|(start, end)| CellName::parse(&names[start..end]).unwrap()).collect()
    };
    table.lines().filter(|line| !line.starts_with('#')).map(moves).collect()
}

/// Level 1 against levels 2 and 3, from either side.
fn beginners_games() -> Vec<Vec<Cell>> {
    let mut engine = Engine::boxed();
    let play = |seed: u32| {
        let (mut board, mut levels) = (board_after(&[]), [Level::Beginner; 2]);
        levels[seed as usize % 2] = if seed % 4 < 2 { Level::Casual } else { Level::Strongest };
        while board.outcome() == Outcome::Open {
            board.play(engine.move_on(&board, levels[board.to_move() as usize], seed)).unwrap();
        }
        board.moves().to_vec()
    };
    (0..60).map(play).collect()
}

fn board_after(moves: &[Cell]) -> Board {
    let mut board = Board::new(GridSize::square(15), Rule::Exact).unwrap();
    for &cell in moves {
        board.play(cell).unwrap();
    }
    board
}

/// A threat that wins, or else an answer to the defender's threat after which there is no defence.
fn winning_move(solver: &mut Solver, board: &mut Board, within: u8) -> Option<Cell> {
    let threats =
        Question { attacker: board.to_move(), within, scope: Scope::Threats, slices: u32::MAX };
    let slices = Depth::DESKTOP.defence_slices;
    let defences = Question { scope: Scope::ThreatsAndBlocks, slices, ..threats };
    solver.solve(board, threats).cell.or_else(|| {
        free_cells(board).into_iter().find(|&cell| {
            let answer = after(board, cell, |board| solver.solve(board, defences));
            answer.verdict == Verdict::Proved && answer.moves < within
        })
    })
}

/// The solver attacks and level 3 defends, and the rules say who has won.
fn play_out(engine: &mut Engine, mut board: Board, win: Win) {
    let (attacker, solver): (_, &mut Solver) =
        (board.to_move(), &mut *Box::<DesktopSolver>::default());
    board.play(win.first).unwrap();
    for within in (1..win.moves).rev() {
        if board.outcome() == Outcome::Open {
            board.play(engine.move_on(&board, Level::Strongest, 0)).unwrap();
            let cell = winning_move(solver, &mut board, within);
            board.play(cell.unwrap_or_else(|| panic!("{win:?} failed in {board:?}"))).unwrap();
        }
    }
    assert_eq!(board.outcome(), Outcome::Won(attacker), "{win:?} failed in {board:?}");
}

fn check(engine: &mut Engine, moves: &[Cell], mark: &Mark) {
    let (before, after) = (&moves[..mark.index.into()], &moves[..=mark.index.into()]);
    if let Some(win) = mark.allowed {
        play_out(engine, board_after(after), win);
    }
    if let Some(moves) = mark.missed {
        play_out(engine, board_after(before), Win { first: mark.better, moves });
    }
    if let Some(defence) = mark.defence {
        let mut board = board_after(if mark.missed.is_some() { after } else { before });
        board.play(defence.cell.unwrap()).unwrap();
        engine.set_up(&board);
        let position = &engine.search.position;
        assert!(!position.can_make(Stone::X, Threat::Five), "{mark:?} in {moves:?}");
        // A VCF is a win by threats. The engine seeks one only if there is no four to block.
        if !position.can_make(Stone::O, Threat::Five) {
            let found = vcf(engine, &board, defence.horizon.unwrap_or(30) - 2);
            assert!(found.is_none(), "{found:?} beats {mark:?} in {moves:?}");
        }
    }
}

/// Checks every claim, and counts the marks.
fn check_reviews(games: &[Vec<Cell>], solver: &mut Solver, depth: Depth) -> usize {
    let (mut engine, mut marks, mut blamed, mut slices) = (Engine::boxed(), 0, 0, Vec::new());
    for moves in games {
        let (board, mut review) = (board_after(moves), Review::new());
        review.start_with(board.size(), board.rule(), moves.len(), depth);
        let mut taken = 0;
        while !review.is_done() {
            review.think(solver, moves);
            taken += 1;
        }
        slices.push(taken);
        review.marks().iter().for_each(|mark| check(&mut engine, moves, mark));
        if let Some((index, win)) = review.decided() {
            assert_eq!(board.outcome(), Outcome::Won(Stone::after(index.into())));
            play_out(&mut engine, board_after(&moves[..index.into()]), win);
        }
        let blames_loser = |mark: &Mark| {
            mark.allowed.is_some() && board.outcome() == Outcome::Won(mark.side().other())
        };
        marks += review.marks().len();
        blamed += usize::from(review.marks().iter().any(blames_loser));
    }
    println!("{} games, {marks} marks, and {blamed} losers shown to allow a win", games.len());
    slices.sort();
    println!("The median review took {} slices", slices[slices.len() / 2]);
    marks
}

#[test]
fn the_review_says_nothing_false_of_some_reference_games() {
    let marks = check_reviews(&reference_games()[..6], &mut ConsoleSolver::new(), Depth::CONSOLE);
    assert!(marks > 0);
}

#[test]
#[ignore = "takes several seconds"]
fn the_console_says_nothing_false_of_a_beginners_games() {
    assert!(check_reviews(&beginners_games(), &mut ConsoleSolver::new(), Depth::CONSOLE) > 0);
}

#[test]
#[ignore = "takes several seconds"]
fn the_console_says_nothing_false_of_any_reference_game() {
    assert!(check_reviews(&reference_games(), &mut ConsoleSolver::new(), Depth::CONSOLE) > 0);
}

#[test]
#[ignore = "takes minutes"]
fn the_command_says_nothing_false_of_any_reference_game() {
    assert!(
        check_reviews(&reference_games(), &mut *Box::<DesktopSolver>::default(), Depth::DESKTOP)
            > 0
    );
}
