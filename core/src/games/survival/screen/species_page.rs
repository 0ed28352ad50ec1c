//! The page where the player chooses who takes part, and how many.

use super::{
    counts::{Counts, CountsChange},
    info::{ACCENT, SPECIES},
    roster::{ConsoleRoster, MOST_KNOWN},
};
use crate::{
    display::{Color, DisplayInterface, Label, Point, rectangle},
    game::Host,
    games::survival::{Badge, look::drawing::portrait},
    input::{Button, Controls},
    text,
    ui::{
        Answer, KeepOrDiscard, Keycap, Menu, MenuAction, MenuLayout, Row, heading, hints, tunes,
        words,
    },
};

const LAYOUT: MenuLayout = MenuLayout::new(rectangle(6, 38, 226, 168), 24);
/// A click from here on is on a count's arrows, and from the second on it is on the right one.
const ARROWS: [i32; 2] = [176, 204];

type ShownCounts = heapless::Vec<u8, MOST_KNOWN, u8>;

pub struct SpeciesPage {
    menu: Menu,
    each: u16,
    cells: usize,
    /// The counts that it was opened with.
    before: ShownCounts,
    question: Option<KeepOrDiscard>,
}

impl SpeciesPage {
    pub fn new(each: u16, cells: usize, roster: &ConsoleRoster) -> Self {
        Self { menu: Menu::at(0), each, cells, before: shown_counts(roster, each), question: None }
    }

    /// Gives what is to become of the counts, once the player is done.
    pub fn tick(
        &mut self,
        roster: &mut ConsoleRoster,
        controls: &Controls,
        host: &mut Host<'_>,
    ) -> Option<CountsChange> {
        if let Some(question) = &mut self.question {
            match question.tick(controls, host)? {
                Answer::Keep => return Some(CountsChange::Store),
                Answer::Discard => return Some(CountsChange::Undo),
                Answer::Cancel => self.question = None,
            }
            return None;
        }
        if controls.pressed(Button::X) {
            host.play(tunes::CHOOSE);
            roster.counts = Counts::NONE;
        }
        let on_arrow = controls.click().filter(|point| point.x >= ARROWS[0]);
        let (row, step) = match self.menu.tick(LAYOUT, roster.all().count(), controls, host)? {
            MenuAction::Back if shown_counts(roster, self.each) == self.before => {
                return Some(CountsChange::Store);
            }
            MenuAction::Back => {
                self.question = Some(KeepOrDiscard::new());
                return None;
            }
            MenuAction::Chose(row) => (row, on_arrow.map(|point| point.x >= ARROWS[1])),
            MenuAction::Adjusted { row, forward } => (row, Some(forward)),
        };
        let (entry, species) = roster.all().nth(row)?;
        let now = roster.counts.of(species, self.each);
        let others = roster.total(self.each) - usize::from(now);
        let room = self.cells.saturating_sub(others).min(u8::MAX.into()) as u16;
        let wanted = match step {
            Some(true) => (now + 1).min(room.max(now)),
            Some(false) => now.saturating_sub(1),
            None if now == 0 => self.each.min(room),
            None => 0,
        };
        if wanted == now || others + usize::from(wanted) == 0 {
            host.play(tunes::REFUSE);
        } else {
            host.play(tunes::MOVE);
            roster.choose_count(entry, (wanted != self.each).then_some(wanted as u8));
        }
        None
    }

    pub fn draw(&self, display: &mut dyn DisplayInterface, roster: &ConsoleRoster) {
        heading(display, ACCENT, SPECIES);
        self.menu.draw(display, LAYOUT, roster.all().count(), ACCENT, &|display, row| {
            if let Some((_, species)) = roster.all().nth(row.index) {
                // A species that leaves its look open gets one by its place in the run.
                let above = roster.all().take(row.index);
                let place =
                    above.filter(|&(_, other)| roster.counts.of(other, self.each) > 0).count();
                draw_row(
                    display,
                    row,
                    Badge::new(species, place, 0),
                    roster.counts.of(species, self.each),
                );
            }
        });
        let (total, cells) = (roster.total(self.each), self.cells);
        let (words, color) = match total <= cells {
            true => (text!("Creatures / cells", "Số con / số ô"), Color::Silver),
            false => (text!("Too many for the cells", "Quá nhiều so với số ô"), Color::Red),
        };
        let line = Label::new(16, 207, 210).color(color);
        display.say(line, words);
        display.text(line.right(), format_args!("{total} / {cells}"));
        hints(
            display,
            &[
                (Keycap::LeftRight, text!("Count", "Số con")),
                (Keycap::A, text!("In/out", "Bật/tắt")),
                (Keycap::X, text!("Reset", "Đặt lại")),
                (Keycap::B, words::BACK),
            ],
        );
        if let Some(question) = &self.question {
            question.draw_about_changes(display);
        }
    }
}

fn shown_counts(roster: &ConsoleRoster, each: u16) -> ShownCounts {
    roster.all().map(|(_, species)| roster.counts.of(species, each) as u8).collect()
}

fn draw_row(display: &mut dyn DisplayInterface, row: Row, badge: Badge<'_>, count: u16) {
    let (top, language) = (row.area.top_left.y, display.language());
    let picture = if count > 0 { portrait(badge) } else { portrait(badge).ink(Color::Grey) };
    display.sprite(Point::new(14, top + 4), picture.zoom(2));

    let color = match (count, row.selected) {
        (_, true) => Color::White,
        (0, false) => Color::Grey,
        (_, false) => Color::Silver,
    };
    let name = Label::new(38, top + 4, ARROWS[0] - 40).color(color).from_user();
    display.text(name, format_args!("{}", badge.name_in(language)));
    let value = Label::new(ARROWS[0] + 4, top + 4, 48).color(color);
    match count {
        0 => display.say(value.centred(), text!("out", "tắt")),
        _ => display.text(value.centred(), format_args!("{count}")),
    }
    row.draw_arrows(display, value, ACCENT);
}
