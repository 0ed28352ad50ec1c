use std::vec::Vec;

use super::*;

const BAY: &str = "###P####
                   #......#
                   #......#
                   #......#
                   #.....e#
                   ########";

#[test]
fn the_field_starts_as_874_cells_of_sea_in_a_ring_with_the_player_on_top() {
    let world = World::new(Setup::default(), 1);
    for cell in FIELD_SIZE.cells() {
        let is_ring = [0, 39].contains(&cell.x) || [0, 24].contains(&cell.y);
        assert_eq!(world.ground(cell), Some(if is_ring { Ground::Land } else { Ground::Sea }));
    }
    assert_eq!(world.field.count(Ground::Sea), 874);
    assert_eq!((world.player(), world.percent(), world.lives()), (Cell::new(20, 0), 0, 3));
}

#[test]
fn it_steps_at_once_and_then_every_four_frames() {
    let mut scene = Scene::open_sea();
    scene.tap("E");
    let columns: Vec<i16> =
        (0..9).map(|_| scene.hold(Some(Direction::East), 1).world.player().x).collect();
    assert_eq!(columns, [21, 21, 21, 21, 22, 22, 22, 22, 23]);
}

#[test]
fn tapping_is_no_faster_than_holding() {
    let mut scene = Scene::open_sea();
    for _ in 0..10 {
        scene.tap("E").hold(Some(Direction::East), 1).wait(1);
    }
    assert_eq!(scene.world.player().x, 25);
}

#[test]
fn on_land_it_moves_only_while_a_direction_is_held() {
    Scene::new("#P#####").go("EE").wait(40).shows("###P###");
}

#[test]
fn it_never_leaves_the_field() {
    let mut scene = Scene::open_sea();
    for (way, corner) in [("N", (20, 0)), ("E", (39, 0)), ("S", (39, 24)), ("W", (0, 24))] {
        assert_eq!(scene.go(&way.repeat(50)).world.player(), Cell::new(corner.0, corner.1));
    }
    assert_eq!(scene.go(&"N".repeat(50)).world.player(), Cell::new(0, 0));
}

#[test]
fn at_sea_it_keeps_going_and_leaves_a_trail() {
    Scene::new(BAY).go("S").wait(8).shows(
        "########
         #..+...#
         #..+...#
         #..P...#
         #.....e#
         ########",
    );
}

#[test]
fn turns_queue_up_and_each_step_takes_one() {
    Scene::new(BAY).go("S").tap("ESWSW").wait(24).shows(
        "########
         #..++..#
         #..++..#
         #P++...#
         #.....e#
         ########",
    );
}

#[test]
fn a_turn_straight_back_from_the_one_before_is_ignored() {
    // North goes back on the heading, and west on the turn that is still waiting.
    Scene::new(BAY).go("S").tap("NEW").wait(8).shows(
        "########
         #..++P.#
         #......#
         #......#
         #.....e#
         ########",
    );
}

#[test]
fn pressing_the_way_it_is_going_does_not_hold_up_a_turn() {
    Scene::new(BAY).go("S").tap("SSW").wait(4).shows(
        "########
         #.P+...#
         #......#
         #......#
         #.....e#
         ########",
    );
}

#[test]
fn the_longest_staircase_tapped_all_at_once_loses_no_turn() {
    let mut scene = Scene::open_sea();
    scene.go(&"W".repeat(19)).go("S").tap(&"ES".repeat(22)).wait(4 * 44);
    assert_eq!(scene.world.player(), Cell::new(23, 23));
}

#[test]
fn on_landing_it_stops_until_a_direction_is_pressed_anew() {
    let mut scene = Scene::new(
        "#P###
         #..e#
         #####
         #..e#
         #####",
    );
    scene.tap("S").hold(Some(Direction::South), 60).shows(
        "#####
         ##.e#
         #P###
         #..e#
         #####",
    );
    scene.go("S").shows(
        "#####
         ##.e#
         #####
         #P.e#
         #####",
    );
}

#[test]
fn turns_left_over_at_landing_are_forgotten() {
    Scene::new(BAY).go("S").tap("ENW").wait(20).go("SS").wait(4).shows(
        "########
         #..##..#
         #...+..#
         #...P..#
         #.....e#
         ########",
    );
}
