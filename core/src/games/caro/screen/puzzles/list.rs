//! The list of puzzles: a tab for each length of win, and a square of buttons under it.

use super::draw::draw_grade;
use crate::{
    display::{Color, DisplayInterface, Label, Rectangle, SCREEN_SIDE, rectangle},
    game::Host,
    games::caro::{
        Puzzle,
        screen::{
            Caro,
            info::ACCENT,
            paper,
            players::Help,
            stage::Stage,
            words::{BACK, Hint, PLAY, PUZZLES, WIN_IN},
        },
    },
    geometry::{Cell, GridSize},
    input::{Button, Controls},
    ui::{self, Keycap, tunes, words},
};

const SIDE: usize = 4;
const PER_TAB: usize = SIDE * SIDE;
const TABS: usize = Puzzle::COUNT / PER_TAB;
const _: () = assert!(Puzzle::COUNT.is_multiple_of(PER_TAB), "every tab is full");
/// The tabs' squares stand side by side, so the cursor leaves one for the next.
const ALL_TABS: GridSize = GridSize::new((TABS * SIDE) as u16, SIDE as u16);

pub const HINTS: &[Hint] = &[(Keycap::A, PLAY), (Keycap::X, words::PAGE), BACK];

fn tab_area(tab: usize) -> Rectangle {
    rectangle(80 + 22 * tab as i32, 39, 20, 19)
}

#[inline(never)]
fn button_area(index: usize) -> Rectangle {
    let (column, row) = (index % SIDE, index % PER_TAB / SIDE);
    rectangle(8 + 57 * column as i32, 64 + 40 * row as i32, 53, 36)
}

fn cell_of(index: usize) -> Cell {
    Cell::new((index / PER_TAB * SIDE + index % SIDE) as i16, (index % PER_TAB / SIDE) as i16)
}

fn index_at(cell: Cell) -> usize {
    let (x, y) = (cell.x as usize, cell.y as usize);
    x / SIDE * PER_TAB + y * SIDE + x % SIDE
}

fn indices_in(tab: usize) -> core::ops::Range<usize> {
    tab * PER_TAB..(tab + 1) * PER_TAB
}

impl Caro {
    pub(in super::super) fn tick_puzzle_list(
        &mut self,
        before: usize,
        controls: &Controls,
        host: &mut Host<'_>,
    ) {
        let (controls, tab) = (controls, before / PER_TAB);
        let pointed = controls.click().or(controls.hover());
        let button =
            pointed.and_then(|at| indices_in(tab).find(|&index| button_area(index).contains(at)));
        let next_tab = controls.pressed(Button::X).then_some((tab + 1) % TABS);
        let index = match next_tab.or((0..TABS).find(|&tab| controls.clicked(tab_area(tab)))) {
            Some(tab) => tab * PER_TAB + before % PER_TAB,
            None => button.unwrap_or(index_at(controls.steer(cell_of(before), ALL_TABS))),
        };
        self.stage = Stage::PuzzleList(index);
        if controls.pressed(Button::B) || controls.pressed(Button::Y) {
            host.leave();
        } else if controls.pressed(Button::A) || controls.clicked(button_area(index)) {
            host.play(tunes::CHOOSE);
            self.open_puzzle(index, Help::Unused);
        } else if index != before {
            host.play(tunes::MOVE);
        }
    }

    pub(in super::super) fn draw_puzzle_list(
        &self,
        display: &mut dyn DisplayInterface,
        chosen: usize,
    ) {
        ui::heading(display, ACCENT, PUZZLES);
        self.draw_progress(
            display,
            Label::new(0, 10, SCREEN_SIDE - 8).right().color(Color::Silver),
        );
        display.say(Label::new(6, 39, 69).right().color(Color::Silver), WIN_IN);
        for tab in 0..TABS {
            self.draw_tab(display, tab, tab == chosen / PER_TAB);
        }
        for index in indices_in(chosen / PER_TAB) {
            self.draw_button(display, index);
        }
        paper::frame(display, button_area(chosen), ACCENT);
    }

    /// The length of its wins, over a bar of the share that is solved.
    #[inline(never)]
    fn draw_tab(&self, display: &mut dyn DisplayInterface, tab: usize, is_open: bool) {
        let (area, win_in) =
            (tab_area(tab), Puzzle::get(tab * PER_TAB).map_or(0, |first| first.win_in()));
        let (x, y, width) = (area.top_left.x, area.top_left.y, area.size.width as i32);
        let (ground, ink) =
            if is_open { (ACCENT, Color::Black) } else { (Color::Slate, Color::Silver) };
        display.fill(rectangle(x, y, width, 16), ground);
        display.text(Label::new(x, y, width).centred().color(ink), format_args!("{win_in}"));
        let solved = indices_in(tab).filter(|&index| self.solved.best(index).is_some()).count();
        display.fill(rectangle(x, y + 17, width * solved as i32 / PER_TAB as i32, 2), Color::Lime);
    }

    fn draw_button(&self, display: &mut dyn DisplayInterface, index: usize) {
        let (ground, ink, tick) = match self.solved.best(index) {
            None => (Color::Slate, Color::White, ""),
            Some(Help::Unused) => (Color::Forest, Color::White, " ✓"),
            Some(Help::Used) => (Color::Pine, Color::Lime, " ✓*"),
        };
        let area = button_area(index);
        display.fill(area, ground);
        let label =
            Label::new(area.top_left.x, area.top_left.y + 2, area.size.width as i32).centred();
        display.text(label.color(ink), format_args!("{}{tick}", index + 1));
        draw_grade(display, label.moved(0, 14).color(Color::Yellow), index);
    }
}
