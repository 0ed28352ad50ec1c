//! The squared paper and its marks, in four sizes.

use crate::{
    display::{Color, Sheet, Sprite, Tile},
    games::caro::Stone,
    sheet,
};

static ICON_SHEET: Sheet = sheet!(include_str!("icon.art"));
pub const ICON: Sprite = Sprite::new(&ICON_SHEET, 0).zoom(2);

pub static CELLS_10: Sheet = sheet!(include_str!("cells-10.art"));
pub static CELLS_12: Sheet = sheet!(include_str!("cells-12.art"));
pub static CELLS_13: Sheet = sheet!(include_str!("cells-13.art"));
pub static CELLS_16: Sheet = sheet!(include_str!("cells-16.art"));

static BADGES: Sheet = sheet!(include_str!("badges.art"));
pub const MISTAKE: Sprite = Sprite::new(&BADGES, 2);
pub const LOCK: Sprite = Sprite::new(&BADGES, 3);

/// The trace of a stone that was taken back.
pub const fn ghost(stone: Stone) -> Sprite {
    Sprite::new(&BADGES, stone as u8)
}

/// The frames of each sheet of cells.
#[derive(Clone, Copy)]
pub enum Frame {
    Paper,
    Centre,
    Hint,
    LastMove,
    X,
    HalfX,
    O,
    HalfO,
    StrokeAcross,
    StrokeDown,
    StrokeFalling,
    StrokeRising,
}

impl Frame {
    pub const fn of(stone: Stone) -> Self {
        match stone {
            Stone::X => Self::X,
            Stone::O => Self::O,
        }
    }

    pub const fn half_of(stone: Stone) -> Self {
        match stone {
            Stone::X => Self::HalfX,
            Stone::O => Self::HalfO,
        }
    }

    pub const fn on(self, paper: Color) -> Tile {
        Tile::new(self as u8).ink(paper)
    }

    /// The frame on a scrap of paper, for use outside the board.
    pub const fn sprite(self) -> Sprite {
        Sprite::new(&CELLS_13, self as u8).ink(Color::Paper)
    }
}
