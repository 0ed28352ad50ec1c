//! What scripts see of each screen. docs/caro.md lists the fields.

use core::fmt;

use super::{
    Caro, ladder,
    paper::StoneStyle,
    players::{Help, Opponent, Players, Series},
    puzzles::Attempt,
    results,
    review::{Reviewing, number_of},
    stage::{Stage, Turn},
    tally::RUNGS,
};
use crate::{
    game::{JsonObject, JsonValue},
    games::caro::{CellName, Level, Mark, Stone},
    geometry::Cell,
};

impl Caro {
    pub(super) fn write_report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        let record =
            |value: JsonValue<'_>, opponent| results::report(value, self.tally.against(opponent));
        match self.stage {
            Stage::Game(turn) => self.report_game(state, turn),
            Stage::Review(reviewing) => {
                self.report_game(state, Turn::Over)?;
                state.field("review")?.object(|review| self.report_review(review, reviewing))
            }
            Stage::Results => {
                state.field("levels")?.list(Level::ALL.iter().copied().map(Opponent::Level), record)
            }
            Stage::Ladder(menu) => {
                state.field("rung")?.number(ladder::rung_in(menu.selected()).number())?;
                state.field("reached")?.number(self.tally.rung_reached().number())?;
                state
                    .field("rungs")?
                    .list((0..RUNGS).rev().map(ladder::rung_in).map(Opponent::Rung), record)
            }
            Stage::PuzzleList(index) => self.report_puzzles(state, index),
            Stage::Puzzle(attempt) => self.report_attempt(state, attempt),
            Stage::Demo { turn, .. } => self.report_board(state, turn, Help::Unused),
        }
    }

    fn report_board(&self, state: &mut JsonObject<'_>, turn: Turn, help: Help) -> fmt::Result {
        cells(state.field("moves")?, &mut self.table.board.moves().iter().copied())?;
        state.field("cursor")?.text(CellName(self.table.cursor))?;
        state.field("result")?.text(self.table.board.outcome())?;
        state.field("thinking")?.flag(turn.thought().is_some())?;
        state.field("hint")?.text_or_null(turn.hint().map(CellName))?;
        state.field("helped")?.flag(help == Help::Used)
    }

    fn report_game(&self, state: &mut JsonObject<'_>, turn: Turn) -> fmt::Result {
        self.report_board(state, turn, self.help)?;
        cells(state.field("redo")?, &mut self.table.undone())?;
        state.field("numbers")?.flag(self.style == StoneStyle::Numbers)?;
        match self.players {
            Players::TwoPeople(series) => {
                let series = series.counting(self.table.board.outcome(), self.help);
                state.field("score")?.object(|score| report_series(score, series))
            }
            Players::Computer(_, Opponent::Rung(rung)) => {
                state.field("rung")?.number(rung.number())
            }
            Players::Computer(_, Opponent::Level(_)) => Ok(()),
        }
    }

    fn report_review(&self, review: &mut JsonObject<'_>, reviewing: Reviewing) -> fmt::Result {
        review.field("shown")?.number(self.moves_shown(reviewing) as u16)?;
        review.field("done")?.flag(self.review.is_done())?;
        if let Some((index, _)) = self.review.decided() {
            review.field("decided")?.number(index)?;
        }
        review.field("marks")?.list(self.review.marks().iter().rev(), |value, mark| {
            value.object(|object| self.report_mark(object, mark))
        })
    }

    fn report_mark(&self, object: &mut JsonObject<'_>, mark: &Mark) -> fmt::Result {
        object.field("move")?.number(number_of(mark) as u16)?;
        object.field("better")?.text(CellName(mark.better))?;
        object.field("lost_here")?.flag(self.lost_the_game(mark))?;
        let wins = [("missed", mark.missed), ("allowed", mark.allowed.map(|win| win.moves))];
        wins.into_iter().try_for_each(|(name, moves)| {
            moves.map_or(Ok(()), |moves| object.field(name)?.number(moves))
        })
    }

    fn report_puzzles(&self, state: &mut JsonObject<'_>, index: usize) -> fmt::Result {
        state.field("puzzle")?.number(index as u16 + 1)?;
        state
            .field("solved")?
            .list(self.solved.indices(), |value, index| value.number(index as u16 + 1))
    }

    fn report_attempt(&self, state: &mut JsonObject<'_>, attempt: Attempt) -> fmt::Result {
        self.report_board(state, attempt.turn, attempt.help)?;
        self.report_puzzles(state, attempt.index)?;
        state.field("moves_left")?.number(attempt.moves_left(&self.table.board))?;
        state.field("attempt")?.text(match attempt.turn.has_ended() {
            false if attempt.is_in_doubt(&self.table.board) && attempt.turn.thought().is_none() => {
                "doubtful"
            }
            false => "open",
            true if attempt.is_solved(&self.table.board) => "solved",
            true => "failed",
        })
    }
}

#[inline(never)]
fn cells(value: JsonValue<'_>, cells: &mut dyn Iterator<Item = Cell>) -> fmt::Result {
    value.list(cells, |value, cell| value.text(CellName(cell)))
}

fn report_series(score: &mut JsonObject<'_>, series: Series) -> fmt::Result {
    for (name, help) in [("won", Help::Unused), ("won_with_help", Help::Used)] {
        score.field(name)?.list(series.wins(help), |value, wins| value.number(wins))?;
    }
    score.field("starter")?.number(series.person(Stone::X) as u8 + 1)
}
