//! What Arcade adds to a frame: taps, crawlers, eaters, the timer, bonuses and extra lives.

use serde::{Deserialize, Serialize};

use super::{
    Cause, Enemy, Event, GOAL_PERCENT, Ground, Mishap, World,
    crawler::{self, Crawlers},
    field::Field,
    player::Step,
    power_ups::seconds,
    seas::{Chart, Threats},
};
use crate::{
    TICKS_PER_SECOND,
    geometry::{Cell, Direction},
};

pub const MOST_LIVES: u8 = 7;
const POINTS_PER_LIFE: u32 = 10_000;
const POINTS_PER_SECOND: u32 = 20;
const POINTS_PER_PERCENT: u32 = 200;

/// The timer warns for its last seconds.
pub const LAST_SECONDS: u16 = 10;
/// A lost life leaves at least this much time.
const LEAST_TIME: u16 = seconds(30);
/// A direction that is held for no more than this many frames walks one cell.
const LONGEST_TAP: u8 = 8;
const EXTRA_LIFE_NEWS: u8 = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arcade {
    pub crawlers: Crawlers,
    /// In frames.
    pub time_left: u16,
    gait: Gait,
    /// For how many more frames an extra life is announced.
    pub extra_life_news: u8,
}

/// Tells a tap on land from a hold, as a keyboard's repeat delay does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Gait {
    JustPressed,
    /// The held direction is ignored for so many frames.
    Waiting(u8),
    Steady,
}

/// What a won level pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub time: u32,
    pub land: u32,
}

impl Arcade {
    pub(super) fn new(threats: Threats, player: Cell) -> Self {
        Self {
            crawlers: crawler::release(threats, player),
            time_left: seconds(threats.seconds),
            gait: Gait::Steady,
            extra_life_news: 0,
        }
    }

    /// As the timer shows them: rounded up.
    pub fn seconds_left(&self) -> u16 {
        self.time_left.div_ceil(TICKS_PER_SECOND as u16)
    }

    pub(super) fn press(&mut self) {
        self.gait = Gait::JustPressed;
    }

    /// Lets a frame go by, and says whether a held direction counts in it.
    pub(super) fn heeds_hold(&mut self) -> bool {
        if let Gait::Waiting(frames) = self.gait {
            self.gait = frames.checked_sub(1).map_or(Gait::Steady, Gait::Waiting);
        }
        !matches!(self.gait, Gait::Waiting(_))
    }

    pub(super) fn note_step(&mut self, step: Option<Step>) {
        if self.gait == Gait::JustPressed && step == Some(Step::Walked) {
            self.gait = Gait::Waiting(LONGEST_TAP - 1);
        }
    }

    /// Gives the player, back on `harbour` after a lost life, room and time to go on.
    pub(super) fn regroup(&mut self, threats: Threats, harbour: Cell) {
        self.crawlers = crawler::release(threats, harbour);
        self.time_left = self.time_left.max(LEAST_TIME);
    }

    fn has_crawler_on(&self, cell: Cell) -> bool {
        self.crawlers.iter().any(|crawler| crawler.cell == cell)
    }

    pub(super) fn is_valid(&self, threats: Threats, field: &Field) -> bool {
        self.time_left <= seconds(threats.seconds)
            && self.crawlers.len() == threats.crawlers
            && self.crawlers.iter().all(|crawler| {
                field.get(crawler.cell) == Some(Ground::Land)
                    && crawler.stride_left <= threats.crawler_stride
            })
    }
}

impl World {
    /// Moves the crawlers, and says whether one met the player. It looks before and after, so
    /// that the two cannot swap cells.
    pub(super) fn move_crawlers(&mut self, are_frozen: bool) -> Option<Mishap> {
        let (arcade, cell) = (self.arcade.as_mut()?, self.player.cell);
        if !are_frozen && !arcade.has_crawler_on(cell) {
            let stride = Threats::of(self.level).crawler_stride;
            arcade.crawlers.iter_mut().for_each(|one| one.advance(&self.field, cell, stride));
        }
        arcade.has_crawler_on(cell).then_some(Mishap { cell, cause: Cause::Crawler })
    }

    /// Uses up a frame of the timer, and says whether it was the last.
    pub(super) fn run_timer(&mut self, tell: &mut dyn FnMut(Event)) -> Option<Mishap> {
        let arcade = self.arcade.as_mut()?;
        let shown = arcade.seconds_left();
        arcade.time_left = arcade.time_left.saturating_sub(1);
        if arcade.seconds_left() < shown && arcade.seconds_left() <= LAST_SECONDS {
            tell(Event::TimeIsShort);
        }
        (arcade.time_left == 0).then_some(Mishap { cell: self.player.cell, cause: Cause::Timer })
    }

    /// How many of the enemies, from the first, eat land.
    pub(crate) fn eaters(&self) -> usize {
        if self.arcade.is_some() { Threats::of(self.level).eaters } else { 0 }
    }

    /// Lets an eater that has moved from `before` to `after` bite each shore that it bounced off.
    pub(super) fn bite(&mut self, before: Enemy, after: Enemy, tell: &mut dyn FnMut(Event)) {
        use Direction::{East, North, South, West};

        for (axis, from, ways) in [(0, before, [West, East]), (1, after, [North, South])] {
            if before.speed[axis] != after.speed[axis] {
                let way = ways[usize::from(before.speed[axis] > 0)];
                let cell = from.cell().step(way);
                // The sides go only with the middle, which joins them to the sea.
                if self.eat(cell, tell) {
                    self.eat(cell.step(way.left()), tell);
                    self.eat(cell.step(way.right()), tell);
                }
            }
        }
    }

    /// Sinks `cell` if it is land that the player won and that nobody needs to stand on.
    fn eat(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) -> bool {
        let is_edible = self.ground(cell) == Some(Ground::Land)
            && Chart::of(self.level).is_sea(cell)
            && ![self.player.cell, self.player.harbour].contains(&cell)
            && self.arcade.as_ref().is_some_and(|arcade| !arcade.has_crawler_on(cell));
        if is_edible {
            self.field.sink(cell);
            tell(Event::CellEaten(cell));
        }
        is_edible
    }

    /// What this level pays once it is won. Classic pays nothing.
    pub(crate) fn bonus(&self) -> Option<Bonus> {
        let percent_over = u32::from(self.percent()).saturating_sub(GOAL_PERCENT.into());
        self.arcade.as_ref().map(|arcade| Bonus {
            time: u32::from(arcade.seconds_left()) * POINTS_PER_SECOND,
            land: percent_over * POINTS_PER_PERCENT,
        })
    }

    pub(super) fn add_points(&mut self, points: u32, tell: &mut dyn FnMut(Event)) {
        let before = self.score;
        self.score = before.saturating_add(points);
        let Some(arcade) = &mut self.arcade else { return };
        let earned = self.score / POINTS_PER_LIFE - before / POINTS_PER_LIFE;
        let gained = earned.min((MOST_LIVES - self.lives).into()) as u8;
        if gained > 0 {
            self.lives += gained;
            arcade.extra_life_news = EXTRA_LIFE_NEWS;
            tell(Event::ExtraLife);
        }
    }
}
