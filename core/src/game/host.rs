use crate::{Language, Text, Tune, sound::Player};

/// Where a game wants to go when its tick is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wish {
    PlayAgain,
    Leave,
}

/// What a game can ask of the console during a tick.
///
/// ```
/// use gridcade_core::{Text, Tune, game::Host};
///
/// const FANFARE: Tune = Tune::new("C5:6 E5:6 G5:12");
///
/// fn finish_level(host: &mut Host<'_>) {
///     host.play(FANFARE);
///     host.notify(Text::plain("Level won"));
///     host.checkpoint();
/// }
/// ```
pub struct Host<'a> {
    player: &'a mut Player,
    language: Language,
    pub(crate) wish: Option<Wish>,
    pub(crate) notice: Option<Text>,
    pub(crate) wants_checkpoint: bool,
    /// Whether a page has opened or closed a dialog, which ends any notice.
    pub(crate) has_changed_screen: bool,
}

impl<'a> Host<'a> {
    pub(crate) fn new(player: &'a mut Player, language: Language) -> Self {
        Self {
            player,
            language,
            wish: None,
            notice: None,
            wants_checkpoint: false,
            has_changed_screen: false,
        }
    }

    /// Plays `tune`, unless one with longer to go is playing.
    pub fn play(&mut self, tune: Tune) {
        self.player.play(tune);
    }

    /// Saves the game after this tick, as Continue. Saving can stop the board for up to 1.2 s,
    /// so ask only when nobody is steering: at a level's end, or when it is a person's turn.
    pub fn checkpoint(&mut self) {
        self.wants_checkpoint = true;
    }

    /// Starts a new game with the player's options.
    pub fn play_again(&mut self) {
        self.wish = Some(Wish::PlayAgain);
    }

    /// Goes back to the game's menu.
    pub fn leave(&mut self) {
        self.wish = Some(Wish::Leave);
    }

    /// Shows a message in place of the hints, for a few seconds or until the screen changes. One of
    /// over 38 letters is shown a line at a time.
    pub fn notify(&mut self, message: Text) {
        self.notice = Some(message);
    }

    /// The language that the player reads.
    pub fn language(&self) -> Language {
        self.language
    }
}
