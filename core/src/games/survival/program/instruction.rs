use core::fmt;

use serde::{Deserialize, Serialize};

/// What an instruction does. Documents store these by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    Hop,
    Left,
    Right,
    Reverse,
    Infect,
    SeekEnemy,
    SeekKin,
    Go,
    IfEmpty,
    IfWall,
    IfNotWall,
    IfSame,
    IfEnemy,
    IfRandom,
    IfHungry,
    IfEgg,
}

impl Verb {
    /// Every verb with its spelling, in the order above.
    pub const SPELLINGS: [(Self, &str); 16] = [
        (Self::Hop, "hop"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Reverse, "reverse"),
        (Self::Infect, "infect"),
        (Self::SeekEnemy, "seek enemy"),
        (Self::SeekKin, "seek kin"),
        (Self::Go, "go"),
        (Self::IfEmpty, "ifempty"),
        (Self::IfWall, "ifwall"),
        (Self::IfNotWall, "ifnotwall"),
        (Self::IfSame, "ifsame"),
        (Self::IfEnemy, "ifenemy"),
        (Self::IfRandom, "ifrandom"),
        (Self::IfHungry, "ifhungry"),
        (Self::IfEgg, "ifegg"),
    ];

    pub const fn spelling(self) -> &'static str {
        Self::SPELLINGS[self as usize].1
    }

    /// Whether it may go to another line. Every other verb ends the turn.
    pub const fn is_jump(self) -> bool {
        !matches!(
            self,
            Self::Hop
                | Self::Left
                | Self::Right
                | Self::Reverse
                | Self::Infect
                | Self::SeekEnemy
                | Self::SeekKin
        )
    }
}

/// One line of a program. It prints as it is written, with lines numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instruction {
    pub verb: Verb,
    /// The line, from 0, that a jump goes to or that `infect` starts its victim at. Otherwise 0.
    pub target: u8,
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.verb.spelling())?;
        if self.verb.is_jump() || self.target > 0 {
            write!(out, " {}", u16::from(self.target) + 1)?;
        }
        Ok(())
    }
}
