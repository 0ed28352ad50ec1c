//! The pause menu, and the way out of the window.

use super::{Console, View, help::HelpView, view::Origin, words};
use crate::{
    Text,
    display::{DisplayInterface, Label, Point, Sheet, Sprite, rectangle},
    input::Button,
    sheet, text,
    ui::{self, Answer, Confirm, KeepOrDiscard, Keycap, Menu, MenuAction, MenuLayout, tunes},
};

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(58, 88, 124, 80), 20);

/// A loudspeaker that sounds, and one that is muted.
static SPEAKERS: Sheet = sheet!(
    "
    ....l....l.. ....l.......
    ...ll.....l. ...ll.......
    lllll..l..l. lllll..r...r
    lllll...l..l lllll...r.r.
    lllll...l..l lllll....r..
    lllll...l..l lllll...r.r.
    lllll..l..l. lllll..r...r
    ...ll.....l. ...ll.......
    ....l....l.. ....l.......
    "
);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Resume,
    NewGame,
    Help,
    Exit,
}

impl Entry {
    fn name(self) -> Text {
        match self {
            Self::Resume => words::RESUME,
            Self::NewGame => words::NEW_GAME,
            Self::Help => words::HELP,
            Self::Exit => words::EXIT,
        }
    }
}

impl Console<'_> {
    /// Opens the pause menu, which saves, if a game is running.
    pub(crate) fn pause(&mut self) {
        if matches!(self.view, View::Game) && !self.is_on_a_page() {
            self.checkpoint();
            // A game that skipped the menus has not been remembered yet.
            self.remember_last_game();
            self.go(View::Paused(Menu::at(0)));
        }
    }

    fn pause_entries(&self) -> &'static [Entry] {
        if self.game().info().help.is_empty() {
            &[Entry::Resume, Entry::NewGame, Entry::Exit]
        } else {
            &[Entry::Resume, Entry::NewGame, Entry::Help, Entry::Exit]
        }
    }

    pub(super) fn tick_pause(&mut self, mut menu: Menu) {
        if self.controls.pressed(Button::Y) {
            self.player.play(tunes::CHOOSE);
            return self.go(View::Game);
        }
        // Mute is a button and not a row, since scripts and recordings count the rows.
        if self.controls.pressed(Button::X) {
            self.pending.save_settings |= self.settings.toggle_mute();
            self.pending.save_mute = true;
            self.player.play(tunes::CHOOSE);
        }
        let entries = self.pause_entries();
        let action =
            self.with_input(|controls, host| menu.tick(LAYOUT, entries.len(), controls, host));
        self.view = View::Paused(menu);
        let entry = match action {
            Some(MenuAction::Chose(row)) => entries[row],
            Some(MenuAction::Back) => Entry::Resume,
            _ => return,
        };
        match entry {
            Entry::Resume => self.go(View::Game),
            Entry::NewGame => self.offer_new_game(Origin::Paused(menu)),
            Entry::Help => self.go(View::Help(HelpView::new(Origin::Paused(menu)))),
            Entry::Exit => self.leave_game(),
        }
    }

    pub(super) fn draw_pause(&self, display: &mut dyn DisplayInterface, menu: Menu) {
        let (accent, entries) = (self.game().info().accent, self.pause_entries());
        self.draw_game(display);
        display.dim();
        ui::card(display, rectangle(50, 52, 140, 124), accent);
        display.say(Label::new(54, 54, 132).centred().zoom(2).color(accent), words::PAUSED);
        menu.draw(display, LAYOUT, entries.len(), accent, &|display, row| {
            display.say(row.label(), entries[row.index].name());
        });
        let is_muted = self.volume_percent() == 0;
        display.sprite(Point::new(173, 57), Sprite::new(&SPEAKERS, is_muted.into()));
        let mute = if is_muted {
            text!("Unmute", "Bật tiếng")
        } else {
            text!("Mute", "Tắt tiếng")
        };
        ui::hints(
            display,
            &[(Keycap::A, words::CHOOSE), (Keycap::X, mute), (Keycap::Y, words::RESUME)],
        );
    }

    pub(super) fn ask_to_quit(&mut self) {
        let on_show = matches!(self.view, View::Game | View::ConfirmQuit(_) | View::SaveOrQuit(_));
        if on_show && self.game().has_unsaved_work() {
            self.go(if self.game().can_save_work() {
                View::SaveOrQuit(KeepOrDiscard::new())
            } else {
                View::ConfirmQuit(Confirm::new())
            });
        } else {
            self.pause();
            self.has_quit = true;
        }
    }

    pub(super) fn tick_save_or_quit(&mut self, mut question: KeepOrDiscard) {
        match self.with_input(|controls, host| question.tick(controls, host)) {
            None => return self.view = View::SaveOrQuit(question),
            Some(Answer::Keep) => self.games[self.chosen].game.save_work(),
            Some(Answer::Cancel) => {}
            Some(Answer::Discard) => self.has_quit = true,
        }
        self.go(View::Game);
    }

    pub(super) fn tick_confirm_quit(&mut self, mut confirm: Confirm) {
        match self.with_input(|controls, host| confirm.tick(controls, host)) {
            None => self.view = View::ConfirmQuit(confirm),
            Some(quit) => {
                self.has_quit = quit;
                self.go(View::Game);
            }
        }
    }
}
