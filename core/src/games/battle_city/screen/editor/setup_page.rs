//! The page that sets a map's size and its reinforcements.

use super::{
    Editor, Focus,
    dialogs::{Command, LIST, LIST_AREA, tick_menu},
    draft::Edit,
    draw::draw_list,
};
use crate::{
    display::{DisplayInterface, Label, Point},
    game::Host,
    games::battle_city::{
        map::{EnemyKind, Map, Reinforcements},
        screen::{
            art::{self, ACCENT},
            words::{self, HEIGHT, WIDTH},
        },
    },
    geometry::GridSize,
    input::Controls,
    ui::{self, Answer, KeepOrDiscard, Keycap, Menu, MenuAction, Row, hints},
};

/// The width, the height, and each kind of reinforcement.
const ROWS: usize = 2 + EnemyKind::ALL.len();
/// A click left of here lowers a row's value, and right of it raises it.
const VALUE_X: i32 = 180;

/// Changes are made to the map at once, so that they are seen behind the page.
pub(super) struct SetupPage {
    menu: Menu,
    size_before: GridSize,
    reinforcements_before: Reinforcements,
    leaving: Option<KeepOrDiscard>,
}

impl SetupPage {
    pub fn on(map: &Map) -> Self {
        let (size_before, reinforcements_before) = (map.size(), map.reinforcements().clone());
        Self { menu: Menu::at(0), size_before, reinforcements_before, leaving: None }
    }

    fn has_changed(&self, map: &Map) -> bool {
        map.size() != self.size_before || *map.reinforcements() != self.reinforcements_before
    }
}

impl Editor {
    pub(super) fn tick_setup(&mut self, controls: &Controls, host: &mut Host<'_>) {
        let Focus::Setup(page) = &mut self.focus else { return };
        if let Some(question) = &mut page.leaving {
            match question.tick(controls, host) {
                None => return,
                Some(Answer::Cancel) => return page.leaving = None,
                Some(Answer::Keep) => {}
                Some(Answer::Discard) => {
                    self.draft.take_back_setup(page.size_before, &page.reinforcements_before);
                }
            }
            return self.focus = Focus::Canvas;
        }
        match tick_menu(&mut page.menu, (LIST, LIST_AREA), ROWS, controls, host) {
            Some(MenuAction::Adjusted { row, forward }) => self.adjust(row, forward, host),
            Some(MenuAction::Chose(row)) => match controls.click() {
                Some(point) => self.adjust(row, point.x >= VALUE_X, host),
                None => self.focus = Focus::Canvas,
            },
            Some(MenuAction::Back) if page.has_changed(self.draft.map()) => {
                page.leaving = Some(KeepOrDiscard::new());
            }
            Some(MenuAction::Back) => self.focus = Focus::Canvas,
            None => {}
        }
    }

    fn adjust(&mut self, row: usize, more: bool, host: &mut Host<'_>) {
        let size = self.draft.map().size();
        let (width, height, change) =
            (size.width as u8, size.height as u8, if more { 1 } else { -1 });
        let edit = match row {
            0 => Edit::Resize { width: width.wrapping_add_signed(change), height },
            1 => Edit::Resize { width, height: height.wrapping_add_signed(change) },
            _ if more => Edit::OneMore(EnemyKind::ALL[row - 2]),
            _ => Edit::OneFewer(EnemyKind::ALL[row - 2]),
        };
        let has_changed = self.draft.edit(edit) == Ok(true);
        host.play(if has_changed { ui::tunes::MOVE } else { ui::tunes::REFUSE });
    }

    pub(super) fn draw_setup(&self, display: &mut dyn DisplayInterface, page: &SetupPage) {
        if let Some(question) = page.leaving {
            return question.draw_about_changes(display);
        }
        draw_list(display, Command::Setup.label(), &page.menu, ROWS, &|display, row| {
            self.draw_setup_row(display, row)
        });
        let keys = [
            (Keycap::LeftRight, words::CHANGE),
            (Keycap::A, words::DONE),
            (Keycap::B, words::BACK),
        ];
        hints(display, &keys);
    }

    fn draw_setup_row(&self, display: &mut dyn DisplayInterface, row: Row) {
        let map = self.draft.map();
        let value = match row.index.checked_sub(2).map(|index| EnemyKind::ALL[index]) {
            Some(kind) => {
                display.sprite(row.area.top_left + Point::new(10, 2), art::enemy(kind, 0));
                display.say(row.label().moved(22, 0), words::enemy(kind));
                map.reinforcements().count_of(kind)
            }
            None if row.index == 0 => {
                display.say(row.label(), WIDTH);
                map.size().width.into()
            }
            None => {
                display.say(row.label(), HEIGHT);
                map.size().height.into()
            }
        };
        let label = Label::new(VALUE_X - 18, row.area.top_left.y + 2, 36);
        display.text(label.centred(), format_args!("{value}"));
        row.draw_arrows(display, label, ACCENT);
    }
}
