//! How long the flash lasts, from the erases that a month of play makes.

use std::println;

use super::*;

const ERASES_IN_A_SECTOR_S_LIFE: u32 = 100_000;
const SECONDS_OF_PLAY_A_DAY: u32 = 2 * 60 * 60;
const DAYS: u32 = 30;

/// With every map, species, score table and other game in place, since those hold sectors that
/// could otherwise share the wear.
fn years_of(save_bytes: usize, seconds_between_saves: u32) -> u32 {
    let mut random = Random::new(1);
    let mut store = blank_store();
    let (maps, species, games, small) = ([1500; 8], [400; 8], [MAX_ITEM_BYTES; 3], [40; 12]);
    let mut others = (1..=u8::MAX).zip([&maps[..], &species, &games, &small].concat());
    for _ in 0..DAYS {
        for _ in 0..SECONDS_OF_PLAY_A_DAY / seconds_between_saves {
            let mut game = noise(&mut random, 8);
            game.resize(save_bytes, 0);
            store.put(0, &game).unwrap();
            if random.one_in(5)
                && let Some((number, length)) = others.next()
            {
                store.put(number, &noise(&mut random, length)).unwrap();
            }
        }
        store.chip().steps.clear();
        store.mounted = false;
    }
    let erases = store.chip().erases;
    let (all, most) = (erases.iter().sum::<u32>(), *erases.iter().max().unwrap());
    let years = ERASES_IN_A_SECTOR_S_LIFE * DAYS / most / 365;
    println!(
        "{save_bytes} bytes every {seconds_between_saves} s: {all} erases in {DAYS} days, \
         {most} of the most worn sector, {years} years"
    );
    years
}

#[test]
fn the_largest_save_every_half_minute_leaves_more_than_ten_years() {
    assert!(years_of(MAX_ITEM_BYTES, 30) > 10);
}

#[test]
fn a_long_caro_game_saved_every_five_seconds_leaves_more_than_ten_years() {
    assert!(years_of(450, 5) > 10);
}
