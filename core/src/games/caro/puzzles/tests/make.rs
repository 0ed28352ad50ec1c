//! Makes puzzles from the engine's games against itself, and prints them in the form of list.txt:
//!
//! ```text
//! cargo test -p gridcade-core --lib make_caro_puzzles -- --ignored --nocapture
//! ```

use std::{boxed::Box, collections::BTreeMap, eprintln, format, println, string::String, vec::Vec};

use super::{after, by_threats, main_line, no_faster_win, refutes_the_rest};
use crate::{
    Random,
    games::caro::{
        Board, Engine, Level, Outcome, Puzzle,
        solver::{ConsoleSolver, Solver, tests::oracle::has_four},
    },
    geometry::Cell,
};

const LENGTHS: core::ops::RangeInclusive<u8> = 2..=8;
const OF_EACH_LENGTH: usize = 16;
const STONES: core::ops::RangeInclusive<usize> = 8..=28;
const RANDOM_STONES: usize = 4;
/// For the first look at a position. A win that takes more is too tangled for a puzzle.
const FIRST_LOOK_SLICES: u32 = 32;
const PROOF_SLICES: u32 = 4000;

/// Half of the puzzles of each length begin with a four and half with a three, but for wins in two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    win_in: u8,
    begins_with_four: bool,
}

impl Kind {
    fn quota(self) -> usize {
        if self.win_in == 2 { OF_EACH_LENGTH } else { OF_EACH_LENGTH / 2 }
    }
}

#[test]
#[ignore = "takes minutes"]
fn make_caro_puzzles() {
    let mut engine = Box::new(Engine::new());
    let mut made: BTreeMap<Kind, Vec<String>> = BTreeMap::new();
    let mut games = 0;
    while made.values().flatten().count() < LENGTHS.count() * OF_EACH_LENGTH {
        let is_wanted = |kind: Kind| made.get(&kind).map_or(0, Vec::len) < kind.quota();
        // One from a game, so that no puzzle gives away another.
        if let Some((kind, line)) = first_puzzle(&play(&mut engine, games), is_wanted) {
            eprintln!("game {games}: {line}");
            made.entry(kind).or_default().push(line);
        }
        games += 1;
    }
    let mut lines: Vec<_> = made.into_values().flatten().collect();
    lines.sort_by(|a, b| (&a[..3], a.len()).cmp(&(&b[..3], b.len())));
    println!("{}", lines.join("\n"));
}

/// The beginning of a game of level 2 against itself.
fn play(engine: &mut Engine, seed: u32) -> Vec<Cell> {
    let mut board = Board::new(Puzzle::SIZE, Puzzle::RULE).unwrap();
    let mut random = Random::new(seed.into());
    while board.moves().len() < RANDOM_STONES {
        let [east, south] = [(); 2].map(|()| random.below(5) as i16 - 2);
        let _ = board.play(Puzzle::SIZE.centre().moved(east, south));
    }
    while board.outcome() == Outcome::Open && board.moves().len() <= *STONES.end() {
        engine.start(&board, Level::Casual, seed);
        board.play(engine.finish().unwrap()).unwrap();
    }
    board.moves().to_vec()
}

fn first_puzzle(moves: &[Cell], is_wanted: impl Fn(Kind) -> bool) -> Option<(Kind, String)> {
    let mut board = Board::new(Puzzle::SIZE, Puzzle::RULE).unwrap();
    moves.iter().find_map(|&cell| {
        let puzzle = STONES.contains(&board.moves().len()).then(|| puzzle_at(&board, &is_wanted));
        board.play(cell).unwrap();
        puzzle?
    })
}

fn puzzle_at(board: &Board, is_wanted: impl Fn(Kind) -> bool) -> Option<(Kind, String)> {
    let solver: &mut Solver = &mut ConsoleSolver::new();
    let attacker = board.to_move();
    let answer = solver.solve(board, by_threats(attacker, *LENGTHS.end(), FIRST_LOOK_SLICES));
    let (win_in, solution) = (answer.moves, answer.cell?);
    let kind = Kind { win_in, begins_with_four: has_four(&after(board, solution), attacker) };
    let is_forced = has_four(board, attacker.other());
    if !LENGTHS.contains(&win_in) || is_forced || !is_wanted(kind) {
        return None;
    }
    let is_fit =
        no_faster_win(board, win_in, PROOF_SLICES) && refutes_the_rest(board, solution, win_in);
    is_fit.then_some(())?;
    let threes = main_line(board, win_in)?;
    let grade = ((win_in + threes) / 2).min(5);
    let letters = |cell: &Cell| [cell.x, cell.y].map(|place| char::from(b'a' + place as u8));
    let text = |cells: &[Cell]| cells.iter().flat_map(letters).collect::<String>();
    Some((kind, format!("{win_in} {grade} {} {}", text(&[solution]), text(board.moves()))))
}
