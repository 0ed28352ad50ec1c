//! A game against the computer or between two people.

mod card;
mod draw;
mod play;
mod save;

pub use draw::hints;

use super::{
    Caro, info,
    players::{Help, Opponent, Players},
    stage::{Stage, Thought, Turn},
    tally::{GameId, Verdict},
};
use crate::{
    game::{Options, Shelf},
    games::caro::Outcome,
};

/// Only a game's first ending goes into the tally, however often it is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstEnding {
    ToCome,
    /// It has just come, and the next `sync` counts it.
    Uncounted,
    /// It is counted, and is on the board.
    Counted,
    /// It is counted, and was taken back.
    Undone,
}

impl Caro {
    pub(super) fn start_game(&mut self, options: &Options, seed: u32) {
        let asked = info::players(options, self.tally.rung_reached());
        let is_rematch = self.stage == Stage::Game(Turn::Rematch);
        self.players = if is_rematch { self.players_of_rematch(asked) } else { asked };
        let (size, rule) = info::board(options);
        // The option offers only sizes that a board can have.
        let _ = self.table.board.reset(size, rule);
        self.table.begin();
        self.id = GameId::new(seed, self.tally.games());
        (self.help, self.first_ending) = (Help::Unused, FirstEnding::ToCome);
        self.stage = Stage::Game(self.begin_turn());
    }

    /// Two people keep their score and change stones. On the ladder, a win leads to the next rung.
    fn players_of_rematch(&self, asked: Players) -> Players {
        match (asked, self.players) {
            (Players::TwoPeople(_), Players::TwoPeople(series)) => {
                Players::TwoPeople(series.counting(self.table.board.outcome(), self.help).swapped())
            }
            (
                Players::Computer(stone, Opponent::Rung(_)),
                Players::Computer(_, Opponent::Rung(rung)),
            ) => {
                let above = rung.next().filter(|_| self.is_a_counted_win());
                Players::Computer(stone, Opponent::Rung(above.unwrap_or(rung)))
            }
            _ => asked,
        }
    }

    /// Says whose turn it is, and sets the computer thinking on its own.
    #[inline(never)]
    pub(super) fn begin_turn(&mut self) -> Turn {
        let (board, seed) = (&self.table.board, self.id.seed);
        match self.players {
            _ if self.table.is_over() => Turn::Over,
            Players::Computer(stone, opponent) if stone == board.to_move() => {
                match opponent {
                    Opponent::Level(level) => self.engine.start(board, level, seed),
                    Opponent::Rung(rung) => self.engine.start_at(board, rung, seed),
                }
                Turn::Computer(Thought::NEW)
            }
            _ => Turn::Person,
        }
    }

    pub(super) fn count_game(&mut self, shelf: &mut Shelf<'_>) {
        if self.first_ending == FirstEnding::Uncounted {
            self.first_ending = FirstEnding::Counted;
            if let (Players::Computer(_, opponent), Some(verdict)) = (self.players, self.verdict())
            {
                self.tally.count(self.id, opponent, verdict, shelf);
            }
        }
    }

    /// How a finished game against the computer went for the person.
    #[inline(never)]
    fn verdict(&self) -> Option<Verdict> {
        match (self.players, self.table.board.outcome(), self.help) {
            (Players::TwoPeople(_), ..) | (_, Outcome::Open, _) => None,
            (_, Outcome::Draw, _) => Some(Verdict::Drawn),
            (players, Outcome::Won(winner), _) if players.is_computer(winner) => {
                Some(Verdict::Lost)
            }
            (.., Help::Unused) => Some(Verdict::Won),
            (.., Help::Used) => Some(Verdict::WonWithHelp),
        }
    }

    fn is_a_counted_win(&self) -> bool {
        self.first_ending != FirstEnding::Undone
            && matches!(self.verdict(), Some(Verdict::Won | Verdict::WonWithHelp))
    }
}
