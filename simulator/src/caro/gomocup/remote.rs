//! The manager's end of the protocol: another program, which may crash, hang or talk nonsense.

use std::{
    io::{BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridcade_core::{
    games::caro::{Board, Stone},
    geometry::Cell,
};

use super::{RULE_BITS, cell_text, parse_cell, read_line, split_command};
use crate::terminal::quoted;

/// What an engine is allowed for loading, beyond the time of a move.
const TIME_TO_START: Duration = Duration::from_secs(4);
/// How long it has to leave by itself after `END`.
const TIME_TO_END: Duration = Duration::from_millis(200);

/// How to start an engine.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    program: PathBuf,
    arguments: Vec<String>,
}

impl Launch {
    /// `text` is a program's path, or a program and its arguments, with quotes round any that
    /// have spaces. A backslash is just a backslash, as Windows needs.
    pub fn parse(text: &str) -> Result<Self> {
        let mut words =
            if Path::new(text).is_file() { vec![text.to_owned()] } else { words(text)? };
        ensure!(!words.is_empty(), "name an engine's program, such as pbrain-gridcade");
        Ok(Self { program: locate(words.remove(0).into()), arguments: words })
    }

    /// The program's own name, with its arguments.
    pub fn name(&self) -> String {
        let program = self.program.file_name().unwrap_or_default().to_string_lossy().into_owned();
        [&[program], self.arguments.as_slice()].concat().join(" ")
    }
}

fn words(text: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut open_quote) = (Vec::new(), None::<String>, None);
    for character in text.chars() {
        match open_quote {
            Some(quote) if character == quote => open_quote = None,
            None if matches!(character, '"' | '\'') => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            None if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    ensure!(open_quote.is_none(), "a quote is not closed");
    words.extend(word);
    Ok(words)
}

/// A bare name is looked for here, then beside this program, and last on the PATH.
fn locate(program: PathBuf) -> PathBuf {
    let mut file = program.clone().into_os_string();
    file.push(std::env::consts::EXE_SUFFIX);
    let beside_us = std::env::current_exe().map(|us| us.with_file_name(file));
    match beside_us {
        _ if program.components().count() > 1 => program,
        _ if program.is_file() => Path::new(".").join(program),
        Ok(path) if path.is_file() => path,
        _ => program,
    }
}

/// An engine that is playing one game.
pub struct Remote {
    child: Child,
    // Threads do the reading and the writing, so that no engine can make the match wait.
    orders: Sender<String>,
    replies: Receiver<String>,
    has_seen_the_board: bool,
    expected_echo: Option<Cell>,
}

impl Remote {
    pub fn spawn(launch: &Launch) -> Result<Self> {
        let mut child = Command::new(&launch.program)
            .args(&launch.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| {
                format!(
                    "cannot start the engine {}; give its program's path",
                    launch.program.display()
                )
            })?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        let (orders, queue) = mpsc::channel::<String>();
        thread::spawn(move || queue.iter().try_for_each(|order| input.write_all(order.as_bytes())));
        let (sender, replies) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = read_line(&mut output)
                && sender.send(line).is_ok()
            {}
        });
        Ok(Self { child, orders, replies, has_seen_the_board: false, expected_echo: None })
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
        let reply = self.reply(patience + TIME_TO_START)?;
        ensure!(
            reply.eq_ignore_ascii_case("OK"),
            "it answered {} to a {size} board",
            quoted(&reply)
        );
        let bits = RULE_BITS
            .iter()
            .find(|(rule, _)| *rule == board.rule())
            .context("the protocol lacks this rule")?
            .1;
        self.send(format!("INFO rule {bits}"));
        self.send(format!("INFO timeout_turn {}", time.as_millis()));
        self.send("INFO timeout_match 0".into());
        Ok(())
    }

    /// Its move on `board`, which has its earlier moves in it. The move may be illegal.
    pub fn ask(&mut self, board: &Board, patience: Duration) -> Result<Cell> {
        // The protocol's way to say that the match has no limit.
        self.send(format!("INFO time_left {}", i32::MAX));
        match board.moves().last() {
            None => self.send("BEGIN".into()),
            Some(&last) if self.has_seen_the_board => {
                self.send(format!("TURN {}", cell_text(last)))
            }
            Some(_) => {
                let owner =
                    |stone: Option<Stone>| if stone == Some(board.to_move()) { 1 } else { 2 };
                let lines = board
                    .moves()
                    .iter()
                    .map(|&cell| format!("{},{}\n", cell_text(cell), owner(board.stone_at(cell))));
                self.send(format!("BOARD\n{}DONE", lines.collect::<String>()));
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

    fn send(&self, line: String) {
        // An engine that has gone is found out when its reply is due.
        let _ = self.orders.send(line + "\n");
    }

    fn reply(&mut self, patience: Duration) -> Result<String> {
        let deadline = Instant::now() + patience;
        loop {
            let left =
                deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.replies.recv_timeout(left)) {
                Ok(line) if matches!(split_command(&line).0.as_str(), "" | "MESSAGE" | "DEBUG") => {
                }
                // Most engines repeat the move of a PLAY, but not all. The cell is taken by now,
                // so this cannot be mistaken for a new move.
                Ok(line)
                    if self
                        .expected_echo
                        .take()
                        .is_some_and(|cell| parse_cell(&line) == Some(cell)) => {}
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {
                    bail!("it gave no answer in {} ms", patience.as_millis())
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it crashed or quit"),
            }
        }
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.send("END".into());
        // Its output closes when it leaves.
        let deadline = Instant::now() + TIME_TO_END;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.replies.recv_timeout(left).is_ok()
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
