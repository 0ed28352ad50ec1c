use std::vec::Vec;

use super::{Square, free_cells, random_board};
use crate::{
    Random,
    games::caro::{
        Board, Engine, Outcome, Rule, Stone,
        engine::{
            patterns::{Shape, ShapeTable, Threat, Window},
            position::Position,
        },
    },
    geometry::GridSize,
};

/// What X makes on the middle of eleven cells, under each rule in turn. `#` is the edge.
fn shapes(line: &str) -> [Shape; 4] {
    let bits = |marks: &str| {
        line.chars().rev().fold(0, |bits, mark| bits << 1 | u32::from(marks.contains(mark)))
    };
    [Rule::Exact, Rule::Free, Rule::Blocked, Rule::FreeBlocked].map(|rule| {
        let mut table = ShapeTable::new();
        (0..ShapeTable::ROWS).for_each(|row| table.build_row(row, rule));
        table.get(Window::new(bits("X#"), bits("O#")))
    })
}

#[test]
fn shapes_follow_from_the_rule() {
    use Shape::*;
    for (line, expected) in [
        (".....*.....", [Nothing; 4]),
        ("..OX.*.O...", [Nothing; 4]),
        ("###X.*.....", [Nothing; 4]),
        ("..X..*.....", [OpenTwo; 4]),
        ("...X.*.....", [WideTwo; 4]),
        ("....X*.....", [WidestTwo; 4]),
        ("..OXX*.....", [Three; 4]),
        ("..XX.*.....", [OpenThree; 4]),
        ("...XX*.....", [WideThree; 4]),
        (".OXXX*.....", [Four; 4]),
        ("..XXX*.....", [OpenFour; 4]),
        (".X.XX*.X...", [OpenFour; 4]),
        ("..XXX*.X...", [Four, OpenFour, Four, OpenFour]),
        ("O.XXX*.....", [OpenFour, OpenFour, Four, Four]),
        ("#.XXX*.....", [OpenFour; 4]),
        (".OXXX*.O...", [Four, Four, Nothing, Nothing]),
        ("OXXXX*O....", [Five, Five, Nothing, Nothing]),
        ("#XXXX*O....", [Five; 4]),
        ("XXXXX*.....", [Nothing, Five, Nothing, Five]),
        ("OXXXX*XO...", [Nothing, Five, Nothing, Five]),
        (".OXXX*.XO..", [Nothing, Four, Nothing, Four]),
    ] {
        assert_eq!(shapes(line), expected, "{line}");
    }
}

/// All that a position works out from its stones, as `mover` and its foe see it.
fn summary(
    position: &Position,
    size: GridSize,
    mover: Stone,
) -> impl PartialEq + core::fmt::Debug + use<> {
    [mover, mover.other()].map(|side| {
        let patterns: Vec<_> =
            size.cells().map(|cell| position.pattern(side, Square::from(cell))).collect();
        let counts = position.threats(side)[1..].to_vec();
        (patterns, counts, position.fours(side).clone(), position.evaluate(side))
    })
}

#[test]
fn incremental_evaluation_equals_a_fresh_one_after_any_moves_and_undos() {
    let (mut kept, mut fresh, mut random) = (Engine::boxed(), Engine::boxed(), Random::new(1));
    for round in 0..120 {
        let size = GridSize::new(5 + random.below(16) as u16, 5 + random.below(16) as u16);
        let stones = random.below(size.area() as u32 * 2 / 3) as usize;
        let mut board = random_board(&mut random, size, Rule::ALL[round / 30], stones);
        kept.set_up(&board);
        let position = &mut kept.search.position;
        let (lines, mut undos) = (position.lines.clone(), Vec::new());
        for _ in 0..40 {
            let cell = random.pick(&free_cells(&board)).unwrap();
            if random.one_in(3) || !position.has_room_to_place() {
                if let Some(undo) = undos.pop() {
                    position.lift(
                        Stone::after(undos.len()),
                        Square::from(board.undo().unwrap()),
                        &undo,
                    );
                }
            } else if board.play(cell) == Ok(Outcome::Open) {
                undos.push(position.place(Stone::after(undos.len()), Square::from(cell)));
            } else {
                board.undo();
            }
            fresh.set_up(&board);
            assert_eq!(
                summary(position, size, Stone::after(undos.len())),
                summary(&fresh.search.position, size, Stone::X)
            );
        }
        while let Some(undo) = undos.pop() {
            position.lift(Stone::after(undos.len()), Square::from(board.undo().unwrap()), &undo);
        }
        assert_eq!(position.lines, lines);
    }
}

#[test]
fn the_engine_sees_a_five_exactly_where_the_rules_do() {
    let (mut engine, mut random, mut fives) = (Engine::boxed(), Random::new(2), 0);
    for round in 0..400 {
        let size = GridSize::new(5 + random.below(16) as u16, 5 + random.below(16) as u16);
        let mut board: Board =
            random_board(&mut random, size, Rule::ALL[round / 100], size.area() * 3 / 4);
        engine.set_up(&board);
        for cell in free_cells(&board) {
            let wins = super::oracle::after(&mut board, cell, |board| {
                matches!(board.outcome(), Outcome::Won(_))
            });
            let threat = engine.search.position.pattern(Stone::X, Square::from(cell)).threat();
            assert_eq!(threat == Threat::Five, wins, "{cell:?} in {board:?}");
            fives += u32::from(wins);
        }
    }
    assert!(fives > 500, "only {fives} fives were tried");
}
