//! The console's screens, and the one place that ticks and draws whichever is showing.

use super::{
    Console, help::HelpView, options::OptionsView, screen_test::ScreenTest,
    settings_view::SettingsView, words,
};
use crate::{
    display::DisplayInterface,
    ui::{self, Confirm, KeepOrDiscard, Menu, NameEntry},
};

#[derive(Clone)]
pub(super) enum View {
    Launcher,
    Settings(SettingsView),
    ScreenTest(ScreenTest),
    Menu(Menu),
    /// The game plays itself in place of its menu.
    Demo(Menu),
    Options(OptionsView),
    Help(HelpView),
    Scores,
    /// New game would replace a saved one.
    ConfirmNewGame(Confirm, Origin),
    /// The game itself, or one of its own pages.
    Game,
    Paused(Menu),
    Initials(NameEntry),
    /// Closing the window would lose what was made on one of the game's pages.
    ConfirmQuit(Confirm),
    /// The same, where the game can save it.
    SaveOrQuit(KeepOrDiscard),
}

/// The menu that a screen was opened from, and goes back to.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Menu(Menu),
    Paused(Menu),
}

impl From<Origin> for View {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Menu(menu) => Self::Menu(menu),
            Origin::Paused(menu) => Self::Paused(menu),
        }
    }
}

impl View {
    pub fn belongs_to_a_game(&self) -> bool {
        !matches!(self, Self::Launcher | Self::Settings(_) | Self::ScreenTest(_))
    }

    /// Tells the kinds of screen apart.
    pub fn number(&self) -> u8 {
        match self {
            Self::Launcher => 0,
            Self::Settings(_) => 1,
            Self::ScreenTest(_) => 2,
            Self::Menu(_) => 3,
            Self::Options(_) => 4,
            Self::Help(_) => 5,
            Self::Scores => 6,
            Self::ConfirmNewGame(..) => 7,
            Self::Game => 8,
            Self::Paused(_) => 9,
            Self::Initials(_) => 10,
            Self::ConfirmQuit(_) | Self::SaveOrQuit(_) => 11,
            Self::Demo(_) => 12,
        }
    }
}

impl Console<'_> {
    /// Changes to another screen.
    pub(super) fn go(&mut self, view: View) {
        if matches!(view, View::Launcher | View::Menu(_)) {
            self.games.iter_mut().for_each(|cartridge| cartridge.has_new_score = false);
        }
        self.view = view;
        self.quiet_ticks = 0;
        self.notices.change_screen();
        self.controls.forget_presses();
        self.touch();
    }

    /// What is on show: the `phase` that `gridcade run --state` prints.
    pub fn phase(&self) -> &'static str {
        match &self.view {
            View::Settings(SettingsView { options, .. }) | View::Options(options)
                if options.is_asking() =>
            {
                "confirm"
            }
            View::Launcher => "launcher",
            View::Settings(_) => "settings",
            View::ScreenTest(_) => "screen-test",
            View::Menu(_) | View::Demo(_) => "menu",
            View::Options(_) => "options",
            View::Help(_) => "help",
            View::Scores => "scores",
            View::ConfirmNewGame(..) | View::ConfirmQuit(_) | View::SaveOrQuit(_) => "confirm",
            View::Game => self.game().status().phase(),
            View::Paused(_) => "paused",
            View::Initials(_) => "initials",
        }
    }

    /// Each screen takes its state, and leaves in `self.view` that or another screen.
    pub(super) fn tick_view(&mut self) {
        match self.view.clone() {
            View::Launcher => self.tick_launcher(),
            View::Settings(view) => self.tick_settings(view),
            View::ScreenTest(test) => self.tick_screen_test(test),
            View::Menu(menu) => self.tick_menu(menu),
            View::Demo(menu) => self.tick_demo(menu),
            View::Options(view) => self.tick_options(view),
            View::Help(view) => self.tick_help(view),
            View::Scores => self.tick_scores(),
            View::ConfirmNewGame(confirm, origin) => self.tick_confirm_new_game(confirm, origin),
            View::Game => self.tick_game(),
            View::Paused(menu) => self.tick_pause(menu),
            View::Initials(entry) => self.tick_initials(entry),
            View::ConfirmQuit(confirm) => self.tick_confirm_quit(confirm),
            View::SaveOrQuit(question) => self.tick_save_or_quit(question),
        }
    }

    pub(super) fn draw_view(&self, display: &mut dyn DisplayInterface) {
        match &self.view {
            View::Launcher => self.draw_launcher(display),
            View::Settings(view) => view.draw(display),
            View::ScreenTest(test) => test.draw(display, self.panel_adjustments()),
            View::Menu(menu) => self.draw_menu(display, *menu),
            View::Demo(menu) => self.draw_demo(display, *menu),
            View::Options(view) => view.draw(display, words::OPTIONS, self.game().info().accent),
            View::Help(view) => view.draw(display, self.game().info()),
            View::Scores => self.draw_scores(display),
            View::ConfirmNewGame(confirm, origin) => {
                match origin {
                    Origin::Menu(menu) => self.draw_menu(display, *menu),
                    Origin::Paused(_) => self.draw_game(display),
                }
                confirm.draw(display, words::REPLACE_THE_SAVE, words::NEW_GAME);
            }
            View::Game => self.draw_game(display),
            View::Paused(menu) => self.draw_pause(display, *menu),
            View::Initials(entry) => {
                self.draw_scores(display);
                entry.draw(display, words::YOUR_INITIALS);
            }
            View::ConfirmQuit(confirm) => {
                self.draw_game(display);
                confirm.draw(display, words::QUIT_UNSAVED, words::QUIT);
            }
            View::SaveOrQuit(question) => {
                self.draw_game(display);
                question.draw(display, words::QUIT_UNSAVED, ui::words::SAVE, words::QUIT);
            }
        }
    }
}
