use std::{fs, io::Cursor, path::PathBuf};

use crate::support::{Desk, assert_mentions, in_repository};

const WALLED_IN: &str = "0 0 0 1 3\n0 0 0 1 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";

fn files_in(folder: &str) -> Vec<PathBuf> {
    fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn without_name(plain: &str) -> &str {
    plain.split_once('\n').unwrap().1
}

#[test]
fn every_sample_reads_as_its_folders_plain_form_and_can_be_played() {
    let desk = Desk::new();
    for (folder, count, enemies) in [("harbour", 3, 9), ("wide", 8, 7)] {
        let folder = format!("tests/data/maps/{folder}");
        let plain = fs::read_to_string(in_repository(&folder).join("plain.txt")).unwrap();
        let files = files_in(&folder);
        assert_eq!(files.len(), count);
        for file in files {
            desk.write("map", fs::read(&file).unwrap());
            let shown = desk.output(&["map", "show", "map"]);
            assert_eq!(without_name(&shown), without_name(&plain), "{}", file.display());
            let state = desk.state_after("game battle-city\nmap map\nwait 1");
            assert_eq!(
                (&state["phase"], &state["enemies_left"]),
                (&"playing".into(), &enemies.into())
            );
        }
    }
}

#[test]
fn notes_go_to_standard_error() {
    let file = in_repository("tests/data/maps/wide/spreadsheet.csv");
    let (desk, call) = (Desk::new(), ["map", "show", file.to_str().unwrap()]);
    assert!(desk.output(&call).starts_with("name: Bản đồ 1\nenemies: none\n"));
    assert_mentions(&desk.messages(&call, 0), &["1 steel, 2 brick", "no emblem", "no player"]);
}

#[test]
fn check_goes_through_every_file_and_fails_if_one_does() {
    let desk = Desk::new();
    desk.write("good.txt", WALLED_IN.replace('1', "2")).write("shut.txt", WALLED_IN);
    desk.write("ragged.txt", WALLED_IN.replace("1 1", "1"));
    assert_eq!(
        desk.output(&["map", "check", "good.txt"]),
        "good.txt: playable: good, 5x5 tiles, 1 enemy\n"
    );
    assert_mentions(
        &desk.messages(&["map", "check", "ragged.txt", "absent.txt", "good.txt", "shut.txt"], 1),
        &[
            "ragged.txt: line 2:",
            "absent.txt",
            "shut.txt cannot be played: line 1, column 5",
            "3 of 4",
        ],
    );
    assert!(desk.output(&["map", "show", "shut.txt"]).contains("@@TT"));
    desk.write("script.txt", "game battle-city\nmap shut.txt\nwait 1");
    assert_mentions(
        &desk.messages(&["run", "script.txt"], 1),
        &["line 2", "shut.txt cannot be played"],
    );
}

#[test]
fn a_file_past_the_limit_is_refused_with_the_limit() {
    let desk = Desk::new();
    desk.write("huge.txt", "0 ".repeat(600_000));
    assert_mentions(&desk.messages(&["map", "check", "huge.txt"], 1), &["huge.txt", "1 MiB"]);
}

#[test]
fn the_shipped_cities_are_map_files_that_pass_the_check() {
    let mut cities = files_in("core/src/games/battle_city/cities");
    cities.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let mut call = vec!["map", "check"];
    call.extend(cities.iter().map(|path| path.to_str().unwrap()));
    let report = Desk::new().output(&call);
    assert_eq!(report.lines().count(), 10);
    assert_mentions(&report, &["Venice, 26x26 tiles"]);
}

#[test]
fn the_png_shows_every_tile_in_its_place() {
    let desk = Desk::new();
    for (width, height) in [(5, 6), (26, 15)] {
        let is_water = |x: usize, y: usize| (x * x + y).is_multiple_of(3);
        let digit = |x, y| if is_water(x, y) { '7' } else { '1' };
        let rows = (0..height).map(|y| (0..width).map(|x| digit(x, y)).collect::<String>() + "\n");
        desk.write("map.txt", rows.collect::<String>())
            .output(&["map", "show", "map.txt", "--png", "map.png"]);

        let mut reader = png::Decoder::new(Cursor::new(desk.read("map.png"))).read_info().unwrap();
        let mut pixels = vec![0; width * height * 256 * 3];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((frame.width as usize, frame.height as usize), (16 * width, 16 * height));
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let red = pixels[(16 * y * 16 * width + 16 * x) * 3];
            assert_eq!(red < 128, is_water(x, y), "tile {x}, {y}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_editor_says_so_and_touches_nothing() {
    let desk = Desk::new();
    assert_mentions(&desk.messages(&["map", "edit", "new.txt"], 1), &["needs a window"]);
    assert!(!desk.path("new.txt").exists());
}
