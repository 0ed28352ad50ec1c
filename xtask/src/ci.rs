//! All that CI runs.

use std::{
    env,
    io::{self, Seek},
    iter,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Instant,
};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{
    api, assignment,
    chip::{Chip, Chips},
    emulator::{self, Bench},
    firmware::{self, Program},
    game_crate::GameCrate,
    lineup::{Lineup, StockGame},
    process::{self, cargo, root},
    toolchain::cargo_for_board,
    user_journey::Journey,
    web,
};

/// Much of each part uses one core only: a link, an emulator, a browser that waits. So a second
/// part runs beside it.
const AT_A_TIME: usize = 2;

/// The order in which they start. The long ones are early, so that none is left to run alone.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    /// rustfmt, and the emulated board's linter and type checker
    Format,
    /// `cargo test`
    Test,
    /// Build the firmware, a user's game and the assignment, run the emulated board's tests, and check the bench's budgets
    Board,
    /// Build the web page, check its source, and test it in Chromium
    Web,
    /// Clippy on all code and tests, for the desktop and for the board, and rustdoc's warnings
    Clippy,
    /// Every released public item is still there, unchanged
    Api,
}

impl Part {
    fn run(self) -> Result<()> {
        let start = Instant::now();
        match self {
            Self::Format => format()?,
            Self::Test => test()?,
            Self::Board => board()?,
            Self::Web => web::check()?,
            Self::Clippy => clippy()?,
            Self::Api => api::check()?,
        }
        eprintln!("{self:?} passed in {} s", start.elapsed().as_secs());
        Ok(())
    }

    /// Runs it as a program of its own, and prints its output in one piece when it ends.
    fn run_apart(self) -> Result<()> {
        eprintln!("{self:?} has started");
        let name = self.to_possible_value().context("every part has a name")?;
        let (mut xtask, mut log) = (Command::new(env::current_exe()?), tempfile::tempfile()?);
        xtask.args(["ci", name.get_name()]).stdout(log.try_clone()?).stderr(log.try_clone()?);
        let outcome = process::run(&mut xtask);
        log.rewind()?;
        io::copy(&mut log, &mut io::stdout().lock())?;
        outcome
    }
}

/// Runs `parts`, or all of them if there are none. After a failure, no more are started.
pub fn run(parts: &[Part]) -> Result<()> {
    match parts {
        [] => share_out(Part::value_variants(), Part::run_apart),
        [part] => part.run(),
        _ => share_out(parts, Part::run_apart),
    }
}

/// Does `jobs` in order, [`AT_A_TIME`] at once, and gives the error of one that failed.
fn share_out<Job: Copy + Sync>(
    jobs: &[Job],
    work: impl Fn(Job) -> Result<()> + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let take = || jobs.get(next.fetch_add(1, Relaxed)).copied();
    let worker =
        || iter::from_fn(take).try_for_each(&work).inspect_err(|_| next.store(jobs.len(), Relaxed));
    thread::scope(|scope| {
        let workers = [(); AT_A_TIME].map(|()| scope.spawn(worker));
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })
}

fn format() -> Result<()> {
    process::run(&mut cargo(&["fmt", "--all", "--check"]))?;
    emulator::lint()
}

fn test() -> Result<()> {
    process::run(&mut cargo(&["test", "--locked"]))?;
    process::run(&mut cargo(&["test", "--locked", "--package", "xtask"]))
}

fn clippy() -> Result<()> {
    const STRICT: [&str; 3] = ["--", "-D", "warnings"];
    process::run(cargo(&["clippy", "--workspace", "--all-targets"]).args(STRICT))?;
    let mut doc = cargo(&["doc", "--no-deps", "--lib", "-p", "gridcade-core", "-p", "gridcade"]);
    process::run(doc.env("RUSTDOCFLAGS", "-D warnings"))?;
    let firmware = ["--package", firmware::PACKAGE, "--lib", "--bins", "--examples"];
    for chip in Chip::ALL {
        process::run(cargo_for_board("clippy", chip)?.args(firmware).args(STRICT))?;
    }
    Ok(())
}

fn board() -> Result<()> {
    let boards = firmware::boards();
    let boards = boards.iter().map(|name| Program::Board(name));
    let examples = ["baseline", "mipidsi"].map(Program::Example);
    let programs: Vec<_> = boards.chain(examples).collect();
    firmware::build_and_report(&programs, &Lineup::stock(), Chips::All)?;
    emulator::build_simulator()?;
    build_gremlin()?;
    let journey = Journey::begin()?;
    assignment::check()?;
    emulator::test()?;
    journey.change_the_save()?;
    Bench::WHOLE.measure()
}

/// The image that tests/board/test/crash.test.js crashes: Xonix, and a game that misbehaves.
fn build_gremlin() -> Result<()> {
    let without = [StockGame::Survival, StockGame::Caro, StockGame::BattleCity];
    let lineup =
        Lineup::new(&without, vec![GameCrate::read(&root().join("tests/board/gremlin"))?])?;
    firmware::build(&[Program::Board("pico-lcd")], &lineup, Chips::All).map(drop)
}

#[cfg(test)]
mod tests {
    use std::sync::{Barrier, Mutex};

    use anyhow::ensure;

    use super::*;

    #[test]
    fn every_job_is_done_once_and_two_run_at_a_time() {
        let (done, both) = (Mutex::new(Vec::new()), Barrier::new(AT_A_TIME));
        let work = |job| {
            both.wait();
            done.lock().unwrap().push(job);
            Ok(())
        };
        share_out(&[1, 2, 3, 4], work).unwrap();
        let mut done = done.into_inner().unwrap();
        done.sort();
        assert_eq!(done, [1, 2, 3, 4]);
    }

    #[test]
    fn any_job_that_fails_fails_the_whole() {
        for failing in 1..=5 {
            let outcome = share_out(&[1, 2, 3, 4, 5], |job| {
                ensure!(job != failing, "{job} failed");
                Ok(())
            });
            assert_eq!(outcome.unwrap_err().to_string(), format!("{failing} failed"));
        }
    }
}
