//! The rules of one level. They know no buttons and no screen.

pub(super) mod area;
mod arrivals;
mod boss;
mod bullet;
mod enemy;
pub(super) mod field;
mod player;
pub(super) mod prizes;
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

/// Something to be seen or heard. Places are the middle of it, in pixels of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Fired,
    WallHit { at: Cell, crumbles: bool, by_player: bool },
    BulletsMet(Cell),
    ArmourHit(Cell),
    Destroyed(Cell, EnemyKind),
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
    squad: Squad,
    player: Player,
    enemies: Vec<Enemy, { Map::MAX_TANKS }, u8>,
    bullets: Vec<Bullet, MAX_BULLETS, u8>,
    prizes: Vec<Prize, { PRIZE_CARRIERS.len() }, u8>,
    arrivals: Arrivals,
    timers: Timers,
    routes: Routes,
    /// How many of each kind were destroyed, for the tally.
    kills: [u8; EnemyKind::ALL.len()],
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
            squad: Squad::new(0),
            player: Player::NOWHERE,
            enemies: Vec::new(),
            bullets: Vec::new(),
            prizes: Vec::new(),
            arrivals: Arrivals::of(Reinforcements::NONE),
            timers: Timers::STOPPED,
            routes: Routes::new(),
            kills: [0; EnemyKind::ALL.len()],
            random: Random::UNSEEDED,
            outcome: None,
            events: Vec::new(),
        }
    }

    /// Begins a level. Unless `map` passes [`Map::check`], it may be impossible to win.
    pub fn start(&mut self, map: &Map, squad: Squad, difficulty: Difficulty, seed: u64) {
        (self.squad, self.difficulty, self.random) = (squad, difficulty, Random::new(seed));
        (self.kills, self.outcome) = ([0; EnemyKind::ALL.len()], None);
        self.arrivals = Arrivals::of(map.reinforcements().clone());
        self.timers = Timers { grace: enemy::EMBLEM_GRACE + 1, ..Timers::STOPPED };
        self.enemies.clear();
        self.bullets.clear();
        self.prizes.clear();
        self.events.clear();
        self.routes.forget();

        let place_of = |thing| pixel_of(map.only_one(thing).unwrap_or_default());
        (self.player, self.emblem) = (Player::at(place_of(Thing::Player)), place_of(Thing::Emblem));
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
    }

    /// Plays one frame, a sixtieth of a second. Once there is an outcome nothing moves.
    pub fn tick(&mut self, orders: Orders) {
        self.events.clear();
        if self.outcome.is_some() {
            return;
        }
        self.run_timers();
        self.run_player(orders);
        self.collect_prizes();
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
        self.squad
    }

    /// The player's tank, except in the wait after a lost life.
    pub fn player(&self) -> Option<&Tank> {
        self.player.absent.is_none().then_some(&self.player.tank)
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

/// What only the screen needs.
impl Battle {
    pub(super) const fn field(&self) -> &Field {
        &self.field
    }

    pub(super) const fn emblem(&self) -> Cell {
        self.emblem
    }

    pub(super) const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub(super) const fn timers(&self) -> Timers {
        self.timers
    }

    /// Frames left of the player's shield.
    pub(super) const fn shield(&self) -> u16 {
        self.player.shield
    }

    /// Where the player is; after a lost life where it fell, and then where it will start.
    pub(super) const fn focus(&self) -> Cell {
        match self.player.absent {
            Some(..45) => self.player.start,
            _ => self.player.tank.position,
        }
    }

    /// Where an enemy is about to appear.
    pub(super) fn flash(&self) -> Option<Cell> {
        self.arrivals.flash()
    }

    pub(super) fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    pub(super) const fn kills(&self, kind: EnemyKind) -> u8 {
        self.kills[kind as usize]
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }
}

impl Default for Battle {
    fn default() -> Self {
        Self::new()
    }
}
