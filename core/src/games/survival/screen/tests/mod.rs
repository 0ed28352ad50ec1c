use std::{format, vec::Vec};

use serde_json::json;

use super::*;

mod editing;
mod in_rust;
use crate::{
    Random,
    games::survival::{
        Action, BUILT_IN, Body, Turn, Virus,
        look::drawing::Board,
        program::{
            Program,
            tests::{document, program},
        },
    },
    geometry::{Cell, GridSize},
    input::{
        Button,
        Button::{A, B, Down, Left, Right, Up, X, Y},
    },
    saves::{Key, MAX_ITEM_BYTES, Slot},
    testing::{MemoryStore, Rig},
};

fn playing(options: &[(&str, &str)]) -> Rig {
    Rig::playing(Survival::new(), 1, options)
}

fn round(rig: &Rig) -> u32 {
    rig.game::<Survival>().world.round()
}

fn saved(game: &Survival) -> Vec<u8> {
    let mut buffer = [0; MAX_ITEM_BYTES];
    let mut writer = Writer::new(&mut buffer);
    game.save(&mut writer).unwrap();
    writer.written().to_vec()
}

fn key(slot: Slot) -> Key {
    Key { owner: INFO.owner(), slot }
}

fn store_with(programs: impl IntoIterator<Item = Program>) -> MemoryStore {
    let items = (0..).zip(programs).map(|(slot, it)| (key(Slot::Document(slot)), document(&it)));
    MemoryStore { items: items.collect(), ..MemoryStore::default() }
}

/// A new game on a console that was switched on with `store`.
fn started(game: Survival, store: MemoryStore, options: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::with_store(game, 1, store);
    for (name, value) in options {
        rig.console.set_option("survival", name, value).unwrap();
    }
    rig.console.start("survival").unwrap();
    rig
}

struct Guest(&'static str);

impl Species for Guest {
    fn species_name(&self) -> &str {
        self.0
    }

    fn one_turn(&self, turn: &mut Turn<'_>) -> Action {
        turn.left_or_right()
    }
}

/// All sixteen species, with the longest names and lines, on every cell but four.
fn fullest() -> Rig {
    let code = "ifnotwall 128;".repeat(127) + "left";
    let store = store_with((0..8).map(|slot| program(&format!("{slot}{}", "ế".repeat(21)), &code)));
    let game = Survival::with_species(&[&Guest("One"), &Guest("Two"), &Guest("Three")]);
    started(game, store, &[("size", "22x22"), ("each", "30"), ("rules", "darwin")])
}

#[test]
fn a_run_goes_at_four_rounds_a_second() {
    let mut rig = playing(&[]);
    let counts = json!({"Virus": 10, "Germ": 10, "Lion": 10, "Falcon": 10, "Butterfly": 10});
    assert_eq!((&rig.wait(1).state()["counts"], rig.phase().as_str()), (&counts, "playing"));
    assert_eq!(round(rig.wait(119)), 8);
}

#[test]
fn it_can_be_slowed_and_sped_up() {
    let rounds_in_a_second = |presses: &[Button]| {
        let mut rig = playing(&[("each", "6")]);
        let before = round(rig.press(presses));
        round(rig.wait(60)) - before
    };
    assert_eq!(
        [&[Left; 4][..], &[Left], &[Right], &[Right; 2]].map(rounds_in_a_second),
        [1, 2, 8, 15]
    );
}

#[test]
fn a_pause_is_still_and_x_plays_one_round() {
    let mut rig = playing(&[]);
    rig.wait(30).press(&[A]).wait(30);
    assert_eq!((round(&rig), rig.phase().as_str(), rig.pixels_sent), (2, "paused", 0));
    assert_eq!((round(rig.press(&[X]).wait(30)), rig.phase().as_str()), (3, "paused"));
    assert_eq!((round(rig.press(&[A]).wait(30)), rig.phase().as_str()), (5, "playing"));
}

#[test]
fn it_stops_on_the_result_and_can_be_watched_on() {
    let mut rig = playing(&[("size", "8x8"), ("each", "5")]);
    rig.press(&[Right; 4]).wait(200);
    let (end, winner) = (round(&rig), rig.state()["winner"].clone());
    assert!(rig.phase() == "over" && winner.is_string() && round(rig.wait(20)) == end);
    rig.press(&[X]).wait(50);
    assert_eq!(
        (round(&rig), rig.phase().as_str(), &rig.state()["winner"]),
        (end + 52, "playing", &winner)
    );
}

#[test]
fn an_undecided_run_stops_at_the_limit() {
    let store = store_with([program("Rock", "infect"), program("Stone", "infect")]);
    let mut rig = Rig::with_store(Survival::new(), 1, store);
    open_species_page(&mut rig).press(&[A, Down, A, Down, A, Down, A, Down, A, B, Up, A]);
    rig.console.start("survival").unwrap();
    rig.press(&[Right; 4]).wait(520);
    assert_eq!(
        (round(&rig), rig.phase().as_str(), &rig.state()["winner"]),
        (500, "over", &json!(null))
    );
    assert_eq!(round(rig.press(&[X]).wait(10)), 512);
}

#[test]
fn more_creatures_than_cells_are_refused() {
    let mut options = Options::defaults(&[SIZE, EACH, RULES]);
    options.set("size", "5x5").and(options.set("each", "5")).unwrap();
    assert_eq!(Survival::new().check_options(&options), Ok(()));
    options.set("each", "6").unwrap();
    assert!(Survival::new().check_options(&options).is_err());
}

#[test]
fn the_cursor_finds_a_creature_and_follows_it() {
    let mut rig =
        started(Survival::new(), store_with([program("Walker", "hop")]), &[("each", "2")]);
    let world = rig.game::<Survival>().world.view();
    let is_free = |cell: Cell| world.size().contains(cell) && world.at(cell).is_none();
    let mut creatures = world.creatures().collect::<Vec<_>>().into_iter();
    let (cell, _, walker) = creatures
        .find(|(cell, id, it)| id.index() == 5 && is_free(cell.step(it.heading())))
        .unwrap();
    let pixel = Board::of(world.size()).layer.area_of(cell).center();

    rig.press(&[A, Down]);
    let game = rig.game::<Survival>();
    assert!(game.world.view().at(game.playback.cursor.unwrap()).is_some());
    rig.click(pixel.x, pixel.y).press(&[X]);
    assert_eq!(rig.game::<Survival>().playback.cursor, Some(cell.step(walker.heading())));
}

#[test]
fn the_inspector_shows_the_last_action_and_its_line_and_a_save_keeps_them() {
    let code =
        format!("hop;left;right;reverse;wait;{}reverse", "ifenemy within 99 128;".repeat(122));
    let mut rig = Rig::with_store(Survival::new(), 1, store_with([program("Dancer", &code)]));
    open_species_page(&mut rig).press(&[A, Down, A, Down, A, Down, A, Down, A, B, Up, A]);
    rig.console.start("survival").unwrap();
    let last = |rig: &Rig| {
        let game = rig.game::<Survival>();
        let last = game.last_turns.at(game.playback.cursor.unwrap());
        (last.action, last.line)
    };
    assert_eq!(last(rig.press(&[A, Down])), (None, 0));
    // A species that is alone has won after a round, and is watched on.
    rig.press(&[X, X, A]);
    assert_eq!(last(&rig), (Some(Action::Step), 1));
    let actions = [Action::Left, Action::Right, Action::Reverse, Action::Wait, Action::Reverse];
    for (action, line) in actions.into_iter().zip([2, 3, 4, 5, 128]) {
        assert_eq!(last(rig.press(&[X]).wait(2)), (Some(action), line));
    }

    let mut continued = Rig::with_store(Survival::new(), 2, rig.press(&[Y]).store.clone());
    continued.console.resume("survival", &mut continued.store).unwrap();
    assert_eq!(last(&continued), (Some(Action::Reverse), 128));
}

#[test]
fn the_inspector_shows_a_forced_attack_with_no_line_and_its_victim_as_new() {
    let mut rig = playing(&[("size", "5x5"), ("each", "5")]);
    rig.press(&[X]);
    let game = rig.game::<Survival>();
    let world = game.world.view();
    let last = |cell| game.last_turns.at(cell);
    assert!(world.creatures().all(|(cell, _, it)| last(cell).action.is_none() == (it.age() == 0)));
    let (attacker, ..) =
        world.creatures().find(|it| last(it.0).action == Some(Action::Attack)).unwrap();
    assert_eq!(last(attacker).line, 0);
    let pixel = Board::of(world.size()).layer.area_of(attacker).center();
    rig.click(pixel.x, pixel.y).wait(1);
}

fn open_species_page(rig: &mut Rig) -> &mut Rig {
    rig.console.open_page("survival", 0).unwrap();
    assert_eq!(rig.phase(), "species");
    rig
}

#[test]
fn the_species_page_chooses_who_starts_and_is_remembered() {
    let mut rig = Rig::new(Survival::new(), 1);
    open_species_page(&mut rig).press(&[A, Down, Right, Right, Down, Left, B, Up, A]);
    let mut again = started(Survival::new(), rig.store.clone(), &[("each", "4")]);
    assert_eq!(
        again.wait(1).state()["counts"],
        json!({"Germ": 12, "Lion": 9, "Falcon": 4, "Butterfly": 4})
    );
}

#[test]
fn the_species_page_asks_before_it_is_left_with_changes() {
    let mut rig = Rig::new(Survival::new(), 1);
    let total = |rig: &Rig| rig.game::<Survival>().world.roster().total(10);
    assert_eq!(open_species_page(&mut rig).press(&[Right, Left, B]).phase(), "menu");
    assert_eq!(open_species_page(&mut rig).press(&[Right, B, B]).phase(), "species");
    assert_eq!((total(rig.press(&[B, Up, A])), rig.phase().as_str()), (51, "menu"));
    open_species_page(&mut rig).press(&[X, Down, A, B, Down, A]);
    assert_eq!((total(&rig), rig.phase().as_str()), (51, "menu"));
    assert_eq!(total(&rig.restarted(Survival::new())), 51);
}

#[test]
fn the_demo_has_the_built_in_five_whoever_was_left_out() {
    let mut game = Survival::new();
    game.use_document(&document(&program("Rover", "hop"))).unwrap();
    game.world.roster_mut().choose_count(0, Some(0));
    assert!(game.start_demo(1));
    let world = game.world.view();
    assert!(world.all_species().map(|(id, _)| world.population(id)).eq([10; 5]));
    assert!(!Survival::with_only(&[&Guest("One")]).start_demo(1));
}

#[test]
fn counts_that_leave_nobody_in_are_set_aside_until_their_species_is_back() {
    let mut rig = Rig::with_store(Survival::new(), 1, store_with([program("Rover", "hop")]));
    open_species_page(&mut rig).press(&[A, Down, A, Down, A, Down, A, Down, A, B, Up, A]);
    let mut store = rig.store.clone();
    let rover = store.items.remove(&key(Slot::Document(0))).unwrap();

    let mut rig = started(Survival::new(), store, &[]);
    let counts = json!({"Virus": 10, "Germ": 10, "Lion": 10, "Falcon": 10, "Butterfly": 10});
    assert_eq!(rig.wait(1).state()["counts"], counts);
    rig.console.use_document("survival", &rover).unwrap();
    rig.console.start("survival").unwrap();
    assert_eq!(rig.wait(1).state()["counts"], json!({"Rover": 10}));
}

#[test]
fn the_species_page_neither_overfills_nor_empties_the_world() {
    let mut rig = Rig::new(Survival::new(), 1);
    rig.console.set_option("survival", "size", "8x8").unwrap();
    let total = |rig: &Rig| rig.game::<Survival>().world.roster().total(10);
    assert_eq!(total(open_species_page(&mut rig).hold(Right, 120)), 64);
    assert_eq!(total(rig.press(&[A, Down, A, Down, A, Down, A, Down, A])), 10);
    assert_eq!(total(rig.press(&[X])), 50);
    // Options can still overfill it, and then the page says so in words that fit.
    rig.console.set_option("survival", "size", "5x5").unwrap();
    assert_eq!(total(open_species_page(&mut rig).wait(1)), 50);
}

#[test]
fn only_sound_species_with_names_of_their_own_are_taken() {
    let mut game = Survival::new();
    let named = |name: &str| document(&program(name, "hop"));
    assert_eq!(game.document_name(&named("Rover")), Name::new("Rover"));
    assert_eq!((game.document_name(&named("LION")), game.document_name(&[1, 0])), (None, None));
    for number in 0..8 {
        assert_eq!(game.use_document(&named(&format!("{number}"))), Ok(()));
        assert!(game.use_document(&named(&format!("{number}"))).is_err());
    }
    assert!(game.use_document(&named("Ninth")).is_err());
}

#[test]
fn a_continued_game_goes_on_as_the_unbroken_one() {
    let mut rig = playing(&[("size", "22x22"), ("each", "90")]);
    rig.press(&[Right; 4]).wait(1);
    while !rig.game::<Survival>().world.is_mid_round() {
        rig.wait(1);
    }
    rig.press(&[Y]);
    let mut continued = Rig::with_store(Survival::new(), 2, rig.store.clone());
    continued.console.resume("survival", &mut continued.store).unwrap();
    for rig in [&mut rig, &mut continued] {
        rig.wait(2).press(&[Y]).wait(40).press(&[B]).wait(40);
    }
    assert_eq!(saved(continued.game()), saved(rig.game()));
    assert!(continued.panel == rig.panel && round(&rig) > 10);
}

#[test]
fn a_game_whose_species_was_replaced_is_not_continued() {
    let mut rig = started(Survival::new(), store_with([program("Rover", "hop")]), &[]);
    let bytes = saved(rig.wait(40).game());
    let restored_with = |programs: &[Program]| {
        let mut game = Survival::new();
        programs.iter().for_each(|program| game.use_document(&document(program)).unwrap());
        game.restore(&mut Reader::with_version(&bytes, 2))
    };
    assert_eq!(restored_with(&[program("Rover", "left")]), Err(SaveError::Outdated));
    assert_eq!(restored_with(&[]), Err(SaveError::Outdated));
    assert_eq!(restored_with(&[program("Other", "left"), program("Rover", "hop")]), Ok(()));
}

#[test]
fn a_running_game_stops_while_its_species_is_gone() {
    let mut rig = started(Survival::new(), store_with([program("Rover", "hop")]), &[]);
    let rover = rig.wait(20).store.items.remove(&key(Slot::Document(0))).unwrap();
    rig.console.reload(INFO.owner());
    assert_eq!((round(rig.wait(60)), rig.phase().as_str()), (1, "outdated"));
    rig.store.items.insert(key(Slot::Document(5)), rover);
    rig.console.reload(INFO.owner());
    assert_eq!((round(rig.wait(60)), rig.phase().as_str()), (5, "playing"));
}

#[test]
fn a_world_that_a_new_species_would_overfill_is_not_played_again() {
    let mut rig = playing(&[("size", "5x5"), ("each", "5")]);
    rig.store = store_with([program("Rover", "hop")]);
    rig.console.reload(INFO.owner());
    assert_eq!(rig.wait(3000).phase(), "over");
    assert_eq!(rig.press(&[A]).phase(), "menu");
}

#[test]
fn extinction_is_a_result_too() {
    let doomed = |name| {
        let mut species = program(name, "hop");
        species.body = Body::PLAIN.starving_at(1);
        species
    };
    let mut rig = Rig::with_store(Survival::new(), 1, store_with([doomed("A"), doomed("B")]));
    open_species_page(&mut rig).press(&[A, Down, A, Down, A, Down, A, Down, A, B, Up, A]);
    rig.console.set_option("survival", "rules", "darwin").unwrap();
    rig.console.start("survival").unwrap();
    assert_eq!(rig.wait(100).game::<Survival>().world.outcome(), Outcome::Extinct);
    assert_eq!(rig.phase(), "over");
    assert_eq!(rig.wait(300).press(&[X]).phase(), "over", "there is nobody to run on");
}

#[test]
fn every_page_of_help_fits() {
    let mut rig = playing(&[]);
    assert_eq!(rig.press(&[Y, Down, Down, A, Right, Right, Right]).phase(), "help");
}

#[test]
fn the_fullest_game_fits_a_save_and_a_scene() {
    let mut rig = fullest();
    rig.press(&[A, Down, X]).wait(10).press(&[Y]).wait(2).press(&[Y, A]).press(&[Right; 4]);
    let mut largest = 0;
    for frame in 0..400 {
        largest = largest.max(saved(rig.wait(1).game()).len());
        if frame == 200 {
            rig.press(&[B, Y]).wait(2).press(&[Y]);
        }
    }
    // Six bytes a creature and the history, at their fullest, leave this for all else.
    let fixed = saved(fullest().game()).len() - 480 * 6 - 16;
    assert!(largest < MAX_ITEM_BYTES && fixed + 484 * 6 + 896 + 16 * 3 + 32 < MAX_ITEM_BYTES);
}

#[test]
fn a_crowded_round_is_spread_over_several_ticks() {
    let mut rig = fullest();
    rig.press(&[X]);
    assert!(rig.game::<Survival>().world.is_mid_round());
    assert!(!rig.wait(60).game::<Survival>().world.is_mid_round() && round(&rig) == 1);
}

#[test]
fn the_history_spans_a_run_of_any_length() {
    let mut world = World::<_, 400>::new(BUILT_IN);
    world.reset(GridSize::square(20), 5).unwrap();
    world.scatter(&[140, 0, 0, 10]).unwrap();
    let (mut history, mut viruses) = (History::new(), std::vec![140]);
    history.start(&world.view());
    for round in 1..=3000 {
        world.play_round();
        history.record(round, &world.view());
        viruses.push(Virus.num_alive(&world.view()));
    }
    assert_eq!((history.len(), history.last_round()), (94, 93 * 32));
    assert!(
        (0..94).all(|sample| history.population(0, sample).abs_diff(viruses[sample * 32]) <= 2)
    );
}

#[test]
fn a_damaged_save_is_refused_or_can_be_played() {
    let mut rig = playing(&[("size", "6x6"), ("each", "3")]);
    rig.wait(47).press(&[A, Down]);
    let (whole, mut random) = (rig.store.clone(), Random::new(3));
    for _ in 0..300 {
        let mut store = whole.clone();
        let item = store.items.get_mut(&key(Slot::InProgress)).unwrap();
        let place = random.below(item.len() as u32) as usize;
        item[place] = random.below(256) as u8;
        let mut rig = Rig::with_store(Survival::new(), 1, store);
        if rig.console.resume("survival", &mut rig.store).is_ok() {
            rig.press(&[Y, X, B, X]).assert_panel_is_whole();
        }
    }
}

#[test]
fn no_buttons_break_it() {
    for (seed, mut rig) in
        (0..).zip([playing(&[]), playing(&[("size", "5x7"), ("each", "4")]), fullest()])
    {
        let mut random = Random::new(seed);
        for _ in 0..10 {
            rig.mash(&mut random, 300);
            rig.assert_panel_is_whole();
        }
    }
}

#[test]
fn it_fits_its_share_of_the_boards_memory() {
    assert!(size_of::<Survival>() <= 11 * 1024, "{}", size_of::<Survival>());
}
