//! Plays the demo. While it rests on land it tries one random route each frame, on a copy of the
//! world. Then it takes the one that won land fastest and cost no life.

use crate::{
    Random,
    games::xonix::rules::{Ground, Phase, World},
    geometry::Direction,
};

/// The frames of rest before each route, and so the number of routes that are tried.
const REST: u16 = 24;
const FRAMES_PER_CELL: u16 = 4;
/// In cells. It bounds the frames that one try plays, so that the try fits a slice of `think`.
const LONGEST_LEG: u32 = 16;

/// A zigzag. Its times are in frames since the rest began.
#[derive(Clone, Copy)]
struct Route {
    /// Each leg's direction, and when it begins.
    legs: [(Direction, u16); 4],
    end: u16,
}

impl Route {
    const STAY: Self = Self { legs: [(Direction::South, u16::MAX); _], end: REST };

    fn random(random: &mut Random) -> Self {
        let (mut route, mut way) = (Self::STAY, Direction::ALL[random.below(4) as usize]);
        for leg in &mut route.legs {
            *leg = (way, route.end);
            route.end += FRAMES_PER_CELL * (2 + random.below(LONGEST_LEG - 1) as u16);
            way = if random.one_in(2) { way.left() } else { way.right() };
        }
        route
    }

    /// Presses the direction that is due at `frame`, and gives the one to hold.
    fn steer(&self, frame: u16, world: &mut World) -> Option<Direction> {
        let &(way, start) = self.legs.iter().rfind(|&&(_, start)| start <= frame)?;
        if start == frame {
            world.press(way);
        }
        Some(way)
    }
}

pub struct Pilot {
    route: Route,
    /// Thousandths of a cell that `route` wins in a frame, or `None` if no safe one is known.
    worth: Option<u32>,
    /// Since the rest began.
    frame: u16,
    random: Random,
}

impl Pilot {
    pub const fn new(random: Random) -> Self {
        Self { route: Route::STAY, worth: None, frame: 0, random }
    }

    /// Gives the direction to hold in the next frame of `world`.
    pub fn steer(&mut self, world: &mut World) -> Option<Direction> {
        if self.frame == self.route.end || world.phase() != Phase::Playing {
            (self.route, self.worth, self.frame) = (Route::STAY, None, 0);
        }
        self.frame += 1;
        self.route.steer(self.frame - 1, world)
    }

    pub fn think(&mut self, world: &World) {
        if self.frame < REST && world.phase() == Phase::Playing {
            let mut route = Route::random(&mut self.random);
            let worth = try_out(&mut route, self.frame, world);
            if worth > self.worth {
                (self.route, self.worth) = (route, worth);
            }
        }
    }
}

/// Plays `route` from `first_frame` on, and ends it at its capture. Gives its worth, if it ends on
/// land and the player is still unharmed after the next rest.
fn try_out(route: &mut Route, first_frame: u16, now: &World) -> Option<u32> {
    let (mut world, mut frame) = (now.clone(), first_frame);
    while frame < route.end + REST && world.phase() == Phase::Playing {
        if frame == route.end && world.ground(world.player()) != Some(Ground::Land) {
            return None;
        }
        let held = if frame < route.end { route.steer(frame, &mut world) } else { None };
        world.step(held);
        frame += 1;
        if world.score() > now.score() {
            route.end = route.end.min(frame);
        }
    }
    let won = world.field.land_won().saturating_sub(now.field.land_won());
    world.mishap.is_none().then_some(u32::from(won) * 1000 / u32::from(route.end))
}
