//! Playing several games at once, with the results in the order that the games began.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{Mutex, mpsc},
    thread,
};

use anyhow::{Context, Result};

use crate::caro::interrupt::Interrupt;

/// Runs `play` on each of `tasks`, `jobs` at a time, and hands the results to `take` in order. So
/// what `take` sees does not depend on `jobs`. When it stops or fails, `interrupt` is raised.
pub fn in_order<Task, Played: Send>(
    jobs: u16,
    interrupt: &Interrupt,
    tasks: impl Iterator<Item = Task> + Send,
    play: impl Fn(Task) -> Played + Sync,
    mut take: impl FnMut(Played) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let tasks = Mutex::new(tasks.enumerate());
    let next_task = || tasks.lock().ok()?.next();
    thread::scope(|scope| {
        let mut run = || {
            // With no buffer, a worker begins no more games once the receiver has gone.
            let (sender, results) = mpsc::sync_channel(0);
            for sender in vec![sender; jobs.into()] {
                let (play, next_task) = (&play, &next_task);
                let work = move || {
                    while !interrupt.has_come()
                        && let Some((number, task)) = next_task()
                        && sender.send((number, play(task))).is_ok()
                    {}
                };
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread; use fewer --jobs")?;
            }
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (number, played) in results {
                early.insert(number, played);
                while let Some(played) = early.remove(&due) {
                    due += 1;
                    if take(played)?.is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        };
        let ending = run();
        interrupt.raise();
        ending
    })
}
