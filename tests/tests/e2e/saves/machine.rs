//! The whole console on flash in memory, run as a board's firmware runs it.

use gridcade_core::{
    Console, Random,
    display::{SCREEN, Screen},
    games::Games,
    input::{Button, Buttons, Input, Request},
    saves::{FlashStore, IMAGE_BYTES, MemoryFlash},
};
use serde_json::Value;

pub fn blank_image() -> Vec<u8> {
    vec![0xff; IMAGE_BYTES]
}

pub struct Machine {
    pub console: Console<'static>,
    pub screen: Box<Screen>,
    pub store: Box<FlashStore<MemoryFlash<Vec<u8>>>>,
}

impl Machine {
    pub fn switch_on(image: Vec<u8>, seed: u64) -> Self {
        let mut console = Console::new(Box::leak(Box::<Games>::default()).list(), seed).unwrap();
        let mut store = Box::new(FlashStore::new(MemoryFlash::new(image), 0));
        console.sync(&mut *store);
        Self { console, screen: Box::default(), store }
    }

    pub fn image(&self) -> Vec<u8> {
        self.store.flash().unwrap().bytes().to_vec()
    }

    pub fn frame(&mut self, input: &Input) {
        self.console.tick(input);
        self.screen.update(&self.console);
        self.console.sync(&mut *self.store);
    }

    pub fn press(&mut self, button: Button) {
        self.frame(&Input::holding(button));
        self.frame(&Input::default());
    }

    pub fn pause(&mut self) {
        let mut input = Input::default();
        input.request = Some(Request::Pause);
        self.frame(&input);
    }

    /// What `run --state` would print, without the frame's number.
    pub fn state(&self) -> Value {
        let mut json = String::new();
        self.console.write_state(&mut json).unwrap();
        let mut state: Value = serde_json::from_str(&json).unwrap();
        state.as_object_mut().unwrap().remove("frame");
        state
    }

    pub fn pixels(&self) -> Vec<u16> {
        let mut pixels = vec![0; 240 * 240];
        self.screen.paint(SCREEN, &mut pixels);
        pixels
    }
}

/// Endless play with the directions and A, which never leaves a game.
pub fn random_play(seed: u64) -> impl Iterator<Item = Input> {
    const DIRECTIONS: [Button; 4] = [Button::Up, Button::Down, Button::Left, Button::Right];
    let mut random = Random::new(seed);
    let holds = std::iter::repeat_with(move || {
        let direction = random.pick(&DIRECTIONS).filter(|_| !random.one_in(3));
        let held: Buttons =
            direction.into_iter().chain(random.one_in(3).then_some(Button::A)).collect();
        std::iter::repeat_n(Input::holding(held), 1 + random.below(20) as usize)
    });
    holds.flatten()
}
