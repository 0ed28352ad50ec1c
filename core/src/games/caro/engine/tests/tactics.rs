use std::vec::Vec;

use super::{Square, free_cells, oracle, random_board};
use crate::{
    Random,
    games::caro::{
        Board, Engine, Level, Outcome, Rule, Stone,
        engine::{
            patterns::Threat,
            score,
            vcf::{LONGEST_VCF, Scope, Vcf},
        },
        rules::tests::Picture,
    },
    geometry::GridSize,
};

/// Checks that X plays on a `*`.
#[track_caller]
fn assert_plays(picture: &str, rules: &[Rule], levels: &[Level]) {
    let (picture, mut engine) = (Picture::new(picture), Engine::boxed());
    for &rule in rules {
        for (seed, &level) in (0..).zip(levels.repeat(2).iter()) {
            engine.start_on(&picture.stones(), rule, Stone::X, level, seed);
            let cell = engine.finish().unwrap();
            assert!(picture.cells('*').contains(&cell), "{level:?} played {cell:?} under {rule:?}");
        }
    }
}

#[test]
fn every_level_makes_its_own_five_rather_than_block() {
    let picture = "
        * . . . . . .
        . X . . . . .
        . . X . . . .
        . . . X . . .
        . . . . X . .
        . . . . . O .
        . O O O O . .";
    assert_plays(picture, Rule::ALL, Level::ALL);
}

#[test]
fn every_level_blocks_a_five_rather_than_make_an_open_four() {
    let picture = "
        . . . . . . . O
        . . X X X . . O
        . . . . . . . O
        . . . . . . . O
        . . . . . . . *";
    assert_plays(picture, Rule::ALL, Level::ALL);
}

#[test]
fn no_level_takes_six_for_five() {
    let picture = "
        X X . X X X . .
        . . . . . . . .
        O O O . O O . .
        . . . . . . . .
        O O * O O . . .";
    assert_plays(picture, &[Rule::Exact, Rule::Blocked], Level::ALL);
}

#[test]
fn under_blocked_one_stone_can_stop_an_open_four() {
    let picture = "
        . . . . . . . . .
        . . . . . . . . .
        X . O O O O * . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_plays(picture, &[Rule::Blocked, Rule::FreeBlocked], Level::ALL);
}

#[test]
fn under_blocked_the_far_end_can_be_the_only_defence() {
    // It shuts in the four across, and blocks the four down.
    let picture = "
        . . . . . . O . .
        . . . . . . O . .
        X O O O O . * . .
        . . . . . . O . .
        . . . . . . O . .";
    assert_plays(picture, &[Rule::Blocked, Rule::FreeBlocked], Level::ALL);
}

#[test]
fn under_free_blocked_the_far_end_does_not_stop_a_six() {
    let picture = "
        . . . . . . . . .
        . . . . . . . . .
        X O O O * O O . .
        . . . . . . . . .
        . . . . . X X . .";
    assert_plays(picture, &[Rule::FreeBlocked], Level::ALL);
}

#[test]
fn one_cell_spoils_two_threats() {
    let picture = "
        . . . . . . . . .
        . . . . . . . . .
        . . . . O . . . .
        . . . . O . . . .
        . . O O * O . . .
        . . . . O . . . .
        . . . . . . . . .
        . . . . . . . . .";
    assert_plays(picture, Rule::ALL, &[Level::Casual, Level::Strongest]);
}

/// The engine's own answer to whether the side to move has a VCF.
pub fn vcf(engine: &mut Engine, board: &Board, length: u8) -> Option<Vcf> {
    engine.set_up(board);
    let search = &mut engine.search;
    let scope = Scope { fours: u32::MAX, length, jumps: LONGEST_VCF, thorough: Some(1) };
    search.vcf.start(&mut search.position, Stone::X, scope);
    loop {
        if let Some(result) = search.vcf.step(&mut search.position, &mut search.table) {
            return result;
        }
    }
}

/// Small crowded boards where nobody can make a five yet.
fn tense_boards(rule: Rule, count: usize) -> Vec<Board> {
    let mut random = Random::new(4);
    let boards =
        core::iter::repeat_with(|| random_board(&mut random, GridSize::new(8, 7), rule, 27));
    let is_quiet =
        |board: &Board| oracle::safe_moves(&mut board.clone()).len() == free_cells(board).len();
    boards
        .filter(|board| !oracle::can_win_now(&mut board.clone()) && is_quiet(board))
        .take(count)
        .collect()
}

#[test]
fn every_forced_win_is_found_and_no_false_one_under_all_rules() {
    let mut engine = Engine::boxed();
    for &rule in Rule::ALL {
        let mut long_wins = 0;
        for mut board in tense_boards(rule, 200) {
            let found = vcf(&mut engine, &board, LONGEST_VCF);
            let Some(found) = found else {
                assert!(!oracle::wins_by_fours(&mut board, 5), "missed in {board:?}");
                continue;
            };
            assert!(
                oracle::four_wins(&mut board, found.first.cell(), u32::from(found.plies / 2)),
                "{board:?}"
            );
            long_wins += u32::from(found.plies > 3);
            let (winner, limit) = (board.to_move(), board.moves().len() + usize::from(found.plies));
            while board.outcome() == Outcome::Open {
                board.play(engine.move_on(&board, Level::Strongest, 0)).unwrap();
            }
            assert!(
                board.outcome() == Outcome::Won(winner) && board.moves().len() <= limit + 4,
                "{board:?}"
            );
        }
        assert!(long_wins >= 10, "only {long_wins} long wins under {rule:?}");
    }
}

#[test]
fn only_defences_are_found_under_all_rules() {
    let mut engine = Engine::boxed();
    for &rule in Rule::ALL {
        let mut tried = 0;
        for mut board in tense_boards(rule, 400) {
            let mut holds = |board: &mut Board| {
                // A four counts as holding: it may only put the loss off, but it is no blunder.
                engine.set_up(board);
                engine.search.position.can_make(Stone::O, Threat::Five)
                    || vcf(&mut engine, board, 4).is_none()
            };
            let moves = free_cells(&board).into_iter();
            let defences: Vec<_> =
                moves.filter(|&cell| oracle::after(&mut board, cell, &mut holds)).take(2).collect();
            if let [only] = defences[..] {
                let choice = engine.move_on(&board, Level::Strongest, 0);
                let is_lost_anyway = score::is_loss(engine.score);
                assert!(choice == only || is_lost_anyway, "{only:?} in {board:?}");
                tried += u32::from(!is_lost_anyway);
            }
        }
        assert!(tried >= 3, "only {tried} positions under {rule:?}");
    }
}

#[test]
fn no_move_outside_the_spoilers_of_a_vcf_stops_it() {
    let mut engine = Engine::boxed();
    for &rule in Rule::ALL {
        for board in tense_boards(rule, 200) {
            if vcf(&mut engine, &board, LONGEST_VCF).is_none() {
                continue;
            }
            let (spoilers, fours) = (
                engine.search.vcf.spoilers.clone(),
                engine.search.position.fours(Stone::O).clone(),
            );
            for cell in free_cells(&board) {
                if !spoilers.contains(Square::from(cell)) && !fours.contains(Square::from(cell)) {
                    let mut stones = board.stones().clone();
                    stones.set(cell, Some(board.to_move().other()));
                    engine.start_on(&stones, rule, board.to_move(), Level::Strongest, 0);
                    engine.finish();
                    assert_eq!(engine.nodes(), 0, "no vcf was found after {cell:?} in {board:?}");
                }
            }
        }
    }
}
