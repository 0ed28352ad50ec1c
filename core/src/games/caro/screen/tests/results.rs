//! The tally, and the ladder that stands on it.

use super::*;
use crate::games::caro::Rung;

const LEVEL_1: Opponent = Opponent::Level(Level::Beginner);
const FIRST_TALLY: Key = Key { owner: Owner(2), slot: Slot::Extra(0) };

fn results(store: &MemoryStore) -> Rig {
    opened(store, 3)
}

fn ladder(store: &MemoryStore) -> Rig {
    opened(store, 1)
}

fn lose(rig: &mut Rig) -> &mut Rig {
    rig.click_cells("o15").await_reply();
    assert_eq!(rig.field("result"), "O");
    rig
}

#[test]
fn a_win_with_a_hint_or_undo_is_counted_apart_even_after_a_power_cut() {
    let helps: [fn(&mut Rig); 3] =
        [|_| {}, |rig| _ = rig.press(&[X]).await_reply(), |rig| _ = rig.press(&[B]).with_x(Right)];
    for (help, expected) in helps.into_iter().zip([[1, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0]]) {
        let mut rig = playing(&[]).in_position(ABOUT_TO_WIN);
        help(&mut rig);
        let mut rig = continued(&rig.store);
        rig.click_cells("l8").wait(CARD_DELAY.into());
        assert_eq!(results(&rig.store).record(LEVEL_1), expected);
    }
}

#[test]
fn a_game_is_tallied_once_despite_undo_and_restarts() {
    let mut rig = playing(&[]).in_position(ABOUT_TO_LOSE);
    assert!(!lose(&mut rig).store.items.contains_key(&SAVE));
    let mut rig = continued(&rig.press(&[B]).store);
    lose(&mut rig).wait(CARD_DELAY.into()).press(&[Up]).assert_panel_is_whole();

    let mut rig = results(&rig.store);
    assert_eq!(
        rig.state()["levels"][0],
        json!({"won": 0, "won_with_help": 0, "drawn": 0, "lost": 1})
    );
    assert_eq!(rig.press(&[B]).phase(), "menu");
}

#[test]
fn the_tally_of_0_1_0_is_carried_over_and_left_as_it_was() {
    // Won, drawn and lost at each level, with 300 as two bytes, and the last game counted.
    let released = [3, 1, 2, 0, 0, 0, 0xac, 0x02, 0, 7, 1, 9, 12];
    let mut rig = playing(&[]);
    rig.store.items.insert(FIRST_TALLY, released.into());
    assert_eq!(results(&rig.store).record(LEVEL_1), [3, 0, 1, 2]);

    let store = rig.in_position(ABOUT_TO_WIN).click_cells("l8").store.clone();
    let rig = results(&store);
    assert_eq!(rig.record(LEVEL_1), [4, 0, 1, 2]);
    assert_eq!(rig.record(Opponent::Level(Level::Strongest)), [300, 0, 0, 7]);
    assert_eq!(store.items[&FIRST_TALLY], released);
}

#[test]
fn each_win_climbs_one_rung_and_the_rung_is_remembered() {
    let mut store = MemoryStore::default();
    for rung in 1..=10 {
        let mut rig = ladder(&store);
        assert_eq!((rig.phase(), rig.field("rung")), ("ladder".into(), rung.to_string()));
        let mut rig = rig.press(&[A]).in_position(ABOUT_TO_WIN);
        assert_eq!(rig.field("rung"), rung.to_string());
        rig.click_cells("l8").go_on();
        assert_eq!(
            (rig.phase(), rig.field("rung")),
            ("ladder".into(), (rung + 1).min(10).to_string())
        );
        store = rig.store;
    }
    assert_eq!(results(&store).record(LEVEL_1), [0; 4]);
}

#[test]
fn a_loss_stays_on_the_rung_and_a_higher_one_is_refused() {
    let mut rig = playing(&[("mode", "ladder")]).in_position(ABOUT_TO_LOSE);
    assert_eq!(lose(&mut rig).go_on().field("reached"), "1");
    assert_eq!(rig.state()["rungs"][0]["lost"], 1);
    assert_eq!(rig.press(&[Up, A]).phase(), "ladder");
    assert_eq!(rig.press(&[B]).phase(), "menu");
}

#[test]
fn a_lower_rung_can_be_played_again_by_a_click() {
    let mut rig = playing(&[("rung", "4")]).in_position(ABOUT_TO_WIN);
    rig.press(&[B]).with_x(Right).click_cells("l8").go_on();
    assert_eq!(rig.field("reached"), "5");
    assert_eq!(rig.click(100, 195).field("rung"), "2");
    rig.press(&[A]).await_reply();
    assert_eq!(rig.moves().len(), 2);
}

#[test]
fn whenever_the_power_fails_a_win_on_the_ladder_counts_exactly_once() {
    let mut rig = playing(&[("mode", "ladder")]).in_position(ABOUT_TO_WIN);
    let before = rig.store.clone();
    // The win makes two writes: the tally, and then the removal of Continue.
    let mut between = rig.click_cells("l8").store.clone();
    assert_eq!(between.writes, before.writes + 2);
    between.items.insert(SAVE, before.items[&SAVE].clone());
    for cut in [before, between] {
        let rig = ladder(&continued(&cut).click_cells("l8").store);
        assert_eq!(rig.record(Opponent::Rung(Rung::FIRST)), [1, 0, 0, 0]);
        assert_eq!(rig.field("reached"), "2");
    }
}
