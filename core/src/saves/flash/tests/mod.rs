mod chip;
mod cuts;
mod damage;
mod items;
mod wear;

use std::{collections::BTreeMap, vec::Vec};

use self::chip::Chip;
use super::*;
use crate::{
    Random,
    saves::{Owner, Slot},
};

type TestStore = FlashStore<Chip>;
type Contents = BTreeMap<StoredKey, Vec<u8>>;

fn blank_store() -> TestStore {
    FlashStore::new(Chip::blank(), 0)
}

fn store_on(image: Vec<u8>) -> TestStore {
    FlashStore::new(Chip::holding(image), 0)
}

/// The `number`th of 256 keys.
fn key(number: u8) -> Key {
    Key { owner: Owner(number / 8), slot: Slot::Document(number % 8) }
}

fn stored(number: u8) -> StoredKey {
    StoredKey::of(key(number)).unwrap()
}

fn noise(random: &mut Random, length: usize) -> Vec<u8> {
    (0..length).map(|_| random.below(256) as u8).collect()
}

impl TestStore {
    fn chip(&mut self) -> &mut Chip {
        self.region.flash.as_mut().unwrap()
    }

    fn put(&mut self, number: u8, bytes: &[u8]) -> Result<(), SaveError> {
        self.write(key(number), &|item| item.put_bytes(bytes))
    }

    /// As a large item would, without the time that its checksum takes in every test of a cut.
    fn fill_head(&mut self) {
        self.head.offset = END_OFFSET as u16;
    }

    fn restarted(&mut self) -> Self {
        store_on(self.chip().image.clone())
    }

    fn contents(&mut self) -> Contents {
        let mut contents = Contents::new();
        let mut first = StoredKey(0);
        while let Some(item) = self.item_from(first).unwrap() {
            contents.insert(item.key, item.bytes.to_vec());
            first = StoredKey(item.key.0 + 1);
        }
        contents
    }

    fn stage_all(&mut self, contents: &Contents) -> Result<(), SaveError> {
        self.begin_restore()?;
        contents.iter().try_for_each(|(&key, bytes)| {
            self.stage(StoredItem { key, version: FORMAT_VERSION, bytes })
        })
    }

    fn restore_all(&mut self, contents: &Contents) -> Result<(), SaveError> {
        self.stage_all(contents)?;
        self.finish_restore()
    }
}

/// A store that has been round its region, with small items left behind in many sectors.
fn well_used_store(random: &mut Random) -> TestStore {
    let mut store = blank_store();
    for number in 1..=40 {
        store.put(1 + number % 20, &noise(random, 10 + usize::from(number))).unwrap();
        store.put(0, &noise(random, 200)).unwrap();
        store.fill_head();
    }
    store
}
