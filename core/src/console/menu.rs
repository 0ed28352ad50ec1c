//! A game's menu: New game, Options, Help, and whatever else it has.

use super::{
    Console, View, help::HelpView, launcher::BOOKMARK, options::OptionsView, view::Origin, words,
};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE, rectangle},
    ui::{self, Confirm, Keycap, Menu, MenuAction, MenuLayout},
};

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(44, 78, 152, 140), 20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Continue,
    NewGame,
    Options,
    Help,
    Page(usize),
    HighScores { mode: usize },
    SecondMode,
}

impl Console<'_> {
    /// Opens the menu of the game at `index` in the launcher.
    pub(super) fn choose(&mut self, index: usize) {
        self.think();
        self.chosen = index;
        self.games[index].mode = self.games[index].options.mode();
        self.settings.preview = None;
        self.launcher = Menu::at(index as u8);
        self.go(View::Menu(Menu::at(0)));
    }

    /// Goes back to the game's menu, with the cursor on `entry`.
    pub(super) fn back_to_menu(&mut self, entry: Entry) {
        let row = self.entries().position(|other| other == entry).unwrap_or(0);
        self.go(View::Menu(Menu::at(row as u8)));
    }

    fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        let info = self.game().info();
        let usual = [
            self.games[self.chosen].has_save.then_some(Entry::Continue),
            Some(Entry::NewGame),
            (!info.options.is_empty()).then_some(Entry::Options),
            (!info.help.is_empty()).then_some(Entry::Help),
        ];
        let pages = (0..info.pages.len()).map(Entry::Page);
        let scores = |mode| info.keeps_scores.then_some(Entry::HighScores { mode });
        // These come last, so that the usual entries are as many presses away in every game.
        let second_mode = info.second_mode().map(|_| [Some(Entry::SecondMode), scores(1)]);
        usual
            .into_iter()
            .flatten()
            .chain(pages)
            .chain(scores(0))
            .chain(second_mode.into_iter().flatten().flatten())
    }

    pub(super) fn entry_at(&self, row: usize) -> Option<Entry> {
        self.entries().nth(row)
    }

    pub(super) fn tick_menu(&mut self, mut menu: Menu) {
        let count = self.entries().count();
        let action = self.with_input(|controls, host| menu.tick(LAYOUT, count, controls, host));
        self.view = View::Menu(menu);
        let entry = match action {
            Some(MenuAction::Chose(row)) => self.entry_at(row),
            Some(MenuAction::Back) => return self.go(View::Launcher),
            _ => None,
        };
        match entry {
            Some(Entry::Continue) => {
                self.pending.restore_game = true;
                self.remember_last_game();
            }
            Some(entry @ (Entry::NewGame | Entry::SecondMode)) => {
                let cartridge = &mut self.games[self.chosen];
                cartridge.mode = if entry == Entry::NewGame { cartridge.options.mode() } else { 1 };
                self.offer_new_game(Origin::Menu(menu));
            }
            Some(Entry::Options) => {
                self.go(View::Options(OptionsView::new(self.games[self.chosen].options)))
            }
            Some(Entry::Help) => self.go(View::Help(HelpView::new(Origin::Menu(menu)))),
            Some(Entry::Page(page)) => self.show_page(page),
            Some(Entry::HighScores { mode }) => {
                self.games[self.chosen].mode = mode;
                self.go(View::Scores);
            }
            None => self.wait_for_demo(menu),
        }
    }

    /// Starts a new game, but asks first if that would replace a saved one.
    pub(super) fn offer_new_game(&mut self, origin: Origin) {
        if self.games[self.chosen].has_save {
            self.go(View::ConfirmNewGame(Confirm::new(), origin));
        } else {
            self.start_or_explain();
        }
    }

    pub(super) fn tick_confirm_new_game(&mut self, mut confirm: Confirm, origin: Origin) {
        match self.with_input(|controls, host| confirm.tick(controls, host)) {
            None => self.view = View::ConfirmNewGame(confirm, origin),
            Some(false) => self.go(origin.into()),
            Some(true) => self.start_or_explain(),
        }
    }

    pub(super) fn draw_menu(&self, display: &mut dyn DisplayInterface, menu: Menu) {
        let info = self.game().info();
        display.fill(rectangle(0, 0, SCREEN_SIDE, 66), Color::Slate);
        display.fill(rectangle(0, 66, SCREEN_SIDE, 2), info.accent);
        display.sprite_centred(Point::new(28, 34), info.icon);
        display.say(Label::new(54, 8, 180).zoom(2).color(info.accent), info.title);
        display.say(Label::new(54, 37, 180), info.tagline);

        menu.draw(display, LAYOUT, self.entries().count(), info.accent, &|display, row| {
            let Some(entry) = self.entry_at(row.index) else { return };
            display.say(row.label(), self.name_of(entry));
            if entry == Entry::Continue {
                display.sprite(row.area.top_left + Point::new(138, 0), BOOKMARK);
            }
        });
        ui::hints(display, &[(Keycap::A, words::CHOOSE), (Keycap::B, words::BACK)]);
    }

    pub(super) fn name_of(&self, entry: Entry) -> Text {
        let [second_mode, second_scores] =
            self.game().info().second_mode().unwrap_or([words::NEW_GAME, words::HIGH_SCORES]);
        match entry {
            Entry::Continue => words::CONTINUE,
            Entry::NewGame => words::NEW_GAME,
            Entry::Options => words::OPTIONS,
            Entry::Help => words::HELP,
            Entry::Page(page) => self.game().info().pages[page],
            Entry::HighScores { mode: 0 } => words::HIGH_SCORES,
            Entry::HighScores { .. } => second_scores,
            Entry::SecondMode => second_mode,
        }
    }
}
