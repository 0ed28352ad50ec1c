//! The desktop's stand-in for a board: a console, its panel and its store.

use anyhow::Result;
use gridcade_core::{
    Console, Game,
    display::{Changes, Screen},
    input::Input,
    saves::Store,
};

use crate::picture::Picture;

pub(crate) struct Machine<'games, 'store> {
    pub console: Console<'games>,
    pub store: &'store mut dyn Store,
    pub picture: Picture,
    screen: Box<Screen>,
}

impl<'games, 'store> Machine<'games, 'store> {
    /// Switches on. `language` holds unless the store has the player's own choice.
    pub(crate) fn new(
        games: impl IntoIterator<Item = &'games mut dyn Game>,
        seed: u64,
        store: &'store mut dyn Store,
        language: &str,
    ) -> Result<Self> {
        let mut console = Console::new(games, seed)?;
        console.set_setting("language", language)?;
        console.sync(store);
        Ok(Self { console, store, picture: Picture::new(), screen: Box::default() })
    }

    /// One frame, in the board's order.
    pub(crate) fn frame(&mut self, input: &Input) -> Changes {
        self.console.tick(input);
        let changes = self.paint();
        self.between_ticks();
        changes
    }

    /// A frame that nobody will look at.
    pub(crate) fn frame_unseen(&mut self, input: &Input) {
        self.console.tick(input);
        self.between_ticks();
    }

    /// Brings the picture up to date.
    pub(crate) fn paint(&mut self) -> Changes {
        let changes = self.screen.update(&self.console);
        self.picture.repaint(&self.screen, &changes);
        changes
    }

    fn between_ticks(&mut self) {
        self.console.think();
        self.console.sync(self.store);
    }
}

/// The console's name for the language of the user's desktop.
pub(crate) fn desktop_language() -> &'static str {
    language_of(&sys_locale::get_locale().unwrap_or_default())
}

fn language_of(locale: &str) -> &'static str {
    if locale.split(['-', '_', '.']).next() == Some("vi") { "vi" } else { "en" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_vietnamese_locale_starts_in_vietnamese() {
        let locales = ["vi", "vi-VN", "vi_VN.UTF-8", "en-VN", "vic", "C", ""];
        assert_eq!(locales.map(language_of), ["vi", "vi", "vi", "en", "en", "en", "en"]);
    }
}
