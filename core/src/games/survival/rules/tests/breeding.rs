//! Laying and hatching.

use super::*;

#[test]
fn each_species_lays_in_its_own_season() {
    for (pair, season) in [("G^ G^", 3), ("L^ L^", 8), ("F^ F^", 4), ("B^ B^", 4), ("V^ V^", 99)] {
        for age in 1..=24 {
            let report = picture(pair).aged(0, 0, age - 1).turn(0, 0);
            assert_eq!(report.laid, age % season == 0, "{pair} at age {age}");
        }
    }
}

#[test]
fn a_mate_is_of_its_own_species_and_shares_a_side() {
    picture(
        "Lv V^
         .  L^",
    )
    .aged(0, 0, 7)
    .after_turn(0, 0)
    .shows(
        ".  V^
         Lv L^",
    );
}

#[test]
fn an_egg_does_not_hatch_in_the_turn_that_it_is_laid() {
    picture("G^ G^ .").aged(1, 0, 2).after_turn(1, 0).shows("G^ G>o .");
}

#[test]
fn a_hatchling_faces_any_way() {
    picture("G^o .").turn_gives_one_of(0, 0, &["G> G^", "G> G>", "G> Gv", "G> G<"]);
}

#[test]
fn a_hatchling_appears_on_any_free_side() {
    picture(
        ". V^  .
         . G>o .
         . .   .",
    )
    .gives_with_equal_odds(
        |world| world.turn(1, 1).hatchling.map(|(Cell { x, y }, _)| format!("{x},{y}")).unwrap(),
        &["0,1", "2,1", "1,2"],
    );
}

#[test]
fn with_no_free_side_the_egg_is_kept_and_no_second_is_laid() {
    let mut world = picture("G^o G^");
    for _ in 0..40 {
        let report = world.turn(0, 0);
        assert_eq!((report.hatchling, report.laid), (None, false));
    }
    world.shows("G^o G^");
}

#[test]
fn one_turn_can_hatch_and_lay() {
    let report = picture("G^ G^o .").aged(1, 0, 2).turn(1, 0);
    assert!(report.hatchling.is_some() && report.laid);
}

#[test]
fn the_hatchling_is_not_that_turns_mate_but_is_company() {
    let report = picture("G^o .").aged(0, 0, 2).turn(0, 0);
    assert!(report.hatchling.is_some() && !report.laid && report.death.is_none());
}

#[test]
fn a_missed_season_is_lost() {
    let mut world = picture("L> . L^").aged(0, 0, 7).after_turn(0, 0).shows(". L> L^");
    assert!(!world.turn(1, 0).laid);
}

#[test]
fn a_hatchling_blocks_its_parent() {
    let mut world = picture("L>o .");
    assert!(matches!(world.turn(0, 0).action, Action::Left | Action::Right));
}

#[test]
fn the_oldest_creature_keeps_its_rhythm() {
    let mut world = picture("G^ G^").aged(0, 0, u16::MAX - 4);
    for age in u32::from(u16::MAX) - 3..u32::from(u16::MAX) + 12 {
        assert_eq!(world.turn(0, 0).laid, age % 3 == 0);
        world = world.changed(0, 0, |creature| Creature { has_egg: false, ..creature });
    }
}
