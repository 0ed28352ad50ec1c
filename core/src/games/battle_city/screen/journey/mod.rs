//! A game from its first city to its end: what comes between the battles.

mod cards;
mod tally;

use rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::{
    library::{Library, Source},
    tunes,
    view::Fight,
};
use crate::{
    Random,
    game::{Host, StartingPoint, Status},
    games::battle_city::{
        cities::City,
        rules::{Difficulty, Outcome, Round, SECOND, Terms},
    },
    input::{Button, Controls},
    saves::{Reader, SaveError, Writer},
    ui::game_over,
};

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
    /// After a loss, the second round's ending, or the last of the player's own maps.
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
            Self::Tally => Some(6 * SECOND),
            Self::Travel => Some(3 * SECOND),
            Self::Ending => Some(8 * SECOND),
            Self::Battle | Self::Over => None,
        }
    }
}

/// What a journey cannot do by itself.
pub enum Need {
    /// The battle for the city that it has come to.
    NextBattle(Round),
    /// The console is about to start a game, which should begin in this city.
    AnotherGame(City),
    NextOwnMap,
    OwnMapsAgain,
    ListOfMaps,
}

/// Where a journey leads.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Route {
    /// Twice through the cities. It began in this one.
    CitiesFrom(City),
    /// Through some of the player's own maps, which `city` only counts.
    #[default]
    OwnMaps,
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
    /// It is written apart, since version 1 of the save has no place for it.
    #[serde(skip)]
    route: Route,
    /// The lives that it began with. They are written apart too, and unknown before version 3.
    #[serde(skip)]
    first_lives: Option<u8>,
}

impl Journey {
    pub const NOT_BEGUN: Self = Self {
        city: City::FIRST,
        stage: Stage::Battle,
        age: 0,
        calm: 0,
        earns_high_score: false,
        random: Random::UNSEEDED,
        route: Route::CitiesFrom(City::FIRST),
        first_lives: None,
    };

    /// A journey that begins with the battle for `city`, which is still to be prepared.
    pub fn set_out(city: City, terms: Terms, library: &Library, seed: u64) -> Self {
        let earns_high_score = city == City::FIRST
            && library.first_source() == Source::SHIPPED
            && terms.difficulty == Difficulty::Normal
            && terms.second.is_none();
        let (route, first_lives) = (Route::CitiesFrom(city), Some(terms.first.lives()));
        Self {
            city,
            earns_high_score,
            route,
            first_lives,
            random: Random::new(seed),
            ..Self::NOT_BEGUN
        }
    }

    /// A journey that begins with the battle on the first of the player's own maps.
    pub fn through_own_maps(seed: u64) -> Self {
        Self { route: Route::OwnMaps, random: Random::new(seed), ..Self::NOT_BEGUN }
    }

    /// Shows the first battle's postcard before it.
    pub fn show_postcard(&mut self) {
        self.enter(Stage::Travel);
        self.calm = TRIGGER_RELEASED;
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
        let pads = &controls.pads()[..fight.battle.seats().len()];
        let goes_on = is_looking && pads.iter().any(|pad| pad.pressed(Button::A));
        let drives_off = is_looking && controls.pressed_directions().next().is_some();
        let is_firing = pads.iter().any(|pad| pad.held(Button::A));
        self.calm = if is_firing { 0 } else { self.calm.saturating_add(1) };
        self.age = self.age.saturating_add(1);
        let is_done = self.stage.length().is_some_and(|length| self.age >= length);
        match self.stage {
            Stage::Battle => self.do_battle(controls, host, fight, library),
            Stage::Cleared if is_done => {
                fight.award_bonuses(host);
                self.enter(Stage::Tally);
            }
            Stage::Cleared => fight.tick(controls, host),
            Stage::Tally if is_done || goes_on => {
                return self.travel_on(host, fight.battle.round());
            }
            Stage::Tally if tally::shows_a_new_row(self.age) => host.play(tunes::COUNT),
            Stage::Travel if is_done || goes_on || drives_off => self.enter(Stage::Battle),
            Stage::Ending if is_done || (goes_on && self.age >= 2 * SECOND) => {
                if fight.battle.round() == Round::First {
                    self.travel_to(City::FIRST);
                    return Some(Need::NextBattle(Round::Second));
                }
                self.enter(Stage::Over);
            }
            Stage::Tally | Stage::Travel | Stage::Ending => {}
            Stage::Over => {
                fight.tick(controls, host);
                return match self.route {
                    _ if !is_looking => None,
                    Route::CitiesFrom(first) => {
                        game_over::tick(controls, host).then_some(Need::AnotherGame(first))
                    }
                    Route::OwnMaps if goes_on => Some(Need::OwnMapsAgain),
                    Route::OwnMaps => controls.pressed(Button::B).then_some(Need::ListOfMaps),
                };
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
                if self.route != Route::OwnMaps {
                    library.reach(self.city.next().unwrap_or(self.city));
                }
                self.enter(Stage::Cleared);
                host.checkpoint();
            }
            Some(_) => self.enter(Stage::Over),
        }
    }

    fn travel_on(&mut self, host: &mut Host<'_>, round: Round) -> Option<Need> {
        if self.route == Route::OwnMaps {
            return Some(Need::NextOwnMap);
        }
        let Some(next) = self.city.next() else {
            host.play(tunes::PEACE);
            self.enter(Stage::Ending);
            return None;
        };
        self.travel_to(next);
        Some(Need::NextBattle(round))
    }

    fn travel_to(&mut self, city: City) {
        self.city = city;
        self.enter(Stage::Travel);
    }

    /// Answers [`Need::NextOwnMap`], once the map is ready.
    pub fn travel_to_next_map(&mut self) {
        self.travel_to(self.city.next().unwrap_or(self.city));
    }

    /// Answers [`Need::NextOwnMap`] when there is none.
    pub fn end(&mut self) {
        self.enter(Stage::Over);
    }

    /// Whether the players may still have their hands on the keys of battle.
    pub const fn is_in_action(&self) -> bool {
        matches!(self.stage, Stage::Battle | Stage::Cleared | Stage::Travel)
            || self.age < 2 * SECOND
    }

    pub fn save(&self, out: &mut Writer<'_>, fight: &Fight) -> Result<(), SaveError> {
        let Route::CitiesFrom(first) = self.route else { return Err(SaveError::Damaged) };
        out.put(self)?;
        fight.save(out)?;
        out.put(&(first, self.first_lives))
    }

    pub fn restore(&mut self, saved: &mut Reader<'_>, fight: &mut Fight) -> Result<(), SaveError> {
        *self = saved.take()?;
        fight.restore(saved)?;
        // Version 1 did not say where the game began. A normal one with no high score is practice.
        let is_practice = !self.earns_high_score && fight.battle.difficulty() == Difficulty::Normal;
        self.route = Route::CitiesFrom(match saved.version() {
            1 if is_practice => self.city,
            1 => City::FIRST,
            _ => saved.take()?,
        });
        self.first_lives = if saved.version() >= 3 { saved.take()? } else { None };
        // In version 1, a game on one of the player's own maps did earn a high score.
        self.earns_high_score &= self.city != City::FIRST || fight.name() == City::FIRST.name();
        Ok(())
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

    pub fn starting_point(&self) -> Option<StartingPoint> {
        let Route::CitiesFrom(first) = self.route else { return None };
        Some(StartingPoint::new(first.level().into(), self.first_lives?))
    }

    pub fn status(&self, fight: &Fight) -> Status {
        match self.stage {
            Stage::Battle if fight.battle.player_tanks().next().is_none() => {
                Status::Interlude("respawn")
            }
            Stage::Battle => Status::Playing,
            Stage::Cleared => Status::Interlude("cleared"),
            Stage::Tally => Status::Interlude("tally"),
            Stage::Travel => Status::Interlude("travel"),
            Stage::Ending => Status::Interlude("ending"),
            Stage::Over => Status::Over,
        }
    }
}
