use std::vec::Vec;

use super::*;
use crate::games::xonix::rules::power_ups::Pickup;

const BAY: &str = "###P####
                   #......#
                   #......#
                   #.....e#
                   ########";

impl Scene {
    pub fn with_pickup(mut self, power: Power, x: i16, y: i16) -> Self {
        self.world.power_ups.pickup =
            Some(Pickup { power, cell: Cell::new(x, y), frames_left: 600 });
        self
    }

    fn has(&self, power: Power) -> bool {
        self.world.power_ups.frames_left(power) > 0
    }
}

#[test]
fn one_appears_at_sea_every_10_to_20_seconds_and_stays_for_10() {
    let mut world = World::new(Setup::default(), 3);
    FIELD_SIZE.cells().filter(|cell| cell.x < 2 || cell.y == 23).for_each(|cell| {
        if world.enemies().all(|enemy| enemy != cell) {
            world.field.raise_land(cell);
        }
    });
    let (mut gaps, mut powers, mut since) = (Vec::new(), Vec::new(), 0);
    while gaps.len() < 200 {
        since += 1;
        world.step_and_tell(None, &mut |event| {
            assert_eq!(event, Event::PickupAppeared);
            gaps.push(core::mem::take(&mut since));
        });
        assert_eq!(world.power_ups.pickup.is_some(), !gaps.is_empty() && since < 600);
        if let Some(pickup) = world.power_ups.pickup.filter(|_| since == 0) {
            assert_eq!(world.ground(pickup.cell), Some(Ground::Sea));
            powers.push(pickup.power);
        }
    }
    gaps.sort();
    assert!((600..630).contains(&gaps[0]) && (1170..=1200).contains(&gaps[199]), "{gaps:?}");
    let freezes = powers.iter().filter(|&&power| power == Power::Freeze).count();
    assert!((75..125).contains(&freezes), "{freezes}");
}

#[test]
fn none_appears_when_they_are_off_on_any_level() {
    let mut scene = Scene::open_sea();
    scene.go(&"W".repeat(20)).go(&"S".repeat(22)).go(&"E".repeat(39)).wait_for(Phase::NextLevel);
    for _ in 0..3000 {
        assert_eq!(scene.wait(1).world.power_ups.pickup, None);
    }
}

#[test]
fn crossing_its_cell_takes_it() {
    let mut scene = Scene::new(BAY).with_pickup(Power::Freeze, 3, 2);
    assert!(!scene.go("S").has(Power::Freeze));
    assert!(scene.go("S").has(Power::Freeze));
    assert_eq!(scene.world.power_ups.pickup, None);
}

#[test]
fn capturing_its_cell_takes_it_but_not_capturing_the_other_side() {
    assert!(Scene::new(BAY).with_pickup(Power::Speed, 1, 2).go("SSSS").has(Power::Speed));
    assert!(!Scene::new(BAY).with_pickup(Power::Speed, 5, 2).go("SSSS").has(Power::Speed));
}

#[test]
fn freeze_stops_the_enemies_for_four_seconds() {
    // One is crossed before the enemies move in frame 0, one captured after they do in frame 12.
    for (x, first) in [(3, 0), (1, 13)] {
        let mut scene = Scene::new(BAY).with_pickup(Power::Freeze, x, 1);
        scene.world.enemies[0].speed = [1, -1];
        scene.tap("S");
        let is_still = |_: &u32| {
            let before = scene.world.enemies[0];
            scene.hold(Some(Direction::South), 1).world.enemies[0] == before
        };
        let still: Vec<u32> = (0..400).filter(is_still).collect();
        assert_eq!(still, (first..first + 240).collect::<Vec<_>>());
    }
}

#[test]
fn a_frozen_enemy_still_harms() {
    let mut scene = Scene::new("#P## #..# #e.# ####").with_pickup(Power::Freeze, 1, 1);
    assert!(scene.go("SS").has(Power::Freeze));
    assert_eq!(scene.world.lives(), 2);
}

#[test]
fn speed_doubles_the_players_for_six_seconds() {
    let mut scene = Scene::open_sea().with_pickup(Power::Speed, 20, 1);
    scene.go("SE").tap("N").wait(4).tap("NESW");
    // Pace up and down the shore, counting steps.
    let mut steps_in = |frames| {
        let has_stepped = |_: &u32| {
            let before = scene.world.player();
            let way = if before.x > 20 { Direction::West } else { Direction::East };
            scene.hold(Some(way), 1).world.player() != before
        };
        (0..frames).filter(has_stepped).count()
    };
    assert_eq!(steps_in(348), 174, "12 frames of it went on getting back to land");
    assert_eq!(steps_in(102), 26);
}

#[test]
fn a_power_does_not_run_into_the_next_level() {
    let mut scene = Scene::open_sea().with_pickup(Power::Freeze, 5, 5);
    scene.go(&"W".repeat(20)).go(&"S".repeat(22)).go(&"E".repeat(39));
    assert!(scene.has(Power::Freeze));
    assert!(!scene.wait_for(Phase::NextLevel).has(Power::Freeze));
}

#[test]
fn a_power_loses_no_time_to_the_wait_after_a_lost_life() {
    let mut scene = Scene::new(BAY).with_pickup(Power::Freeze, 3, 1);
    let left = scene.go("SSENW").world.power_ups.frames_left(Power::Freeze);
    assert_eq!(scene.wait_for(Phase::Playing).world.power_ups.frames_left(Power::Freeze), left);
}
