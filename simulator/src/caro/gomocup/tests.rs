use std::time::Duration;

use proptest::prelude::*;

use super::{brain::Brain, clock::Clock, *};

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    Brain::new(Some(Level::Casual.into()), 0).serve(input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn a_game_is_played_in_either_letter_case_and_with_crlf() {
    let said = replies(
        "start 20\r\n\r\nINFO folder C:\\a b\r\nBegin\r\nTAKEBACK 10,10\r\nBEGIN\r\nRESTART\r\nRECTSTART 9, 5\r\nBEGIN\r\nEND\r\nABOUT\r\n",
    );
    assert_eq!(said, ["OK", "10,10", "OK", "10,10", "OK", "OK", "4,2"]);
    assert_eq!(replies("START 15\rBEGIN\r"), ["OK", "7,7"]);
    assert!(replies("ABOUT")[0].starts_with("name=\"gridcade\", version="));
}

#[test]
fn a_board_comes_in_any_order_and_with_any_counts() {
    assert_eq!(replies("START 15\nBOARD\n3,0,2\n0,0,2\n2,0,2\n1,0,2\nDONE\n"), ["OK", "4,0"]);
}

#[test]
fn the_rule_is_free_until_the_manager_says_otherwise() {
    // We could make six at 2,0, or else must block at 4,9.
    let board = "BOARD\n0,0,1\n1,0,1\n3,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n";
    assert_eq!(replies(format!("START 15\n{board}INFO rule 1\n{board}")), ["OK", "2,0", "4,9"]);
    // Our five at 5,0 would be shut in.
    let board =
        "BOARD\n0,0,2\n1,0,1\n2,0,1\n3,0,1\n4,0,1\n6,0,2\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n";
    assert_eq!(
        replies(format!("INFO rule 1\nSTART 15\n{board}INFO rule 9\n{board}INFO rule 8\n{board}")),
        ["OK", "5,0", "4,9", "4,9"]
    );
    // Our six at 5,0 would be shut in too, but wins under 8.
    let board = board.replace("6,0,2", "6,0,1\n7,0,2");
    assert_eq!(
        replies(format!("START 15\nINFO rule 8\n{board}INFO rule 9\n{board}")),
        ["OK", "5,0", "4,9"]
    );
}

#[test]
fn a_rule_that_we_lack_is_refused_at_the_next_move() {
    for rule in ["10", "2", "4", "5", "renju"] {
        let said = replies(format!("START 15\nINFO rule {rule}\nBEGIN\nINFO rule 1\nBEGIN\n"));
        assert!(said[1].starts_with(&format!("ERROR `BEGIN`: rule `{rule}`")), "{said:?}");
        assert_eq!(said[2], "7,7");
    }
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let expected = replies("START 15\nBEGIN\nTURN 8,8\n");
    for bad in [
        "TURN 7,7",
        "TURN 15,0",
        "TURN -1,3",
        "TURN x",
        "TURN 1,2,3",
        "TURN 99999999999,1",
        "TAKEBACK 0,0",
        "START 4",
        "START 21",
        "START",
        "RECTSTART 5",
    ] {
        let said = replies(format!("START 15\nBEGIN\n{bad}\nTURN 8,8\n"));
        assert!(said[2].starts_with(&format!("ERROR `{bad}`: ")), "{said:?}");
        assert_eq!(said[3], expected[2]);
    }
    for bad in ["1,1,1", "20,1,1", "2,2,3", "2,2"] {
        let said =
            replies(format!("START 15\nBEGIN\nBOARD\n1,1,2\n{bad}\n3,3,1\nDONE\nTURN 8,8\n"));
        assert!(said[2].starts_with(&format!("ERROR `{bad}`: ")), "{said:?}");
        assert_eq!(said[3], expected[2]);
    }
    assert!(replies("TURN 1,1")[0].ends_with("send START first"));
    assert_eq!(replies("SWAP2BOARD")[0], "UNKNOWN `SWAP2BOARD` is not a command");
}

#[test]
fn a_full_board_and_lines_that_are_not_text_leave_it_alive() {
    let full: String = (0..25)
        .map(|cell| format!("{},{},{}\n", cell % 5, cell / 5, 1 + (cell % 5 / 2 + cell / 5) % 2))
        .collect();
    let input = [
        format!("START 5\nBOARD\n{full}DONE\n").as_bytes(),
        b"\xff\x00\n",
        &[b'x'; 100_000],
        b"\nBEGIN\n",
    ]
    .concat();
    let said = replies(input);
    assert!(
        said[1].ends_with("the board is full")
            && said[2].starts_with("UNKNOWN")
            && said[3].starts_with("UNKNOWN")
    );
    assert_eq!(said[4..], ["2,2"]);
}

#[test]
fn the_time_for_a_move_fits_both_limits() {
    let allowance =
        |turn, whole_match, left| Clock { turn, whole_match, left }.allowance().as_millis();
    assert_eq!(allowance(1000, None, None), 890);
    assert_eq!(allowance(0, None, None), 0);
    assert_eq!(allowance(1000, Some(0), Some(0)), 890);
    assert_eq!(allowance(1000, Some(60_000), Some(1500)), 80);
    assert_eq!(allowance(1000, Some(60_000), Some(-5)), 0);
    assert_eq!(allowance(i64::MIN, None, Some(i64::MAX)), 0);

    let mut clock = Clock { turn: 1000, whole_match: Some(3000), left: None };
    clock.spend(Duration::from_millis(1500));
    assert_eq!(clock.allowance().as_millis(), 80);
}

#[test]
fn an_engine_may_have_arguments_and_spaces() {
    assert_eq!(Launch::parse(r#""my engines/a b"  --level '3'"#).unwrap().name(), "a b --level 3");
    assert!(Launch::parse("'open").is_err() && Launch::parse(" ").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn it_outlives_any_lines(lines in "((START|RECTSTART|RESTART|TURN|TAKEBACK|BEGIN|BOARD|DONE|INFO rule|) -?[0-9](,[0-5]){0,2}\n){0,40}") {
        let said = replies(format!("START 6\n{lines}DONE\nINFO rule 0\nSTART 7\nBEGIN\n"));
        prop_assert_eq!(said.last().unwrap(), "3,3");
    }
}
