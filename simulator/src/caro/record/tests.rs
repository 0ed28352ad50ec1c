use std::time::Duration;

use gridcade_core::games::caro::{CellName, Stone};
use proptest::prelude::*;

use super::*;

fn names(text: &str) -> String {
    let board = read(text, None, Rule::Exact).unwrap();
    board.moves().iter().map(|&cell| CellName(cell).to_string()).collect()
}

fn error(text: &str) -> String {
    format!("{:#}", read(text, None, Rule::Exact).unwrap_err())
}

#[test]
fn every_spelling_gives_the_same_moves() {
    for text in [
        "h8h9j10",
        "H8 H9 J10\n",
        "\n\nh8, h9,\tj10 \n\n",
        "1. h8 h9 2. j10",
        "1.h8 2.h9 3.j10",
        "1) h8 h9\n2) j10",
        "1. h8 1... h9 2. j10",
        "1 h8 h9\n2 j10",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,9,12\n10,10,7",
        "\n PISKVORKY 15X15, 11:11, 0 \n8, 8, 0\n\n8,9,12\n10,10,7\nZetor 2017.zip\n5 in a row\n-1\n1,Freestyle\n",
    ] {
        assert_eq!(names(text), "h8h9j10", "{text:?}");
    }
}

#[test]
fn an_illegal_move_is_named_with_its_line_and_cause() {
    assert!(
        error("h8\nh9 H8")
            .starts_with("line 2: move 3, `H8`, is on a cell that was taken at move 1")
    );
    assert!(error("h8 p1").starts_with("line 1: move 2, `p1`, is off the 15x15 board"));
    assert!(error("a0").contains("`a0`, is off the"));
    assert!(
        error("a1a2b1b2c1c2d1d2e1e2")
            .contains("move 10, `e2`, comes after the end: X won at move 9")
    );
    assert!(
        error("Piskvorky 9x9, 1:1, 0\n1,1,0\n0,1,0")
            .starts_with("line 3: move 2, `0,1,0`, is off the 9x9")
    );
    assert!(error("Piskvorky 9x9, 1:1, 0\n65537,1,0").contains("is off the 9x9"));
}

#[test]
fn nothing_is_dropped_in_silence() {
    for text in ["h8 hh9", "h8 9", "8,8\n8,9", "h8 é9", "h8 h", "1.h8h92.j6", "h99999999", "h8 h-1"]
    {
        assert!(error(text).contains("move"), "{text:?}");
    }
    for last in ["8,9", "8,x,0", "8,9,", "8;9;0", "8 9 0", "8,9,0,0", "8,", "name\n8,9,0"] {
        let message = error(&format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{last}\n"));
        assert!(message.starts_with("line 3: move 2"), "{message}");
    }
}

#[test]
fn a_psq_gives_its_own_size() {
    let text = "Piskvorky 20x7, 11:11, 0\n20,7,0\n";
    assert_eq!(names(text), "t7");
    let conflict = read(text, Some(USUAL_SIZE), Rule::Exact).unwrap_err();
    assert!(conflict.to_string().contains("is 20x7, not 15x15"));
    assert!(
        error("Piskvorky 30x30, 11:11, 0").contains("line 1: a Caro board has sides from 5 to 20")
    );
    assert!(error("Piskvorky").contains("gives no size"));
}

#[test]
fn a_written_record_reads_back_whatever_the_names() {
    let board = read("h8h9j10", None, Rule::Exact).unwrap();
    for name in ["1,2,3", "7 7", "two\n4,4,4", "pela"] {
        let text = psq::write(&board, &[Duration::ZERO; 3], [name; 2], Some(Stone::O));
        assert_eq!(read(&text, None, Rule::Exact).unwrap(), board);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused_with_a_reason(text in "(Piskvorky 9x9,0\n)?([a-cé.,\n -]|[0-9]{1,2}){0,30}") {
        match read(&text, None, Rule::Exact) {
            Ok(board) => prop_assert!(board.moves().len() <= text.len() / 2),
            Err(error) => prop_assert!(error.to_string().contains("move")),
        }
    }
}
