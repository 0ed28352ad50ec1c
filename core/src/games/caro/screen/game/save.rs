//! The saved game: its terms, where the player was, and the moves, which are played again.
//!
//! Version 1 is a [`Heading`] and the moves. Version 2 adds a [`Sequel`] and the undone moves.

use serde::{Deserialize, Serialize};

use super::FirstEnding;
use crate::{
    games::caro::{
        Level, Rule, Rung, Stone,
        screen::{
            Caro,
            paper::StoneStyle,
            players::{Help, Opponent, Players, Series},
            review::Focus,
            stage::{Stage, Turn},
            table::{PEN_TICKS, Refusal, pack, unpack},
            tally::GameId,
        },
    },
    geometry::{Cell, GridSize},
    saves::{Reader, SaveError, Writer},
};

#[derive(Serialize, Deserialize)]
struct Heading {
    size: GridSize,
    /// Its place in [`Rule::ALL`].
    rule: u8,
    /// The computer's level or rung from 1, and whether it plays X.
    computer: Option<(u8, bool)>,
    id: GameId,
    has_ended_before: bool,
    cursor: Cell,
    hint: Option<Cell>,
    wants_hint: bool,
    stone_age: u8,
    /// With its ticks left.
    refusal: Option<(Refusal, u8)>,
    moves: u16,
}

#[derive(Serialize, Deserialize)]
struct Sequel {
    is_on_the_ladder: bool,
    series: Series,
    help: Help,
    style: StoneStyle,
    /// A finished game is saved only while it is being reviewed.
    review: Option<Focus>,
    undone: u16,
}

impl Sequel {
    /// Version 1 shows help only by a hint that is still on the board, or an ending that was undone.
    fn implied_by(heading: &Heading) -> Self {
        let had_help = heading.hint.is_some() || heading.has_ended_before;
        Self {
            is_on_the_ladder: false,
            series: Series::NEW,
            help: if had_help { Help::Used } else { Help::Unused },
            style: StoneStyle::Marks,
            review: None,
            undone: 0,
        }
    }
}

impl Caro {
    pub(in super::super) fn write(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        let (table, board) = (&self.table, &self.table.board);
        let (turn, review) = match self.stage {
            Stage::Game(turn) => (turn, None),
            Stage::Review(reviewing) => (Turn::Over, Some(reviewing.focus)),
            _ => (Turn::Person, None),
        };
        let (computer, series) = match self.players {
            Players::TwoPeople(series) => (None, series),
            Players::Computer(stone, opponent) => {
                (Some((opponent.number(), stone == Stone::X)), Series::NEW)
            }
        };
        writer.put(&Heading {
            size: board.size(),
            rule: board.rule() as u8,
            computer,
            id: self.id,
            has_ended_before: self.first_ending == FirstEnding::Undone,
            cursor: table.cursor,
            hint: turn.hint(),
            wants_hint: matches!(turn, Turn::SeekingHint { .. }),
            // Once the stone is drawn, its age is no change worth a write.
            stone_age: table.stone_age.min(PEN_TICKS),
            refusal: table.refusal().map(|_| table.refused),
            moves: board.moves().len() as u16,
        })?;
        board.moves().iter().try_for_each(|&cell| writer.put_bytes(&pack(cell)))?;
        writer.put(&Sequel {
            is_on_the_ladder: self.players.rung().is_some(),
            series,
            help: self.help,
            style: self.style,
            review,
            undone: table.undone().len() as u16,
        })?;
        table.undone().try_for_each(|cell| writer.put_bytes(&pack(cell)))
    }

    pub(in super::super) fn read(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        let heading: Heading = reader.take()?;
        let moves = reader.take_bytes(2 * usize::from(heading.moves))?;
        let sequel =
            if reader.version() == 1 { Sequel::implied_by(&heading) } else { reader.take()? };
        let undone = reader.take_bytes(2 * usize::from(sequel.undone))?;
        self.set_the_table(&heading, [moves, undone])
            .and_then(|()| self.seat_the_players(&heading, &sequel))
            .and_then(|()| self.resume(&heading, sequel.review))
            .ok_or(SaveError::Damaged)
    }

    /// The undone moves are played and taken back, which checks them too.
    fn set_the_table(&mut self, saved: &Heading, moves: [&[u8]; 2]) -> Option<()> {
        let table = &mut self.table;
        table.board.reset(saved.size, *Rule::ALL.get(usize::from(saved.rule))?).ok()?;
        table.begin();
        for &cell in moves.into_iter().flat_map(|bytes| bytes.as_chunks().0) {
            table.board.play(unpack(cell)).ok()?;
        }
        table.rewind(saved.moves.into());
        table.cursor = saved.size.contains(saved.cursor).then_some(saved.cursor)?;
        table.stone_age = saved.stone_age;
        table.refused = saved.refusal.unwrap_or(table.refused);
        Some(())
    }

    fn seat_the_players(&mut self, saved: &Heading, sequel: &Sequel) -> Option<()> {
        self.players = match saved.computer {
            None => Players::TwoPeople(Some(sequel.series).filter(|series| series.is_valid())?),
            Some((number, is_x)) => Players::Computer(
                if is_x { Stone::X } else { Stone::O },
                if sequel.is_on_the_ladder {
                    Opponent::Rung(Rung::new(number)?)
                } else {
                    Opponent::Level(Level::from_number(number)?)
                },
            ),
        };
        (self.id, self.help, self.style) = (saved.id, sequel.help, sequel.style);
        self.first_ending = match (saved.has_ended_before, self.table.is_over()) {
            (true, _) => FirstEnding::Undone,
            (false, true) => FirstEnding::Counted,
            (false, false) => FirstEnding::ToCome,
        };
        Some(())
    }

    /// No thought is saved, and nor are a review's marks. They begin again, and come to the same.
    fn resume(&mut self, saved: &Heading, review: Option<Focus>) -> Option<()> {
        self.x_held_ticks = 0;
        let mut turn = self.begin_turn();
        if turn == Turn::Over {
            self.open_review(review?);
            return Some(());
        }
        if let Some(hint) = saved.hint {
            let is_free = self.table.board.stones().get(hint) == Some(None);
            turn = (is_free && turn == Turn::Person).then_some(Turn::Hinted(hint))?;
        }
        if saved.wants_hint && turn.thought().is_none() {
            turn = self.seek_hint(turn);
        }
        self.stage = Stage::Game(turn);
        Some(())
    }
}
