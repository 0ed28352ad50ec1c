//! `gridcade caro review`.

use std::io::Write;

use anyhow::Result;
use gridcade_core::{
    games::caro::{Board, CellName, Defence, Depth, DesktopSolver, Mark, Outcome, Review, Win},
    geometry::Cell,
};
use gridcade_formats::counted;
use serde_json::{Value, json};

use crate::{output::Output, terminal};

/// All that a review found.
struct Findings<'a> {
    board: &'a Board,
    /// From the first move.
    marks: Vec<Mark>,
    decided: Option<(u16, Win)>,
}

pub fn print(board: &Board, as_json: bool) -> Result<()> {
    let findings = Findings::of(board);
    let report = if as_json { findings.to_json().to_string() } else { findings.report() };
    Ok(writeln!(Output::only(), "{report}")?)
}

impl<'a> Findings<'a> {
    fn of(board: &'a Board) -> Self {
        let (mut review, mut solver) = (Review::new(), Box::new(DesktopSolver::new()));
        let (length, mut marks) = (board.moves().len(), Vec::new());
        review.start_with(board.size(), board.rule(), length, Depth::DESKTOP);
        let bar = terminal::progress_bar(length as u64);
        while !review.is_done() {
            review.think(&mut *solver, board.moves());
            marks.extend(review.take_mark());
            bar.set_position((length - review.moves_left()) as u64);
        }
        bar.finish_and_clear();
        marks.reverse();
        Self { board, marks, decided: review.decided() }
    }

    fn report(&self) -> String {
        let mut lines: Vec<_> = self.marks.iter().map(|mark| self.describe(mark)).collect();
        if lines.is_empty() {
            lines.push("No mistake was proved.".into());
        }
        let length = counted(self.board.moves().len() as u64, "move");
        lines.push(match (self.board.outcome(), self.decided) {
            (Outcome::Won(winner), Some((index, win))) => format!(
                "{winner} won after {length}, and had a forced win at every turn from move {} ({}).",
                index + 1,
                in_brief(win)
            ),
            (Outcome::Draw, _) => format!("The game was drawn after {length}."),
            _ => format!("The game is open after {length}."),
        });
        lines.join("\n")
    }

    fn describe(&self, mark: &Mark) -> String {
        let (side, other, better) = (mark.side(), mark.side().other(), CellName(mark.better));
        let missed = mark.missed.map(|moves| format!("threw away a forced win {}", within(moves)));
        let allowed =
            mark.allowed.map(|win| format!("allowed {other} a forced win ({})", in_brief(win)));
        let faults: Vec<_> = missed.into_iter().chain(allowed).collect();
        let none_for = |side, Defence { horizon, .. }| {
            let limit = horizon.map(|moves| format!(" within {moves} moves")).unwrap_or_default();
            format!("{side} has no win by threats{limit}")
        };
        let reason = match (mark.missed, mark.defence) {
            (None, Some(defence)) => format!("after which {}", none_for(other, defence)),
            (_, Some(defence @ Defence { cell: Some(reply), .. })) => format!(
                "which wins. Now {other} can play {}, and {}",
                CellName(reply),
                none_for(side, defence)
            ),
            _ => "which wins".into(),
        };
        format!(
            "Move {}, {side} at {}, {}. Better: {better}, {reason}.",
            mark.index + 1,
            self.played(mark),
            faults.join(" and ")
        )
    }

    fn to_json(&self) -> Value {
        let name = |cell: Cell| CellName(cell).to_string();
        let win = |win: Win| json!({"first": name(win.first), "win_in": win.moves});
        let mark = |mark: &Mark| {
            let defence =
                |Defence { cell, horizon }| json!({"move": cell.map(name), "horizon": horizon});
            json!({
                "number": mark.index + 1, "side": mark.side().to_string(),
                "played": self.played(mark).to_string(), "better": name(mark.better),
                "threw_away": mark.missed.map(|moves| win(Win { first: mark.better, moves })),
                "allowed": mark.allowed.map(win), "defence": mark.defence.map(defence),
            })
        };
        json!({
            "size": self.board.size().to_string(), "rule": self.board.rule().name(),
            "result": self.board.outcome().to_string(),
            "mistakes": self.marks.iter().map(mark).collect::<Vec<_>>(),
            "decided": self.decided.map(|(index, forced)| json!({"number": index + 1, "win": win(forced)})),
        })
    }

    fn played(&self, mark: &Mark) -> CellName {
        CellName(self.board.moves()[usize::from(mark.index)])
    }
}

fn in_brief(win: Win) -> String {
    format!("{}, {}", CellName(win.first), within(win.moves))
}

fn within(moves: u8) -> String {
    if moves <= 2 { format!("in {moves}") } else { format!("in at most {moves}") }
}
