//! The picture of a game.

use crate::{
    display::{Color, DisplayInterface},
    games::caro::{
        Stone,
        screen::{
            Caro, art,
            header::{self, MESSAGE, Seat},
            players::{Help, Opponent, Players},
            stage::Turn,
            words::{HINT, Hint, NUMBERS, PLACE, PLAYER, UNDO, YOU},
        },
    },
    text,
    ui::{Keycap, words},
};

/// The hints for the chords come once X has been down for longer than a tap.
const CHORD_HINT_TICKS: u8 = 12;

pub const fn hints(turn: Turn, x_held_ticks: u8) -> &'static [Hint] {
    const MENU: Hint = (Keycap::Y, words::MENU);
    const REVIEW: Hint = (Keycap::X, text!("Review", "Xem lại"));
    const HISTORY: Hint = (Keycap::LeftRight, text!("Undo, redo", "Đi lại, làm lại"));
    if turn.has_ended() {
        &[(Keycap::A, words::PLAY_AGAIN), UNDO, REVIEW, MENU]
    } else if x_held_ticks >= CHORD_HINT_TICKS {
        &[HISTORY, (Keycap::UpDown, NUMBERS)]
    } else {
        &[PLACE, UNDO, HINT, MENU]
    }
}

impl Caro {
    pub(in super::super) fn draw_game(&self, display: &mut dyn DisplayInterface, turn: Turn) {
        self.draw_header(display, turn);
        let layout = self.table.draw(display, turn, self.style);
        if let Some(next) = self.table.undone().next().filter(|&next| Some(next) != turn.hint()) {
            let ghost = art::ghost(self.table.board.to_move()).zoom(layout.zoom);
            display.sprite_centred(layout.frame_of(next).center(), ghost);
        }
        if self.table.shows_card(turn) {
            self.draw_card(display);
        }
    }

    fn draw_header(&self, display: &mut dyn DisplayInterface, turn: Turn) {
        header::draw_band(display);
        self.draw_seat(display, Stone::X);
        self.draw_seat(display, Stone::O);
        if turn.has_ended() {
            display.say(MESSAGE.color(Color::Yellow), self.ending());
        } else if !header::draw_news(display, &self.table, turn) {
            self.draw_prompt(display);
        }
    }

    fn draw_prompt(&self, display: &mut dyn DisplayInterface) {
        if self.table.undone().len() > 0 {
            return display.say(MESSAGE, text!("Redo: hold X, ▶", "Làm lại: giữ X, ▶"));
        }
        let Players::TwoPeople(series) = self.players else {
            return display.say(MESSAGE, text!("Your move", "Lượt bạn"));
        };
        let prompt = match self.table.board.to_move() {
            Stone::X => text!("X to move", "Lượt X"),
            Stone::O => text!("O to move", "Lượt O"),
        };
        let (prompt, [first, second]) = (prompt.get(display.language()), series.wins(Help::Unused));
        display.text(MESSAGE, format_args!("{prompt}  {first}–{second}"));
    }

    /// Two people keep their seats as they change stones. Against the computer, X sits on the left.
    fn draw_seat(&self, display: &mut dyn DisplayInterface, stone: Stone) {
        let place = match self.players {
            Players::TwoPeople(series) => series.person(stone),
            Players::Computer(..) => stone as usize,
        };
        let (seat, language) = ([Seat::Left, Seat::Right][place], display.language());
        let has_turn = !self.table.is_over() && self.table.board.to_move() == stone;
        let (title, number) = match self.players {
            Players::TwoPeople(_) => (PLAYER, place as u8 + 1),
            Players::Computer(its, _) if its != stone => {
                return seat.draw(display, stone, has_turn, format_args!("{}", YOU.get(language)));
            }
            Players::Computer(_, Opponent::Level(level)) => (text!("Level", "Cấp"), level.number()),
            Players::Computer(_, Opponent::Rung(rung)) => (text!("Rung", "Bậc"), rung.number()),
        };
        seat.draw(display, stone, has_turn, format_args!("{} {number}", title.get(language)));
    }
}
