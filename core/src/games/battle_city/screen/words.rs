//! Words that more than one screen uses.

pub use crate::ui::words::*;
use crate::{
    Text,
    games::battle_city::map::{EnemyKind, Mark},
};

pub const FIRE: Text = Text::new("Fire", "Bắn");
pub const DRIVE: Text = Text::new("Drive", "Lái");
pub const EDIT: Text = Text::new("Edit", "Sửa");
pub const MAPS: Text = Text::new("Maps", "Bản đồ");
pub const EDITOR: Text = Text::new("Map editor", "Vẽ bản đồ");
pub const AS_LEVEL_ONE: Text = Text::new("As level 1", "Làm màn 1");
pub const IS_LEVEL_ONE: Text =
    Text::new("New games now start on this map", "Ván mới sẽ bắt đầu ở bản đồ này");

pub const fn enemy(kind: EnemyKind) -> Text {
    match kind {
        EnemyKind::Basic => Text::new("Basic", "Thường"),
        EnemyKind::Fast => Text::new("Fast", "Nhanh"),
        EnemyKind::Power => Text::new("Power", "Pháo mạnh"),
        EnemyKind::Armour => Text::new("Armour", "Bọc thép"),
        EnemyKind::Boss => Text::new("Boss", "Trùm"),
    }
}

/// What the brush that paints `mark` is called.
pub const fn brush(mark: Mark) -> Text {
    const NAMES: [Text; Mark::ALL.len()] = [
        Text::new("Eraser", "Tẩy"),
        Text::new("Brick", "Gạch"),
        Text::new("Steel", "Thép"),
        Text::new("Forest", "Rừng"),
        Text::new("Water", "Nước"),
        Text::new("Ice", "Băng"),
        Text::new("Player", "Xe của bạn"),
        Text::new("Emblem", "Biểu tượng"),
        Text::new("Spawn point", "Cổng địch"),
        Text::new("Enemy tank", "Xe địch"),
        enemy(EnemyKind::Boss),
    ];
    NAMES[mark.code() as usize]
}
