//! A whole map as a PNG, at the size that the console shows it.

use std::cell;

use anyhow::Result;
use embedded_graphics::prelude::{Point, PointsIter, Size};
use gridcade_core::{
    Language,
    display::{SCREEN, Screen},
    games::battle_city::{BattleCity, Map},
    geometry::Cell,
};

use crate::picture::Picture;

const TILE_PIXELS: u32 = 16;

pub(super) fn png_of(map: &Map) -> Result<Vec<u8>> {
    let size = Size::new(map.size().width.into(), map.size().height.into()) * TILE_PIXELS;
    let mut pixels = vec![0; (size.width * size.height) as usize];
    let mut screen = Box::<Screen>::default();
    let mut part = vec![0; (SCREEN.size.width * SCREEN.size.height) as usize];
    // The console shows half of the longest side, so the views from the corners cover any map.
    for (x, y) in [(0, 0), (i16::MAX, 0), (0, i16::MAX), (i16::MAX, i16::MAX)] {
        let shown = cell::Cell::default();
        screen.record(Language::English, &|display| {
            shown.set(BattleCity::draw_map(display, map, Cell::new(x, y)));
        });
        let (area, corner) = shown.get();
        screen.paint(area, &mut part);
        for (point, &color) in area.points().zip(&part) {
            let Point { x, y } =
                point - area.top_left + Point::new(corner.x.into(), corner.y.into());
            pixels[y as usize * size.width as usize + x as usize] = color;
        }
    }
    Picture::with_size(size, &pixels).png()
}
