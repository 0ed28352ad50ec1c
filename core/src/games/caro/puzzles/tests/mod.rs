mod make;

use std::{boxed::Box, collections::BTreeSet, vec::Vec};

use super::*;
use crate::games::caro::{
    Outcome, Stone,
    solver::{
        ConsoleSolver, Question, Scope, SizedSolver, Solver, Verdict,
        tests::oracle::{free_cells, has_four},
    },
};

fn puzzles() -> impl Iterator<Item = (Puzzle, Board)> {
    (0..).map_while(Puzzle::get).map(|puzzle| {
        let mut board = Board::unsized_yet();
        puzzle.set_up(&mut board);
        (puzzle, board)
    })
}

fn ruling(board: &Board, player: Stone, moves_left: u8) -> Ruling {
    let (mut referee, mut solver) = (Referee::new(), ConsoleSolver::new());
    referee.start(player, moves_left);
    core::iter::repeat_with(|| referee.think(&mut solver, board)).flatten().next().unwrap()
}

/// Plays the referee's hints against its defence, and counts the player's threes. None unless each
/// ruling is that the player wins in time, and the win takes all `win_in` moves.
fn main_line(board: &Board, win_in: u8) -> Option<u8> {
    let (mut board, player) = (board.clone(), board.to_move());
    let (mut moves_left, mut threes) = (win_in, 0);
    while board.outcome() == Outcome::Open {
        let Ruling { cell, verdict } = ruling(&board, player, moves_left);
        (verdict == Verdict::Proved).then_some(())?;
        let is_players = board.to_move() == player;
        let outcome = board.play(cell).unwrap();
        moves_left -= u8::from(is_players);
        threes += u8::from(is_players && outcome == Outcome::Open && !has_four(&board, player));
    }
    (board.outcome() == Outcome::Won(player) && moves_left == 0).then_some(threes)
}

/// Whether it is proved that no moves at all win in fewer than `win_in`.
fn no_faster_win(board: &Board, win_in: u8, slices: u32) -> bool {
    let solver: &mut Solver = &mut *Box::new(SizedSolver::<8192>::new());
    let question =
        Question { attacker: board.to_move(), within: win_in - 1, scope: Scope::AnyMoves, slices };
    solver.solve(board, question).verdict == Verdict::Disproved
}

fn by_threats(attacker: Stone, within: u8, slices: u32) -> Question {
    Question { attacker, within, scope: Scope::Threats, slices }
}

fn after(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.play(cell).unwrap();
    board
}

/// Whether the console's search of threats refutes every other first move. A win in two may have
/// one more solution, since an open three has two ends.
fn refutes_the_rest(board: &Board, solution: Cell, win_in: u8) -> bool {
    let solver: &mut Solver = &mut ConsoleSolver::new();
    let question = by_threats(board.to_move(), win_in - 1, referee::THREAT_SLICES);
    let (mut others, mut may_have_another) = (free_cells(board), win_in == 2);
    others.sort_by_key(|cell| cell.distance_squared(solution));
    others[1..].iter().all(|&cell| match solver.solve(&after(board, cell), question).verdict {
        Verdict::Disproved => true,
        Verdict::Proved => core::mem::take(&mut may_have_another),
        Verdict::Unknown => false,
    })
}

#[test]
fn the_list_has_open_games_in_order_of_difficulty() {
    let lines: Vec<_> = core::str::from_utf8(LIST).unwrap().lines().collect();
    assert_eq!(lines.len(), Puzzle::COUNT);
    for ((puzzle, board), line) in puzzles().zip(&lines) {
        assert_eq!((board.outcome(), 7 + 2 * board.moves().len()), (Outcome::Open, line.len()));
        assert!((1..=5).contains(&puzzle.grade()), "{line}");
    }
    assert!(puzzles().map(|(puzzle, _)| (puzzle.win_in(), puzzle.grade())).is_sorted());
    let lengths: BTreeSet<_> = puzzles().map(|(puzzle, _)| puzzle.win_in()).collect();
    assert!(lengths.into_iter().eq(2..=8));
    assert_eq!(lines.iter().collect::<BTreeSet<_>>().len(), Puzzle::COUNT);
}

#[test]
fn each_solution_wins_in_time_and_the_console_holds_out_to_the_last_move() {
    for (puzzle, mut board) in puzzles() {
        assert!(main_line(&board, puzzle.win_in()).is_some(), "{puzzle:?}");
        let player = board.to_move();
        board.play(puzzle.solution()).unwrap();
        assert_eq!(ruling(&board, player, puzzle.win_in() - 1).verdict, Verdict::Proved);
    }
}

#[test]
fn no_short_puzzle_has_a_faster_win() {
    for (puzzle, board) in puzzles().filter(|(puzzle, _)| puzzle.win_in() <= 5) {
        assert!(no_faster_win(&board, puzzle.win_in(), u32::MAX), "{puzzle:?}");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn no_puzzle_has_a_faster_win_or_another_solution() {
    for (puzzle, board) in puzzles() {
        assert!(refutes_the_rest(&board, puzzle.solution(), puzzle.win_in()), "{puzzle:?}");
        assert!(no_faster_win(&board, puzzle.win_in(), u32::MAX), "{puzzle:?}");
    }
}

#[test]
fn a_wrong_move_is_refuted() {
    for (puzzle, mut board) in puzzles().filter(|(puzzle, _)| puzzle.win_in() > 2).step_by(12) {
        let (player, mut wrong) = (board.to_move(), free_cells(&board));
        wrong.sort_by_key(|cell| cell.distance_squared(puzzle.solution()));
        board.play(wrong[1]).unwrap();
        let reply = ruling(&board, player, puzzle.win_in() - 1);
        assert_ne!(reply.verdict, Verdict::Proved, "{puzzle:?}");
        board.play(reply.cell).unwrap();
        assert_ne!(ruling(&board, player, puzzle.win_in() - 1).verdict, Verdict::Proved);
    }
}
