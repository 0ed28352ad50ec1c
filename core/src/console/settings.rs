//! The console's own options.

use super::{
    Console, View,
    options::{OptionsView, Verdict},
};
use crate::{
    Language, Text,
    game::{Choice, OptionSpec, Options},
};

const LANGUAGE: OptionSpec = OptionSpec::choice(
    "language",
    Text::new("Language", "Ngôn ngữ"),
    &[Choice::new("en", Text::plain("English")), Choice::new("vi", Text::plain("Tiếng Việt"))],
);
const SOUND: OptionSpec =
    OptionSpec::choice("sound", Text::new("Sound", "Âm thanh"), &[Choice::ON, Choice::OFF]);
const BRIGHTNESS: OptionSpec = OptionSpec::among(
    "brightness",
    Text::new("Brightness %", "Độ sáng %"),
    &[20, 40, 60, 80, 100],
    80,
);
const SAFE_MODE: OptionSpec = OptionSpec::choice(
    "safe-mode",
    Text::new("Safe mode", "Chế độ an toàn"),
    &[Choice::OFF, Choice::ON],
);

pub(super) struct Settings {
    pub options: Options,
    /// What the Settings screen shows, which takes effect at once so that it can be judged.
    pub preview: Option<Options>,
}

impl Settings {
    pub fn new() -> Self {
        Self {
            options: Options::defaults(&[LANGUAGE, SOUND, BRIGHTNESS, SAFE_MODE]),
            preview: None,
        }
    }

    pub fn language(&self) -> Language {
        [Language::English, Language::Vietnamese][self.in_effect().choice(&LANGUAGE)]
    }

    pub fn has_sound(&self) -> bool {
        self.in_effect().is_on(&SOUND)
    }

    pub fn brightness_percent(&self) -> u8 {
        self.in_effect().number(&BRIGHTNESS) as u8
    }

    /// This one waits for OK: leaving safe mode may leave the panel unreadable.
    pub fn safe_mode(&self) -> bool {
        self.options.is_on(&SAFE_MODE)
    }

    pub fn enter_safe_mode(&mut self) {
        self.options.set(SAFE_MODE.name(), "on").expect("safe mode can be on");
    }

    fn in_effect(&self) -> &Options {
        self.preview.as_ref().unwrap_or(&self.options)
    }
}

impl Console<'_> {
    pub(super) fn tick_settings(&mut self, mut view: OptionsView) {
        let Some(verdict) = self.with_input(|controls, host| view.tick(controls, host, &|_| None))
        else {
            self.settings.preview = Some(view.draft);
            self.view = View::Settings(view);
            return;
        };
        if matches!(verdict, Verdict::Keep) {
            self.settings.options = view.draft;
            self.chores.save_settings = true;
        }
        self.settings.preview = None;
        self.go(View::Launcher);
    }
}
