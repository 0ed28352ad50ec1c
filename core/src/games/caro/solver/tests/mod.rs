pub mod oracle;

use std::{boxed::Box, vec::Vec};

use self::oracle::{Oracle, free_cells};
use super::*;
use crate::{
    Random,
    games::caro::{CellName, Outcome},
};

pub fn game(size: u16, rule: Rule, moves: &str) -> Board {
    let mut board = Board::new(GridSize::square(size), rule).unwrap();
    for name in moves.split_whitespace() {
        board.play(CellName::parse(name).unwrap()).unwrap();
    }
    board
}

pub fn solve(board: &Board, attacker: Stone, within: u8, scope: Scope) -> Answer {
    let solver: &mut Solver = &mut ConsoleSolver::new();
    solver.solve(board, Question { attacker, within, scope, slices: 100_000 })
}

/// An open game on a small board with `free` cells left. Each stone is the one of a few that leaves
/// both sides the most chances, so that it is rich in threats.
pub fn crowded(random: &mut Random, rule: Rule, free: usize) -> Board {
    let [width, height] = [(); 2].map(|()| 5 + random.below(5) as u16);
    let mut board = Board::new(GridSize::new(width, height), rule).unwrap();
    let mut position = Box::new(position::Position::new());
    while board.moves().len() + free < board.size().area() {
        let (side, cells) = (board.to_move(), free_cells(&board));
        let worth = |&cell: &Cell| {
            let is_over = board.play(cell) != Ok(Outcome::Open);
            position.load(board.size(), rule, board.moves());
            board.undo();
            let lines = |side, fill| position.lines_with(side, fill).count() as i32;
            let chances = |side| lines(side, Fill::Two) + 2 * lines(side, Fill::Three);
            let fours = lines(side, Fill::Four);
            chances(side) + chances(side.other()) - 6 * fours - 1000 * i32::from(is_over)
        };
        let best = (0..5).map(|_| random.pick(&cells).unwrap()).max_by_key(worth).unwrap();
        if board.play(best) != Ok(Outcome::Open) {
            board.reset(board.size(), rule).unwrap();
        }
    }
    board
}

/// Checks every part of the answers in so many positions, and counts the wins of each length.
fn compare_with_brute_force(positions: u64, most_free: u32, most_tries: u64) -> [u32; 6] {
    let mut lengths = [0; 6];
    for seed in 0..positions {
        let mut random = Random::new(seed);
        let free = 1 + random.below(most_free).max(random.below(most_free));
        // Long wins are rare, so the board is the one of a few with the longest.
        let length = |board: &Board| {
            let answer = solve(board, board.to_move(), 5, Scope::AnyMoves);
            (answer.verdict == Verdict::Proved).then_some(answer.moves)
        };
        let boards = (0..=seed / 4 % most_tries)
            .map(|_| crowded(&mut random, Rule::ALL[seed as usize % 4], free as usize));
        let board = boards.max_by_key(length).unwrap();
        for attacker in [Stone::X, Stone::O] {
            for scope in [Scope::AnyMoves, Scope::Threats, Scope::ThreatsAndBlocks] {
                let answer = solve(&board, attacker, 5, scope);
                let case = (seed, attacker, scope, answer);
                let mut oracle = Oracle::new(&board, attacker, scope);
                let is_to_move = board.to_move() == attacker;
                if answer.verdict == Verdict::Disproved {
                    lengths[0] += 1;
                    assert!(answer.moves >= 5, "{case:?}");
                    // Even where blocks are free, the solver stops at a block with one move left.
                    let moves = answer.moves - u8::from(scope == Scope::ThreatsAndBlocks);
                    assert!(!oracle.wins_within(moves), "{case:?}");
                    assert!(
                        is_to_move || !oracle.wins_after(answer.cell.unwrap(), moves),
                        "{case:?}"
                    );
                    continue;
                }
                assert_eq!(answer.verdict, Verdict::Proved, "{case:?}");
                lengths[usize::from(answer.moves).min(5)] += 1;
                if scope == Scope::ThreatsAndBlocks {
                    oracle = Oracle::new(&board, attacker, Scope::Threats);
                } else {
                    assert!(!oracle.wins_within(answer.moves - 1), "{case:?}");
                    let holds = |oracle: &mut Oracle| {
                        !oracle.wins_after(answer.cell.unwrap(), answer.moves - 1)
                    };
                    assert!(is_to_move || holds(&mut oracle), "{case:?}");
                }
                assert!(oracle.wins_within(answer.moves), "{case:?}");
                assert!(oracle.wins_after(answer.cell.unwrap(), answer.moves), "{case:?}");
            }
        }
    }
    lengths
}

#[test]
fn it_agrees_with_brute_force_under_every_rule() {
    let lengths = compare_with_brute_force(100, 9, 4);
    assert!(lengths[..4].iter().all(|&count| count > 0), "{lengths:?}");
}

#[test]
#[ignore = "takes a minute"]
fn it_agrees_with_brute_force_at_length() {
    let lengths = compare_with_brute_force(1000, 11, 40);
    std::println!("no win, and wins in 1 to 5: {lengths:?}");
    assert!(lengths.iter().all(|&count| count > 0));
}

#[test]
fn it_sees_the_same_fives_as_the_board_on_every_line_of_large_boards() {
    let (mut random, mut position, mut fives) = (Random::new(1), position::Position::new(), 0);
    for (width, height) in [(20, 20), (20, 5), (5, 20), (13, 17)] {
        for &rule in Rule::ALL {
            let mut board = Board::new(GridSize::new(width, height), rule).unwrap();
            let mut cells = free_cells(&board);
            random.shuffle(&mut cells);
            // A move that would end the game is passed over, so the board fills with fours.
            for cell in cells.iter().chain(&cells) {
                if board.play(*cell).is_ok_and(|outcome| outcome != Outcome::Open) {
                    board.undo();
                }
                if random.one_in(10) {
                    position.load(board.size(), rule, board.moves());
                    let seen = position.cells_of(board.to_move(), Fill::Four);
                    for cell in free_cells(&board) {
                        let wins = matches!(board.play(cell), Ok(Outcome::Won(_)));
                        board.undo();
                        assert_eq!(seen.contains(cell.into()), wins, "{rule:?} {cell:?}");
                        fives += u32::from(wins);
                    }
                }
            }
        }
    }
    assert!(fives > 500, "{fives}");
}

#[test]
fn a_four_that_can_be_shut_in_has_two_defences() {
    // O X X X X . .
    let board = game(15, Rule::Blocked, "d8 c8 e8 a1 f8 a15 g8");
    let mut position = position::Position::new();
    position.load(board.size(), board.rule(), board.moves());
    let blocks: Vec<_> =
        position.blocks(Stone::X).iter().map(|square| Some(square.cell())).collect();
    assert_eq!(blocks, ["h8", "i8"].map(CellName::parse));
}

#[test]
fn each_rule_judges_a_row_in_its_own_way() {
    let shortest = |rule, moves| {
        let answer = solve(&game(20, rule, moves), Stone::X, 2, Scope::AnyMoves);
        (answer.verdict == Verdict::Proved).then_some(answer.moves)
    };
    // In the far corner of the largest board: X X X . X X, and then O . X X X . . O
    let [six, tight] = ["o20 a1 p20 a3 q20 a5 s20 a7 t20 a9", "t15 t13 t16 t20 t17 a1"];
    assert_eq!(
        Rule::ALL.iter().map(|&rule| shortest(rule, six)).collect::<Vec<_>>(),
        [None, Some(1), None, Some(1)]
    );
    assert_eq!(
        Rule::ALL.iter().map(|&rule| shortest(rule, tight)).collect::<Vec<_>>(),
        [Some(2), Some(2), None, None]
    );
}

#[test]
fn a_counter_four_delays_a_double_three() {
    let double_three = "h8 a1 i8 a15 j9 o1 j10 o15";
    let answer = solve(&game(15, Rule::Exact, double_three), Stone::X, 8, Scope::AnyMoves);
    assert_eq!(
        (answer.verdict, answer.moves, answer.cell),
        (Verdict::Proved, 3, CellName::parse("j8"))
    );

    let with_a_four = game(15, Rule::Exact, "h8 a1 i8 a2 j9 a3 j10 o15");
    let answer = solve(&with_a_four, Stone::X, 8, Scope::AnyMoves);
    assert_eq!((answer.verdict, answer.moves), (Verdict::Proved, 4));
}

#[test]
fn a_search_that_runs_out_proves_nothing() {
    let (board, solver): (_, &mut Solver) =
        (game(15, Rule::Exact, "h8 h9"), &mut ConsoleSolver::new());
    let question = Question { attacker: Stone::X, within: 9, scope: Scope::AnyMoves, slices: 3 };
    let answer = solver.solve(&board, question);
    assert!(answer.verdict == Verdict::Unknown && (3..9).contains(&answer.moves), "{answer:?}");
}

#[test]
fn it_fits_in_five_kibibytes() {
    assert!(size_of::<ConsoleSolver>() + size_of::<crate::games::caro::Review>() <= 5 * 1024);
}
