//! A console that runs in real time.

mod input;
mod replay;

use std::time::Duration;

use gridcade_core::{
    Game, Language, TICKS_PER_SECOND,
    games::battle_city::BattleCity,
    input::{Input, Request},
};
use gridcade_host::{
    Machine, Pace,
    input::{Keys, User},
};
use self_cell::{MutBorrow, self_cell};
use wasm_bindgen::prelude::*;

use self::replay::Replay;
use crate::{
    files::TextFile,
    js::{Result, from_js},
    new_games,
    saves::{Medium, Saves},
};

/// Ticks fall due this long before a 60 Hz display's frames, so that a frame which is a little
/// early or late still has exactly one.
const HALF_A_TICK: Duration = Duration::from_nanos(500_000_000 / TICKS_PER_SECOND as u64);

type Parts = (Vec<Box<dyn Game>>, Saves);
type Borrowing<'parts> = Machine<'parts, 'parts>;

self_cell!(
    /// A machine, with the games and the store that it borrows.
    struct Owned {
        owner: MutBorrow<Parts>,
        #[not_covariant]
        dependent: Borrowing,
    }
);

/// A console, and whoever is at its buttons.
#[wasm_bindgen]
pub struct Player {
    machine: Owned,
    user: User<u32>,
    /// A script that plays in the user's place.
    replay: Option<Replay>,
    /// `None` until the first frame, and after a pause.
    pace: Option<Pace>,
}

#[wasm_bindgen]
impl Player {
    /// Switches on, in the launcher.
    #[wasm_bindgen(constructor)]
    pub fn new(medium: Medium, seed: u64, language: &str) -> Result<Self> {
        let mut player = Self::switch_on(medium, seed, language)?;
        player.with(|machine| machine.console.add_second_pad());
        Ok(player)
    }

    /// Starts a game on maps or species that are not stored, as `play --map` does.
    #[wasm_bindgen(js_name = tryOut)]
    pub fn try_out(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TextFile[]")] sources: JsValue,
    ) -> Result<()> {
        let sources: Vec<TextFile> = from_js(&sources)?;
        self.with(|machine| {
            let mut game = "";
            for source in &sources {
                game = source.lend_to(&mut machine.console)?;
            }
            Ok(machine.console.start(game)?)
        })
    }

    /// Plays the ticks that are due, and says whether the picture has changed.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let now = Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0);
        let mut pace = self.pace.unwrap_or(Pace::starting_at(now.saturating_sub(HALF_A_TICK)));
        let mut has_changed = false;
        while pace.take_tick(now)
            && let Some(input) = self.next_input()
        {
            has_changed |= self.with(|machine| !machine.frame(&input).is_empty());
        }
        self.pace = Some(pace);
        has_changed
    }

    /// Pauses and saves at once, since a hidden page gets no more frames.
    pub fn pause(&mut self) {
        (self.user, self.pace) = Default::default();
        if self.replay.is_none() {
            let mut input = Input::default();
            input.request = Some(Request::Pause);
            self.with(|machine| machine.frame(&input));
        }
    }

    /// The screen, for an `ImageData`.
    pub fn pixels(&mut self) -> Vec<u8> {
        self.with(|machine| machine.picture.rgba())
    }

    /// The note that should sound, in hertz.
    pub fn tone(&mut self) -> Option<u16> {
        let has_ended = self.has_ended();
        self.with(|machine| machine.console.tone()).filter(|_| !has_ended)
    }

    /// How loud it should be, from 0 to 1.
    pub fn volume(&mut self) -> f32 {
        f32::from(self.with(|machine| machine.console.volume_percent())) / 100.0
    }

    /// What `gridcade run --state` prints.
    pub fn state(&mut self) -> Result<String> {
        let mut json = String::new();
        self.with(|machine| machine.console.write_state(&mut json))?;
        Ok(json)
    }

    /// The games' mistakes, each given once.
    #[wasm_bindgen(js_name = takeWarnings)]
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.with(|machine| machine.take_warnings())
    }

    /// Whether a name is being entered.
    #[wasm_bindgen(js_name = isTyping)]
    pub fn is_typing(&mut self) -> bool {
        self.with(|machine| machine.console.is_typing())
    }

    /// Whether switching off would lose a map that is being drawn.
    #[wasm_bindgen(js_name = hasUnsavedWork)]
    pub fn has_unsaved_work(&mut self) -> bool {
        self.with(|machine| machine.console.find().is_some_and(BattleCity::has_unsaved_work))
    }

    /// The language of its screens.
    #[wasm_bindgen(unchecked_return_type = "Language")]
    pub fn language(&mut self) -> String {
        let language = self.with(|machine| machine.console.language());
        String::from(if language == Language::Vietnamese { "vi" } else { "en" })
    }

    /// Changes the language, without saving it.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, language: &str) -> Result<()> {
        Ok(self.with(|machine| machine.console.set_setting("language", language))?)
    }
}

impl Player {
    fn switch_on(medium: Medium, seed: u64, language: &str) -> Result<Self> {
        let parts = MutBorrow::new((new_games(), Saves::new(medium)));
        let machine = Owned::try_new(parts, |parts| {
            let (games, saves) = parts.borrow_mut();
            Machine::new(games.iter_mut().map(|game| &mut **game as _), seed, saves, language)
        })?;
        let mut player = Self { machine, user: User::default(), replay: None, pace: None };
        player.with(|machine| machine.paint());
        Ok(player)
    }

    fn with<Outcome>(&mut self, action: impl FnOnce(&mut Machine<'_, '_>) -> Outcome) -> Outcome {
        self.machine.with_dependent_mut(|_, machine| action(machine))
    }

    /// `None` once a script has ended.
    fn next_input(&mut self) -> Option<Input> {
        let keys = self.with(|machine| Keys::on(&machine.console));
        match &mut self.replay {
            Some(replay) => replay.next(),
            None => Some(self.user.next_input(keys)),
        }
    }
}
