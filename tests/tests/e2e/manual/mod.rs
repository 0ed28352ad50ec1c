//! Keeps the manual true: its pictures, links, commands and code.

mod adding_a_game;
mod commands;

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::support::{Desk, in_repository, screen_pixels};

fn files_in(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|other| other == ending)).collect();
    assert!(!found.is_empty(), "no .{ending} file in {folder}");
    found
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files_in("docs", "md").into_iter().chain(files_in(".", "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// With `UPDATE_PICTURES=1` this rewrites the pictures instead.
#[test]
fn each_picture_is_what_its_script_draws() {
    let desk = Desk::new();
    let mut stale = Vec::new();
    for script in files_in("docs/images", "txt") {
        let is_film = script.with_extension("gif").exists();
        let (flag, kept) = if is_film {
            ("--gif", script.with_extension("gif"))
        } else {
            ("--png", script.with_extension("png"))
        };
        desk.output(&["run", script.to_str().unwrap(), flag, "fresh"]);
        let (fresh, old) = (desk.read("fresh"), fs::read(&kept).unwrap_or_default());
        if fresh == old
            || (!is_film && !old.is_empty() && screen_pixels(&fresh) == screen_pixels(&old))
        {
            continue;
        }
        match std::env::var_os("UPDATE_PICTURES") {
            Some(_) => fs::write(&kept, fresh).unwrap(),
            None => stale.push(kept),
        }
    }
    assert!(stale.is_empty(), "look at these, then run with UPDATE_PICTURES=1: {stale:#?}");
}

#[test]
fn each_link_leads_to_a_file() {
    for (path, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.parent().unwrap().join(target).exists(), "{}: {target}", path.display());
        }
    }
}

#[test]
fn the_readme_lists_every_page() {
    let readme = fs::read_to_string(in_repository("README.md")).unwrap();
    for page in files_in("docs", "md") {
        let link = Path::new(page.file_name().unwrap()).display().to_string();
        assert!(readme.contains(&format!("(docs/{link})")), "{link}");
    }
}
