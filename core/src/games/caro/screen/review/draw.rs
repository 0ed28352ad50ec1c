//! The picture of a review.

use super::{Reviewing, number_of};
use crate::{
    display::{Color, DisplayInterface, Label, Point, SCREEN_SIDE, rectangle},
    games::caro::{
        CellName, Mark, Stone, Win,
        screen::{Caro, art, header, info::ACCENT, paper, players::Players, words::MOVES},
    },
    text,
    ui::HINTS_TOP,
};

/// It has room for 22 letters.
const COMMENT: Label = header::label(46, 131).centred();
const RIGHT_END: Label = header::label(0, SCREEN_SIDE - 2).right();

impl Caro {
    pub(in super::super) fn draw_review(
        &self,
        display: &mut dyn DisplayInterface,
        reviewing: Reviewing,
    ) {
        let (moves, shown) = (self.table.board.moves(), self.moves_shown(reviewing));
        let (last, mark) = (moves[..shown].last().copied(), self.mark_on(shown));
        let win = self.win_after(shown);
        let pointed_out = mark.map(|mark| mark.better).or(win.map(|win| win.first));
        let layout = self.table.draw_after(display, shown, self.style, pointed_out, last);
        self.draw_timeline(display, shown);
        header::draw_band(display);
        let counter = header::label(2, 42).color(Color::Silver);
        display.text(counter, format_args!("{shown}/{}", moves.len()));

        if let (Some(mark), Some(cell)) = (mark, last) {
            self.draw_comment(display, mark);
            let better = text!("Better", "Nên đi").get(display.language());
            display.text(
                RIGHT_END.color(Color::Lime),
                format_args!("{better} {}", CellName(mark.better)),
            );
            let frame = layout.frame_of(cell);
            paper::frame(display, frame, Color::Maroon);
            // On the side away from the better move, which it might otherwise hide.
            let x = if mark.better.x > cell.x { -1 } else { frame.size.width as i32 };
            display
                .sprite_centred(frame.top_left + Point::new(x, -1), art::MISTAKE.zoom(layout.zoom));
        } else if let Some(Win { first, moves: count }) = win {
            let has = text!("has a win in", "thắng trong");
            let ([has, moves], winner) =
                ([has, MOVES].map(|words| words.get(display.language())), Stone::after(shown));
            display
                .text(COMMENT.color(Color::Yellow), format_args!("{winner} {has} {count}{moves}"));
            display
                .text(RIGHT_END.color(Color::Lime), format_args!("{winner} {}", CellName(first)));
        } else {
            self.draw_summary(display);
            if let Some(cell) = last {
                display.text(
                    RIGHT_END,
                    format_args!("{} {}", Stone::after(shown - 1), CellName(cell)),
                );
            }
        }
    }

    fn draw_comment(&self, display: &mut dyn DisplayInterface, mark: &Mark) {
        let label = COMMENT.color(Color::Orange);
        if self.lost_the_game(mark) {
            let verdict = match (self.players, mark.side()) {
                (Players::Computer(its, _), side) if its != side => {
                    text!("You lost it here", "Bạn thua từ đây")
                }
                (_, Stone::X) => text!("X lost it here", "X thua từ đây"),
                (_, Stone::O) => text!("O lost it here", "O thua từ đây"),
            };
            return display.say(label, verdict);
        }
        let (deed, count) = match (mark.missed, mark.allowed) {
            (Some(count), _) => (text!("Missed a win in", "Lỡ thắng trong"), count),
            (None, Some(win)) => (text!("Allowed a win in", "Để thua trong"), win.moves),
            (None, None) => return,
        };
        let [deed, moves] = [deed, MOVES].map(|words| words.get(display.language()));
        display.text(label, format_args!("{deed} {count}{moves}"));
    }

    fn draw_summary(&self, display: &mut dyn DisplayInterface) {
        let count = self.review.marks().len();
        if !self.review.is_done() {
            display.say(COMMENT.color(ACCENT), text!("Checking the moves…", "Đang xét từng nước…"));
        } else if count == 0 {
            display.say(COMMENT, text!("No mistake proved", "Chưa tìm ra lỗi nào"));
        } else {
            let mistakes = text!("Mistakes found", "Số lỗi tìm thấy").get(display.language());
            display.text(COMMENT, format_args!("{mistakes}: {count}"));
        }
    }

    /// The whole game as a line under the board, lit where it has been checked, with a tick at each
    /// mark and a slider at the move on show.
    fn draw_timeline(&self, display: &mut dyn DisplayInterface, shown: usize) {
        const LEFT: i32 = 6;
        const WIDTH: i32 = SCREEN_SIDE - 2 * LEFT;
        const Y: i32 = HINTS_TOP - 1;

        let all = self.table.board.moves().len().max(1) as i32;
        let x = |count: usize| LEFT + WIDTH * count as i32 / all;
        let checked = x(self.review.moves_left());
        display.fill(rectangle(LEFT, Y, checked - LEFT, 2), Color::Slate);
        display.fill(rectangle(checked, Y, LEFT + WIDTH - checked, 2), Color::Grey);
        display.fill(rectangle(x(shown) - 3, Y - 1, 7, 4), Color::White);
        for mark in self.review.marks() {
            let color = if mark.side() == Stone::X { Color::Red } else { Color::Blue };
            // X's ticks stand higher than O's, so that colour is not all that tells them apart.
            let top = Y - 2 + mark.side() as i32;
            display.fill(rectangle(x(number_of(mark)) - 1, top, 3, 5), color);
        }
    }
}
