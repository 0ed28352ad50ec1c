//! The tile layer. A strip meets up to a hundred tiles, so little may be done for each.

use embedded_graphics::geometry::Size;

use super::{Patch, Strip, divide};
use crate::display::{Sprite, Tile, TileLayer, bounds::Bounds, tile_view::TileView};

/// Which of a tile's two frames to paint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frames {
    Bases,
    Overlays,
    Both,
}

impl Strip<'_> {
    #[inline(never)]
    pub(super) fn tiles(&mut self, part: Bounds, view: &TileView, frames: Frames) {
        let Some(placement) = &view.placement else { return };
        let pitch = placement.layer.pitch();
        let (pitch_x, pitch_y) = (pitch.x as usize, pitch.y as usize);
        let skipped = part.corner() - placement.corner;
        let (first_column, skipped_x) = divide(skipped.x as usize, pitch_x);
        let (first_row, mut skipped_y) = divide(skipped.y as usize, pitch_y);
        let columns = usize::from(view.grid.size().width);

        let mut first_tile = first_row * columns + first_column;
        let (mut offset, mut rows_left) = (self.offset_of(part), part.height());
        while rows_left > 0 {
            let height = (pitch_y - skipped_y).min(rows_left);
            let row = Patch { offset, width: part.width(), height, skipped_x, skipped_y };
            self.row_of_tiles(row, &view.grid.values()[first_tile..], &placement.layer, frames);
            (first_tile, offset) = (first_tile + columns, offset + height * self.stride);
            (rows_left, skipped_y) = (rows_left - height, 0);
        }
    }

    #[inline(never)]
    fn row_of_tiles(&mut self, row: Patch, tiles: &[Tile], layer: &TileLayer, frames: Frames) {
        let (pitch, end) = (layer.pitch().x as usize, row.offset + row.width);
        let is_square = layer.sheet.width() == layer.sheet.height();
        let mut patch = Patch { width: (pitch - row.skipped_x).min(row.width), ..row };
        for &tile in tiles {
            if tile.frame != Tile::NO_FRAME && frames != Frames::Overlays {
                match tile.base_sprite(layer) {
                    sprite if is_square => self.art(&patch, sprite),
                    sprite => self.oblong_tile(&patch, sprite),
                }
            }
            if tile.overlay != Tile::NO_FRAME && frames != Frames::Bases {
                if tile.is_numbered() {
                    self.numbered_tile(&patch, tile, layer);
                } else {
                    self.art(&patch, tile.overlay_sprite(layer));
                }
            }
            patch.offset += patch.width;
            if patch.offset == end {
                break;
            }
            (patch.width, patch.skipped_x) = (pitch.min(end - patch.offset), 0);
        }
    }

    /// One that faces east or west is narrower or shorter than its cell.
    #[inline(never)]
    fn oblong_tile(&mut self, cell: &Patch, sprite: Sprite) {
        let Size { width, height } = sprite.size();
        let width = cell.width.min((width as usize).saturating_sub(cell.skipped_x));
        let height = cell.height.min((height as usize).saturating_sub(cell.skipped_y));
        if width > 0 && height > 0 {
            self.art(&Patch { width, height, ..*cell }, sprite);
        }
    }
}
