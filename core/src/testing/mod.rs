//! A console on the bench for the tests of every game, and the tests of the core as a whole.

mod layers;
mod sources;
mod transcript;
mod translation;

use std::{boxed::Box, collections::BTreeMap, string::String, vec, vec::Vec};

use serde_json::Value;

use crate::{
    Console, Game, Language, Random,
    display::{Point, SCREEN, SCREEN_SIDE, STRIP_PIXELS, Screen},
    input::{Button, Buttons, Input, Pointer},
    saves::{Key, MAX_ITEM_BYTES, SaveError, Store, Writer},
};

const SIDE: usize = SCREEN_SIDE as usize;

/// A store that tests can look into.
#[derive(Clone, Default)]
pub struct MemoryStore {
    pub items: BTreeMap<Key, Vec<u8>>,
    /// How many writes and removals changed something.
    pub writes: usize,
    /// What every write fails with, if it is set.
    pub failure: Option<SaveError>,
}

impl Store for MemoryStore {
    fn read(&mut self, key: Key) -> Result<Option<&[u8]>, SaveError> {
        Ok(self.items.get(&key).map(Vec::as_slice))
    }

    fn write(
        &mut self,
        key: Key,
        fill: &dyn Fn(&mut Writer<'_>) -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        self.failure.map_or(Ok(()), Err)?;
        let mut buffer = [0; MAX_ITEM_BYTES];
        let mut writer = Writer::new(&mut buffer);
        fill(&mut writer)?;
        let old = self.items.insert(key, writer.written().to_vec());
        self.writes += usize::from(old.as_deref() != Some(writer.written()));
        Ok(())
    }

    fn remove(&mut self, key: Key) -> Result<(), SaveError> {
        self.writes += usize::from(self.items.remove(&key).is_some());
        Ok(())
    }
}

/// A console with a store and a panel. Every frame is drawn in both languages, and any
/// [`Fault`](crate::display::Fault) fails the test.
pub struct Rig {
    pub console: Console<'static>,
    pub store: MemoryStore,
    pub screen: Box<Screen>,
    /// The picture, built up from each frame's changes alone.
    pub panel: Vec<u16>,
    /// How many pixels the last frame sent.
    pub pixels_sent: u32,
    spare_screen: Box<Screen>,
}

impl Rig {
    /// In the launcher of a console that has just `game`, with nothing saved.
    pub fn new(game: impl Game, seed: u64) -> Self {
        Self::with_store(game, seed, MemoryStore::default())
    }

    /// The same, switched on with what `store` holds.
    pub fn with_store(game: impl Game, seed: u64, store: MemoryStore) -> Self {
        Self::with_games([Box::leak(Box::new(game)) as &mut dyn Game], seed, store)
    }

    pub fn with_games(
        games: impl IntoIterator<Item = &'static mut dyn Game>,
        seed: u64,
        mut store: MemoryStore,
    ) -> Self {
        let mut console = Console::new(games, seed).unwrap();
        console.sync(&mut store);
        let (screen, spare_screen) = Default::default();
        Self { console, store, screen, spare_screen, panel: vec![0; SIDE * SIDE], pixels_sent: 0 }
    }

    /// Before the first frame of a new game, with `options` set as in a script.
    pub fn playing(game: impl Game, seed: u64, options: &[(&str, &str)]) -> Self {
        let id = game.info().id;
        let mut rig = Self::new(game, seed);
        for (name, value) in options {
            rig.console.set_option(id, name, value).unwrap();
        }
        rig.console.start(id).unwrap();
        rig
    }

    pub fn game<Wanted: Game>(&self) -> &Wanted {
        self.console.find().unwrap()
    }

    /// One whole frame, as a board runs it.
    #[track_caller]
    pub fn frame(&mut self, input: &Input) -> &mut Self {
        self.console.tick(input);
        self.finish_frame()
    }

    #[track_caller]
    fn finish_frame(&mut self) -> &mut Self {
        let changes = self.screen.update(&self.console);
        self.pixels_sent = changes.pixel_count();
        let mut pixels = [0; STRIP_PIXELS];
        for strip in changes.strips() {
            self.screen.paint(strip, &mut pixels);
            let (corner, width) = (strip.top_left, strip.size.width as usize);
            for (row, y) in pixels.chunks(width).zip(strip.rows()) {
                self.panel[y as usize * SIDE + corner.x as usize..][..width].copy_from_slice(row);
            }
        }
        assert_eq!(self.screen.fault(), None, "in {}", self.state());
        if !changes.is_empty() {
            self.spare_screen.record(Language::Vietnamese, &|display| self.console.draw(display));
            assert_eq!(self.spare_screen.fault(), None, "in Vietnamese, in {}", self.state());
            transcript::take(&self.console);
        }
        self.console.think();
        self.console.sync(&mut self.store);
        self
    }

    #[track_caller]
    pub fn hold(&mut self, buttons: impl Into<Buttons>, frames: u32) -> &mut Self {
        let input = Input::holding(buttons);
        for _ in 0..frames {
            self.frame(&input);
        }
        self
    }

    #[track_caller]
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(Buttons::NONE, frames)
    }

    /// Presses and releases each of `buttons` in turn.
    #[track_caller]
    pub fn press(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.hold(button, 1).wait(1);
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        let pointer = Some(Pointer { at: Point::new(x, y), pressed: true });
        self.frame(&Input { pointer, ..Input::default() }).wait(1)
    }

    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.frame(&Input { typed: Some(letter), ..Input::default() });
        }
        self
    }

    /// What `gridcade run --state` would print.
    pub fn state(&self) -> Value {
        let mut json = String::new();
        self.console.write_state(&mut json).unwrap();
        serde_json::from_str(&json).unwrap()
    }

    pub fn phase(&self) -> String {
        self.state()["phase"].as_str().unwrap().into()
    }

    /// Plays one more frame, and checks that the panel then equals a full repaint.
    #[track_caller]
    pub fn assert_panel_is_whole(&mut self) {
        self.console.tick(&Input::default());
        let (mut fresh, mut whole) = (Box::<Screen>::default(), vec![0; SIDE * SIDE]);
        fresh.update(&self.console);
        fresh.paint(SCREEN, &mut whole);
        self.finish_frame();
        let wrong = self.panel.iter().zip(&whole).position(|(built, fresh)| built != fresh);
        assert_eq!(
            wrong.map(|index| (index % SIDE, index / SIDE)),
            None,
            "a stale pixel in {}",
            self.state()
        );
    }

    /// Mashes the buttons, the pointer and the keyboard for about `frames` frames.
    #[track_caller]
    pub fn mash(&mut self, random: &mut Random, frames: u32) {
        let end = self.console.frame() + frames;
        while self.console.frame() < end {
            let input = random_input(random);
            for _ in 0..=random.below(6) * random.below(4) {
                self.frame(&input);
            }
        }
    }
}

/// Input that favours A and the directions, so that it gets into games and stays a while.
pub fn random_input(random: &mut Random) -> Input {
    let odds = |button| match button {
        Button::A => 4,
        Button::B | Button::X => 14,
        Button::Y => 30,
        _ => 6,
    };
    let mut input = Input::holding(
        Button::ALL.into_iter().filter(|&button| random.one_in(odds(button))).collect::<Buttons>(),
    );
    if random.one_in(8) {
        let at = Point::new(random.below(240) as i32, random.below(240) as i32);
        input.pointer = Some(Pointer { at, pressed: random.one_in(2) });
    }
    if random.one_in(20) {
        input.typed = random.pick(&['q', ' ', 'ệ', '語', Input::BACKSPACE]);
    }
    input
}
