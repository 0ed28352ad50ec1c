//! The ladder's page, where the player picks any rung that they have reached.

use super::{
    Caro, art,
    art::Frame,
    info::ACCENT,
    players::{Opponent, Players},
    results,
    stage::Stage,
    tally::RUNGS,
    words::{BACK, Hint, LADDER, PLAY},
};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE, rectangle},
    game::Host,
    games::caro::Rung,
    input::{Button, Controls},
    text,
    ui::{self, Keycap, Menu, MenuAction, MenuLayout, Row, tunes, words},
};

const TOP: i32 = 51;
const ROW_HEIGHT: i32 = 17;
const HEIGHT: i32 = RUNGS as i32 * ROW_HEIGHT;
const LAYOUT: MenuLayout = MenuLayout::new(rectangle(0, TOP, SCREEN_SIDE, HEIGHT), ROW_HEIGHT);
/// The left edges of the rails.
const RAILS: [i32; 2] = [6, 23];

pub const HINTS: &[Hint] = &[(Keycap::UpDown, words::MOVE), (Keycap::A, PLAY), BACK];

const NAMES: [Text; RUNGS] = [
    text!("Snail", "Ốc sên"),
    text!("Chick", "Gà con"),
    text!("Rabbit", "Thỏ"),
    text!("Cat", "Mèo"),
    text!("Monkey", "Khỉ"),
    text!("Fox", "Cáo"),
    text!("Buffalo", "Trâu"),
    text!("Owl", "Cú mèo"),
    text!("Tiger", "Hổ"),
    text!("Dragon", "Rồng"),
];

pub const fn name_of(rung: Rung) -> Text {
    NAMES[rung.number() as usize - 1]
}

/// The top row is the last rung.
pub fn rung_in(row: usize) -> Rung {
    Rung::new((RUNGS - row) as u8).unwrap_or(Rung::FIRST)
}

pub const fn menu_at(rung: Rung) -> Menu {
    Menu::at(RUNGS as u8 - rung.number())
}

impl Caro {
    pub(super) fn tick_ladder(&mut self, mut menu: Menu, controls: &Controls, host: &mut Host<'_>) {
        let action = menu.tick(LAYOUT, RUNGS, controls, host);
        self.stage = Stage::Ladder(menu);
        let rung = rung_in(menu.selected());
        if action == Some(MenuAction::Back) || controls.pressed(Button::Y) {
            host.leave();
        } else if matches!(action, Some(MenuAction::Chose(_))) {
            match self.players {
                Players::Computer(stone, _) if self.is_open_to_play(rung) => {
                    self.players = Players::Computer(stone, Opponent::Rung(rung));
                    self.stage = Stage::Game(self.begin_turn());
                }
                _ => {
                    host.play(tunes::REFUSE);
                    host.notify(text!("Beat the rung below first", "Hãy thắng bậc dưới trước"));
                }
            }
        }
    }

    /// A script may have named a rung that is not reached yet.
    fn is_open_to_play(&self, rung: Rung) -> bool {
        rung <= self.tally.rung_reached() || Some(rung) == self.players.rung()
    }

    pub(super) fn draw_ladder(&self, display: &mut dyn DisplayInterface, menu: Menu) {
        ui::heading(display, ACCENT, LADDER);
        let note = Label::new(0, 10, SCREEN_SIDE - 8).right().color(Color::Silver);
        display.say(note, text!("* with help", "* có trợ giúp"));
        results::draw_column_names(display, TOP - 16);
        menu.draw(display, LAYOUT, RUNGS, ACCENT, &|display, row| self.draw_rung(display, row));
        for x in RAILS {
            display.fill(rectangle(x, TOP - 4, 2, HEIGHT + 7), Color::Tan);
        }
    }

    fn draw_rung(&self, display: &mut dyn DisplayInterface, row: Row) {
        let (rung, y) = (rung_in(row.index), row.area.top_left.y);
        let is_open = self.is_open_to_play(rung);
        let (wood, ink) = match (is_open, row.selected) {
            (false, _) => (Color::Brown, Color::Grey),
            (true, false) => (Color::Tan, Color::Silver),
            (true, true) => (Color::Tan, Color::White),
        };
        display.fill(rectangle(RAILS[0], y + ROW_HEIGHT - 2, RAILS[1] - RAILS[0], 2), wood);
        let name = name_of(rung).get(display.language());
        display.text(Label::new(28, y, 60).color(ink), format_args!("{:2} {name}", rung.number()));
        if !is_open {
            return display.sprite(Point::new(RAILS[0] + 5, y + 4), art::LOCK);
        }
        results::draw_counts(display, y, self.tally.against(Opponent::Rung(rung)));
        if let Players::Computer(its, _) = self.players
            && rung == self.tally.rung_reached()
        {
            display.sprite(Point::new(RAILS[0] + 3, y + 2), Frame::of(its.other()).sprite());
        }
    }
}
