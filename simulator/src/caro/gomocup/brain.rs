//! Our engine's end of the protocol. A bad line gets an error and changes nothing.

use std::{
    io::{self, BufRead, Write},
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use gridcade_core::{
    games::caro::{Board, Engine, Rule, Rung, Stone, Stones},
    geometry::{Cell, GridSize},
};
use gridcade_formats::{
    caro::gomocup::{cell_text, numbers, parse_cell, read_line, rule_of, split_command},
    printable, quoted,
};

use super::clock::Clock;
use crate::caro::thinking::Effort;

/// The protocol knows only ours and theirs, not who began.
const OURS: Stone = Stone::X;
const THEIRS: Stone = Stone::O;

pub struct Brain {
    rung: Option<Rung>,
    seed: u32,
    clock: Clock,
    /// The rule, or the text of one that we cannot play.
    rule: Result<Rule, String>,
    stones: Option<Stones>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault.
    setting_up: Option<Result<Stones>>,
    engine: Box<Engine>,
}

impl Brain {
    pub fn new(rung: Option<Rung>, seed: u32) -> Self {
        Self {
            rung,
            seed,
            clock: Clock::UNSET,
            rule: Ok(Rule::Free),
            stones: None,
            setting_up: None,
            engine: Box::default(),
        }
    }

    /// Answers a manager until `END`, or the end of its input.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = read_line(&mut input)?.filter(|line| split_command(line).0 != "END")
        {
            let reply = self.answer(&line).unwrap_or_else(|error| Some(format!("ERROR {error:#}")));
            if let Some(reply) = reply {
                writeln!(output, "{}", printable(reply))?;
                output.flush()?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, line: &str) -> Result<Option<String>> {
        let (command, rest) = split_command(line);
        if line.is_empty() {
            return Ok(None);
        } else if command == "INFO" {
            return Ok(self
                .take_info(rest)
                .err()
                .map(|error| format!("MESSAGE {} is ignored: {error}", quoted(line))));
        } else if let Some(so_far) = self.setting_up.take() {
            if command == "DONE" {
                return self.reply_on(so_far?).map(Some).context("`DONE`");
            }
            self.setting_up = Some(
                so_far.and_then(|stones| with_listed(stones, line).with_context(|| quoted(line))),
            );
            return Ok(None);
        } else if command == "BOARD" {
            self.setting_up = Some(self.emptied().context("`BOARD`"));
            return Ok(None);
        }
        self.obey(&command, rest, line).map(Some).with_context(|| quoted(line))
    }

    fn obey(&mut self, command: &str, rest: &str, line: &str) -> Result<String> {
        let cell = || parse_cell(rest).context("a cell is x,y from 0");
        let stones = match command {
            "START" => numbers(rest)
                .map(|[side]| empty(side, side))
                .context("give the board's side, from 5 to 20")??,
            "RECTSTART" => numbers(rest)
                .map(|[width, height]| empty(width, height))
                .context("give width,height, each from 5 to 20")??,
            "RESTART" => self.emptied()?,
            "TAKEBACK" => without(self.stones()?, cell()?)?,
            "BEGIN" => return self.reply_on(self.stones()?),
            "TURN" => return self.reply_on(with(self.stones()?, cell()?, THEIRS)?),
            "ABOUT" => {
                return Ok(format!(r#"name="gridcade", version="{}""#, env!("CARGO_PKG_VERSION")));
            }
            _ => return Ok(format!("UNKNOWN {} is not a command", quoted(line))),
        };
        if command != "TAKEBACK" {
            self.clock.left = None;
        }
        self.stones = Some(stones);
        Ok("OK".into())
    }

    fn take_info(&mut self, info: &str) -> Result<()> {
        let (key, value) = split_command(info);
        let number = || value.parse::<i64>().ok().context("its value is not a whole number");
        match key.as_str() {
            "TIMEOUT_TURN" => self.clock.turn = number()?,
            "TIMEOUT_MATCH" => self.clock.whole_match = Some(number()?),
            "TIME_LEFT" => self.clock.left = Some(number()?),
            "RULE" => self.rule = rule_of(value).ok_or_else(|| quoted(value)),
            // The engine's memory is fixed and tiny, so `max_memory` is among these.
            _ => {}
        }
        Ok(())
    }

    /// Moves on `stones`, which become the game's only if that succeeds.
    fn reply_on(&mut self, mut stones: Stones) -> Result<String> {
        let began = Instant::now();
        let rule = match &self.rule {
            Ok(rule) => *rule,
            Err(rule) => bail!(
                "rule {rule} is not supported; use 0 (five or more), 1 (exactly five), or for Caro \
                 8 or 9"
            ),
        };
        let effort = self.rung.map_or(Effort::Until(began + self.clock.allowance()), Effort::Rung);
        self.engine.start_on(&stones, rule, OURS, effort.rung(), self.seed);
        let cell = effort.spend(&mut self.engine).context("the board is full")?;
        stones.set(cell, Some(OURS));
        self.stones = Some(stones);
        self.clock.spend(began.elapsed());
        Ok(cell_text(cell))
    }

    fn stones(&self) -> Result<Stones> {
        self.stones.clone().context("there is no board yet; send START first")
    }

    fn emptied(&self) -> Result<Stones> {
        let mut stones = self.stones()?;
        stones.values_mut().fill(None);
        Ok(stones)
    }
}

fn empty(width: i16, height: i16) -> Result<Stones> {
    let size = GridSize::new(width.max(0) as u16, height.max(0) as u16);
    Ok(Board::new(size, Rule::default())?.stones().clone())
}

fn stone_at(stones: &Stones, cell: Cell) -> Result<Option<Stone>> {
    stones.get(cell).with_context(|| format!("the cell is off the {} board", stones.size()))
}

fn with(mut stones: Stones, cell: Cell, stone: Stone) -> Result<Stones> {
    ensure!(stone_at(&stones, cell)?.is_none(), "the cell is taken");
    stones.set(cell, Some(stone));
    Ok(stones)
}

fn without(mut stones: Stones, cell: Cell) -> Result<Stones> {
    ensure!(stone_at(&stones, cell)?.is_some(), "the cell has no stone");
    stones.set(cell, None);
    Ok(stones)
}

fn with_listed(stones: Stones, line: &str) -> Result<Stones> {
    match numbers(line) {
        Some([x, y, 1]) => with(stones, Cell::new(x, y), OURS),
        Some([x, y, 2]) => with(stones, Cell::new(x, y), THEIRS),
        _ => bail!("after BOARD each line is x,y,1 (ours) or x,y,2 (theirs), until DONE"),
    }
}
