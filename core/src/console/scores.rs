//! The five best scores.
//!
//! A score goes in as soon as its game ends, under the initials last used, so that A can play
//! again at once and a pulled cable loses nothing. X then signs it, there or in the table.

use heapless::{String, Vec};
use serde::{Deserialize, Serialize};

use super::{Console, View, menu::Entry, words};
use crate::{
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE, font::capital, rectangle},
    input::Button,
    ui::{self, Keycap, NameAction, NameEntry, tunes},
};

const PLACES: usize = 5;
const LETTERS: usize = 3;

type Initials = String<{ LETTERS * 4 }, u8>;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HighScore {
    points: u32,
    initials: Initials,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ScoreTable {
    /// Best first.
    best: Vec<HighScore, PLACES, u8>,
    last_initials: Initials,
}

/// A change to the table. It is made at the next sync, to the table that the store has then,
/// so that two windows on one save file keep each other's scores.
pub(super) enum ScoreChore {
    Enter(u32),
    Sign(HighScore, Initials),
}

impl ScoreTable {
    /// Makes the change, and gives the place of the score that it concerns.
    pub fn apply(&mut self, chore: &ScoreChore) -> Option<usize> {
        match chore {
            ScoreChore::Enter(points) => self.enter(*points),
            ScoreChore::Sign(score, initials) => {
                let place = self.best.iter().rposition(|other| other == score)?;
                self.best[place].initials.clone_from(initials);
                self.last_initials.clone_from(initials);
                Some(place)
            }
        }
    }

    /// Each score with its initials, best first.
    pub fn rows(&self) -> impl Iterator<Item = (u32, &str)> {
        self.best.iter().map(|score| (score.points, score.initials.as_str()))
    }

    /// Enters `points` if they earn a place, and gives the place. Of equals, the older leads.
    fn enter(&mut self, points: u32) -> Option<usize> {
        let place = self.best.iter().take_while(|score| score.points >= points).count();
        if points == 0 || place == PLACES {
            return None;
        }
        self.best.truncate(PLACES - 1);
        self.best.insert(place, HighScore { points, initials: self.last_initials.clone() }).ok()?;
        Some(place)
    }
}

impl Console<'_> {
    pub(super) fn enter_score(&mut self) {
        let points = self.game().final_score().filter(|_| self.game().info().keeps_scores);
        self.chores.score = points.map(ScoreChore::Enter);
    }

    pub(super) fn ask_for_initials(&mut self) {
        let last = &self.games[self.chosen].scores.last_initials;
        let entry = NameEntry::new(if last.is_empty() { "AAA" } else { last }, LETTERS);
        self.player.play(tunes::CHOOSE);
        self.go(View::Initials(entry));
    }

    pub(super) fn tick_initials(&mut self, mut entry: NameEntry) {
        match (self.with_input(|controls, host| entry.tick(controls, host)), self.latest_score()) {
            (None, _) => self.view = View::Initials(entry),
            (Some(NameAction::Accepted(name)), Some(place)) => {
                let letters = name.chars().take(LETTERS).map(capital);
                let score = self.games[self.chosen].scores.best.get(place).cloned();
                self.chores.score = score.map(|score| ScoreChore::Sign(score, letters.collect()));
                self.go(View::Scores);
            }
            _ => self.go(if self.has_new_score { View::Game } else { View::Scores }),
        }
    }

    pub(super) fn tick_scores(&mut self) {
        if self.controls.pressed(Button::X) && self.latest_score().is_some() {
            self.ask_for_initials();
        } else if self.controls.dismisses() {
            self.player.play(tunes::BACK);
            match core::mem::take(&mut self.has_new_score) {
                true => self.go(View::Game),
                false => self.back_to_menu(Entry::HighScores),
            }
        }
    }

    fn latest_score(&self) -> Option<usize> {
        self.games[self.chosen].latest_score.map(usize::from)
    }

    pub(super) fn draw_scores(&self, display: &mut dyn DisplayInterface) {
        const MEDALS: [Color; 3] = [Color::Yellow, Color::White, Color::Orange];

        let accent = self.game().info().accent;
        ui::heading(display, accent, words::HIGH_SCORES);
        for place in 0..PLACES {
            let y = 44 + place as i32 * 35;
            if self.latest_score() == Some(place) {
                display.fill(rectangle(6, y, 228, 32), Color::Slate);
                display.fill(rectangle(6, y, 3, 32), accent);
            }
            let score = self.games[self.chosen].scores.rows().nth(place);
            let color = score.map_or(Color::Grey, |_| *MEDALS.get(place).unwrap_or(&Color::Silver));
            let label = Label::new(18, y - 1, 208).zoom(2).color(color);
            let initials = score.map(|(_, initials)| initials).filter(|signed| !signed.is_empty());
            display.text(
                label.from_user(),
                format_args!("{}  {}", place + 1, initials.unwrap_or("---")),
            );
            if let Some((points, _)) = score {
                display.text(label.right(), format_args!("{points}"));
            }
        }
        let keys = [(Keycap::B, words::BACK), (Keycap::X, words::SIGN_IT)];
        ui::hints(display, &keys[..1 + usize::from(self.latest_score().is_some())]);
    }

    /// Over a game that has just earned a place, a strip that offers to sign it.
    pub(super) fn draw_new_score(&self, display: &mut dyn DisplayInterface) {
        const TOP: i32 = ui::HINTS_TOP - 18;

        let Some(place) = self.latest_score().filter(|_| self.has_new_score) else { return };
        let label = Label::new(10, TOP + 1, 140).color(Color::Black);
        display.fill(rectangle(0, TOP, SCREEN_SIDE, 18), Color::Yellow);
        let congratulation = words::NEW_HIGH_SCORE.get(display.language());
        display.text(label, format_args!("★ {congratulation} #{}", place + 1));
        display.sprite(Point::new(172, TOP + 4), Keycap::X.sprite());
        display.say(Label::new(186, TOP + 1, 50).color(Color::Black), words::SIGN_IT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_keeps_the_five_best_with_the_older_of_equals_first() {
        let mut table = ScoreTable::default();
        let places = [30, 50, 30, 0, 10, 20, 10, 40].map(|points| table.enter(points));
        assert_eq!(places, [Some(0), Some(0), Some(2), None, Some(3), Some(3), None, Some(1)]);
        assert!(table.best.iter().map(|score| score.points).eq([50, 40, 30, 30, 20]));
    }
}
