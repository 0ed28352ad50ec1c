use std::vec::Vec;

use super::*;
use crate::{
    Random,
    games::caro::{
        Board, CellName, Outcome,
        solver::{
            ConsoleSolver,
            tests::{
                crowded, game,
                oracle::{Oracle, free_cells},
            },
        },
    },
};

fn review(board: &Board) -> Review {
    let (mut review, mut solver) = (Review::new(), ConsoleSolver::new());
    review.start(board.size(), board.rule(), board.moves().len());
    while !review.is_done() {
        review.think(&mut solver, board.moves());
    }
    review
}

/// Each mark's move number, and the lengths of the wins that it missed and allowed, from the first move.
fn mistakes(moves: &str) -> Vec<(u16, Option<u8>, Option<u8>)> {
    let brief = |mark: &Mark| (mark.index + 1, mark.missed, mark.allowed.map(|win| win.moves));
    review(&game(15, Rule::Exact, moves)).marks().iter().rev().map(brief).collect()
}

#[test]
fn the_move_that_lost_is_marked_and_those_after_it_are_not() {
    let board = game(15, Rule::Exact, "h8 a1 i8 a15 j8 o1 k8 g8 l8");
    let review = review(&board);
    let [mark] = review.marks() else { panic!("{:?}", review.marks()) };
    assert_eq!((mark.index, mark.side(), mark.allowed.unwrap().moves), (5, Stone::O, 2));
    assert!(["g8", "k8"].map(CellName::parse).contains(&Some(mark.better)));
    assert_eq!(review.decided(), Some((6, mark.allowed.unwrap())));
}

#[test]
fn a_win_that_is_not_taken_is_thrown_away() {
    assert_eq!(mistakes("h8 a1 i8 a15 j8 o1 o15"), [(6, None, Some(2)), (7, Some(2), None)]);
}

#[test]
fn one_move_can_throw_a_win_away_and_allow_one() {
    let marks = mistakes("h8 b2 i8 c2 j8 d2 o15");
    assert_eq!(marks, [(6, None, Some(2)), (7, Some(2), Some(2))]);
}

#[test]
fn a_slower_win_is_not_a_mistake() {
    // X has an open four, and plays elsewhere.
    assert_eq!(mistakes("h8 a1 i8 a15 j8 o1 k8 o15 h1 g8 l8"), [(6, None, Some(2))]);
}

#[test]
fn a_four_that_only_delays_the_loss_is_no_defence() {
    // X's double three at j8 has won by move 9, though O could still make fours from a1, a2 and a3.
    let review = review(&game(15, Rule::Exact, "h8 a1 i8 a2 j9 a3 j10 o15 j8 o1 k8 g8 l8"));
    assert!(review.decided().unwrap().0 <= 8);
    assert!(review.marks().iter().all(|mark| mark.index < 8), "{:?}", review.marks());
}

#[test]
fn a_search_that_runs_out_marks_nothing() {
    // O ignores a three, but with one slice no defence can be followed far enough.
    let board = game(15, Rule::Exact, "h8 f8 f6 g7 e6 g6 g5 e7 h6 d6 i7");
    let marks_last_move = |defence_slices| {
        let (mut review, mut solver) = (Review::new(), ConsoleSolver::new());
        let (length, depth) = (board.moves().len(), Depth { defence_slices, ..Depth::CONSOLE });
        review.start_with(board.size(), board.rule(), length, depth);
        while review.moves_left() + 1 >= length {
            review.think(&mut solver, board.moves());
        }
        !review.marks().is_empty()
    };
    assert_eq!([1, Depth::CONSOLE.defence_slices].map(marks_last_move), [false, true]);
}

#[test]
fn games_with_nothing_to_prove_have_no_marks() {
    for moves in ["", "h8", "h8 h9 i8 g8"] {
        assert_eq!(mistakes(moves), []);
    }
}

#[test]
fn brute_force_confirms_every_mark_on_small_boards() {
    let mut kinds = [0; 4];
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut board = crowded(&mut random, Rule::ALL[seed as usize % 4], 8);
        let played_at_random = board.moves().len();
        while board.outcome() == Outcome::Open {
            board.play(random.pick(&free_cells(&board)).unwrap()).unwrap();
        }
        let (mut review, mut solver) = (Review::new(), ConsoleSolver::new());
        review.start(board.size(), board.rule(), board.moves().len());
        while review.moves_left() >= played_at_random {
            review.think(&mut solver, board.moves());
        }
        for mark in review.marks() {
            while board.moves().len() > usize::from(mark.index) + 1 {
                board.undo();
            }
            let (after, mover) = (board.clone(), mark.side());
            board.undo();
            let threats = |board, side| Oracle::new(board, side, Scope::Threats);
            let any = |board, side| Oracle::new(board, side, Scope::AnyMoves);
            if let Some(win) = mark.allowed {
                assert!(any(&after, mover.other()).wins_after(win.first, win.moves), "{seed}");
                assert!(!threats(&board, mover.other()).wins_after(mark.better, 9), "{seed}");
            }
            if let Some(moves) = mark.missed {
                assert!(any(&board, mover).wins_after(mark.better, moves), "{seed}");
                assert!(!threats(&after, mover).wins_within(9), "{seed}");
            }
            kinds[usize::from(mark.missed.is_some()) + 2 * usize::from(mark.allowed.is_some())] +=
                1;
        }
    }
    assert!(kinds[0] == 0 && kinds[1..].iter().all(|&count| count > 0), "{kinds:?}");
}
