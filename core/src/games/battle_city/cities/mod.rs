//! The ten cities. Each is a map file in the plain form, which `gridcade map edit` can open.

use serde::{Deserialize, Serialize};

use super::map::Map;

const FILES: [&str; City::COUNT as usize] = [
    include_str!("01-ha-noi.txt"),
    include_str!("02-paris.txt"),
    include_str!("03-venice.txt"),
    include_str!("04-cairo.txt"),
    include_str!("05-london.txt"),
    include_str!("06-sydney.txt"),
    include_str!("07-tokyo.txt"),
    include_str!("08-agra.txt"),
    include_str!("09-new-york.txt"),
    include_str!("10-sai-gon.txt"),
];

/// One of the levels, by its place in the journey from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(super) struct City(u8);

impl City {
    pub const COUNT: u8 = 10;
    pub const FIRST: Self = Self(0);

    /// The city of level `number`, from 1.
    pub fn number(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self(number - 1))
    }

    pub const fn level(self) -> u8 {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::number(self.level() + 1)
    }

    /// The name of the shipped map.
    pub fn name(self) -> &'static str {
        let first_line = FILES[usize::from(self.0)].split('\n').next().unwrap_or_default();
        first_line.trim_start_matches("name: ")
    }

    /// Makes `map` this city as it is shipped.
    pub fn draw_on(self, map: &mut Map) {
        let read = map.read_plain(FILES[usize::from(self.0)]);
        debug_assert!(read.is_some(), "the cities are in the plain form");
    }
}

impl From<City> for u8 {
    fn from(city: City) -> Self {
        city.level()
    }
}

impl TryFrom<u8> for City {
    type Error = &'static str;

    fn try_from(level: u8) -> Result<Self, Self::Error> {
        Self::number(level).ok_or("no such level")
    }
}

#[cfg(test)]
mod tests {
    use std::{string::ToString, vec::Vec};

    use super::{
        super::map::{EnemyKind, Thing},
        *,
    };

    fn maps() -> Vec<Map> {
        let drawn = |index| {
            let mut map = Map::new();
            City(index).draw_on(&mut map);
            map
        };
        (0..City::COUNT).map(drawn).collect()
    }

    #[test]
    fn every_city_is_in_the_plain_form_and_can_be_played() {
        for (map, file) in maps().iter().zip(FILES) {
            assert_eq!(map.to_string(), file, "write it with `gridcade map show`");
            assert_eq!(map.check(), Ok(()), "{}", map.name());
        }
    }

    #[test]
    fn each_city_has_a_stronger_enemy_than_the_last_with_bosses_from_the_second() {
        let mut last = 0;
        for (index, map) in maps().iter().enumerate() {
            let kinds = map.reinforcements().kinds();
            assert!(!map.things().any(|(_, thing)| Thing::is_enemy(thing)));
            assert_eq!(kinds.contains(&EnemyKind::Boss), index > 0);
            let strength = kinds.iter().map(|kind| kind.points()).sum();
            assert!(strength > last, "{}", map.name());
            last = strength;
        }
    }
}
