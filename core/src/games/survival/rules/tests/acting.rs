//! Attacking, walking, hunger and death.

use super::*;

#[test]
fn a_virus_and_a_germ_turn_right() {
    picture("V^ .").after_turn(0, 0).shows("V> .").after_turn(0, 0).shows("Vv .");
    picture("G< G^").after_turn(0, 0).shows("G^ G^");
}

#[test]
fn every_species_must_attack_and_the_victim_takes_its_heading() {
    picture("V> L^").after_turn(0, 0).shows("V> V>");
    picture("G> L^").after_turn(0, 0).shows("G> G>");
    picture("L> Fv").after_turn(0, 0).shows("L> L>");
    picture("Bv F<").after_turn(1, 0).shows("F< F<");
    picture("B> V<").after_turn(0, 0).shows("B> B>");
}

#[test]
fn a_victim_loses_its_egg_age_and_hunger() {
    let after = picture("L> F^o").aged(1, 0, 9).hungry(1, 0, 3).after_turn(0, 0).shows("L> L>");
    assert_eq!(after.at(1, 0), Creature::new(Direction::East));
}

#[test]
fn under_darwin_the_built_in_still_attack_but_the_victim_keeps_its_heading() {
    picture("L> F^").under(Rules::Darwin).after_turn(0, 0).shows("L> L^");
}

#[test]
fn nobody_attacks_its_own_kind() {
    picture("V> V^").after_turn(0, 0).shows("Vv V^");
}

#[test]
fn a_lion_steps_when_it_can() {
    picture("L> . .").after_turn(0, 0).shows(". L> .");
}

#[test]
fn a_blocked_lion_turns_either_way() {
    picture(". L>").turn_gives_one_of(1, 0, &[". L^", ". Lv"]);
    picture("L> L>").turn_gives_one_of(0, 0, &["L^ L>", "Lv L>"]);
}

struct Stubborn(Action);

impl Species for Stubborn {
    fn species_name(&self) -> &str {
        "Stubborn"
    }

    fn one_turn(&self, _: &mut Turn<'_>) -> Action {
        self.0
    }
}

#[test]
fn the_world_refuses_what_is_impossible() {
    for action in [Action::Step, Action::Attack] {
        for before in [". P>", "P> P^"] {
            let species = Stubborn(action);
            let mut world = Picture::with(&species, before);
            assert_eq!(world.turn(i16::from(before == ". P>"), 0).action, Action::Wait);
            world.shows(before);
        }
    }
}

#[test]
fn a_species_from_outside_must_attack_too() {
    Picture::with(&Stubborn(Action::Left), "P> V^").after_turn(0, 0).shows("P> P>");
}

#[test]
fn an_attack_stills_hunger_and_anything_else_adds_to_it() {
    assert_eq!(picture("L> V^").hungry(0, 0, 7).after_turn(0, 0).at(0, 0).hunger(), 0);
    assert_eq!(picture("L> .").hungry(0, 0, 3).after_turn(0, 0).at(1, 0).hunger(), 4);
}

#[test]
fn each_species_looks_starving_for_two_turns_and_dies_at_its_limit() {
    for (creature, species, limit) in [("L^", 2, 8), ("F^", 3, 6), ("B^", 4, 6)] {
        let mut world = picture(creature);
        for hunger in 1..limit {
            assert_eq!(world.turn(0, 0).death, None);
            assert_eq!(BUILT_IN[species].body().is_starving(world.at(0, 0)), hunger >= limit - 2);
        }
        assert_eq!(world.turn(0, 0).death, Some(Death::Starved));
        world.shows(".");
    }
}

#[test]
fn a_virus_never_starves() {
    let world = picture("V^").hungry(0, 0, u8::MAX).after_turn(0, 0).shows("V>");
    assert!(!Virus.body().is_starving(world.at(0, 0)));
}

#[test]
fn an_egg_dies_with_its_carrier() {
    picture("L^o").hungry(0, 0, 7).after_turn(0, 0).shows(".");
}

#[test]
fn a_germ_with_no_germ_at_its_side_dies_lonely() {
    let mut world = picture(
        "G^ .  G^
         V^ G^ .",
    );
    assert_eq!(world.turn(1, 1).death, Some(Death::Lonely));
    world.shows(
        "G^ . G^
         V^ . .",
    );
}

#[test]
fn a_germ_among_four_germs_dies_crowded() {
    let mut world = picture(
        ".  G^ .
         G^ G^ G^
         .  G^ .",
    );
    assert_eq!(world.turn(1, 1).death, Some(Death::Crowded));
}

#[test]
fn the_edge_does_not_crowd_a_germ() {
    let mut world = picture(
        "G^ G^ G^
         .  G^ .",
    );
    assert_eq!(world.turn(1, 0).death, None);
}

#[test]
fn a_germ_that_converts_its_fourth_neighbour_is_crowded_at_once() {
    picture(
        ".  L> .
         G^ G^ G^
         .  G^ .",
    )
    .after_turn(1, 1)
    .shows(
        ".  G^ .
         G^ .  G^
         .  G^ .",
    );
}
