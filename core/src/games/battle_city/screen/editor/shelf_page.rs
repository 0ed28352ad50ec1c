//! The page of maps: look at each, play it, make it level 1, edit it or delete it.

use super::{
    Editor, Focus, Request,
    dialogs::{LIST, LIST_AREA, tick_menu},
    draw::{CHOOSE_OR_BACK, draw_list},
    slots,
};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, Point, rectangle},
    game::Host,
    games::battle_city::{
        rules::field::Ground,
        screen::{
            art::{self, ACCENT},
            library::{Library, Source},
            playlist::Playlist,
            view::postcard,
            words,
        },
    },
    input::{Button, Controls},
    text,
    ui::{self, Confirm, Keycap, Menu, MenuAction, MenuLayout, heading, hints},
};

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(2, 40, 118, 180), 18);
const LEVEL_ONE: Text = text!("Level 1", "Màn 1");
const DELETE: Text = text!("Delete", "Xóa");

/// What can be done with the selected map.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Play,
    PlayAll,
    MakeFirstLevel,
    Edit,
    Delete,
}

impl Deed {
    const fn all_for(source: Source) -> &'static [Self] {
        use Deed::{Delete, Edit, MakeFirstLevel, Play, PlayAll};
        match source {
            Source::Saved(_) => &[Play, PlayAll, MakeFirstLevel, Edit, Delete],
            _ => &[Play, PlayAll, MakeFirstLevel, Edit],
        }
    }

    const fn label(self) -> Text {
        match self {
            Self::Play => text!("Play this map", "Chơi bản đồ này"),
            Self::PlayAll => text!("Play all my maps", "Chơi mọi bản đồ của tôi"),
            Self::MakeFirstLevel => words::AS_LEVEL_ONE,
            Self::Edit => words::EDIT,
            Self::Delete => DELETE,
        }
    }
}

/// What lies over the list.
#[derive(Clone, Copy)]
enum Popup {
    Deeds(Menu),
    Deleting(Confirm),
}

#[derive(Clone, Copy)]
pub(super) struct ShelfPage {
    menu: Menu,
    popup: Option<Popup>,
    /// The map that the editor was last asked to open.
    opened: Option<Source>,
}

impl ShelfPage {
    pub fn at(library: &Library, source: Source) -> Self {
        let row = slots::filled(library).position(|other| other == source).unwrap_or(0);
        Self { menu: Menu::at(row as u8), popup: None, opened: None }
    }

    pub const fn has_popup(self) -> bool {
        self.popup.is_some()
    }

    fn selected(self, library: &Library) -> Source {
        slots::filled(library).take(self.menu.selected() + 1).last().unwrap_or(Source::SHIPPED)
    }
}

impl Editor {
    /// The draft holds the selected map, to be shown and perhaps edited.
    pub(super) fn tick_shelf_page(
        &mut self,
        controls: &Controls,
        host: &mut Host<'_>,
        library: &Library,
    ) -> Option<Playlist> {
        let Focus::Maps(page) = &mut self.focus else { return None };
        let before = page.selected(library);
        match &mut page.popup {
            Some(Popup::Deleting(confirm)) => {
                if let (true, Source::Saved(slot)) = (confirm.tick(controls, host)?, before) {
                    self.request = Some(Request::Delete(slot));
                }
                page.popup = None;
                return None;
            }
            Some(Popup::Deeds(menu)) => {
                let deeds = Deed::all_for(before);
                let row = match tick_menu(menu, (LIST, LIST_AREA), deeds.len(), controls, host)? {
                    MenuAction::Chose(row) => Some(row),
                    MenuAction::Back => None,
                    MenuAction::Adjusted { .. } => return None,
                };
                page.popup = None;
                return self.carry_out(*deeds.get(row?)?, host);
            }
            None => {}
        }
        let action = page.menu.tick(LAYOUT, slots::filled(library).count(), controls, host);
        let selected = page.selected(library);
        page.opened = page.opened.filter(|&opened| opened == selected);
        if action == Some(MenuAction::Back) {
            host.leave();
        } else if controls.pressed(Button::Y) && matches!(selected, Source::Saved(_)) {
            return self.carry_out(Deed::Delete, host);
        } else if selected != self.source {
            // A damaged map is tried once, not in every frame.
            if page.opened.replace(selected) != Some(selected) {
                self.request = Some(Request::Open(selected));
            }
        } else if controls.pressed(Button::X) {
            return self.carry_out(Deed::Edit, host);
        } else if let Some(MenuAction::Chose(_)) = action {
            page.popup = Some(Popup::Deeds(Menu::at(0)));
        }
        None
    }

    fn carry_out(&mut self, deed: Deed, host: &mut Host<'_>) -> Option<Playlist> {
        match deed {
            Deed::Play | Deed::MakeFirstLevel if self.draft.map().check().is_err() => {
                host.play(ui::tunes::REFUSE);
                host.notify(text!("Not yet playable: edit it", "Chưa chơi được: hãy sửa"));
            }
            Deed::Play => return Some(Playlist::One(self.source)),
            Deed::PlayAll => return Some(Playlist::All),
            Deed::MakeFirstLevel => self.request = Some(Request::MakeFirstLevel(self.source)),
            Deed::Edit => self.focus = Focus::Canvas,
            Deed::Delete => {
                if let Focus::Maps(page) = &mut self.focus {
                    page.popup = Some(Popup::Deleting(Confirm::new()));
                }
            }
        }
        None
    }

    pub(super) fn draw_shelf_page(
        &self,
        display: &mut dyn DisplayInterface,
        page: ShelfPage,
        library: &Library,
    ) {
        heading(display, ACCENT, words::MAPS);
        display.sprite(Point::new(178, 13), art::FLAG);
        display.say(Label::new(190, 9, 48).color(Color::Silver), LEVEL_ONE);
        page.menu.draw(display, LAYOUT, slots::filled(library).count(), ACCENT, &|display, row| {
            let source = slots::filled(library).nth(row.index).unwrap_or(Source::SHIPPED);
            slots::draw_row(display, row, library, source);
        });

        let map = self.draft.map();
        let ground_at = |quarter| Ground::of(map.mark(quarter));
        postcard(display, rectangle(129, 46, 104, 104), map.quarters(), art::BRICK, &ground_at);
        display.text(
            Label::new(129, 156, 104).centred().color(Color::Silver),
            format_args!("{}", map.size()),
        );

        let keys = [
            (Keycap::A, words::CHOOSE),
            (Keycap::X, words::EDIT),
            (Keycap::B, ui::words::BACK),
            (Keycap::Y, DELETE),
        ];
        let can_delete = matches!(page.selected(library), Source::Saved(_));
        match page.popup {
            Some(Popup::Deeds(menu)) => {
                let deeds = Deed::all_for(page.selected(library));
                draw_list(display, words::MAPS, &menu, deeds.len(), &|display, row| {
                    display.say(row.label(), deeds[row.index].label());
                });
                hints(display, &CHOOSE_OR_BACK);
            }
            Some(Popup::Deleting(confirm)) => {
                confirm.draw(display, text!("Delete this map?", "Xóa bản đồ này?"), DELETE)
            }
            None => hints(display, &keys[..3 + usize::from(can_delete)]),
        }
    }
}
