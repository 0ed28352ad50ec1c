//! Battle City: a young tank squad goes from city to city to defend the emblem of peace.
//!
//! A [`Map`] is a level as it is drawn, and a [`Battle`] plays it by the rules, with no screen.

mod cities;
mod map;
mod places;
mod rules;

pub use map::{EnemyKind, Map, MapError, Mark, Problem, Reinforcements, Terrain, Thing};
pub use rules::{Battle, Bullet, Difficulty, Enemy, Orders, Outcome, Squad, Tank};
