//! The picture of a puzzle.

use super::Attempt;
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, SCREEN_SIDE},
    games::caro::{
        Puzzle,
        screen::{
            Caro,
            header::{self, MESSAGE, Seat},
            paper::{self, StoneStyle},
            words::{BACK, HINT, Hint, MOVES, NO_WIN_FOUND, PLACE, RETRY, UNDO, WIN_IN},
        },
    },
    text,
    ui::Keycap,
};

const CORRECT: Text = text!("Correct", "Chính xác");
const NOT_YET: Text = text!("Not yet", "Chưa được");

/// A star for each grade.
#[inline(never)]
pub fn draw_grade(display: &mut dyn DisplayInterface, label: Label, index: usize) {
    const STARS: &str = "★★★★★";
    let grade = Puzzle::get(index).map_or(0, |puzzle| usize::from(puzzle.grade()));
    display.text(label, format_args!("{}", STARS.get(..grade * '★'.len_utf8()).unwrap_or(STARS)));
}

impl Caro {
    pub(in super::super) fn puzzle_hints(&self, attempt: Attempt) -> &'static [Hint] {
        const LIST: Hint = (Keycap::Y, text!("List", "Mục lục"));
        const NEXT: Hint = (Keycap::A, text!("Next", "Bài tiếp"));
        if attempt.is_solved(&self.table.board) {
            &[NEXT, UNDO, LIST]
        } else if attempt.turn.has_ended() {
            &[(Keycap::A, RETRY), UNDO, LIST]
        } else if attempt.moves_made(&self.table.board) == 0 {
            &[PLACE, BACK, HINT]
        } else {
            &[PLACE, UNDO, HINT, LIST]
        }
    }

    pub(in super::super) fn draw_puzzle(
        &self,
        display: &mut dyn DisplayInterface,
        attempt: Attempt,
    ) {
        let (board, turn, language) = (&self.table.board, attempt.turn, display.language());
        let is_solved = attempt.is_solved(board);
        let (ending, color) =
            if is_solved { (CORRECT, Color::Lime) } else { (NOT_YET, Color::Orange) };

        header::draw_band(display);
        let (title, number) = (text!("No.", "Bài").get(language), attempt.index + 1);
        let has_turn = !turn.has_ended() && board.to_move() == attempt.player();
        Seat::Left.draw(display, attempt.player(), has_turn, format_args!("{title} {number}"));
        draw_grade(
            display,
            header::label(0, SCREEN_SIDE - 3).right().color(Color::Yellow),
            attempt.index,
        );
        if turn.has_ended() {
            display.say(MESSAGE.color(color), ending);
        } else if !header::draw_news(display, &self.table, turn) {
            if attempt.is_in_doubt(board) {
                display.say(MESSAGE.color(Color::Orange), NO_WIN_FOUND);
            } else {
                let [win_in, moves] = [WIN_IN, MOVES].map(|words| words.get(language));
                display
                    .text(MESSAGE, format_args!("{win_in} {}{moves}", attempt.moves_left(board)));
            }
        }

        self.table.draw(display, turn, StoneStyle::Marks);
        if self.table.shows_card(turn) {
            let line = paper::card(display, self.table.card_area(1), color, ending);
            if is_solved {
                self.draw_progress(display, line);
            } else {
                display.say(line, text!("That does not win in time", "Đi thế không kịp thắng"));
            }
        }
    }

    #[inline(never)]
    pub(super) fn draw_progress(&self, display: &mut dyn DisplayInterface, label: Label) {
        let (solved, count) =
            (text!("Solved", "Đã giải").get(display.language()), self.solved.indices().count());
        display.text(label, format_args!("{solved} {count}/{}", Puzzle::COUNT));
    }
}
