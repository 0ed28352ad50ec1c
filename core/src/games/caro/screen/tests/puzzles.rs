use super::{super::players::Help, *};
use crate::{
    games::caro::{Outcome, Puzzle},
    geometry::Cell,
};

fn list(store: &MemoryStore) -> Rig {
    opened(store, 2)
}

fn place(rig: &mut Rig, cell: Cell) -> &mut Rig {
    rig.click_cells(&CellName(cell).to_string()).await_reply();
    rig
}

/// Plays the first move of a win in 2, and then whichever cell makes five.
fn solve_unaided(rig: &mut Rig) -> &mut Rig {
    let index = rig.state()["puzzle"].as_u64().unwrap() as usize - 1;
    let board = place(rig, Puzzle::get(index).unwrap().solution()).board().clone();
    let wins = |&cell: &_| board.clone().play(cell).is_ok_and(|end| end != Outcome::Open);
    place(rig, board.size().cells().find(wins).unwrap())
}

fn waste_a_move(rig: &mut Rig) -> &mut Rig {
    let corner = rig.board().size().cells().find(|&cell| rig.board().stone_at(cell).is_none());
    place(rig, corner.unwrap())
}

#[test]
fn the_list_is_steered_by_buttons_and_by_clicks() {
    let mut rig = list(&MemoryStore::default());
    assert_eq!((rig.phase(), rig.field("puzzle")), ("puzzles".into(), "1".into()));
    assert_eq!(rig.press(&[Down, Right, Right, Right]).field("puzzle"), "8");
    assert_eq!(rig.press(&[Right]).field("puzzle"), "21");
    assert_eq!(rig.press(&[X]).field("puzzle"), "37");
    assert_eq!(rig.click(220, 45).field("puzzle"), "101");
    assert_eq!((rig.click(200, 200).phase(), rig.field("puzzle")), ("puzzle".into(), "112".into()));
    assert_eq!(rig.press(&[B]).phase(), "puzzles");
    assert_eq!(rig.press(&[B]).phase(), "menu");
}

#[test]
fn a_solved_puzzle_outlasts_a_power_cut_and_leaves_continue_alone() {
    let game = playing(&[FRIEND]).press(&[A]).store.clone();
    let mut rig = list(&game);
    assert_eq!(solve_unaided(rig.press(&[A])).field("attempt"), "solved");
    assert_eq!(rig.store.writes, game.writes + 1, "one write, so a cut leaves the old or the new");

    let restarted = list(&rig.store);
    assert_eq!(["solved", "puzzle"].map(|name| restarted.field(name)), ["[1]", "2"]);
    assert_eq!(continued(&rig.store).moves(), ["h8"]);
    assert_eq!((rig.go_on().field("puzzle"), rig.field("attempt")), ("2".into(), "open".into()));
}

#[test]
fn a_move_that_does_not_win_in_time_fails_and_can_be_undone_or_retried() {
    let mut rig = playing(&[("puzzle", "1")]);
    let start = rig.moves();
    for way_back in [B, A] {
        assert_eq!(waste_a_move(&mut rig).field("attempt"), "failed");
        assert_eq!(rig.wait(CARD_DELAY.into()).field("solved"), "[]");
        assert_eq!(rig.press(&[way_back]).moves(), start);
        assert_eq!(rig.field("moves_left"), "2");
    }
    assert_eq!(solve_unaided(&mut rig).field("helped"), "false");
}

#[test]
fn hints_solve_a_puzzle_which_is_marked_apart_until_it_is_solved_without() {
    let best = |rig: &Rig| list(&rig.store).game::<Caro>().solved.best(1);
    let mut rig = playing(&[("puzzle", "2")]);
    while rig.field("attempt") == "open" {
        rig.press(&[X]).await_reply();
        rig.press(&[A]).await_reply();
    }
    assert_eq!(best(&rig), Some(Help::Used));
    assert_eq!(best(solve_unaided(rig.press(&[Y, A]))), Some(Help::Unused));
}

#[test]
fn two_windows_keep_each_others_solved_puzzles() {
    let [mut first, mut second] = ["1", "3"].map(|number| playing(&[("puzzle", number)]));
    second.store = solve_unaided(&mut first).store.clone();
    assert_eq!(list(&solve_unaided(&mut second).store).field("solved"), "[1,3]");
}

#[test]
fn a_move_that_is_neither_proved_nor_refuted_is_doubted_and_gets_no_hint() {
    // Most wasted moves are refuted. The longest puzzles leave the referee most to search.
    let doubted = (1..=Puzzle::COUNT).rev().find_map(|number| {
        let mut rig = playing(&[("puzzle", &number.to_string())]);
        (waste_a_move(&mut rig).field("attempt") == "doubtful").then_some(rig)
    });
    let mut rig = doubted.unwrap();
    rig.press(&[X]).await_reply();
    assert_eq!(["hint", "helped"].map(|name| rig.field(name)), ["null", "false"]);
    assert_eq!(rig.press(&[B]).field("attempt"), "open");
}
