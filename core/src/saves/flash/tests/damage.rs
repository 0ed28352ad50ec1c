use std::vec;

use super::*;

#[test]
fn flash_full_of_anything_is_an_empty_store_that_saves() {
    let mut random = Random::new(1);
    let patterns = [0x00, 0x0f, 0xaa, 0xfe].map(|byte| vec![byte; IMAGE_BYTES]);
    for image in (0..20).map(|_| noise(&mut random, IMAGE_BYTES)).chain(patterns) {
        let mut store = store_on(image);
        assert_eq!(store.contents(), Contents::new());
        assert!(store.chip().steps.is_empty(), "looking must not write");
        store.put(1, b"works").unwrap();
        assert_eq!(store.restarted().read(key(1)), Ok(Some(&b"works"[..])));
    }
}

#[test]
fn damage_spares_what_is_whole_and_invents_nothing() {
    let mut random = Random::new(2);
    let mut store = blank_store();
    let mut history: BTreeMap<StoredKey, Vec<Vec<u8>>> = BTreeMap::new();
    for _ in 0..400 {
        let (number, length) = (random.below(24) as u8, random.below(900) as usize);
        let value = noise(&mut random, length);
        store.put(number, &value).unwrap();
        history.entry(stored(number)).or_default().push(value);
    }
    let (sound, latest) = (store.chip().image.clone(), store.contents());

    let mut earlier_saves = 0;
    for round in 0..500 {
        let mut image = sound.clone();
        for _ in 0..=random.below(30) {
            let start = random.below(IMAGE_BYTES as u32) as usize;
            let longest = random.pick(&[1, 16, 256, 5000]).unwrap();
            let kind = random.below(4);
            for cell in image[start..].iter_mut().take(1 + random.below(longest) as usize) {
                *cell =
                    [0, 0xff, *cell ^ 1 << random.below(8), random.below(256) as u8][kind as usize];
            }
        }
        let mut damaged = store_on(image.clone());
        let mut found = damaged.contents();
        for (key, value) in &found {
            assert!(history[key].contains(value), "round {round}: a false save");
            earlier_saves += usize::from(*value != latest[key]);
        }
        for entry in store.index.entries() {
            let Place { sector, offset } = entry.place();
            let start = usize::from(sector) * SECTOR_BYTES + usize::from(offset);
            if image[start..][..entry.size()] == sound[start..][..entry.size()] {
                assert!(found.get(&entry.key) == latest.get(&entry.key), "round {round}: a loss");
            }
        }
        for number in 0..3 {
            let value = noise(&mut random, 3000);
            damaged.put(number, &value).unwrap();
            found.insert(stored(number), value);
        }
        assert!(damaged.restarted().contents() == found, "round {round}: saving afterwards");
    }
    assert!(earlier_saves > 100, "the damage must hit live records too");
}

#[test]
fn damage_after_power_on_brings_back_the_value_before() {
    let mut store = blank_store();
    store.put(1, b"earlier").unwrap();
    store.put(1, b"latest").unwrap();
    let last_byte = usize::from(store.head.offset) - 1;
    store.chip().image[last_byte] ^= 1;
    assert_eq!(store.read(key(1)), Ok(Some(&b"earlier"[..])));
}

#[test]
fn losing_the_records_that_finished_a_restore_does_not_undo_later_saves() {
    let mut store = blank_store();
    store.put(1, b"before").unwrap();
    store.restore_all(&[(stored(2), b"restored".into())].into()).unwrap();
    let last_byte = usize::from(store.head.offset) - 1;
    store.put(3, b"after").unwrap();
    let expected = store.contents();
    store.chip().image[last_byte] ^= 1;
    store.chip().image[last_byte - OVERHEAD_BYTES] ^= 1;
    assert_eq!(store.restarted().contents(), expected);
}

#[test]
fn a_worn_sector_is_passed_over() {
    let mut random = Random::new(3);
    let mut store = blank_store();
    store.chip().worn_sector = Some(2);
    for _ in 0..100 {
        let value = noise(&mut random, 3000);
        store.put(1, &value).unwrap();
        assert_eq!(store.restarted().read(key(1)), Ok(Some(&value[..])));
    }
    assert!(store.chip().erases[2] > 1);
}
