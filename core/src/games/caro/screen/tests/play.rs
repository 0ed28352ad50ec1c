use super::*;

#[test]
fn the_cursor_starts_on_the_centre_repeats_and_stops_at_the_edges() {
    let mut rig = playing(&[("size", "20x6")]);
    assert_eq!(rig.wait(1).field("cursor"), "k4");
    assert_eq!(rig.press(&[Left, Up]).field("cursor"), "j3");
    assert_eq!(rig.hold(Right, 90).hold(Down, 90).field("cursor"), "t6");
    assert_eq!(rig.hold(Left, 120).hold(Up, 90).field("cursor"), "a1");
}

#[test]
fn a_first_stone_off_the_centre_and_a_taken_cell_are_refused_visibly() {
    let mut rig = playing(&[FRIEND]);
    for (setup, moves) in [(&[Left][..], 0), (&[Right, A], 1)] {
        let before = rig.press(setup).wait(10).panel.clone();
        rig.press(&[A]);
        assert!(rig.panel != before && rig.moves().len() == moves && rig.console.tone().is_some());
        assert!(rig.wait(60).panel == before);
    }
    assert_eq!(rig.press(&[B, B]).moves().len(), 0);
}

#[test]
fn two_people_play_to_a_win_undo_one_move_and_play_again() {
    let mut rig = playing(&[FRIEND]);
    rig.click_cells("h8 a1 i9 a2 j10 a3 k11 a4 l12 a5").press(&[A]);
    assert_eq!(
        (rig.phase(), rig.field("result"), rig.moves().len()),
        ("over".into(), "X".into(), 9)
    );
    rig.press(&[B]);
    assert_eq!(
        (rig.phase(), rig.field("result"), rig.moves().len()),
        ("playing".into(), "open".into(), 8)
    );
    assert_eq!(rig.click_cells("o15 a5").field("result"), "O");
    assert!(rig.wait(CARD_DELAY.into()).press(&[A]).moves().is_empty());
    assert_eq!(rig.game::<Caro>().tally.games(), 0);
}

#[test]
fn the_rule_option_decides_the_game() {
    let (six, shut_in) = ("a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", "g8 i8 m8 j8 a1 k8 a3 l8");
    for (rule, results) in [
        ("exact", ["open", "X"]),
        ("free", ["X", "X"]),
        ("blocked", ["open", "open"]),
        ("free-blocked", ["X", "open"]),
    ] {
        let result = |moves| {
            // The first stone goes on h8, and the rule must outlast a restart.
            let mut rig = playing(&[FRIEND, ("rule", rule)]);
            continued(&rig.press(&[A]).store).click_cells(moves).field("result")
        };
        assert_eq!([six, shut_in].map(result), results, "{rule}");
    }
}

#[test]
fn each_level_replies_within_its_wait() {
    for (level, longest) in [("1", 18), ("2", 60), ("3", 180)] {
        let mut rig = playing(&[("level", level), ("size", "20x20")]);
        assert_eq!(rig.hold(A, 1).field("thinking"), "true");
        assert!(rig.await_reply() < longest && rig.moves().len() == 2);
    }
}

#[test]
fn the_cursor_the_pause_menu_and_undo_are_live_while_the_computer_thinks() {
    let mut rig = playing(&[("level", "3")]);
    rig.press(&[A, Left, A]);
    assert_eq!(
        (rig.field("cursor"), rig.field("thinking"), rig.moves().len()),
        ("g8".into(), "true".into(), 1)
    );
    assert_eq!(rig.press(&[Y]).phase(), "paused");
    assert!(rig.press(&[A, B]).wait(200).moves().is_empty());
}

#[test]
fn undo_takes_back_the_reply_too_but_not_the_computers_first_stone() {
    let mut rig = playing(&[("first", "computer")]);
    rig.wait(1).await_reply();
    rig.click_cells("a1").await_reply();
    assert_eq!(rig.moves().len(), 3);
    assert_eq!(rig.press(&[B]).moves(), ["h8"]);
    assert_eq!(rig.press(&[B]).wait(30).moves(), ["h8"]);
}

#[test]
fn a_hint_marks_a_good_cell_and_places_nothing() {
    let mut rig = playing(&[FRIEND]);
    rig.click_cells("h8 g8 i8 a1 j8 a3 k8").press(&[X]).await_reply();
    assert_eq!(
        (rig.field("hint"), rig.field("cursor"), rig.moves().len()),
        ("l8".into(), "l8".into(), 7)
    );
    assert_eq!(rig.press(&[A]).field("hint"), "null");
    // A hint that is overtaken by a move never comes.
    assert_eq!(rig.hold(X, 1).click_cells("o1").wait(60).field("hint"), "null");
}

#[test]
fn no_buttons_upset_it() {
    let mut random = Random::new(2);
    for options in [
        &[("size", "5x5")][..],
        &[FRIEND, ("size", "6x7")],
        &[("level", "3"), ("size", "20x20")],
        &[("puzzle", "1")],
    ] {
        let mut rig = playing(options);
        for _ in 0..10 {
            rig.mash(&mut random, 150);
            rig.assert_panel_is_whole();
        }
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let mut rig = playing(&[("size", "5x5"), ("level", "2")]).in_position(ABOUT_TO_DRAW);
    while rig.phase() == "playing" {
        let free = rig.board().size().cells().find(|&cell| rig.board().stone_at(cell).is_none());
        rig.click_cells(&CellName(free.unwrap()).to_string()).await_reply();
    }
    assert_eq!(rig.wait(CARD_DELAY.into()).field("result"), "draw");
    assert_eq!(rig.record(Opponent::Level(Level::Casual)), [0, 0, 1, 0]);
    assert_eq!(rig.press(&[B]).moves().len(), 24);
}

#[test]
fn redo_puts_back_what_undo_took_until_another_move_is_made() {
    let mut rig = playing(&[FRIEND]);
    rig.click_cells("h8 a1 i9 a2").press(&[B, B, B]);
    assert_eq!(rig.field("redo"), "[a1,i9,a2]");
    assert_eq!(rig.with_x(Right).moves(), ["h8", "a1"]);
    // A click on the trace is a redo too, and a power cut forgets none of it.
    let mut rig = continued(&rig.click_cells("i9").store);
    assert_eq!(rig.with_x(Right).with_x(Right).moves(), ["h8", "a1", "i9", "a2"]);
    assert_eq!(rig.with_x(Left).with_x(Left).click_cells("b1").field("redo"), "[]");
    assert_eq!(rig.wait(60).field("hint"), "null");
}

#[test]
fn redo_brings_the_computers_reply_back_at_once() {
    let mut rig = playing(&[]).in_position("h8 a1 i9 a3");
    rig.press(&[B, B]).with_x(Right);
    assert_eq!((rig.field("moves"), rig.field("thinking")), ("[h8,a1]".into(), "false".into()));
    assert_eq!(rig.with_x(Right).moves().len(), 4);
}

#[test]
fn two_people_keep_a_score_and_take_turns_to_start() {
    const X_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
    let score = |won: [u8; 2], helped: [u8; 2], starter: u8| json!({"won": won, "won_with_help": helped, "starter": starter});
    let mut rig = playing(&[FRIEND]);
    assert_eq!(rig.click_cells(X_WINS).state()["score"], score([1, 0], [0, 0], 1));
    assert_eq!(rig.go_on().state()["score"], score([1, 0], [0, 0], 2));

    let mut rig = continued(&rig.click_cells("h8").store);
    rig.console.set_option("caro", "opponent", "human").unwrap();
    assert_eq!(rig.click_cells(&X_WINS[3..]).state()["score"], score([1, 1], [0, 0], 2));
    assert_eq!(rig.press(&[B]).state()["score"], score([1, 0], [0, 0], 2));
    assert_eq!(rig.click_cells("l8").go_on().state()["score"], score([1, 0], [0, 1], 1));

    rig.console.start("caro").unwrap();
    assert_eq!(rig.state()["score"], score([0, 0], [0, 0], 1));
}
