//! A simple player of Xonix. It makes up routes at random, tries each on a copy of the world,
//! and plays the one that wins the most land. So it sees the future, but it moves by buttons alone.

use std::fmt::Write;

use gridcade_core::{
    Console, Random,
    games::{
        Games,
        xonix::{Phase, World, Xonix},
    },
    geometry::Direction,
    input::{Button, Buttons, Input},
};

/// Few enough that the cuts are modest and a level lasts as long as a person's might.
const ROUTES_TRIED: u32 = 24;
/// It lets go of the buttons for this many frames between routes.
const BREATHER: u32 = 20;
const GIVE_UP_AT_FRAME: u32 = 30_000;

/// A direction that is held for some frames.
type Leg = (Direction, u32);

/// A script that goes from the launcher to the start of the level after `levels`.
pub fn record(seed: u64, levels: u16) -> String {
    let mut games = Box::new(Games::new());
    let console = Console::new(games.list(), seed).unwrap();
    let mut bot = Bot { console, script: format!("seed {seed}\n"), random: Random::new(seed) };
    for button in [Button::Down, Button::Down, Button::A, Button::A] {
        bot.hold(Some(button), 1);
        bot.hold(None, 1);
    }
    while bot.world().level() <= levels || bot.world().phase() != Phase::Playing {
        assert!(bot.console.frame() < GIVE_UP_AT_FRAME, "the bot is stuck");
        for (direction, frames) in bot.best_route() {
            bot.hold(Some(direction.into()), frames);
        }
        bot.hold(None, BREATHER);
    }
    bot.script
}

struct Bot<'a> {
    console: Console<'a>,
    script: String,
    random: Random,
}

impl Bot<'_> {
    fn world(&self) -> &World {
        self.console.find::<Xonix>().unwrap().world()
    }

    fn hold(&mut self, button: Option<Button>, frames: u32) {
        match button {
            Some(button) => writeln!(self.script, "hold {} {frames}", button.name()).unwrap(),
            None => writeln!(self.script, "wait {frames}").unwrap(),
        }
        let input = Input::holding(button.into_iter().collect::<Buttons>());
        (0..frames).for_each(|_| self.console.tick(&input));
    }

    /// No legs at all, if no route that it thinks of is safe.
    fn best_route(&mut self) -> Vec<Leg> {
        let world = self.world().clone();
        let tries = (0..ROUTES_TRIED).filter_map(|_| try_a_route(&world, &mut self.random));
        tries.max_by_key(|&(score, _)| score).map(|(_, route)| route).unwrap_or_default()
    }
}

/// Zigzags at random until it captures something, and gives the score then and the way there.
fn try_a_route(start: &World, random: &mut Random) -> Option<(u32, Vec<Leg>)> {
    let (mut world, mut route) = (start.clone(), Vec::new());
    let mut direction = random.pick(&Direction::ALL)?;
    for _ in 0..5 {
        world.press(direction);
        let mut frames = 0;
        for _ in 0..4 * (2 + random.below(14)) {
            let before = world.player();
            world.step(Some(direction));
            frames += 1;
            if world.score() > start.score() {
                route.push((direction, frames));
                return Some((world.score(), route));
            }
            let is_at_the_edge = world.ground(before.step(direction)).is_none();
            if world.phase() != Phase::Playing {
                return None;
            } else if is_at_the_edge {
                break;
            }
        }
        route.push((direction, frames));
        direction = random.pick(&[direction.left(), direction.right()])?;
    }
    None
}
