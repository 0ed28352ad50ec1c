//! What a game gives the console, and what it gets from it.

mod help;
mod host;
mod info;
mod json;
mod options;
mod shelf;
mod starting_point;
mod suspect;

use core::{any::Any, fmt};

pub use help::{HelpLine, HelpPage};
pub use host::Host;
pub(crate) use host::Wish;
pub use info::GameInfo;
pub use json::{JsonObject, JsonValue};
pub use options::{Choice, OptionError, OptionSpec, Options};
pub(crate) use options::{Field, HEIGHT, WIDTH};
pub use shelf::Shelf;
pub use starting_point::StartingPoint;
#[doc(hidden)] // For the simulator and the firmware, which report panics.
pub use suspect::Suspect;

use crate::{
    Name, Text,
    display::DisplayInterface,
    input::Controls,
    saves::{Reader, SaveError, Writer},
    text,
};

/// A game on the console. Five methods make one; the rest are for games that want more.
///
/// The console supplies the menus, options, help, pause, saving and high scores. A game must
/// depend on nothing but its options, its seed and its controls, so that it plays the same on
/// every machine.
///
/// ```
/// use gridcade_core::display::{DisplayInterface, Label, Screen, Sheet, Sprite};
/// use gridcade_core::game::{GameInfo, Host, Options, Status};
/// use gridcade_core::input::{Button, Controls, Input};
/// use gridcade_core::{Console, Game, Text, saves::Owner, sheet};
///
/// static ICON: Sheet = sheet!("y");
/// static INFO: GameInfo =
///     GameInfo::new("taps", Owner(200), Text::plain("Taps"), Sprite::new(&ICON, 0).zoom(24));
///
/// struct Taps(u32);
///
/// impl Game for Taps {
///     fn info(&self) -> &'static GameInfo {
///         &INFO
///     }
///
///     fn start(&mut self, _: &Options, _seed: u64) {
///         self.0 = 0;
///     }
///
///     fn tick(&mut self, controls: &Controls, _: &mut Host<'_>) {
///         self.0 += u32::from(controls.pressed(Button::A));
///     }
///
///     fn status(&self) -> Status {
///         Status::Playing
///     }
///
///     fn draw(&self, display: &mut dyn DisplayInterface) {
///         display.text(Label::new(0, 100, 240).centred(), format_args!("{} taps", self.0));
///     }
/// }
///
/// // A test of a game puts it on a console, presses buttons, and looks for faults.
/// let (mut taps, mut screen) = (Taps(0), Box::new(Screen::new()));
/// let mut console = Console::new([&mut taps as &mut dyn Game], 0).unwrap();
/// console.start("taps").unwrap();
/// console.tick(&Input::holding(Button::A));
/// screen.update(&console);
/// assert_eq!((console.find::<Taps>().unwrap().0, screen.fault()), (1, None));
/// ```
pub trait Game: Any {
    /// Its name, icon, help and options.
    fn info(&self) -> &'static GameInfo;

    /// Sets up a new game, in place.
    fn start(&mut self, options: &Options, seed: u64);

    /// Follows [`start`](Self::start) when a player chose the game, and not a script, so that the
    /// game can open with a title card.
    #[doc(hidden)]
    fn introduce(&mut self) {}

    /// Plays one sixtieth of a second. The console keeps Y for its pause menu, except on a
    /// [page](Status::Page).
    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>);

    /// Where the game stands.
    fn status(&self) -> Status;

    /// Draws the whole picture.
    fn draw(&self, display: &mut dyn DisplayInterface);

    /// Does one slice of long work, after the tick has been painted. A slice is a fixed amount
    /// of work, never of time, and takes at most 12 ms on the board.
    fn think(&mut self) {}

    /// Sets up a game that plays itself, for its menu to show while nobody presses anything. Says
    /// whether the game has such a demo.
    ///
    /// It may overwrite the game in progress, since [`start`](Self::start),
    /// [`restore`](Self::restore) or [`open_page`](Self::open_page) comes before any more play.
    /// The demo can be dropped after any tick, so each of those must end it.
    fn start_demo(&mut self, _seed: u64) -> bool {
        false
    }

    /// Plays one sixtieth of a second of the demo. [`draw`](Self::draw) and
    /// [`think`](Self::think) are called as in play, and [`sync`](Self::sync) is not. The host
    /// ignores everything but [`Host::leave`], which ends the demo.
    fn tick_demo(&mut self, _host: &mut Host<'_>) {}

    /// Adds the game's own fields to what `gridcade run --state` prints.
    fn report(&self, _state: &mut JsonObject<'_>) -> fmt::Result {
        Ok(())
    }

    /// The score to enter in the table once the game is [over](Status::Over), or `None` for a
    /// game that does not count. See [`GameInfo::with_high_scores`].
    fn final_score(&self) -> Option<u32> {
        None
    }

    /// Where this game began, which the table shows beside its score. A game that answers must
    /// keep it in its [`save`](Self::save).
    fn starting_point(&self) -> Option<StartingPoint> {
        None
    }

    /// Which of the two modes of [`OptionSpec::mode`] is being played, from 0. The console asks
    /// after [`restore`](Self::restore), to know which table the score belongs in.
    fn mode(&self) -> usize {
        0
    }

    /// Refuses options that are each allowed but do not go together.
    fn check_options(&self, _options: &Options) -> Result<(), Text> {
        Ok(())
    }

    /// The highest number that the Options screen offers for `option` just now, such as the
    /// furthest level reached. Scripts may go past it.
    fn highest_offered(&self, _option: &OptionSpec) -> Option<u16> {
        None
    }

    /// Writes the game in progress. See [`GameInfo::with_continue`].
    fn save(&self, _writer: &mut Writer<'_>) -> Result<(), SaveError> {
        Ok(())
    }

    /// Takes up what [`save`](Self::save) wrote, in place. It must check all that it reads,
    /// and read each older [version](GameInfo::with_save_version) too.
    /// After an error the game is neither ticked nor drawn until it is set up afresh.
    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        reader.is_ignored = true;
        Err(SaveError::Damaged)
    }

    /// Opens one of [`GameInfo::with_pages`], by its place in that list. The page lasts until
    /// the game calls [`Host::leave`].
    fn open_page(&mut self, _page: usize, _options: &Options, _seed: u64) {}

    /// Reads what the game keeps for itself. It is called at power-on, and again whenever the
    /// USB link has changed the game's items, perhaps while it is paused or on a page.
    fn load(&mut self, _shelf: &mut Shelf<'_>) {}

    /// Reads or writes whatever the last tick asked for. It is called after every tick while
    /// the game is the chosen one. A write can stop the board for up to 1.2 s, so never write
    /// while the player is steering.
    fn sync(&mut self, _shelf: &mut Shelf<'_>) {}

    /// The name in a user's `document`, such as a map, or `None` if the bytes are not a whole
    /// and valid one. The USB link stores only what passes.
    fn document_name(&self, _document: &[u8]) -> Option<Name> {
        None
    }

    /// Plays with `document` until the console is switched off, without storing it.
    fn use_document(&mut self, _document: &[u8]) -> Result<(), Text> {
        Err(text!("this game takes no files", "trò này không dùng tệp"))
    }

    /// Whether a name is being entered, so that a keyboard's letters are letters, not buttons.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether both pads are in use just now.
    #[doc(hidden)]
    fn has_two_players(&self) -> bool {
        false
    }

    /// Whether what is being played was begun from one of the game's pages. It is not saved, and
    /// its end leaves Continue alone.
    #[doc(hidden)]
    fn is_side_game(&self) -> bool {
        false
    }

    /// Whether closing the window now would lose something that the player made.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Whether the question before closing the window can offer to [save](Self::save_work) it.
    #[doc(hidden)]
    fn can_save_work(&self) -> bool {
        false
    }

    /// Begins to save that work, as the game's own Save does. The window stays open.
    #[doc(hidden)]
    fn save_work(&mut self) {}
}

/// Where a game stands. It is the `phase` that `gridcade run --state` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The rules are running.
    Playing,
    /// The game is holding still by itself, and still reads the buttons. Entering this saves.
    Paused,
    /// A banner or a wait, named by this word.
    Interlude(&'static str),
    /// The game has ended. Entering this deletes Continue and enters the high score. The game
    /// still reads the buttons, and should answer A with [`Host::play_again`], as
    /// [`ui::game_over`](crate::ui::game_over) does.
    Over,
    /// One of the game's own pages, named by this word. It gets all eight buttons, and the
    /// console neither pauses nor saves it.
    Page(&'static str),
}

impl Status {
    pub(crate) const fn phase(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
            Self::Interlude(word) | Self::Page(word) => word,
        }
    }
}
