//! What the targets for saves and for the link share.

use gridcade_core::{
    Console,
    display::{SCREEN_SIDE, Screen, rectangle},
    input::{Button, Input, Request},
    saves::{FlashStore, MemoryFlash, StoredKey},
};

/// An image with every kind of item, which gets inputs past the checksums and first fields.
pub const KEPT_IMAGE: &[u8] = include_bytes!("../../data/saves/version-1.bin");

pub type Flash = FlashStore<MemoryFlash<Vec<u8>>>;

pub fn flash_holding(image: &[u8]) -> Flash {
    FlashStore::new(MemoryFlash::new(image.to_vec()), 0)
}

pub fn items_of(store: &mut Flash) -> Vec<(StoredKey, Vec<u8>)> {
    let (mut items, mut first) = (Vec::new(), Some(0));
    while let Some(key) = first
        && let Some(item) = store.item_from(StoredKey(key)).unwrap()
    {
        items.push((item.key, item.bytes.to_vec()));
        first = item.key.0.checked_add(1);
    }
    items
}

/// Changes `bytes` as `edits` say. Each is an offset of two bytes, an action and a value.
pub fn edit(bytes: &mut Vec<u8>, edits: &[u8]) {
    for &[low, high, action, value] in edits.as_chunks().0 {
        let offset = usize::from(u16::from_le_bytes([low, high])) % (bytes.len() + 1);
        // Counting from the end reaches the fields that follow a large grid.
        let offset = if action & 0x80 == 0 { offset } else { bytes.len() - offset };
        match action & 7 {
            0 => bytes.insert(offset, value),
            1 => bytes.truncate(offset),
            _ if offset == bytes.len() => {}
            2 => _ = bytes.remove(offset),
            _ => bytes[offset] = value,
        }
    }
}

/// Continues `game` if it will, and starts it anew, each for a few frames.
pub fn play(console: &mut Console<'_>, store: &mut Flash, game: &str) {
    let mut screen = Screen::new();
    let mut frames = |console: &mut Console<'_>, store: &mut Flash, buttons: &[Button]| {
        for &button in buttons {
            for _ in 0..3 {
                console.tick(&Input::holding(button));
                console.sync(store);
            }
        }
        screen.update(console);
        screen.paint(rectangle(0, 116, SCREEN_SIDE, 8), &mut [0; 240 * 8]);
        console.write_state(&mut String::new()).unwrap();
        let mut pause = Input::default();
        pause.request = Some(Request::Pause);
        console.tick(&pause);
        console.sync(store);
    };
    if console.resume(game, store).is_ok() {
        frames(console, store, &[Button::Y, Button::Up, Button::A, Button::Left, Button::B]);
    }
    if console.start(game).is_ok() {
        frames(console, store, &[Button::A]);
    }
}
