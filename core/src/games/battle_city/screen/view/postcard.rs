//! A whole map in small.

use crate::{
    display::{Color, DisplayInterface, Rectangle, Tile, TileLayer},
    games::battle_city::{map::SQUARE, rules::field::Ground, screen::art},
    geometry::{Cell, GridSize},
};

/// The most cells that a tile layer can show.
const MOST_BLOCKS: usize = 1024;

/// Draws a map of `quarters`, as large as fits in the middle of `frame`.
pub fn postcard(
    display: &mut dyn DisplayInterface,
    frame: Rectangle,
    quarters: GridSize,
    brick: Color,
    ground_at: &dyn Fn(Cell) -> Ground,
) {
    // A large map gets a block for each tile, and shows the first quarter that has anything.
    let (step, parts) =
        if quarters.area() > MOST_BLOCKS { (2, &SQUARE[..]) } else { (1, &SQUARE[..1]) };
    let (columns, rows) = (u32::from(quarters.width / step), u32::from(quarters.height / step));
    let zoom = (frame.size.width / columns.max(1)).min(frame.size.height / rows.max(1)).max(1);
    let mut area = frame;
    (area.size.width, area.size.height) = (columns * zoom, rows * zoom);
    area.top_left += frame.size.saturating_sub(area.size) / 2;

    display.fill(area.offset(3), Color::Paper);
    display.tiles(TileLayer::new(&art::BLOCK, area).zoom(zoom as u8), &|block| {
        let corner = Cell::new(block.x * step as i16, block.y * step as i16);
        let mut grounds = parts.iter().map(|&(east, south)| ground_at(corner.moved(east, south)));
        Tile::new(0).ink(match grounds.find(|&ground| ground != Ground::EMPTY) {
            None | Some(Ground::SPAWN) => Color::Night,
            Some(Ground::STEEL) => Color::Silver,
            Some(Ground::EMBLEM) => Color::White,
            Some(Ground::WATER) => Color::Royal,
            Some(Ground::FOREST) => Color::Forest,
            Some(Ground::ICE) => Color::Ice,
            Some(_) => brick,
        })
    });
}
