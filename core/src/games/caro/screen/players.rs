//! Who is playing, and the running score of two people.

use serde::{Deserialize, Serialize};

use crate::games::caro::{Level, Outcome, Rung, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Players {
    TwoPeople(Series),
    /// A person against the computer, which has this stone.
    Computer(Stone, Opponent),
}

impl Players {
    pub fn is_computer(self, stone: Stone) -> bool {
        matches!(self, Self::Computer(its, _) if its == stone)
    }

    /// The rung that is being played, if this is a game of the ladder.
    pub const fn rung(self) -> Option<Rung> {
        match self {
            Self::Computer(_, Opponent::Rung(rung)) => Some(rung),
            _ => None,
        }
    }
}

/// How strongly the computer plays, and which record the game goes into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Level(Level),
    Rung(Rung),
}

impl Opponent {
    /// The level's or the rung's, from 1.
    pub const fn number(self) -> u8 {
        match self {
            Self::Level(level) => level.number(),
            Self::Rung(rung) => rung.number(),
        }
    }
}

/// Whether a hint was shown or a move was taken back. A win with help is counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Unused,
    Used,
}

/// The games that two people have finished in a row. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// By [`Help`], then by person.
    wins: [[u8; 2]; 2],
    second_person_starts: bool,
}

impl Series {
    pub const NEW: Self = Self { wins: [[0; 2]; 2], second_person_starts: false };
    /// A score stops here, where it still fits the header.
    const MOST: u8 = 99;

    pub fn is_valid(self) -> bool {
        self.wins.as_flattened().iter().all(|&wins| wins <= Self::MOST)
    }

    /// Who plays `stone` in this game, from 0.
    pub fn person(self, stone: Stone) -> usize {
        usize::from((stone == Stone::O) != self.second_person_starts)
    }

    /// Each person's wins, with or without `help`.
    pub const fn wins(self, help: Help) -> [u8; 2] {
        self.wins[help as usize]
    }

    /// With this game counted. It is counted only as it is shown, so undo needs to take nothing back.
    pub fn counting(mut self, outcome: Outcome, help: Help) -> Self {
        if let Outcome::Won(stone) = outcome {
            let person = self.person(stone);
            let wins = &mut self.wins[help as usize][person];
            *wins = Self::MOST.min(*wins + 1);
        }
        self
    }

    /// For the next game, which the other person starts.
    pub const fn swapped(self) -> Self {
        Self { second_person_starts: !self.second_person_starts, ..self }
    }
}
