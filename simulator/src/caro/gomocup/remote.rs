//! The manager's end of the protocol: another program, which may crash, hang or talk nonsense.

use std::{
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridcade_core::{games::caro::Board, geometry::Cell};
use gridcade_formats::{
    caro::gomocup::{bits_of, cell_text, parse_cell, split_command},
    quoted,
};

use super::{Launch, process::Process};
use crate::caro::interrupt::Interrupt;

/// What an engine is allowed for loading, beyond the time of a move.
const TIME_TO_START: Duration = Duration::from_secs(4);
/// While it waits for an engine, the match looks for Ctrl+C this often.
const INTERRUPT_POLL: Duration = Duration::from_millis(50);

/// An engine that is playing one game.
pub struct Remote<'a> {
    process: Process,
    interrupt: &'a Interrupt,
    has_seen_the_board: bool,
    expected_echo: Option<Cell>,
}

impl<'a> Remote<'a> {
    pub fn spawn(launch: &Launch, interrupt: &'a Interrupt) -> Result<Self> {
        Ok(Self {
            process: Process::spawn(launch)?,
            interrupt,
            has_seen_the_board: false,
            expected_echo: None,
        })
    }

    /// Tells it the size, the rule and its `time` for a move. It must be ready within `patience`
    /// and a little more.
    pub fn greet(&mut self, board: &Board, time: Duration, patience: Duration) -> Result<()> {
        let size = board.size();
        self.send(if size.width == size.height {
            format!("START {}", size.width)
        } else {
            format!("RECTSTART {},{}", size.width, size.height)
        });
        let reply = self.reply(patience + TIME_TO_START).context("it did not start")?;
        ensure!(
            reply.eq_ignore_ascii_case("OK"),
            "it answered {} to a {size} board",
            quoted(&reply)
        );
        let bits = bits_of(board.rule()).context("the protocol lacks this rule")?;
        self.send(format!("INFO rule {bits}"));
        self.send(format!("INFO timeout_turn {}", time.as_millis()));
        self.send("INFO timeout_match 0");
        Ok(())
    }

    /// Its move on `board`, which has its earlier moves in it. The move may be illegal.
    pub fn ask(&mut self, board: &Board, patience: Duration) -> Result<Cell> {
        // The protocol's way to say that the match has no limit.
        self.send(format!("INFO time_left {}", i32::MAX));
        match board.moves().last() {
            None => self.send("BEGIN"),
            Some(&last) if self.has_seen_the_board => {
                self.send(format!("TURN {}", cell_text(last)))
            }
            Some(_) => {
                self.send("BOARD");
                for &cell in board.moves() {
                    let owner = if board.stone_at(cell) == Some(board.to_move()) { 1 } else { 2 };
                    self.send(format!("{},{owner}", cell_text(cell)));
                }
                self.send("DONE");
            }
        }
        self.has_seen_the_board = true;
        let reply = self.reply(patience)?;
        let not_a_move = || anyhow!("it answered {}, which is not a move", quoted(&reply));
        let (command, rest) = split_command(&reply);
        if command != "SUGGEST" {
            return parse_cell(&reply).ok_or_else(not_a_move);
        }
        let cell = parse_cell(rest).ok_or_else(not_a_move)?;
        self.send(format!("PLAY {}", cell_text(cell)));
        self.expected_echo = Some(cell);
        Ok(cell)
    }

    fn send(&self, line: impl AsRef<str>) {
        self.process.send(line.as_ref());
    }

    /// Its next line that is not chatter.
    fn reply(&mut self, patience: Duration) -> Result<String> {
        let deadline = Instant::now() + patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            ensure!(!self.interrupt.has_come(), "the match was interrupted");
            let line = match self.process.replies.recv_timeout(left.min(INTERRUPT_POLL)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    bail!(self.process.post_mortem("it crashed or quit"))
                }
            };
            if matches!(split_command(&line).0.as_str(), "" | "MESSAGE" | "DEBUG") {
                continue;
            }
            // Most engines repeat the move of a PLAY, but not all. The cell is taken by now, so
            // this cannot be mistaken for a new move.
            if self.expected_echo.take().is_none_or(|cell| parse_cell(&line) != Some(cell)) {
                return Ok(line);
            }
        }
        let silence = format!("it gave no answer in {} ms", patience.as_millis());
        bail!(self.process.post_mortem(&silence))
    }
}
