//! Falcons and Butterflies.

use super::*;

#[test]
fn a_falcon_steps_toward_the_nearest_of_another_species() {
    picture("V^ . . F> . L^").after_turn(3, 0).shows("V^ . . . F> L^");
    picture("F^ F> . . V^").after_turn(1, 0).shows("F^ . F> . V^");
}

#[test]
fn a_butterfly_steps_toward_the_nearest_other_butterfly() {
    picture("V^ B> . . B^").after_turn(1, 0).shows("V^ . B> . B^");
}

#[test]
fn a_step_that_gains_nothing_is_a_turn_to_the_nearer_side() {
    picture(
        ". .  . .
         . F^ . V^",
    )
    .after_turn(1, 1)
    .shows(
        ". .  . .
         . F> . V^",
    );
}

#[test]
fn a_blocked_flier_turns_to_the_nearer_side() {
    picture(
        "V^ .
         .  F^
         .  F^",
    )
    .after_turn(1, 2)
    .shows(
        "V^ .
         .  F^
         .  F<",
    );
}

#[test]
fn distance_is_as_the_crow_flies() {
    // By steps the Virus is nearer, 3 to 4; by squares the Lion is, 8 to 9.
    picture(
        "V^ . . Fv . .
         .  . . F^ . .
         .  . . .  . L^",
    )
    .turn_gives_one_of(
        3,
        0,
        &["V^ . . F> . .
           .  . . F^ . .
           .  . . .  . L^"],
    );
}

#[test]
fn equally_near_targets_have_equal_odds() {
    picture("V^ . F^ . L^").turn_gives_one_of(2, 0, &["V^ . F< . L^", "V^ . F> . L^"]);
}

#[test]
fn with_its_target_behind_it_turns_either_way_even_toward_the_edge() {
    picture("V^ . F> .").turn_gives_one_of(2, 0, &["V^ . F^ .", "V^ . Fv ."]);
}

#[test]
fn with_no_target_it_turns_and_never_steps() {
    picture("F> .").turn_gives_one_of(0, 0, &["F^ .", "Fv ."]);
}

#[test]
fn a_tie_goes_to_the_one_side_that_holds_another_species() {
    picture("V^ B^ .").turn_gives_one_of(1, 0, &["V^ B< ."]);
    picture(". B^ V^").turn_gives_one_of(1, 0, &[". B> V^"]);
    picture("V^ B^ L^").turn_gives_one_of(1, 0, &["V^ B< L^", "V^ B> L^"]);
}

#[test]
fn the_target_is_chosen_after_hatching() {
    // The hatchling, on the one free side, is nearer than the Butterfly to the west.
    picture("B^ V^ B^o .")
        .gives_with_equal_odds(|world| world.turn(2, 0).action.word().into(), &["right"]);
}
