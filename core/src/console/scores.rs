//! The screens of the five best scores.
//!
//! A score goes in as soon as its game ends, under the initials last used, so that A can play
//! again at once and a pulled cable loses nothing. X then signs it, there or in the table, where
//! it can still be signed after a restart.

use super::{
    Console, View,
    menu::Entry,
    score_table::{HighScore, LETTERS, PLACES, ScoreChange},
    words,
};
use crate::{
    display::{
        Color, DisplayInterface, Label, Point, Rectangle, SCREEN_SIDE, font::capital, rectangle,
    },
    input::Button,
    text,
    ui::{self, Keycap, NameAction, NameEntry, tunes},
};

/// It offers to sign a score that has just been earned.
pub(super) const NEW_SCORE_STRIP: Rectangle = rectangle(0, ui::HINTS_TOP - 18, SCREEN_SIDE, 18);

impl Console<'_> {
    pub(super) fn enter_score(&mut self) {
        let points = self.game().final_score().filter(|_| self.game().info().keeps_scores);
        self.pending.score = points.map(|it| ScoreChange::Enter(it, self.game().starting_point()));
    }

    pub(super) fn ask_for_initials(&mut self) {
        let last = &self.games[self.chosen].scores().last_initials;
        let entry = NameEntry::new(if last.is_empty() { "AAA" } else { last }, LETTERS);
        self.player.play(tunes::CHOOSE);
        self.go(View::Initials(entry));
    }

    pub(super) fn tick_initials(&mut self, mut entry: NameEntry) {
        match (self.with_input(|controls, host| entry.tick(controls, host)), self.place_to_sign()) {
            (None, _) => self.view = View::Initials(entry),
            (Some(NameAction::Accepted(name)), Some(place)) => {
                let letters = name.chars().take(LETTERS).map(capital);
                let score = self.games[self.chosen].scores().best.get(place).cloned();
                self.pending.score = score.map(|score| ScoreChange::Sign(score, letters.collect()));
                self.go(View::Scores);
            }
            _ => self.go(if self.has_new_score() { View::Game } else { View::Scores }),
        }
    }

    pub(super) fn tick_scores(&mut self) {
        if self.controls.pressed(Button::X) && self.place_to_sign().is_some() {
            self.ask_for_initials();
        } else if self.controls.dismisses() {
            self.player.play(tunes::BACK);
            if self.has_new_score() {
                self.games[self.chosen].has_new_score = false;
                self.go(View::Game);
            } else {
                self.back_to_menu(Entry::HighScores { mode: self.games[self.chosen].mode });
            }
        }
    }

    fn place_to_sign(&self) -> Option<usize> {
        self.games[self.chosen].scores().place_to_sign()
    }

    pub(super) fn has_new_score(&self) -> bool {
        self.games[self.chosen].has_new_score
    }

    pub(super) fn draw_scores(&self, display: &mut dyn DisplayInterface) {
        let accent = self.game().info().accent;
        let mode = self.games[self.chosen].mode;
        ui::heading(display, accent, self.name_of(Entry::HighScores { mode }));
        for place in 0..PLACES {
            let y = 44 + place as i32 * 35;
            if self.place_to_sign() == Some(place) {
                display.fill(rectangle(6, y, 228, 32), Color::Slate);
                display.fill(rectangle(6, y, 3, 32), accent);
            }
            draw_score(display, y, place, self.games[self.chosen].scores().best.get(place));
        }
        let keys = [(Keycap::B, words::BACK), (Keycap::X, words::SIGN_IT)];
        ui::hints(display, &keys[..1 + usize::from(self.place_to_sign().is_some())]);
    }

    /// Over a game that has just earned a place, a strip that offers to sign it.
    pub(super) fn draw_new_score(&self, display: &mut dyn DisplayInterface) {
        const TOP: i32 = NEW_SCORE_STRIP.top_left.y;

        let Some(place) = self.place_to_sign().filter(|_| self.has_new_score()) else { return };
        let label = Label::new(10, TOP + 1, 140).color(Color::Black);
        display.fill(NEW_SCORE_STRIP, Color::Yellow);
        let congratulation = words::NEW_HIGH_SCORE.get(display.language());
        display.text(label, format_args!("★ {congratulation} #{}", place + 1));
        display.sprite(Point::new(172, TOP + 4), Keycap::X.sprite());
        display.say(Label::new(186, TOP + 1, 50).color(Color::Black), words::SIGN_IT);
    }
}

fn draw_score(display: &mut dyn DisplayInterface, y: i32, place: usize, score: Option<&HighScore>) {
    const MEDALS: [Color; 3] = [Color::Yellow, Color::White, Color::Orange];

    let color = score.map_or(Color::Grey, |_| *MEDALS.get(place).unwrap_or(&Color::Silver));
    let line = Label::new(14, y - 1, 216).color(color);
    let initials = score.map(|score| &*score.initials).filter(|signed| !signed.is_empty());
    let initials = initials.unwrap_or("---");
    display.text(line.zoom(2).from_user(), format_args!("{} {initials}", place + 1));
    let Some(score @ &HighScore { points, .. }) = score else { return };
    let figure = if points < 1_000_000 { line.zoom(2) } else { line.moved(0, 9) };
    display.text(figure.right(), format_args!("{points}"));
    if let Some(start) = score.start() {
        let label = Label::new(82, y + 2, 100).color(Color::Silver);
        let from_level = text!("From level", "Từ màn").get(display.language());
        display.text(label, format_args!("{from_level} {}", start.level));
        display.text(label.moved(0, 12).color(Color::Red), format_args!("♥"));
        display.text(label.moved(8, 12), format_args!("×{}", start.lives));
    }
}
