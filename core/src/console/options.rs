//! The screen that edits options: a game's, or the console's settings.

use super::{Console, View, menu::Entry, words};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, rectangle},
    game::{Field, Host, OptionSpec, Options},
    input::Controls,
    ui::{self, Answer, KeepOrDiscard, Keycap, Menu, MenuAction, MenuLayout, Row, tunes},
};

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(6, 40, 228, 180), 20);
/// The value stands between two arrows, in this part of the row.
const VALUE_LEFT: i32 = 124;
const VALUE_WIDTH: i32 = 104;

/// A draft of the options, which OK keeps and Cancel drops. B asks which, if it has changes.
#[derive(Clone)]
pub(super) struct OptionsView {
    pub draft: Options,
    menu: Menu,
    leaving: Option<KeepOrDiscard>,
}

pub(super) enum Verdict {
    Keep,
    Drop,
}

impl OptionsView {
    pub fn new(options: Options) -> Self {
        Self { draft: options, menu: Menu::at(0), leaving: None }
    }

    pub fn is_asking(&self) -> bool {
        self.leaving.is_some()
    }

    /// `original` is what the draft began as.
    pub fn tick(
        &mut self,
        original: &Options,
        controls: &Controls,
        host: &mut Host<'_>,
        highest_offered: &dyn Fn(&OptionSpec) -> Option<u16>,
    ) -> Option<Verdict> {
        if let Some(question) = &mut self.leaving {
            let answer = question.tick(controls, host)?;
            self.leaving = None;
            return match answer {
                Answer::Keep => Some(Verdict::Keep),
                Answer::Cancel => None,
                Answer::Discard => Some(Verdict::Drop),
            };
        }
        let fields = self.draft.fields().count();
        let (row, forward) = match self.menu.tick(LAYOUT, fields + 2, controls, host)? {
            MenuAction::Back if self.draft.differ_from(original) => {
                (self.leaving, host.has_changed_screen) = (Some(KeepOrDiscard::new()), true);
                return None;
            }
            MenuAction::Back => return Some(Verdict::Drop),
            MenuAction::Chose(row) if row == fields => return Some(Verdict::Keep),
            MenuAction::Chose(row) if row > fields => return Some(Verdict::Drop),
            MenuAction::Chose(row) => {
                let left_arrow = VALUE_LEFT - 8..VALUE_LEFT + VALUE_WIDTH / 3;
                (row, !controls.click().is_some_and(|click| left_arrow.contains(&click.x)))
            }
            MenuAction::Adjusted { row, forward } => (row, forward),
        };
        let field = self.draft.fields().nth(row)?;
        field.step(&mut self.draft, forward, highest_offered(field.spec));
        host.play(tunes::MOVE);
        None
    }

    pub fn draw(&self, display: &mut dyn DisplayInterface, title: Text, accent: Color) {
        ui::heading(display, accent, title);
        let fields = self.draft.fields().count();
        self.menu.draw(display, LAYOUT, fields + 2, accent, &|display, row| match self
            .draft
            .fields()
            .nth(row.index)
        {
            Some(field) => self.draw_field(display, row, field, accent),
            None if row.index == fields => {
                let ok = words::OK.get(display.language());
                display.text(row.label().color(Color::Green), format_args!("✓ {ok}"));
            }
            None => {
                let cancel = words::CANCEL.get(display.language());
                display.text(row.label().color(Color::Red), format_args!("× {cancel}"));
            }
        });
        let deed = if self.menu.selected() < fields {
            (Keycap::LeftRight, words::CHANGE)
        } else {
            (Keycap::A, words::CHOOSE)
        };
        ui::hints(display, &[(Keycap::UpDown, words::MOVE), deed, (Keycap::B, words::BACK)]);
        if let Some(question) = self.leaving {
            question.draw_about_changes(display);
        }
    }

    fn draw_field(
        &self,
        display: &mut dyn DisplayInterface,
        row: Row,
        field: Field,
        accent: Color,
    ) {
        display.say(row.label(), field.label());
        let y = row.area.top_left.y + 2;
        let value = Label::new(VALUE_LEFT + 8, y, VALUE_WIDTH - 16).centred();
        match field.words(&self.draft) {
            Some(words) => display.say(value, words),
            None => display.text(value, format_args!("{}", field.number(&self.draft))),
        }
        row.draw_arrows(display, Label::new(VALUE_LEFT, y, VALUE_WIDTH), accent);
    }
}

impl Console<'_> {
    pub(super) fn tick_options(&mut self, mut view: OptionsView) {
        let cartridge = &mut self.games[self.chosen];
        let mut host = Host::new(&mut self.player, self.settings.language());
        let highest_offered = |spec: &OptionSpec| cartridge.game.highest_offered(spec);
        let verdict = view.tick(&cartridge.options, &self.controls, &mut host, &highest_offered);
        if host.has_changed_screen {
            self.notices.change_screen();
        }
        let draft = view.draft;
        self.view = View::Options(view);
        match verdict {
            Some(Verdict::Keep) => match cartridge.game.check_options(&draft) {
                Ok(()) => {
                    cartridge.options = draft;
                    self.pending.save_options = true;
                    // New options are set in order to play with them, and scripts rely on this.
                    self.back_to_menu(Entry::NewGame);
                }
                Err(reason) => {
                    self.player.play(tunes::REFUSE);
                    self.notify(reason);
                }
            },
            Some(Verdict::Drop) => self.back_to_menu(Entry::Options),
            None => {}
        }
    }
}
