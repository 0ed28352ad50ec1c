//! The rules of one level. They know no buttons and no screen.

pub(super) mod area;
mod arrivals;
pub(super) mod bonus;
mod boss;
mod bullet;
mod enemy;
pub(super) mod field;
pub(super) mod pair;
mod player;
pub(super) mod prizes;
mod queries;
mod routes;
mod save;
mod tank;
#[cfg(test)]
pub(super) mod tests;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use self::{
    area::pixel_of,
    arrivals::{Arrivals, PRIZE_CARRIERS},
    bonus::Record,
    bullet::MAX_BULLETS,
    field::Field,
    player::Player,
    prizes::{PowerUp, Prize, Timers},
    routes::Routes,
};
pub use self::{
    bullet::Bullet,
    enemy::Enemy,
    player::{Orders, Squad},
    tank::Tank,
};
pub(super) use self::{enemy::Round, player::Seat};
use super::map::{EnemyKind, Map, Reinforcements, Thing};
use crate::{Random, console::seconds, geometry::Cell};

/// Frames in a second.
pub(super) const SECOND: u16 = seconds(1);

/// How hard the enemy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Difficulty {
    /// The rules as they are.
    Normal,
    /// Enemies drive at three quarters of their speed, and the player's bullets spare the emblem.
    Easy,
}

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// No enemy is left or still to come.
    Won,
    /// A bullet hit the emblem.
    EmblemFell,
    /// The last life went.
    OutOfLives,
}

/// Who plays a level, and how hard it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub first: Squad,
    pub second: Option<Squad>,
    pub difficulty: Difficulty,
    pub round: Round,
}

impl Terms {
    /// One player with three lives, in the first round at the normal difficulty.
    pub const USUAL: Self = Self {
        first: Squad::new(3),
        second: None,
        difficulty: Difficulty::Normal,
        round: Round::First,
    };
}

/// Something to be seen or heard. Places are the middle of it, in pixels of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Fired,
    WallHit { at: Cell, crumbles: bool, by_player: bool },
    BulletsMet(Cell),
    ArmourHit(Cell),
    Destroyed(Cell, EnemyKind),
    Stunned(Cell),
    LifeLost(Cell),
    EmblemFell(Cell),
    PrizeLeft,
    Collected(PowerUp),
}

/// One level, played a frame at a time.
///
/// ```
/// use gridcade_core::games::battle_city::{Battle, Difficulty, Map, Mark, Orders, Outcome, Squad, Thing};
/// use gridcade_core::geometry::{Cell, Direction, GridSize};
///
/// let mut map = Map::new();
/// map.reset(GridSize::square(5)).unwrap();
/// for (x, y, thing) in [(0, 8, Thing::Player), (4, 8, Thing::Emblem), (8, 0, Thing::Tank)] {
///     map.paint(Cell::new(x, y), Mark::Thing(thing)).unwrap();
/// }
/// let mut battle = Battle::new();
/// battle.start(&map, Squad::new(3), Difficulty::Normal, 7);
/// while battle.outcome().is_none() {
///     battle.tick(Orders::new(Some(Direction::East), true));
/// }
/// // Any bullet destroys the emblem, the player's too.
/// assert_eq!(battle.outcome(), Some(Outcome::EmblemFell));
/// ```
#[derive(Clone, Debug)]
pub struct Battle {
    field: Field,
    /// The emblem's top-left pixel.
    emblem: Cell,
    difficulty: Difficulty,
    round: Round,
    /// Whether the second seat is taken. If not, its player has no lives and never appears.
    is_pair: bool,
    /// These and `kills` are by [`Seat`].
    squads: [Squad; 2],
    players: [Player; 2],
    enemies: Vec<Enemy, { Map::MAX_TANKS }, u8>,
    bullets: Vec<Bullet, MAX_BULLETS, u8>,
    prizes: Vec<Prize, { PRIZE_CARRIERS.len() }, u8>,
    arrivals: Arrivals,
    timers: Timers,
    routes: Routes,
    /// How many of each kind were destroyed, for the tally.
    kills: [[u8; EnemyKind::ALL.len()]; 2],
    record: Record,
    random: Random,
    outcome: Option<Outcome>,
    /// What happened in the last frame.
    events: Vec<Event, 24, u8>,
}

impl Battle {
    /// An empty field, to be [started](Self::start) where it stands.
    pub const fn new() -> Self {
        Self {
            field: Field::new(),
            emblem: Cell::new(0, 0),
            difficulty: Difficulty::Normal,
            round: Round::First,
            is_pair: false,
            squads: [Squad::new(0); 2],
            players: [Player::NOWHERE; 2],
            enemies: Vec::new(),
            bullets: Vec::new(),
            prizes: Vec::new(),
            arrivals: Arrivals::of(Reinforcements::NONE),
            timers: Timers::STOPPED,
            routes: Routes::new(),
            kills: [[0; EnemyKind::ALL.len()]; 2],
            record: Record::NO_BONUS,
            random: Random::UNSEEDED,
            outcome: None,
            events: Vec::new(),
        }
    }

    /// Begins a level. Unless `map` passes [`Map::check`], it may be impossible to win.
    pub fn start(&mut self, map: &Map, squad: Squad, difficulty: Difficulty, seed: u64) {
        self.start_with(
            map,
            Terms { first: squad, second: None, difficulty, round: Round::First },
            seed,
        );
    }

    pub(super) fn start_with(&mut self, map: &Map, terms: Terms, seed: u64) {
        (self.difficulty, self.round, self.random) =
            (terms.difficulty, terms.round, Random::new(seed));
        self.squads = [terms.first, terms.second.unwrap_or(Squad::new(0))];
        (self.is_pair, self.kills, self.outcome) =
            (terms.second.is_some(), Default::default(), None);
        self.arrivals = Arrivals::of(map.reinforcements().clone());
        self.timers = Timers { grace: enemy::EMBLEM_GRACE + 1, ..Timers::STOPPED };
        self.enemies.clear();
        self.bullets.clear();
        self.prizes.clear();
        self.events.clear();
        self.routes.forget();

        let place_of = |thing| pixel_of(map.only_one(thing).unwrap_or_default());
        self.players = [Player::at(place_of(Thing::Player)), Player::NOWHERE];
        self.emblem = place_of(Thing::Emblem);
        self.field.lay(map, |quarter, thing| {
            if thing.is_enemy() {
                let kind = if thing == Thing::Boss { EnemyKind::Boss } else { EnemyKind::Basic };
                let serial = self.enemies.len() as u8;
                // A map holds no more tanks than there is room for.
                let _ = self.enemies.push(Enemy::new(
                    kind,
                    pixel_of(quarter),
                    serial,
                    &mut self.random,
                ));
            }
        });
        if self.is_pair {
            self.seat_second_player();
        }
        self.record = Record::begin(self);
    }

    /// Plays one frame, a sixtieth of a second. Once there is an outcome nothing moves.
    pub fn tick(&mut self, orders: Orders) {
        self.tick_with([orders, Orders::default()]);
    }

    /// The same, with orders for each [`Seat`].
    pub(super) fn tick_with(&mut self, orders: [Orders; 2]) {
        self.events.clear();
        if self.outcome.is_some() {
            return;
        }
        self.run_timers();
        self.record.count_frame();
        for &seat in self.seats() {
            self.run_player(seat, orders[seat]);
            self.collect_prizes(seat);
        }
        self.run_arrivals();
        if self.timers.freeze == 0 {
            self.search_for_player();
            self.run_enemies();
        }
        self.run_bullets();
        if self.enemies_left() == 0 {
            self.outcome.get_or_insert(Outcome::Won);
        }
        if self.outcome.is_some() {
            self.bullets.clear();
        }
    }

    /// How the level ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The lives, stars and score, to start the next level with.
    pub const fn squad(&self) -> Squad {
        self.squads[0]
    }

    /// The player's tank, except in the wait after a lost life.
    pub fn player(&self) -> Option<&Tank> {
        self.tank_of(Seat::First)
    }

    /// The enemies on the field.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The bullets in flight.
    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    /// How many enemies are on the field or still to come.
    pub fn enemies_left(&self) -> usize {
        self.enemies.len() + self.arrivals.still_to_come()
    }

    fn announce(&mut self, event: Event) {
        // In a frame with more than fit, nobody would notice the rest.
        let _ = self.events.push(event);
    }
}

impl Default for Battle {
    fn default() -> Self {
        Self::new()
    }
}
