//! A map as it is drawn, with its things standing still.

use crate::{
    display::{DisplayInterface, SCREEN},
    games::battle_city::{
        map::{Map, Mark, Thing},
        rules::{area::pixel_of, field::Ground},
        screen::{art, view::Viewport},
    },
    geometry::Direction,
};

/// Draws the part of `map` that `view` shows.
pub fn draw_map(display: &mut dyn DisplayInterface, map: &Map, view: Viewport) {
    let tiles = art::ground_tiles(art::BRICK, false);
    let by_code = Mark::ALL.map(|mark| tiles[Ground::of(mark).index()]);
    display.tiles(view.layer(), &|quarter| match map.mark(quarter) {
        Mark::EMPTY if (quarter.x | quarter.y) & 1 == 0 => art::GRID_DOT,
        // There may be too many spawn points for a sprite each.
        Mark::Thing(Thing::Spawn) => {
            let corner = map.thing_at(quarter).map_or(quarter, |(corner, _)| corner);
            art::SPAWN_CORNER.facing(match (quarter.x > corner.x, quarter.y > corner.y) {
                (false, false) => Direction::North,
                (true, false) => Direction::East,
                (true, true) => Direction::South,
                (false, true) => Direction::West,
            })
        }
        mark => by_code[usize::from(mark.code())],
    });
    display.clip(view.area());
    for (quarter, thing) in map.things().filter(|&(_, thing)| thing != Thing::Spawn) {
        display.sprite(view.point_of(pixel_of(quarter)), art::swatch(Mark::Thing(thing)));
    }
    display.clip(SCREEN);
}
