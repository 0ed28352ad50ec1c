//! A game's pages of help.

use super::{Console, View, view::Origin, words};
use crate::{
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE},
    game::{GameInfo, HelpLine},
    input::Button,
    ui::{self, Keycap, tunes},
};

const TOP: i32 = 38;
const MARGIN: i32 = 9;
/// The room for a picture beside a paragraph.
const INDENT: i32 = 22;
const WIDEST_GAP: i32 = 8;

#[derive(Clone)]
pub(super) struct HelpView {
    page: usize,
    origin: Origin,
}

impl HelpView {
    pub fn new(origin: Origin) -> Self {
        Self { page: 0, origin }
    }

    pub fn draw(&self, display: &mut dyn DisplayInterface, info: &GameInfo) {
        let page = &info.help[self.page];
        ui::heading(display, info.accent, page.title);
        if info.help.len() > 1 {
            let label = Label::new(0, 10, SCREEN_SIDE - 6).right().color(Color::Silver);
            display.text(label, format_args!("{}/{}", self.page + 1, info.help.len()));
            ui::hints(display, &[(Keycap::LeftRight, words::PAGE), (Keycap::B, words::BACK)]);
        } else {
            ui::hints(display, &[(Keycap::B, words::BACK)]);
        }

        // Paragraphs stand as far apart as the page has room for.
        let language = display.language();
        let height_of = |line: &HelpLine| {
            let picture = line.picture.map_or(0, |picture| picture.size().height as i32);
            ui::paragraph_height(label_for(line), line.text.get(language)).max(picture)
        };
        let spare = ui::HINTS_TOP - TOP - page.lines.iter().map(height_of).sum::<i32>();
        let gap = (spare / page.lines.len().max(1) as i32).clamp(0, WIDEST_GAP);
        // A page that is too long starts low enough to run off the screen, which is a fault
        // that tests can see. Otherwise it would only cover the hints.
        let mut y = if spare < 0 { TOP + SCREEN_SIDE - ui::HINTS_TOP } else { TOP };
        for line in page.lines {
            if let Some(picture) = line.picture {
                display.sprite_centred(Point::new(MARGIN + 8, y + 8), picture);
            }
            ui::paragraph(display, label_for(line).moved(0, y), line.text.get(language));
            y += height_of(line) + gap;
        }
    }
}

fn label_for(line: &HelpLine) -> Label {
    let left = MARGIN + if line.picture.is_some() { INDENT } else { 0 };
    Label::new(left, 0, SCREEN_SIDE - MARGIN - left)
}

impl Console<'_> {
    pub(super) fn tick_help(&mut self, view: HelpView) {
        let pages = self.game().info().help.len();
        let pressed =
            |buttons: &[Button]| buttons.iter().any(|&button| self.controls.pressed(button));
        let reads_on = pressed(&[Button::A]) || self.controls.click().is_some();
        let page = if pressed(&[Button::B]) || (reads_on && view.page + 1 == pages) {
            self.player.play(tunes::BACK);
            return self.go(view.origin.into());
        } else if reads_on || pressed(&[Button::Right, Button::Down]) {
            (view.page + 1) % pages
        } else if pressed(&[Button::Left, Button::Up]) {
            (view.page + pages - 1) % pages
        } else {
            return;
        };
        self.player.play(tunes::MOVE);
        self.view = View::Help(HelpView { page, ..view });
    }
}
