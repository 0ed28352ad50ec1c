//! Damage that fails the checksums tests the store. Damage under fresh checksums tests the games.

#![no_main]

use std::sync::LazyLock;

use gridcade_core::{
    Console,
    games::Games,
    saves::{FORMAT_VERSION, IMAGE_BYTES, Key, Owner, Slot, Store, StoredItem, StoredKey},
};
use gridcade_fuzz::{KEPT_IMAGE, edit, flash_holding, items_of, play};

static ITEMS: LazyLock<Vec<(StoredKey, Vec<u8>)>> =
    LazyLock::new(|| items_of(&mut flash_holding(KEPT_IMAGE)));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, edits)) = input.split_first() else { return };
    match ITEMS.get(usize::from(choice) % (ITEMS.len() + 1)) {
        Some((key, bytes)) => change_an_item(*key, bytes.clone(), edits),
        None => damage_the_flash(edits),
    }
});

fn damage_the_flash(edits: &[u8]) {
    let used = KEPT_IMAGE.iter().rposition(|&byte| byte != 0xff).unwrap();
    let mut image = KEPT_IMAGE[..=used].to_vec();
    edit(&mut image, edits);
    image.resize(IMAGE_BYTES, 0xff);
    let mut store = flash_holding(&image);
    let mut items = items_of(&mut store);

    let key = Key { owner: Owner(255), slot: Slot::Extra(7) };
    store.write(key, &|item| item.put_bytes(b"saving works")).unwrap();
    items.push((StoredKey::of(key).unwrap(), b"saving works".into()));
    assert!(items_of(&mut flash_holding(store.flash().unwrap().bytes())) == items);
}

fn change_an_item(key: StoredKey, mut bytes: Vec<u8>, edits: &[u8]) {
    edit(&mut bytes, edits);
    let mut store = flash_holding(KEPT_IMAGE);
    if store.import(StoredItem { key, version: FORMAT_VERSION, bytes: &bytes }).is_err() {
        return;
    }
    let mut games = Games::new();
    let owner = Owner(key.0.to_be_bytes()[0]);
    let game = games.list().find(|game| game.info().owner() == owner).map(|game| game.info().id());
    let mut console = Console::new(games.list(), 0).unwrap();
    console.sync(&mut store);
    play(&mut console, &mut store, game.unwrap_or("xonix"));
}
