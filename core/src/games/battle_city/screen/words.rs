//! Words that more than one screen uses.

pub use crate::ui::words::*;
use crate::{
    Text,
    games::battle_city::map::{EnemyKind, Mark},
    text,
};

pub const FIRE: Text = text!("Fire", "Bắn");
pub const DRIVE: Text = text!("Drive", "Lái");
pub const EDIT: Text = text!("Edit", "Sửa");
pub const MAPS: Text = text!("Maps", "Bản đồ");
pub const EDITOR: Text = text!("Map editor", "Vẽ bản đồ");
pub const AS_LEVEL_ONE: Text = text!("As level 1", "Làm màn 1");
pub const IS_LEVEL_ONE: Text =
    text!("New games now start on this map", "Ván mới sẽ bắt đầu ở bản đồ này");

pub const fn enemy(kind: EnemyKind) -> Text {
    match kind {
        EnemyKind::Basic => text!("Basic", "Thường"),
        EnemyKind::Fast => text!("Fast", "Nhanh"),
        EnemyKind::Power => text!("Power", "Pháo mạnh"),
        EnemyKind::Armour => text!("Armour", "Bọc thép"),
        EnemyKind::Boss => text!("Boss", "Trùm"),
    }
}

/// What the brush that paints `mark` is called.
pub const fn brush(mark: Mark) -> Text {
    const NAMES: [Text; Mark::ALL.len()] = [
        ERASER,
        text!("Brick", "Gạch"),
        text!("Steel", "Thép"),
        text!("Forest", "Rừng"),
        text!("Water", "Nước"),
        text!("Ice", "Băng"),
        text!("Player", "Xe của bạn"),
        text!("Emblem", "Biểu tượng"),
        text!("Spawn point", "Cổng địch"),
        text!("Enemy tank", "Xe địch"),
        enemy(EnemyKind::Boss),
    ];
    NAMES[mark.code() as usize]
}
