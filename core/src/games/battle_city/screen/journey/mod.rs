//! A game from its first city to its end: what comes between the battles.

mod cards;

use rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::{library::Library, tunes, view::Fight};
use crate::{
    Random,
    game::{Host, Status},
    games::battle_city::{
        cities::City,
        map::EnemyKind,
        rules::{Difficulty, Outcome, SECOND},
    },
    input::{Button, Controls},
    ui::game_over,
};

/// Frames between the rows of the tally.
const TALLY_STEP: u16 = 16;
/// After A was last down for this long, a press is meant for what is on the screen.
const TRIGGER_RELEASED: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Battle,
    /// The field stays a moment after the last enemy.
    Cleared,
    Tally,
    /// The next city's postcard.
    Travel,
    Ending,
    /// After a loss, or after the ending.
    Over,
}

impl Stage {
    /// How many frames it lasts for a player who never stops firing.
    const fn least_length(self) -> u16 {
        match self {
            Self::Over => 4 * SECOND,
            _ => SECOND,
        }
    }

    /// How many frames it lasts, if it ends by itself.
    const fn length(self) -> Option<u16> {
        match self {
            Self::Cleared => Some(3 * SECOND / 2),
            Self::Tally => Some(5 * SECOND),
            Self::Travel => Some(3 * SECOND),
            Self::Ending => Some(8 * SECOND),
            Self::Battle | Self::Over => None,
        }
    }
}

/// What a journey cannot do by itself.
pub enum Need {
    /// The battle for the city that it has come to.
    NextBattle,
    AnotherGame,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Journey {
    city: City,
    stage: Stage,
    /// Frames since the stage began.
    age: u16,
    /// Frames since A was down.
    calm: u8,
    earns_high_score: bool,
    /// Seeds each battle.
    random: Random,
}

impl Journey {
    pub const NOT_BEGUN: Self = Self {
        city: City::FIRST,
        stage: Stage::Battle,
        age: 0,
        calm: 0,
        earns_high_score: false,
        random: Random::UNSEEDED,
    };

    /// A journey that begins with the battle for `city`, which is still to be prepared.
    pub fn set_out(city: City, difficulty: Difficulty, seed: u64) -> Self {
        let earns_high_score = city == City::FIRST && difficulty == Difficulty::Normal;
        Self { city, earns_high_score, random: Random::new(seed), ..Self::NOT_BEGUN }
    }

    /// The seed for the next battle.
    pub fn next_seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Plays a frame, and tells what the game has to set up after it.
    pub fn tick(
        &mut self,
        controls: &Controls,
        host: &mut Host<'_>,
        fight: &mut Fight,
        library: &mut Library,
    ) -> Option<Need> {
        // A player who is still hammering the trigger must not skip what comes next unseen.
        let is_looking = self.calm >= TRIGGER_RELEASED || self.age >= self.stage.least_length();
        let goes_on = is_looking && controls.pressed(Button::A);
        self.calm = if controls.held(Button::A) { 0 } else { self.calm.saturating_add(1) };
        self.age = self.age.saturating_add(1);
        let is_done = self.stage.length().is_some_and(|length| self.age >= length);
        match self.stage {
            Stage::Battle => self.do_battle(controls, host, fight, library),
            Stage::Cleared if is_done => self.enter(Stage::Tally),
            Stage::Cleared => fight.tick(controls, host),
            Stage::Tally if is_done || goes_on => return self.travel_on(host),
            Stage::Tally => {
                let rows = 1..=EnemyKind::ALL.len() as u16;
                if self.age.is_multiple_of(TALLY_STEP) && rows.contains(&(self.age / TALLY_STEP)) {
                    host.play(tunes::COUNT);
                }
            }
            Stage::Travel if is_done || goes_on => self.enter(Stage::Battle),
            Stage::Ending if is_done || (goes_on && self.age >= 2 * SECOND) => {
                self.enter(Stage::Over)
            }
            Stage::Travel | Stage::Ending => {}
            Stage::Over => {
                fight.tick(controls, host);
                return (is_looking && game_over::tick(controls, host))
                    .then_some(Need::AnotherGame);
            }
        }
        None
    }

    fn do_battle(
        &mut self,
        controls: &Controls,
        host: &mut Host<'_>,
        fight: &mut Fight,
        library: &mut Library,
    ) {
        if self.age == 1 {
            host.play(tunes::SET_OUT);
        }
        fight.tick(controls, host);
        match fight.battle.outcome() {
            None => {}
            Some(Outcome::Won) => {
                library.reach(self.city.next().unwrap_or(self.city));
                self.enter(Stage::Cleared);
                host.checkpoint();
            }
            Some(_) => self.enter(Stage::Over),
        }
    }

    fn travel_on(&mut self, host: &mut Host<'_>) -> Option<Need> {
        let Some(next) = self.city.next() else {
            host.play(tunes::PEACE);
            self.enter(Stage::Ending);
            return None;
        };
        self.city = next;
        self.enter(Stage::Travel);
        Some(Need::NextBattle)
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.age) = (stage, 0);
    }

    pub const fn city(&self) -> City {
        self.city
    }

    pub const fn earns_high_score(&self) -> bool {
        self.earns_high_score
    }

    pub fn status(&self, fight: &Fight) -> Status {
        match self.stage {
            Stage::Battle if fight.battle.player().is_none() => Status::Interlude("respawn"),
            Stage::Battle => Status::Playing,
            Stage::Cleared => Status::Interlude("cleared"),
            Stage::Tally => Status::Interlude("tally"),
            Stage::Travel => Status::Interlude("travel"),
            Stage::Ending => Status::Interlude("ending"),
            Stage::Over => Status::Over,
        }
    }
}
