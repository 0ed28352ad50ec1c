//! The first screen: the list of games.

use super::{Console, View, settings_view::SettingsView, words};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, Point, Sheet, Sprite, rectangle},
    game::Shelf,
    saves::{Owner, Slot},
    sheet,
    ui::{self, Keycap, Menu, MenuAction, MenuLayout, Row},
};

pub(super) const ACCENT: Color = Color::White;

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(6, 42, 228, 180), 36);
const ICON_SIDE: i32 = 32;
const LAST_GAME: Slot = Slot::Extra(1);

static LOGO: Sheet = sheet!(
    "
    eee.yyy.ddd
    eee.yyy.ddd
    EEE.YYY.ddd
    ...........
    ddd.rrr.bbb
    ddd.rrr.bbb
    ddd.RRR.BBB
    "
);
static SLIDERS: Sheet = sheet!(
    "
    ...ww.........
    cccwwggggggggg
    CCCwwddddddddd
    ...ll.........
    ..........ww..
    yyyyyyyyyywwgg
    YYYYYYYYYYwwdd
    ..........ll..
    ......ww......
    ppppppwwgggggg
    PPPPPPwwdddddd
    ......ll......
    "
);
static RIBBON: Sheet = sheet!(
    "
    YYYYYYYY
    yyyyyyyY
    yykyyyyY
    yykkyyyY
    yykkkyyY
    yykkkkyY
    yykkkyyY
    yykkyyyY
    yykyyyyY
    yyyyyyyY
    yyyyyyyY
    yyy..yyY
    yy....yY
    y......Y
    "
);

/// Marks a game that has a Continue, and that entry in its menu.
pub(super) const BOOKMARK: Sprite = Sprite::new(&RIBBON, 0);

impl Console<'_> {
    /// Has the next sync store the chosen game as the one that the launcher opens on. Flash is
    /// written only when the player turns to another game.
    pub(super) fn remember_last_game(&mut self) {
        self.pending.save_last_game |= self.last_game != self.chosen;
        self.last_game = self.chosen;
    }

    /// It is stored by its owner, which stays the same in a build with other games.
    pub(super) fn store_last_game(&self, shelf: &mut Shelf<'_>) {
        let _ = shelf.put(LAST_GAME, &self.games[self.last_game].game.info().owner.0);
    }

    pub(super) fn load_last_game(&mut self, shelf: &mut Shelf<'_>) {
        let owner = shelf.get(LAST_GAME).map(Owner);
        let place = self.games().position(|game| Some(game.info().owner) == owner);
        if matches!(self.view, View::Launcher) {
            self.last_game = place.unwrap_or(0);
            self.launcher = Menu::at(self.last_game as u8);
        }
    }

    pub(super) fn tick_launcher(&mut self) {
        let (mut menu, count) = (self.launcher, self.games.len() + 1);
        let action = self.with_input(|controls, host| menu.tick(LAYOUT, count, controls, host));
        self.launcher = menu;
        match action {
            Some(MenuAction::Chose(row)) if row < self.games.len() => self.choose(row),
            Some(MenuAction::Chose(_)) => {
                self.go(View::Settings(SettingsView::new(self.settings.as_shown())))
            }
            _ => {}
        }
    }

    pub(super) fn draw_launcher(&self, display: &mut dyn DisplayInterface) {
        display.sprite(Point::new(28, 11), Sprite::new(&LOGO, 0).zoom(3));
        let name = Label::new(70, -4, 144).zoom(3);
        display.text(name, format_args!("grid"));
        display.text(name.moved(72, 0).color(Color::Yellow), format_args!("cade"));

        let info_at = |row: usize| self.games.get(row).map(|cartridge| cartridge.game.info());
        let accent = info_at(self.launcher.selected()).map_or(ACCENT, |info| info.accent);
        self.launcher.draw(display, LAYOUT, self.games.len() + 1, accent, &|display, row| {
            let settings =
                (Sprite::new(&SLIDERS, 0).zoom(2), words::SETTINGS, words::SETTINGS_TAGLINE);
            let (icon, title, tagline) =
                info_at(row.index).map_or(settings, |info| (info.icon, info.title, info.tagline));
            draw_entry(display, row, accent, icon, title, tagline);
            if self.games.get(row.index).is_some_and(|cartridge| cartridge.has_save) {
                let top = if row.selected { 0 } else { 11 };
                display.sprite(row.area.top_left + Point::new(216, top), BOOKMARK);
            }
        });
        ui::hints(display, &[(Keycap::UpDown, words::MOVE), (Keycap::A, words::CHOOSE)]);
    }
}

fn draw_entry(
    display: &mut dyn DisplayInterface,
    row: Row,
    accent: Color,
    icon: Sprite,
    title: Text,
    tagline: Text,
) {
    let Point { x, y } = row.area.top_left;
    let margin = (Point::new_equal(ICON_SIDE) - icon.size()) / 2;
    display.sprite(Point::new(x + 7, y + 2) + margin, icon);
    let label = Label::new(x + 46, y, 180);
    if row.selected {
        display.say(label.moved(0, -6).zoom(2).color(accent), title);
        display.say(label.moved(0, 21), tagline);
    } else {
        display.say(label.moved(0, 1).zoom(2).color(Color::Silver), title);
    }
}
