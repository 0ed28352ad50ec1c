//! Finds what changed between two scenes, so that no game has to track it.

use embedded_graphics::geometry::Size;

use super::{
    Changes, Point,
    scene::{Item, Scene},
    tile_view::TileView,
};

/// How far to either side of its expected place to look for an item in the old scene. It bounds
/// the work; an item that is not found is merely repainted.
const SEARCH_REACH: usize = 12;

pub(super) fn changes(old: &Scene, new: &Scene) -> Changes {
    if old.dimmed.is_some() != new.dimmed.is_some() || old.overlays_raised != new.overlays_raised {
        return Changes::EVERYTHING;
    }
    let mut changes = Changes::NOTHING;
    mark_items(old, new, &mut changes);
    mark_tiles(&old.tiles, &new.tiles, &mut changes);
    changes
}

/// Pairs off equal items in order, and marks every item that has no partner. Pixels that only
/// paired items touch get the same paint in the same order, so they are unchanged.
fn mark_items(old: &Scene, new: &Scene, changes: &mut Changes) {
    // The old items before `settled` are paired or marked. `expected` is where the next partner
    // stands if items have only changed, and none has come or gone.
    let (mut settled, mut expected) = (0, 0);
    for (index, item) in new.items.iter().enumerate() {
        let is_partner = |&old_index: &usize| {
            let candidate: &Item = &old.items[old_index];
            candidate.bounds == item.bounds
                && candidate.shape == item.shape
                && old.bytes_of(candidate) == new.bytes_of(item)
                && old.is_dimmed(old_index) == new.is_dimmed(index)
        };
        let from = settled.max(usize::saturating_sub(expected, SEARCH_REACH));
        match (from..old.items.len().min(expected + SEARCH_REACH)).find(is_partner) {
            Some(partner) => {
                old.items[settled..partner].iter().for_each(|gone| changes.mark(gone.bounds));
                (settled, expected) = (partner + 1, partner + 1);
            }
            None => {
                changes.mark(item.bounds);
                expected += 1;
            }
        }
    }
    old.items[settled..].iter().for_each(|gone| changes.mark(gone.bounds));
}

fn mark_tiles(old: &TileView, new: &TileView, changes: &mut Changes) {
    if old.placement != new.placement {
        old.placement.iter().chain(&new.placement).for_each(|moved| changes.mark(moved.bounds));
        return;
    }
    let Some(placement) = new.placement else { return };
    let pitch = placement.layer.pitch();
    let size = Size::new(pitch.x as u32, pitch.y as u32);
    let mut y = placement.corner.y;
    for (old_row, new_row) in old.grid.rows().zip(new.grid.rows()) {
        for (column, (old_tile, new_tile)) in old_row.iter().zip(new_row).enumerate() {
            if old_tile != new_tile {
                let corner = Point::new(placement.corner.x + column as i32 * pitch.x, y);
                if let Some(bounds) = placement.bounds.covered_by(corner, size) {
                    changes.mark(bounds);
                }
            }
        }
        y += pitch.y;
    }
}
