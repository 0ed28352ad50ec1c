use super::{super::watching::TICKS_TO_EDIT, *};
use crate::{
    display::Point,
    games::survival::{SpeciesId, look::drawing::table_row},
    geometry::Direction::{self, East, North, South},
    input::{Buttons, Input, Pointer},
};

fn empty() -> Rig {
    playing(&[("size", "9x9"), ("mode", "empty")])
}

fn hold_b(rig: &mut Rig) -> &mut Rig {
    rig.hold(B, TICKS_TO_EDIT.into()).wait(1)
}

/// Each creature's column, row, species and heading, in reading order.
fn creatures(rig: &Rig) -> Vec<(i16, i16, usize, Direction)> {
    let world = rig.game::<Survival>().world.view();
    let mut all: Vec<_> = world
        .creatures()
        .map(|(cell, id, it)| (cell.x, cell.y, id.index(), it.heading()))
        .collect();
    all.sort_by_key(|&(x, y, ..)| (y, x));
    all
}

fn pixel_of(x: i16, y: i16) -> Point {
    Board::of(GridSize::square(9)).layer.area_of(Cell::new(x, y)).center()
}

/// Presses the pointer on the first of `points`, and lets go after the last.
fn drag<'a>(rig: &'a mut Rig, points: &[Point]) -> &'a mut Rig {
    for &at in points {
        rig.frame(&Input { pointer: Some(Pointer { at, pressed: true }), ..Input::default() });
    }
    rig.wait(1)
}

#[test]
fn the_menu_starts_an_empty_world_even_if_the_counts_would_overfill_it() {
    let mut rig = Rig::new(Survival::new(), 1);
    rig.console.set_option("survival", "size", "5x5").unwrap();
    assert_eq!(rig.press(&[A, Up, A]).wait(60).phase(), "editing");
    assert_eq!((creatures(&rig), round(&rig)), (std::vec![], 0));
}

#[test]
fn the_pad_places_turns_and_removes() {
    let mut rig = empty();
    rig.press(&[A, A, Right, X, X, A, Down, A, A]);
    assert_eq!(creatures(&rig), [(4, 4, 0, East), (5, 4, 2, East), (5, 5, 2, South)]);
    rig.press(&[X, X, X, Up, A, A]);
    assert_eq!(creatures(&rig), [(4, 4, 0, East), (5, 5, 2, South)]);
    rig.press(&[X, A]);
    assert_eq!(creatures(&rig)[1], (5, 4, 0, South), "after the eraser comes the first species");
}

#[test]
fn holding_a_places_a_row_and_turns_nobody_on_the_way() {
    let mut rig = empty();
    rig.press(&[Right, Right, X, A, Left, Left, X]).hold(A, 1);
    rig.hold(Buttons::from(A).with(Right), 60);
    let row = [(4, 2), (5, 2), (6, 1), (7, 2), (8, 2)].map(|(x, species)| (x, 4, species, North));
    assert_eq!(creatures(&rig), row);
}

#[test]
fn the_pointer_does_all_of_it_too() {
    let mut rig = empty();
    drag(&mut rig, &[table_row(3, 5).center()]);
    drag(&mut rig, &[pixel_of(0, 0), pixel_of(0, 0), pixel_of(1, 0), pixel_of(2, 0)]);
    drag(&mut rig, &[pixel_of(2, 0); 20]);
    assert_eq!(creatures(&rig), [(0, 0, 3, North), (1, 0, 3, North), (2, 0, 3, East)]);
    drag(rig.click(210, 212), &[pixel_of(0, 0), pixel_of(1, 0)]);
    assert_eq!(creatures(&rig), [(2, 0, 3, East)]);
    assert_eq!(rig.press(&[B]).phase(), "paused");
    assert_eq!(rig.click(120, 9).phase(), "editing");
}

#[test]
fn only_a_long_b_in_a_pause_opens_it_and_a_short_one_is_still_the_graph() {
    let mut rig = playing(&[]);
    let view = |rig: &Rig| (rig.phase(), rig.game::<Survival>().playback.shows_graph);
    assert_eq!(view(hold_b(&mut rig).click(120, 9)), ("playing".into(), true));
    let nearly = u32::from(TICKS_TO_EDIT) - 1;
    assert_eq!(view(rig.press(&[A]).hold(B, nearly).wait(1)), ("paused".into(), false));
    assert_eq!(view(hold_b(rig.press(&[B]))), ("editing".into(), false));
    assert_eq!(view(hold_b(&mut rig)), ("paused".into(), false));
}

#[test]
fn a_run_that_is_not_changed_goes_on_as_its_seed_says() {
    let mut rig = playing(&[]);
    hold_b(rig.wait(50).press(&[A])).press(&[X, Down, Left, B, A]).wait(300).press(&[A]);
    let mut world = World::<_, 400>::new(BUILT_IN);
    world.reset(GridSize::square(20), 1).and_then(|()| world.scatter(&[10; 5])).unwrap();
    world.play(round(rig.wait(5)));
    assert!(world.round() > 20);
    assert!(world.view().creatures().eq(rig.game::<Survival>().world.view().creatures()));
}

#[test]
fn a_made_world_plays_by_the_rules_to_its_result() {
    let mut rig = empty();
    // A Lion that faces a Virus's back takes it at once.
    rig.press(&[A, Down, X, X, A, B]);
    let history = &rig.game::<Survival>().history;
    assert_eq!([0, 1, 2].map(|species| history.population(species, 0)), [1, 0, 1]);
    assert_eq!(rig.press(&[X]).phase(), "over");
    assert_eq!(rig.state()["winner"], "Lion");
    assert_eq!(rig.press(&[A]).phase(), "editing", "playing again is another empty world");
}

#[test]
fn a_species_that_is_left_alone_is_watched_until_it_gets_a_rival() {
    let mut rig = empty();
    assert_eq!(rig.press(&[A, B, A]).wait(60).phase(), "playing");
    assert_eq!(rig.state()["winner"], "Virus");
    hold_b(rig.press(&[A])).press(&[Down, X, X, A, B]);
    assert_eq!(rig.state()["winner"], json!(null));
    assert_eq!(rig.press(&[X]).phase(), "over");
    assert_eq!(rig.state()["winner"], "Lion");
}

#[test]
fn a_world_that_is_left_empty_ends_as_extinct() {
    let mut rig = empty();
    assert_eq!(rig.press(&[B, B, B, X]).phase(), "over");
    assert_eq!(rig.game::<Survival>().world.outcome(), Outcome::Extinct);
}

#[test]
fn a_made_world_is_saved_from_the_editor_and_on_leaving_it() {
    for (last, phase) in [(Y, "editing"), (B, "paused")] {
        let mut rig = empty();
        rig.press(&[A, A, Left, Left, X, X, X, A, Up, A, last]);
        let mut continued = rig.restarted(Survival::new());
        continued.console.resume("survival", &mut continued.store).unwrap();
        assert_eq!(continued.press(&[Y]).phase(), phase);
        assert_eq!((creatures(&continued), creatures(&rig).len()), (creatures(&rig), 3));
        if last == Y {
            rig.press(&[Y, B]);
            continued.press(&[B]);
        }
        for rig in [&mut rig, &mut continued] {
            rig.press(&[A]).wait(90);
        }
        assert_eq!(saved(continued.game()), saved(rig.game()));
    }
}

#[test]
fn a_new_creature_has_no_last_action() {
    let mut rig = empty();
    hold_b(rig.press(&[A, B, X])).press(&[X; 5]).press(&[A, X, A]);
    assert_eq!(rig.game::<Survival>().last_turns.at(Cell::new(4, 4)).action, None);
}

#[test]
fn no_buttons_break_it_or_its_counts() {
    let mut crowded = fullest();
    assert_eq!(hold_b(crowded.press(&[A])).phase(), "editing");
    for (seed, mut rig) in (0..).zip([empty(), crowded]) {
        let mut random = Random::new(seed);
        for _ in 0..150 {
            let button = random.pick(&[A, A, X, Up, Down, Left, Right]).unwrap();
            rig.press(&[button]).click(random.below(240) as i32, random.below(220) as i32);
            let (all, world) = (creatures(&rig), rig.game::<Survival>().world.view());
            let count = |id: SpeciesId| all.iter().filter(|it| it.2 == id.index()).count() as u32;
            assert!(world.all_species().all(|(id, _)| world.population(id) == count(id)));
        }
        assert_eq!(rig.phase(), "editing");
        rig.assert_panel_is_whole();
        rig.mash(&mut random, 300);
    }
}
