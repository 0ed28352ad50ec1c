//! The power fails at every byte of every kind of write and erase, in each of three ways.

use std::println;

use super::{super::region::SECTORS, chip::Cut, *};

const CUTS: [Cut; 3] = [Cut::BetweenBytes, Cut::WithinByte, Cut::Everywhere];

/// Runs `action`, then tries every cut of every step that it took. Returns those steps.
fn cut_everywhere(
    kind: &str,
    store: &mut TestStore,
    action: impl FnOnce(&mut TestStore) -> Result<(), SaveError>,
) -> Vec<chip::Step> {
    let (mut image, old) = (store.chip().image.clone(), store.contents());
    store.chip().steps.clear();
    action(store).unwrap();
    let (steps, new) = (store.chip().steps.clone(), store.restarted().contents());
    assert_ne!(old, new);

    let mut random = Random::new(1);
    let mut cuts = 0;
    for (number, step) in steps.iter().enumerate() {
        for (at, cut) in (0..step.result.len()).flat_map(|at| CUTS.map(|cut| (at, cut))) {
            let mut left = image.clone();
            step.cut(&mut left, at, cut, &mut random);
            let mut store = store_on(left);
            let mut found = store.contents();
            assert!(found == old || found == new, "{kind}: step {number}, byte {at}, {cut:?}");

            store.put(0, b"saving works again").unwrap();
            found.insert(stored(0), b"saving works again".into());
            let image = std::mem::take(&mut store.chip().image);
            assert!(store_on(image).contents() == found, "{kind}: {number}, {at}, {cut:?}");
            cuts += 1;
        }
        step.finish(&mut image);
    }
    println!("{cuts} cuts while {kind}");
    steps
}

fn erases(steps: &[chip::Step]) -> usize {
    steps.iter().filter(|step| step.is_erase).count()
}

#[test]
fn the_first_save_of_all() {
    cut_everywhere("saving to blank flash", &mut blank_store(), |store| store.put(1, b"first"));
}

#[test]
fn adding_replacing_and_removing_an_item() {
    let mut store = well_used_store(&mut Random::new(2)).restarted();
    let value = noise(&mut Random::new(3), 100);
    cut_everywhere("adding", &mut store, |store| store.put(30, &value));
    cut_everywhere("replacing", &mut store, |store| store.put(5, &value));
    cut_everywhere("writing what looks erased", &mut store, |store| store.put(5, &[0xff; 40]));
    cut_everywhere("removing", &mut store, |store| store.remove(key(5)));
    cut_everywhere("adding again", &mut store, |store| store.put(5, b""));
}

#[test]
fn the_largest_item_with_the_moves_and_erases_that_make_room_for_it() {
    let mut random = Random::new(4);
    let mut store = blank_store();
    for _ in 0..SECTORS {
        store.put(7, &noise(&mut random, 100)).unwrap();
        store.fill_head();
    }
    // A removal's record must be moved like any other, or the item would come back.
    store.remove(key(7)).unwrap();
    store.put(0, b"old").unwrap();
    store.fill_head();
    for number in 10..26 {
        store.put(number, &noise(&mut random, 100)).unwrap();
        store.fill_head();
    }
    let removal = store.index.get(stored(7)).unwrap().place();
    let others = |store: &TestStore| store.index.entries()[1..].iter().map(Entry::place).collect();
    let places: Vec<Place> = others(&store);
    let value = noise(&mut random, MAX_ITEM_BYTES);
    let steps = cut_everywhere("moving and erasing", &mut store, |store| store.put(0, &value));
    assert_eq!(erases(&steps), 2);
    assert_ne!(others(&store), places);
    assert_ne!(store.index.get(stored(7)).unwrap().place(), removal);
}

#[test]
fn a_restore_happens_whole_or_not_at_all() {
    let mut random = Random::new(5);
    let mut store = blank_store();
    for (number, length) in [(1, 30), (2, 30), (3, 3800)] {
        store.put(number, &noise(&mut random, length)).unwrap();
    }
    let backup = [2, 4, 5].map(|number| (stored(number), noise(&mut random, 80))).into();
    let steps = cut_everywhere("restoring", &mut store, |store| store.restore_all(&backup));
    assert_eq!(erases(&steps), 1);
    assert_eq!(store.contents(), backup);
}

#[test]
fn one_cut_after_another_never_wedges_a_crowded_store() {
    let mut random = Random::new(6);
    let mut store = well_used_store(&mut random);
    let mut expected = store.contents();
    for round in 0..2000 {
        let mut image = store.chip().image.clone();
        let (number, length) = (random.below(40) as u8, random.below(2400) as usize);
        let value = noise(&mut random, length);
        let mut changed = expected.clone();
        changed.insert(stored(number), value.clone());
        store.chip().steps.clear();
        let result =
            if round % 50 == 0 { store.restore_all(&changed) } else { store.put(number, &value) };
        if result == Err(SaveError::Full) {
            let bytes: usize = changed.values().map(|item| item.len() + OVERHEAD_BYTES).sum();
            assert!(round % 50 == 0 || bytes + OVERHEAD_BYTES > CAPACITY_BYTES, "round {round}");
            continue;
        }
        result.unwrap();

        let steps = std::mem::take(&mut store.chip().steps);
        let finished = random.below(steps.len() as u32 + 1) as usize;
        steps[..finished].iter().for_each(|step| step.finish(&mut image));
        if let Some(step) = steps.get(finished) {
            let (at, cut) = (random.below(step.result.len() as u32), random.pick(&CUTS).unwrap());
            step.cut(&mut image, at as usize, cut, &mut random);
        }
        store = store_on(image);
        let found = store.contents();
        assert!(found == changed || (found == expected && finished < steps.len()), "round {round}");
        expected = found;
    }
}
