//! Whether a map can be played, and won.

use core::fmt;

use super::{Map, Mark, Terrain, Thing, places::Places};
use crate::geometry::{Cell, Direction};

/// Why a map cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// The player has no place to start.
    NoPlayer,
    /// There is no emblem to defend.
    NoEmblem,
    /// No tank is placed and none is to come.
    NoEnemy,
    /// There are reinforcements, and nowhere for them to arrive.
    NoSpawn,
    /// The player can neither drive to nor shoot at the thing with this top-left quarter.
    OutOfReach(Thing, Cell),
}

impl Map {
    /// Finds the first thing that keeps the map from being played.
    pub fn check(&self) -> Result<(), Problem> {
        let start = self.player.ok_or(Problem::NoPlayer)?;
        self.emblem.ok_or(Problem::NoEmblem)?;
        let has_reinforcements = !self.reinforcements.kinds().is_empty();
        if self.tanks == 0 && !has_reinforcements {
            return Err(Problem::NoEnemy);
        }

        let stops_bullets =
            |mark| matches!(mark, Mark::Terrain(Terrain::Steel) | Mark::Thing(Thing::Emblem));
        let reached = self
            .quarters_where(&|mark| !stops_bullets(mark) && mark != Mark::Terrain(Terrain::Water))
            .reachable_from(start);
        let open_to_bullets = self.quarters_where(&|mark| !stops_bullets(mark));
        let mut has_spawn = false;
        for (place, thing) in self.things() {
            has_spawn |= thing == Thing::Spawn;
            let is_target = thing.is_enemy() || thing == Thing::Spawn;
            if is_target && !can_be_hit(place, &reached, &open_to_bullets) {
                return Err(Problem::OutOfReach(thing, place));
            }
        }
        if has_reinforcements && !has_spawn { Err(Problem::NoSpawn) } else { Ok(()) }
    }

    fn quarters_where(&self, is_member: &dyn Fn(Mark) -> bool) -> Places {
        let members = Mark::ALL.map(is_member);
        let (mut places, size) = (Places::EMPTY, self.quarters());
        for y in 0..size.height as i16 {
            let marks = (0..size.width as i16).map(|x| self.mark(Cell::new(x, y)));
            places.fill_row(y, marks.map(|mark| members[usize::from(mark.code())]));
        }
        places
    }
}

/// Whether the player can drive to `target`, or has a clear shot at it from a place in reach.
///
/// A bullet flies along the line between the two columns (or rows) of quarters that its tank
/// covers. It needs both to be open, and it hits a tank that is up to a quarter to either side.
fn can_be_hit(target: Cell, reached: &Places, open_to_bullets: &Places) -> bool {
    let has_shot_from = |side: Direction| {
        let touching = target.step(side).step(side);
        [touching, touching.step(side.left()), touching.step(side.right())].into_iter().any(
            |near| {
                core::iter::successors(Some(near), |place| Some(place.step(side)))
                    .take_while(|&place| open_to_bullets.has_room_at(place))
                    .any(|place| reached.contains(place))
            },
        )
    };
    reached.contains(target) || Direction::ALL.into_iter().any(has_shot_from)
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPlayer => out.write_str("it has no player; clear a tile for one"),
            Self::NoEmblem => out.write_str("it has no emblem; clear a tile for one"),
            Self::NoEnemy => out.write_str(
                "it has no enemy; place a tank, or list some, as in `enemies: 6 basic, 2 fast`",
            ),
            Self::NoSpawn => {
                out.write_str("its reinforcements have no spawn point; clear a tile for one")
            }
            Self::OutOfReach(thing, _) => {
                let what = match thing {
                    Thing::Spawn => "spawn point",
                    Thing::Boss => "boss",
                    _ => "tank",
                };
                write!(out, "the player can neither drive to this {what} nor shoot at it; ")?;
                out.write_str("move it, or open a way")
            }
        }
    }
}

impl core::error::Error for Problem {}
