//! Holds the folders to what docs/architecture.md says of them.

use std::{format, vec::Vec};

use super::sources::{Source, sources};

fn mentions(source: &Source, module: &str) -> bool {
    let is_whole_word = |before: &str| !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    let path = format!("{module}::");
    source.code.match_indices(&path).any(|(at, _)| is_whole_word(&source.code[..at]))
}

#[track_caller]
fn assert_unknown_in(is_held: impl Fn(&str) -> bool, modules: &[&str]) {
    let held: Vec<_> = sources().into_iter().filter(|source| is_held(&source.path)).collect();
    assert!(!held.is_empty());
    for source in held {
        let known = modules.iter().find(|module| mentions(&source, module));
        assert_eq!(known, None, "in {}", source.path);
    }
}

#[test]
fn rules_know_no_pixels_and_no_buttons() {
    let folders = ["/rules/", "/engine/", "/map/", "/program/"];
    assert_unknown_in(
        |path| folders.iter().any(|folder| path.contains(folder)),
        &["display", "input", "ui", "game", "screen"],
    );
}

#[test]
fn the_console_knows_no_game() {
    assert_unknown_in(|path| !path.starts_with("games/"), &["games"]);
}

#[test]
fn no_game_knows_another() {
    let games = ["survival", "caro", "xonix", "battle_city"];
    for game in games {
        let others: Vec<_> = games.into_iter().filter(|&other| other != game).collect();
        assert_unknown_in(|path| path.starts_with(&format!("games/{game}/")), &others);
    }
}
