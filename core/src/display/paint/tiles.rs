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

    #[inline(never)]
    fn numbered_tile(&mut self, cell: &Patch, tile: Tile, layer: &TileLayer) {
        let Some(sheet) = layer.digits else { return };
        let (zoom, pitch) = (usize::from(layer.zoom), layer.pitch());
        let (number, ground) = (tile.overlay, self.bits(tile.overlay_sprite(layer).ink));
        let line = zoom.saturating_sub(cell.skipped_x).min(cell.width);
        for row in zoom.saturating_sub(cell.skipped_y)..cell.height {
            self.pixels[cell.offset + row * self.stride..][line..cell.width].fill(ground);
        }

        let (width, height) = (sheet.width() * zoom, sheet.height() * zoom);
        // The board has no instruction to divide by 10. This is exact below 100.
        let tens = ((u16::from(number) * 103) >> 10) as u8;
        let digits = &[tens, number - 10 * tens][usize::from(number < 10)..];
        let mut left =
            (pitch.x as usize + 2 * zoom).saturating_sub(digits.len() * (width + zoom)) / 2;
        let top = (pitch.y as usize + zoom).saturating_sub(height) / 2;
        let rows = top.max(cell.skipped_y)..(top + height).min(cell.skipped_y + cell.height);
        for &digit in digits {
            let columns = left.max(cell.skipped_x)..(left + width).min(cell.skipped_x + cell.width);
            if !rows.is_empty() && !columns.is_empty() {
                let (right, down) = (columns.start - cell.skipped_x, rows.start - cell.skipped_y);
                let patch = Patch {
                    offset: cell.offset + down * self.stride + right,
                    width: columns.len(),
                    height: rows.len(),
                    skipped_x: columns.start - left,
                    skipped_y: rows.start - top,
                };
                self.art(&patch, Sprite::new(sheet, digit).zoom(layer.zoom));
            }
            left += width + zoom;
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
