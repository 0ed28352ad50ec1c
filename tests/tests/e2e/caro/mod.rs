//! Caro: records, the engine, its protocol and matches.

mod matches;
mod records;
#[cfg(unix)]
mod scripted;
mod teaching;

use std::fs;

use crate::support::in_repository;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-under-test");

/// Our engine at `level`, as `caro match` takes it.
fn brain(level: u8) -> String {
    format!("\"{BRAIN}\" --level {level}")
}

/// The rows of a two-column table in tests/data/caro.
fn table(name: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(in_repository("tests/data/caro").join(name)).unwrap();
    let rows = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once('\t').unwrap());
    rows.map(|(left, right)| (left.to_owned(), right.to_owned())).collect()
}
