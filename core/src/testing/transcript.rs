//! Finds out which words the tests put on the screen.
//!
//! Tests cannot wait for one another, so those of the screens are run again in a process of
//! their own, where every [`Rig`](super::Rig) prints what it shows.

use core::fmt::{self, Write};
use std::{
    collections::BTreeSet,
    env, println,
    process::Command,
    string::{String, ToString},
    sync::{LazyLock, Mutex},
};

use crate::{
    Console, Language,
    display::{Color, DisplayInterface, Label, Point, Rectangle, Sprite, Tile, TileLayer},
    geometry::Cell,
};

const SWITCH: &str = "GRIDCADE_TRANSCRIPT";
const MARK: &str = "shown: ";

/// Every piece of text that some test shows whole: a string, or one line of a paragraph.
pub fn shown_by_the_tests() -> BTreeSet<String> {
    let tests = Command::new(env::current_exe().unwrap())
        .args(["console::", "screen::", "link::", "--nocapture"])
        // These play at random or at length, and what they show is left to chance.
        .args(["--skip", "no_input", "--skip", "recordings::"])
        .env(SWITCH, "on")
        .output()
        .unwrap();
    let output = String::from_utf8(tests.stdout).unwrap();
    output.lines().filter_map(|line| Some(line.split_once(MARK)?.1.to_string())).collect()
}

/// Prints the words on the console's screen, in both languages, if they have been asked for.
pub fn take(console: &Console<'_>) {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| env::var_os(SWITCH).is_some());
    if *IS_ON {
        console.draw(&mut Transcript(Language::English));
        console.draw(&mut Transcript(Language::Vietnamese));
    }
}

struct Transcript(Language);

impl Write for Transcript {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        static PRINTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
        if PRINTED.lock().unwrap().insert(piece.into()) {
            println!("{MARK}{piece}");
        }
        Ok(())
    }
}

impl DisplayInterface for Transcript {
    fn language(&self) -> Language {
        self.0
    }

    fn text(&mut self, label: Label, text: fmt::Arguments<'_>) {
        if text.to_string().chars().count() <= label.columns() {
            self.write_fmt(text).unwrap();
        }
    }

    fn fill(&mut self, _: Rectangle, _: Color) {}
    fn outline(&mut self, _: Rectangle, _: Color) {}
    fn sprite(&mut self, _: Point, _: Sprite) {}
    fn plot(&mut self, _: Point, _: &[u8], _: Color) {}
    fn tiles(&mut self, _: TileLayer, _: &dyn Fn(Cell) -> Tile) {}
    fn set_tile(&mut self, _: Cell, _: Tile) {}
    fn raise_overlays(&mut self) {}
    fn clip(&mut self, _: Rectangle) {}
    fn dim(&mut self) {}
}
