use super::*;
use crate::{
    game::StartingPoint,
    games::xonix::Xonix,
    saves::{Key, Slot},
};

const SCORES: Key = Key { owner: Owner(200), slot: Slot::Scores };

fn scores_of(rig: &Rig) -> Vec<(u32, &str)> {
    let best = &rig.console.games[0].scores().best;
    best.iter().map(|score| (score.points, &*score.initials)).collect()
}

#[test]
fn a_high_score_is_kept_at_once_and_can_then_be_signed() {
    let mut rig = playing();
    rig.press(&[Up, Up, Down]);
    assert_eq!(scores_of(&restarted(&rig)), [(2, "")]);
    assert!(rig.press(&[X]).console.is_typing());
    assert_eq!(phase_after(&mut rig, &[Up, Right, Down, A]), "scores");
    assert_eq!(phase_after(&mut rig, &[B, A]), "playing");
    rig.press(&[Up, Down, X]).type_text("đq\u{8}xyz").press(&[A]);
    assert_eq!(scores_of(&restarted(&rig)), [(2, "B A"), (1, "ĐXY")]);
}

#[test]
fn a_score_that_was_passed_over_can_be_signed_in_the_table() {
    let mut rig = playing();
    rig.press(&[Up, Down, A]);
    assert_eq!(phase_after(&mut rig, &[Y, Up, A, Up, A]), "scores");
    assert_eq!(phase_after(&mut rig, &[X, B]), "scores");
    assert_eq!(phase_after(rig.press(&[X]).type_text("an"), &[A, B]), "menu");
    assert_eq!(scores_of(&restarted(&rig)), [(1, "AN")]);
}

#[test]
fn initials_are_three_capitals_however_their_marks_were_typed() {
    for typed in ["ệắưn", "e\u{323}\u{302}a\u{306}\u{301}u\u{31b}n", "ê\u{323}Ắư"] {
        let mut rig = playing();
        rig.press(&[Up, Down, X]).type_text(typed).press(&[A]);
        assert_eq!(scores_of(&restarted(&rig)), [(1, "ỆẮƯ")]);
    }
}

#[test]
fn two_consoles_on_one_store_keep_each_others_scores() {
    let (mut one, mut other) = (playing(), playing());
    other.store = one.press(&[Up, Down]).store.clone();
    one.store = other.press(&[Up, Up, Down]).store.clone();
    one.press(&[X]).type_text("one").press(&[A]);
    assert_eq!(scores_of(&restarted(&one)), [(2, ""), (1, "ONE")]);
}

#[test]
fn the_latest_score_can_be_signed_after_a_restart() {
    let mut rig = playing();
    rig.press(&[Up, Up, Down, X]).type_text("an").press(&[A, B, A, Up, Down]);
    let mut next_day = restarted(&rig);
    next_day.press(&[A, Up, A, X]).type_text("bo").press(&[A]);
    assert_eq!(scores_of(&restarted(&next_day)), [(2, "AN"), (1, "BO")]);
}

#[test]
fn a_table_without_details_opens_whole_and_its_unsigned_score_can_be_signed() {
    // As 0.1.0 wrote it: 9 by AN, 5 by nobody, and AN last used. Then with a checksum after it.
    let released = [2, 9, 2, b'A', b'N', 5, 0, 2, b'A', b'N'];
    for checksum in [&[][..], &[0], &[1], &[0x81, 0x80, 0x80, 0x80, 1]] {
        let mut rig = launcher();
        rig.store.items.insert(SCORES, [&released[..], checksum].concat());
        let mut rig = restarted(&rig);
        assert_eq!(scores_of(&rig), [(9, "AN"), (5, "")]);
        rig.press(&[A, Up, A, X]).type_text("bo").press(&[A]);
        assert_eq!(scores_of(&restarted(&rig)), [(9, "AN"), (5, "BO")]);
        // 0.1.0 reads this much, and ignores the rest.
        let table = [2, 9, 2, b'A', b'N', 5, 2, b'B', b'O', 2, b'B', b'O'];
        assert!(rig.store.items[&SCORES].starts_with(&table));
    }
}

#[test]
fn a_score_keeps_the_level_and_lives_that_its_game_began_with() {
    let mut rig = Rig::playing(Xonix::new(), 1, &[("level", "2"), ("lives", "1")]);
    rig.hold(Down, 4).hold(Left, 4).hold(Up, 4).press(&[Y]);
    // The options are back at their defaults when the game is continued, and lost.
    let mut rig = rig.restarted(Xonix::new());
    rig.press(&[A, A, A]).hold(Down, 20).hold(Left, 4).hold(Up, 4).hold(Right, 8);
    assert_eq!(rig.phase(), "over");

    let mut rig = rig.restarted(Xonix::new());
    assert_eq!(phase_after(&mut rig, &[A, Down, Down, Down, A]), "scores");
    assert_eq!(rig.console.games[0].scores().best[0].start(), Some(StartingPoint::new(2, 1)));
}
