//! Stepping through a finished game, while its mistakes are found and marked.

mod draw;

use serde::{Deserialize, Serialize};

use super::{
    Caro,
    stage::{Stage, Turn},
    words::{BACK, Hint, NUMBERS, PLAY, RETRY},
};
use crate::{
    game::Host,
    games::caro::{Mark, Stone, Win},
    input::{Button, Controls},
    text,
    ui::{Keycap, tunes},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reviewing {
    pub focus: Focus,
    /// A frame in which the player acts has more to paint, so it gets no slice of work.
    is_at_rest: bool,
}

/// Which position is on show. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    /// Until the player steps: where the game was decided, as far as the review knows yet.
    TurningPoint,
    /// The one after so many moves.
    After(u16),
}

impl Caro {
    /// The review is saved as Continue, so that a power cut does not lose the finished game.
    pub(super) fn begin_review(&mut self, host: &mut Host<'_>) {
        self.open_review(Focus::TurningPoint);
        host.play(tunes::CHOOSE);
        host.checkpoint();
    }

    #[inline(never)]
    pub(super) fn open_review(&mut self, focus: Focus) {
        let board = &self.table.board;
        self.review.start(board.size(), board.rule(), board.moves().len());
        self.table.stone_age = u8::MAX;
        self.stage = Stage::Review(Reviewing { focus, is_at_rest: false });
    }

    pub(super) fn think_in_review(&mut self, reviewing: Reviewing) {
        if reviewing.is_at_rest && !self.review.is_done() {
            self.review.think(&mut self.solver, self.table.board.moves());
        }
    }

    pub(super) fn tick_review(
        &mut self,
        reviewing: Reviewing,
        controls: &Controls,
        host: &mut Host<'_>,
    ) {
        let shown = self.moves_shown(reviewing);
        if controls.pressed(Button::B) {
            host.play(tunes::BACK);
            self.stage = Stage::Game(Turn::Over);
        } else if controls.pressed(Button::A) {
            self.play_on(shown, host);
        } else {
            let (asked, toggles) =
                (self.position_asked(shown, controls), controls.pressed(Button::X));
            if toggles {
                self.style.toggle();
            }
            let is_at_rest = !toggles && asked.is_none();
            if !is_at_rest {
                host.play(tunes::MOVE);
            }
            let focus = asked.map_or(reviewing.focus, |count| Focus::After(count as u16));
            self.stage = Stage::Review(Reviewing { focus, is_at_rest });
        }
    }

    /// A step, a jump to the next position with a comment, or a click on a stone.
    fn position_asked(&self, shown: usize, controls: &Controls) -> Option<usize> {
        let moves = self.table.board.moves();
        let marked = self.review.marks().iter().map(number_of);
        let stops = marked.chain([0, self.turning_point(), moves.len()]);
        if controls.repeated(Button::Left) {
            shown.checked_sub(1)
        } else if controls.repeated(Button::Right) {
            (shown < moves.len()).then_some(shown + 1)
        } else if controls.pressed(Button::Up) {
            stops.filter(|&stop| stop < shown).max()
        } else if controls.pressed(Button::Down) {
            stops.filter(|&stop| stop > shown).min()
        } else {
            let clicked = self.table.clicked(controls)?;
            Some(1 + moves.iter().position(|&cell| cell == clicked)?)
        }
    }

    /// Takes the game up again. A mistake is taken back first, and its better move becomes a hint.
    fn play_on(&mut self, shown: usize, host: &mut Host<'_>) {
        let is_retry = self.can_retry(shown);
        let count = shown - usize::from(is_retry);
        let Some(&next) = self.table.board.moves().get(count) else {
            host.play(tunes::REFUSE);
            return host.notify(text!("Step back to a move first", "Hãy lùi về một nước trước đó"));
        };
        host.play(tunes::CHOOSE);
        let better = self.mark_on(shown).filter(|_| is_retry).map(|mark| mark.better);
        let turn = self.take_up_after(count, host);
        self.table.cursor = better.unwrap_or(next);
        self.stage = Stage::Game(better.map_or(turn, Turn::Hinted));
    }

    /// Whether the last move on show is a person's, and left something to put right. The computer
    /// would only make its own move again.
    #[inline(never)]
    fn can_retry(&self, shown: usize) -> bool {
        let is_faulted = self.mark_on(shown).is_some() || self.win_after(shown).is_some();
        is_faulted && shown > 0 && !self.players.is_computer(Stone::after(shown - 1))
    }

    #[inline(never)]
    pub(super) fn moves_shown(&self, reviewing: Reviewing) -> usize {
        match reviewing.focus {
            Focus::TurningPoint => self.turning_point(),
            Focus::After(count) => self.table.board.moves().len().min(count.into()),
        }
    }

    /// After how many moves the game is proved to have been decided. It moves back as the review works.
    fn turning_point(&self) -> usize {
        self.review.decided().map_or(self.table.board.moves().len(), |(index, _)| index.into())
    }

    /// The winner's forced win, if `shown` is the turning point.
    pub(super) fn win_after(&self, shown: usize) -> Option<Win> {
        self.review.decided().filter(|&(index, _)| usize::from(index) == shown).map(|(_, win)| win)
    }

    /// Whether the mark allowed a forced win that the other side then never lost hold of.
    pub(super) fn lost_the_game(&self, mark: &Mark) -> bool {
        mark.allowed.is_some() && self.win_after(number_of(mark)).is_some()
    }

    #[inline(never)]
    fn mark_on(&self, number: usize) -> Option<&Mark> {
        self.review.marks().iter().find(|mark| number_of(mark) == number)
    }

    pub(super) fn review_hints(&self, reviewing: Reviewing) -> &'static [Hint] {
        const STEP: Hint = (Keycap::LeftRight, text!("Step", "Nước"));
        const MARKS: Hint = (Keycap::UpDown, text!("Marks", "Lỗi"));
        if self.can_retry(self.moves_shown(reviewing)) {
            &[STEP, MARKS, (Keycap::A, RETRY), (Keycap::X, NUMBERS), BACK]
        } else {
            &[STEP, MARKS, (Keycap::A, PLAY), (Keycap::X, NUMBERS), BACK]
        }
    }
}

/// The marked move's number, from 1, which is also how many moves are shown when it is the last.
pub fn number_of(mark: &Mark) -> usize {
    usize::from(mark.index) + 1
}
