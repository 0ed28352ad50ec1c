//! The card at the end of a game: who won, and what that adds up to.

use super::FirstEnding;
use crate::{
    Text,
    display::{Color, DisplayInterface, LINE_HEIGHT, Label, Rectangle},
    games::caro::{
        Outcome, Rung, Stone,
        screen::{
            Caro, ladder, paper,
            players::{Help, Players, Series},
            results,
            tally::{Record, Verdict},
            words::{FIRST_ENDING_ONLY, PLAYER},
        },
    },
    text,
    ui::words,
};

const WITH_HELP: Text = text!("Won with help", "Thắng có trợ giúp");

/// A line under the card's title.
enum Line {
    Record(Record),
    Score(Series),
    HelpedScore([u8; 2]),
    HelpedWins(u16),
    NotCounted,
    /// The rung above the one that was beaten, if there is one.
    Climb(Option<Rung>),
}

impl Line {
    fn draw(self, display: &mut dyn DisplayInterface, label: Label) {
        let (language, note) = (display.language(), label.color(Color::Silver));
        let (with_help, news) = (WITH_HELP.get(language), label.color(Color::Yellow));
        match self {
            Self::Record(record) => results::draw_line(display, label, record),
            Self::Score(series) => {
                let ([first, second], player) = (series.wins(Help::Unused), PLAYER.get(language));
                display.text(label, format_args!("{player} 1   {first} – {second}   {player} 2"));
            }
            Self::HelpedScore([first, second]) => {
                display.text(note, format_args!("{with_help}: {first} – {second}"));
            }
            Self::HelpedWins(wins) => display.text(note, format_args!("{with_help}: {wins}")),
            Self::NotCounted => display.say(note, FIRST_ENDING_ONLY),
            Self::Climb(None) => {
                display.say(news, text!("★ Top of the ladder ★", "★ Bạn đã lên tới đỉnh ★"))
            }
            Self::Climb(Some(rung)) => {
                let up = text!("▲ Up to rung", "▲ Lên bậc").get(language);
                let name = ladder::name_of(rung).get(language);
                display.text(news, format_args!("{up} {}: {name}", rung.number()));
            }
        }
    }
}

impl Caro {
    pub(super) fn ending(&self) -> Text {
        match (self.verdict(), self.table.board.outcome()) {
            (Some(Verdict::Won | Verdict::WonWithHelp), _) => words::YOU_WIN,
            (Some(Verdict::Lost), _) => words::YOU_LOSE,
            (_, Outcome::Won(Stone::X)) => text!("X wins", "X thắng"),
            (_, Outcome::Won(Stone::O)) => text!("O wins", "O thắng"),
            _ => text!("Draw", "Hòa"),
        }
    }

    fn card_lines(&self) -> [Option<Line>; 3] {
        match self.players {
            Players::TwoPeople(series) => {
                let series = series.counting(self.table.board.outcome(), self.help);
                let helped = series.wins(Help::Used);
                [
                    Some(Line::Score(series)),
                    (helped != [0; 2]).then_some(Line::HelpedScore(helped)),
                    None,
                ]
            }
            Players::Computer(_, opponent) => {
                let record = self.tally.against(opponent);
                let note = match self.verdict() {
                    _ if self.first_ending == FirstEnding::Undone => Some(Line::NotCounted),
                    Some(helped @ Verdict::WonWithHelp) => {
                        Some(Line::HelpedWins(record[helped as usize]))
                    }
                    _ => None,
                };
                let beaten = self.players.rung().filter(|_| self.is_a_counted_win());
                [Some(Line::Record(record)), note, beaten.map(|rung| Line::Climb(rung.next()))]
            }
        }
    }

    pub(super) fn card_area(&self) -> Rectangle {
        self.table.card_area(self.card_lines().iter().flatten().count())
    }

    pub(super) fn draw_card(&self, display: &mut dyn DisplayInterface) {
        let color = match self.verdict() {
            Some(Verdict::Lost) => Color::Orange,
            _ if self.table.board.outcome() == Outcome::Draw => Color::Silver,
            _ => Color::Lime,
        };
        let mut label = paper::card(display, self.card_area(), color, self.ending());
        for line in self.card_lines().into_iter().flatten() {
            line.draw(display, label);
            label = label.moved(0, LINE_HEIGHT);
        }
    }
}
