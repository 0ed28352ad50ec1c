//! Battle City: a young tank squad goes from city to city to defend the emblem of peace.
//!
//! [`BattleCity`] is the game for the console. Under it, a [`Map`] is a level as it is drawn,
//! and a [`Battle`] plays one by the rules, with no screen.

mod cities;
mod map;
mod rules;
mod screen;

pub use map::{EnemyKind, Map, MapError, Mark, Problem, Reinforcements, Terrain, Thing};
pub use rules::{Battle, Bullet, Difficulty, Enemy, Orders, Outcome, Squad, Tank};
pub use screen::BattleCity;
