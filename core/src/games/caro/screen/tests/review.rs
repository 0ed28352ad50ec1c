use super::*;

/// X lets a three become an open four with its fourth move, h15.
fn lost() -> Rig {
    let mut rig = playing(&[]).in_position(ABOUT_TO_LOSE);
    rig.click_cells("o15").await_reply();
    rig
}

fn finish_checking(rig: &mut Rig) -> &mut Rig {
    let is_done = (0..3000).any(|_| rig.wait(1).state()["review"]["done"] == true);
    assert!(is_done);
    rig
}

fn shown(rig: &Rig) -> u64 {
    rig.state()["review"]["shown"].as_u64().unwrap()
}

#[test]
fn it_goes_to_the_losing_move_and_takes_the_game_up_from_before_it() {
    let mut rig = lost();
    let review = finish_checking(rig.press(&[X])).state()["review"].clone();
    let mark = review["marks"].as_array().unwrap().last().unwrap();
    assert_eq!([&review["shown"], &mark["move"], &mark["allowed"]], [7, 7, 2]);
    assert_eq!(mark["lost_here"], true);

    let state = rig.press(&[A]).state();
    assert_eq!((rig.phase(), rig.moves().len()), ("playing".into(), 6));
    assert_eq!([&state["hint"], &state["cursor"]], [&mark["better"]; 2]);
    assert_eq!(state["helped"], true);
    rig.press(&[A]).await_reply();
    assert_eq!(rig.moves().len(), 8);
}

#[test]
fn buttons_and_clicks_step_through_the_game_and_stop_at_its_ends() {
    let mut rig = lost();
    finish_checking(rig.press(&[X]));
    for (button, expected) in [(Right, 8), (Down, 10), (Right, 10), (A, 10), (Up, 7), (Left, 6)] {
        assert_eq!(shown(rig.press(&[button])), expected, "{button:?}");
    }
    assert_eq!(shown(rig.hold(Left, 60)), 0);
    assert_eq!(shown(rig.press(&[X]).click_cells("o1")), 3);
    assert_eq!((rig.field("numbers"), rig.moves().len()), ("true".into(), 10));
    rig.assert_panel_is_whole();

    // After three moves it is the computer's turn.
    rig.press(&[A]).await_reply();
    assert_eq!(rig.moves().len(), 4);
}

#[test]
fn after_a_power_cut_it_comes_to_the_same_picture_and_counts_nothing_again() {
    let mut rig = lost();
    let store = rig.press(&[X]).store.clone();
    let mut other = continued(&store);
    assert!(finish_checking(&mut rig).wait(1).panel == finish_checking(&mut other).wait(1).panel);

    let mut other = continued(&other.press(&[Left, Left, Y]).store);
    assert_eq!(shown(&other), 5);
    assert_eq!(other.press(&[B]).phase(), "over");
    assert!(!other.store.items.contains_key(&SAVE));
    other.press(&[B]).click_cells("o15").await_reply();
    assert_eq!(other.game::<Caro>().tally.games(), 1);
}

#[test]
fn between_two_people_it_names_the_side_that_lost() {
    let mut rig = playing(&[FRIEND]).in_position("h8 a1 i8 a4 j8 o1 k8 g8");
    assert_eq!(shown(finish_checking(rig.click_cells("l8").press(&[X]))), 6);
}

#[test]
fn it_marks_a_missed_win_and_the_winners_mistakes_too() {
    // O leaves a three open, X misses the win, and in the end X does not block a four.
    let mut rig = playing(&[FRIEND]).in_position("h8 a1 i8 a4 j8 o1 a15 g8 o15 a2 m13 a3 o11");
    assert_eq!(shown(finish_checking(rig.click_cells("a5").press(&[X]))), 13);
    let stops: Vec<_> = (0..3).map(|_| shown(rig.press(&[Up]))).collect();
    assert_eq!(stops, [7, 6, 0]);
    let marks = &rig.state()["review"]["marks"];
    assert_eq!([&marks[0]["allowed"], &marks[1]["missed"]], [2, 2]);
    assert_eq!(marks[0]["lost_here"], false);
}

#[test]
fn a_game_with_no_mistake_has_no_mark() {
    let cells = format!("{ABOUT_TO_DRAW} d5 b5");
    let mut rig = playing(&[FRIEND, ("size", "5x5")]).in_position(&cells);
    finish_checking(rig.click_cells("e5").press(&[X])).wait(1);
    assert_eq!(rig.state()["review"], json!({"shown": 25, "done": true, "marks": []}));
}

#[test]
fn with_no_mistake_to_blame_it_shows_the_forced_win_and_retries_from_before_it() {
    let mut rig = lost();
    // The review has only got as far as the five.
    assert_eq!(shown(rig.press(&[X])), 9);
    assert_eq!(rig.state()["review"]["decided"], 9);
    rig.hold(A, 1);
    assert_eq!((rig.moves().len(), rig.field("hint")), (8, "null".into()));
}
