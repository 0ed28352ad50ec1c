//! Xonix through `gridcade run`, and the example of a game from another crate.

mod bot;

use std::{env, fs};

use serde_json::{Value, json};

use crate::support::{Desk, assert_mentions, in_repository};

fn recording(name: &str) -> String {
    fs::read_to_string(in_repository("tests/data/recordings").join(name)).unwrap()
}

fn fields<const COUNT: usize>(state: &Value, names: [&str; COUNT]) -> Value {
    names.into_iter().map(|name| state[name].clone()).collect()
}

#[test]
fn the_recording_is_what_the_bot_plays() {
    let script = format!(
        "# The bot of tests/tests/e2e/xonix/bot.rs clears three levels of Xonix.\n\
         # UPDATE_RECORDINGS=1 cargo test -p gridcade-tests xonix makes this file again.\n{}",
        bot::record(1, 3)
    );
    if env::var_os("UPDATE_RECORDINGS").is_some() {
        fs::write(in_repository("tests/data/recordings/xonix.txt"), &script).unwrap();
    }
    assert!(recording("xonix.txt").lines().eq(script.lines()), "see the file's second line");
}

#[test]
fn the_bots_recording_clears_three_levels() {
    let state = Desk::new().state_after(&recording("xonix.txt"));
    assert_eq!(
        fields(&state, ["game", "phase", "level", "lives", "score", "frame"]),
        json!(["xonix", "playing", 4, 3, 5569, 4533])
    );
}

#[test]
fn the_largest_possible_capture_leaves_one_cell_of_sea() {
    let state = Desk::new().state_after(&recording("xonix-largest-capture.txt"));
    assert_eq!(state["grid"].to_string().matches('0').count(), 1);
    // All 873 cells in one cut, since no other way of taking them scores as much.
    assert_eq!(fields(&state, ["phase", "percent", "score"]), json!(["level-won", 99, 873 * 18]));
}

#[test]
fn a_game_continued_from_a_save_file_ends_as_the_unbroken_one_does() {
    let script = recording("xonix.txt");
    let middle = script.len() / 2;
    let (first, second) = script.split_at(middle + script[middle..].find("wait").unwrap());
    let desk = Desk::new();
    desk.write("unbroken.txt", &script);
    desk.write("first.txt", format!("{first}press y\n"));
    desk.write("second.txt", format!("continue xonix\nhold y 1\n{second}"));

    desk.output(&["run", "unbroken.txt", "--png", "unbroken.png"]);
    desk.output(&["run", "first.txt", "--save", "saves"]);
    desk.output(&["run", "second.txt", "--save", "saves", "--png", "continued.png"]);
    assert!(desk.read("unbroken.png") == desk.read("continued.png"));
}

#[test]
fn a_level_that_was_reached_is_kept_with_no_pause() {
    let desk = Desk::new();
    desk.write("play.txt", recording("xonix.txt")).write("again.txt", "continue xonix\nwait 1");
    desk.output(&["run", "play.txt", "--save", "saves"]);
    let state = desk.json_lines(&["run", "again.txt", "--save", "saves", "--state"]).remove(0);
    assert_eq!(fields(&state, ["phase", "level", "percent"]), json!(["paused", 4, 0]));
}

#[test]
fn a_wrong_option_is_named_with_its_line_and_what_is_allowed() {
    for (line, allowed) in [
        ("set lives 2", "1, 3 or 5"),
        ("set level 10", "from 1 to 9"),
        ("set power-ups some", "on or off"),
    ] {
        let desk = Desk::new();
        desk.write("play.txt", format!("game xonix\n{line}\nwait 1"));
        assert_mentions(&desk.messages(&["run", "play.txt"], 1), &["play.txt", "2", allowed]);
    }
}
