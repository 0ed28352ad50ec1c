//! Whole moves and whole games.

use std::{collections::HashSet, vec::Vec};

use super::{free_cells, oracle, random_board};
use crate::{
    Random,
    games::caro::{
        Board, Engine, Level, Outcome, Progress, Rule, Rung, Stone, engine::work::SLICE,
    },
    geometry::{Cell, GridSize},
};

fn empty(size: u16) -> Board {
    Board::new(GridSize::square(size), Rule::Exact).unwrap()
}

#[test]
fn the_move_depends_neither_on_the_slicing_nor_on_earlier_thought() {
    let (mut used, mut random) = (Engine::boxed(), Random::new(5));
    for round in 0..9 {
        let board =
            random_board(&mut random, GridSize::square(11), Rule::ALL[round % 4], 4 + 3 * round);
        let mut fresh = Engine::boxed();
        let expected = (fresh.move_on(&board, Level::Strongest, 7), fresh.nodes(), fresh.spent);

        // It is stopped in the thick of something else, or halfway through setting up.
        used.start(
            &random_board(&mut random, GridSize::square(20), Rule::ALL[round / 3], 30),
            Level::Strongest,
            1,
        );
        used.work(if round % 2 == 0 { 9 * SLICE } else { SLICE / 2 });
        used.start(&board, Level::Strongest, 7);
        while used.work(1 + random.below([100, 10_000, 50 * SLICE][round % 3]))
            == Progress::Thinking
        {}
        assert_eq!((used.finish().unwrap(), used.nodes(), used.spent), expected);
    }
}

#[test]
fn every_level_plays_legal_moves_in_time_until_any_board_is_won_or_full() {
    let (mut engine, mut random, mut draws) = (Engine::boxed(), Random::new(6), 0);
    for round in 0..48 {
        let size =
            [GridSize::square(5), GridSize::new(20, 5), GridSize::new(6, 9), GridSize::square(20)]
                [round % 4];
        let level = Level::ALL[round % 3];
        let stones =
            if size.area() > 30 { size.area() * random.below(90) as usize / 100 } else { 0 };
        let mut board = random_board(&mut random, size, Rule::ALL[round / 12], stones);
        for _ in 0..if level == Level::Strongest && size.area() > 30 { 6 } else { 60 } {
            engine.start(&board, level, round as u32);
            let slices = 1 + core::iter::repeat_with(|| engine.think())
                .take_while(|&step| step == Progress::Thinking)
                .count();
            assert!(slices as u32 <= Rung::from(level).skill().slices);
            assert!(engine.spent < engine.granted + u64::from(SLICE / 16), "one step was too long");
            let Some(cell) = engine.finish() else { break };
            let (can_win, safe) = (oracle::can_win_now(&mut board), size.area() < 200);
            let safe = if safe { oracle::safe_moves(&mut board) } else { Vec::new() };
            assert_eq!(matches!(board.play(cell).unwrap(), Outcome::Won(_)), can_win);
            assert!(safe.is_empty() || safe.contains(&cell), "{level:?} left a five in {board:?}");
        }
        if board.outcome() != Outcome::Open {
            engine.start(&board, level, 0);
            assert_eq!(engine.think(), Progress::Idle);
        }
        draws += u32::from(board.outcome() == Outcome::Draw);
    }
    assert!(draws > 0);
}

#[test]
fn no_rung_plays_far_from_the_stones() {
    let mut engine = Engine::boxed();
    for (seed, rung) in (0..).zip(core::iter::successors(Some(Rung::FIRST), |rung| rung.next())) {
        let mut board = empty(20);
        board.play(Cell::new(2, 17)).unwrap();
        while board.outcome() == Outcome::Open && board.moves().len() < 30 {
            engine.start_at(&board, rung, seed);
            let cell = engine.finish().unwrap();
            let is_near =
                |stone: &Cell| stone.x.abs_diff(cell.x).max(stone.y.abs_diff(cell.y)) <= 2;
            assert!(board.moves().iter().any(is_near), "{rung:?} played {cell:?} in {board:?}");
            board.play(cell).unwrap();
        }
    }
}

#[test]
fn a_forced_move_comes_at_once() {
    let mut board = empty(20);
    for (x, y) in [(0, 0), (9, 9), (1, 0), (9, 10), (2, 0), (12, 9), (3, 0)] {
        board.play(Cell::new(x, y)).unwrap();
    }
    let mut engine = Engine::boxed();
    engine.start(&board, Level::Strongest, 0);
    assert_eq!([(); 4].map(|()| engine.think())[3], Progress::Chosen(Cell::new(4, 0)));
}

#[test]
fn games_vary_with_the_seed() {
    let mut engine = Engine::boxed();
    for &level in Level::ALL {
        let games = (0..5).map(|seed| {
            let mut board = empty(15);
            for _ in 0..4 {
                board.play(engine.move_on(&board, level, seed)).unwrap();
            }
            assert_eq!(board.moves()[0], Cell::new(7, 7));
            board.moves().to_vec()
        });
        assert!(games.collect::<HashSet<_>>().len() >= 3, "{level:?}");
    }
}

/// A player who only makes and blocks unbroken threes and fours, and otherwise plays next to any stone.
fn simple_move(board: &Board, random: &mut Random) -> Cell {
    let row = |cell: Cell, side: Stone, (east, south): (i16, i16)| {
        let arms = [-1, 1].map(|sign| {
            let at = |steps: i16| cell.moved(east * sign * steps, south * sign * steps);
            let length =
                (1..).take_while(|&steps| board.stone_at(at(steps)) == Some(side)).count() as i16;
            (length, board.stones().get(at(length + 1)) == Some(None))
        });
        match (1 + arms[0].0 + arms[1].0, i16::from(arms[0].1) + i16::from(arms[1].1)) {
            (5, _) => 100,
            (6.., _) | (1, _) | (_, 0) => 0,
            (2, _) => 1,
            (length, open_ends) => 4 * (length + open_ends) + 2 * open_ends,
        }
    };
    let mut cells = free_cells(board);
    random.shuffle(&mut cells);
    let order = |&cell: &Cell| {
        let best = |side| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| row(cell, side, step)).into_iter().max()
        };
        let (own, foe) = (best(board.to_move()), best(board.to_move().other()));
        (own.max(foe), own > foe && own > Some(1))
    };
    cells.into_iter().max_by_key(order).unwrap()
}

/// How many of `games` the first player wins, and how many the second. They take turns to begin.
/// `None` stands for the simple player.
fn wins(players: [Option<Level>; 2], games: u32) -> [u32; 2] {
    let (mut engine, mut random, mut wins) = (Engine::boxed(), Random::new(8), [0; 2]);
    for game in 0..games {
        let mut board = empty(15);
        board.play(board.size().centre()).unwrap();
        let seat = |side: Stone| (side as usize + game as usize) % 2;
        while board.outcome() == Outcome::Open {
            let cell = match players[seat(board.to_move())] {
                Some(level) => engine.move_on(&board, level, game),
                None => simple_move(&board, &mut random),
            };
            board.play(cell).unwrap();
        }
        if let Outcome::Won(winner) = board.outcome() {
            wins[seat(winner)] += 1;
        }
    }
    std::println!("{players:?}: {wins:?} of {games}");
    wins
}

#[test]
fn a_beginner_can_beat_level_one_but_not_every_time() {
    let [simple, engine] = wins([None, Some(Level::Beginner)], 200);
    assert!(simple >= 60 && engine >= 30, "{simple} to {engine}");
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins([Some(Level::Casual), Some(Level::Beginner)], 50)[0] >= 40);
    assert!(wins([Some(Level::Strongest), Some(Level::Casual)], 5)[0] >= 4);
}
