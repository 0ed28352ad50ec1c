//! A player that looks at the field and presses buttons. It knows nothing of what is to come.

use std::{boxed::Box, cmp::Reverse, collections::BinaryHeap, vec, vec::Vec};

use crate::{
    Random,
    games::battle_city::{
        Battle, Difficulty, Map, Orders, Outcome, Squad, Tank,
        rules::{
            Round, Seat, Terms,
            area::{Area, TILE, nearest_quarter, pixel_of},
        },
        screen::pilot::{aim, digs},
    },
    geometry::{Cell, Direction},
    input::{Button, Buttons},
};

pub struct Bot {
    seat: Seat,
    /// For each place, the cost of driving from there to the bot's quarry.
    costs: Vec<u32>,
    frame: u32,
    last_place: Cell,
    stuck: u32,
    /// A way out of a jam, and for how many frames to keep to it.
    escape: (Direction, u32),
    random: Random,
}

impl Bot {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            costs: Vec::new(),
            frame: 0,
            last_place: Cell::default(),
            stuck: 0,
            escape: (Direction::North, 0),
            random: Random::new(seat as u64),
        }
    }

    pub fn buttons(&mut self, battle: &Battle) -> Buttons {
        let Some(tank) = battle.tank_of(self.seat) else { return Buttons::NONE };
        self.frame += 1;
        if self.frame % 16 == 1 || self.costs.len() != battle.field().size().area() {
            self.survey(battle, tank);
        }
        let (drive, fires) = match aim(battle, tank, battle.tank_of(self.seat.other())) {
            Some(heading) => (Some(heading).filter(|&it| it != tank.heading()), true),
            None => {
                let heading = self.steer(battle, tank);
                let fires = digs(battle, tank, heading);
                (Some(heading).filter(|&it| !is_under_fire(battle, tank, it)), fires)
            }
        };
        drive.map(Button::from).into_iter().chain(fires.then_some(Button::A)).collect()
    }

    /// Finds the ways to a power-up nearby, or else to the enemy that is nearest to the emblem.
    fn survey(&mut self, battle: &Battle, tank: &Tank) {
        let (field, here) = (battle.field(), tank.position());
        let mut prizes = battle.prizes().iter().map(|prize| prize.position);
        let enemies = battle.enemies().iter().map(|enemy| enemy.tank().position());
        // The first player guards the emblem, and the second takes what is near.
        let care = [3, 1][self.seat];
        let threat =
            |at: &Cell| care * at.distance_squared(battle.emblem()) + at.distance_squared(here);
        let quarry =
            prizes.find(|at| at.distance_squared(here) < 80 * 80).or(enemies.min_by_key(threat));

        self.costs = vec![u32::MAX; field.size().area()];
        let goal = nearest_quarter(quarry.unwrap_or(battle.emblem().moved(-2 * TILE, 0)));
        let mut waiting = BinaryHeap::from([(Reverse(0), goal.x, goal.y)]);
        while let Some((Reverse(cost), x, y)) = waiting.pop() {
            // What is far behind the tank does not matter before the next survey.
            let own_cost = field.size().index_of(nearest_quarter(here)).map(|at| self.costs[at]);
            if own_cost.is_some_and(|own| cost > own.saturating_add(4)) {
                break;
            }
            let (place, area) = (Cell::new(x, y), Area::tile(pixel_of(Cell::new(x, y))));
            let unseen = |&index: &usize| self.costs[index] == u32::MAX;
            let Some(index) = field.size().index_of(place).filter(unseen) else { continue };
            let is_walled = field.blocks_tanks(area);
            let is_open =
                field.passable().has_room_at(place) && !(is_walled && area.overlaps(battle.wall()));
            if is_open {
                self.costs[index] = cost;
                let next_cost = Reverse(cost + if is_walled { 4 } else { 1 });
                let is_new = |next: &Cell| {
                    field.size().index_of(*next).is_some_and(|at| self.costs[at] == u32::MAX)
                };
                waiting.extend(
                    place
                        .neighbours()
                        .into_iter()
                        .filter(is_new)
                        .map(|next| (next_cost, next.x, next.y)),
                );
            }
        }
    }

    fn steer(&mut self, battle: &Battle, tank: &Tank) -> Direction {
        self.stuck = if tank.position() == self.last_place { self.stuck + 1 } else { 0 };
        self.last_place = tank.position();
        if self.stuck > 45 {
            (self.escape, self.stuck) = ((self.random.pick(&Direction::ALL).unwrap(), 16), 0);
        }
        if self.escape.1 > 0 {
            self.escape.1 -= 1;
            return self.escape.0;
        }
        let cost = |heading: &Direction| {
            let index =
                battle.field().size().index_of(nearest_quarter(tank.position()).step(*heading));
            (index.map_or(u32::MAX, |index| self.costs[index]), *heading != tank.heading())
        };
        Direction::ALL.into_iter().min_by_key(cost).unwrap()
    }
}

/// How bots do on `map`, each with three lives and no star. `None` is a level that is unfinished
/// after five minutes.
pub fn outcome_on(map: &Map, is_pair: bool, round: Round, seed: u64) -> Option<Outcome> {
    let (first, difficulty) = (Squad::new(3), Difficulty::Normal);
    let mut battle = Box::new(Battle::new());
    battle.start_with(
        map,
        Terms { first, second: is_pair.then_some(first), difficulty, round },
        seed,
    );
    let mut bots = [Seat::First, Seat::Second].map(Bot::new);
    (0..5 * 60 * 60).find_map(|_| {
        let orders = bots.each_mut().map(|bot| {
            let held = bot.buttons(&battle);
            let drive = Direction::ALL.into_iter().find(|&way| held.contains(way.into()));
            Orders::new(drive, held.contains(Button::A))
        });
        battle.tick_with(orders);
        battle.outcome()
    })
}

/// Whether driving on would put the tank in the way of a bullet that would otherwise miss.
fn is_under_fire(battle: &Battle, tank: &Tank, heading: Direction) -> bool {
    battle.bullets().iter().filter(|bullet| !bullet.is_players()).any(|bullet| {
        let will_hit =
            |area| bullet.area().gap_to(area, bullet.heading()).is_some_and(|gap| gap < 80);
        will_hit(tank.area().ahead(heading, 6)) && !will_hit(tank.area())
    })
}
