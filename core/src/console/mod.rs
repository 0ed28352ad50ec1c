//! The console: everything that the games share, from the launcher to the saves.

mod cartridge;
mod demo;
mod diagnostics;
mod help;
mod hint_clicks;
mod launcher;
mod menu;
mod notice;
mod options;
mod pause;
mod persist;
mod play;
mod score_table;
mod scores;
mod screen;
mod screen_test;
mod settings;
mod settings_view;
mod setup;
#[cfg(test)]
mod tests;
mod view;
mod words;

use core::fmt;

use cartridge::Cartridge;
pub use diagnostics::Diagnostics;
use heapless::Vec;
use hint_clicks::PointerPress;
use notice::Notices;
use persist::Pending;
use settings::Settings;
pub use setup::SetupError;
use view::View;

use crate::{
    Game, Language, Tune,
    display::DisplayInterface,
    game::{Host, JsonValue, Status},
    input::{Controls, Input, Request},
    sound::Player,
    ui::Menu,
};

/// How often [`Console::tick`] is called.
pub const TICKS_PER_SECOND: u32 = 60;

const MAX_GAMES: usize = 8;

const START_UP: Tune = Tune::new("G5:3 C6:3 E6:3 -:1 D6:3 G6:3 -:1 C7:10");

/// So many seconds, in ticks.
pub(crate) const fn seconds(count: u16) -> u16 {
    count * TICKS_PER_SECOND as u16
}

/// The whole console, with no hardware in it.
///
/// A machine first calls [`sync`](Self::sync) to load the saves. Then, 60 times a second, it
/// calls [`tick`](Self::tick), paints through a [`Screen`](crate::display::Screen), and calls
/// [`think`](Self::think) and [`sync`](Self::sync). The same seed, saves and input give the
/// same pixels on every machine.
///
/// ```
/// use gridcade_core::{Console, games::Games, input::{Button, Input}};
///
/// let mut games = Box::new(Games::new());
/// let mut console = Console::new(games.list(), 7).unwrap();
/// console.set_option("xonix", "lives", "5").unwrap();
/// console.start("xonix").unwrap();
/// console.tick(&Input::holding(Button::Y));
/// assert_eq!(console.phase(), "paused");
/// ```
pub struct Console<'g> {
    games: Vec<Cartridge<'g>, MAX_GAMES>,
    /// The game whose screens are shown. It means nothing in the launcher.
    chosen: usize,
    /// The game that was played last, which the launcher opens on.
    last_game: usize,
    view: View,
    launcher: Menu,
    settings: Settings,
    controls: Controls,
    pointer_press: PointerPress,
    player: Player,
    notices: Notices,
    pending: Pending,
    seed: u64,
    frame: u32,
    /// Since the last input.
    idle_ticks: u32,
    /// How long a game's menu has been on show with no input and no notice.
    quiet_ticks: u16,
    /// Goes up whenever the picture may have changed.
    revision: u32,
    /// Whether the game has been ticked since it last thought.
    owes_thought: bool,
    has_quit: bool,
}

impl Console<'_> {
    /// Plays one sixtieth of a second.
    pub fn tick(&mut self, input: &Input) {
        self.think();
        if self.frame == 0 && matches!(self.view, View::Launcher) {
            self.player.play(START_UP);
        }
        self.frame = self.frame.wrapping_add(1);
        let input = self.with_clicked_hint(input);
        self.controls.update(&input);
        self.idle_ticks =
            if self.controls.is_idle() { self.idle_ticks.saturating_add(1) } else { 0 };
        if self.notices.tick(input.battery_low) || self.idle_ticks == 0 {
            self.touch();
        }
        match input.request {
            Some(Request::Pause) => self.pause(),
            Some(Request::Quit) => self.ask_to_quit(),
            None => self.tick_view(),
        }
        self.player.tick();
    }

    /// Gives the game its slice of long work for this tick. Call it once the tick is painted;
    /// if nobody does, the next sync or tick does it first.
    pub fn think(&mut self) {
        if core::mem::take(&mut self.owes_thought) {
            self.games[self.chosen].game.think();
        }
    }

    /// The note that should sound until the next tick, in hertz.
    pub fn tone(&self) -> Option<u16> {
        self.player.hertz().filter(|_| self.volume_percent() > 0)
    }

    /// How loud the [`tone`](Self::tone) should be, as a share of the full amplitude from 0 to 100.
    pub fn volume_percent(&self) -> u8 {
        // The screen test is also the test of the speaker.
        if matches!(self.view, View::ScreenTest(_)) { 100 } else { self.settings.volume_percent() }
    }

    /// How many ticks there have been. It wraps round after two years, which does no harm.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// Whether a name is being entered, so that a keyboard should send
    /// [`Input::typed`] and not buttons.
    pub fn is_typing(&self) -> bool {
        match self.view {
            View::Initials(_) => true,
            View::Game => self.game().is_typing(),
            _ => false,
        }
    }

    /// Whether a game is playing itself in place of its menu.
    #[doc(hidden)] // For the simulator.
    pub fn shows_demo(&self) -> bool {
        matches!(self.view, View::Demo(_))
    }

    /// Whether a [`Request::Quit`] has been granted. One more [`sync`](Self::sync) saves all.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the player has chosen to drive the panel slowly.
    pub fn safe_mode(&self) -> bool {
        self.settings.safe_mode()
    }

    /// Turns safe mode on and remembers it, as holding B at power-on does. Call it after the
    /// first [`sync`](Self::sync).
    pub fn enter_safe_mode(&mut self) {
        self.settings.set_safe_mode(true);
        self.pending.save_settings = true;
        self.notify(words::SAFE_MODE_IS_ON);
    }

    /// Tells the player that the board restarted after a panic or a hang.
    pub fn announce_restart(&mut self) {
        self.notify(words::RESTARTED);
    }

    /// The id of the game that is being played, or whose menus are shown.
    #[doc(hidden)] // For the firmware's report of a crash.
    pub fn game_on_show(&self) -> Option<&'static str> {
        self.view.belongs_to_a_game().then(|| self.game().info().id)
    }

    /// Writes the JSON object that `gridcade run --state` prints.
    pub fn write_state(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        JsonValue(out).object(|state| {
            state.field("frame")?.number(self.frame)?;
            state.field("game")?.text_or_null(self.game_on_show())?;
            state.field("phase")?.text(self.phase())?;
            match self.view {
                View::Game | View::Paused(_) => self.game().report(state),
                _ => Ok(()),
            }
        })
    }

    pub(crate) fn draw(&self, display: &mut dyn DisplayInterface) {
        self.draw_view(display);
        self.draw_notices(display);
    }

    /// The language that the player reads.
    pub fn language(&self) -> Language {
        self.settings.language()
    }

    /// Every game, in the launcher's order.
    pub(crate) fn games(&self) -> impl Iterator<Item = &dyn Game> {
        self.games.iter().map(|cartridge| &*cartridge.game)
    }

    fn game(&self) -> &dyn Game {
        self.games[self.chosen].game
    }

    fn is_on_a_page(&self) -> bool {
        matches!(self.game().status(), Status::Page(_))
    }

    /// Notes that the picture may have changed.
    fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Runs one of the console's own widgets, which ask nothing of the host but sounds.
    fn with_input<Outcome>(
        &mut self,
        widget: impl FnOnce(&Controls, &mut Host<'_>) -> Outcome,
    ) -> Outcome {
        widget(&self.controls, &mut Host::new(&mut self.player, self.settings.language()))
    }
}
