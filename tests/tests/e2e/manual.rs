//! Keeps the manual's pictures, links and scripts true.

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

/// The fenced blocks of `page` that are marked as `language`.
fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Splits a command as a shell does: at spaces, except within double quotes.
fn words_of(call: &str) -> impl Iterator<Item = &str> {
    call.split('"').zip([false, true].into_iter().cycle()).flat_map(|(part, is_quoted)| {
        if is_quoted { vec![part] } else { part.split_whitespace().collect() }
    })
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

#[test]
fn each_script_in_the_manual_plays() {
    let mut count = 0;
    for (_, page) in pages() {
        for script in blocks(&page, "script") {
            assert!(Desk::new().state_after(script)["frame"].as_u64() > Some(0), "{script}");
            count += 1;
        }
    }
    assert!(count > 0);
}

/// Adding `--help` makes the program check a command's words and flags without carrying it out.
#[test]
fn each_command_in_the_manual_is_one_that_the_program_takes() {
    let mut count = 0;
    for (path, page) in pages() {
        let lines = ["sh", "console"]
            .into_iter()
            .flat_map(|language| blocks(&page, language))
            .flat_map(str::lines);
        for call in lines.filter_map(|line| line.trim_start_matches("$ ").strip_prefix("gridcade "))
        {
            let call = call.split(['#', '|', '>', '\\']).next().unwrap();
            let words: Vec<_> = words_of(call).chain(["--help"]).collect();
            let outcome = Desk::new().command(&words).output().unwrap();
            assert!(outcome.status.success(), "{}: gridcade {call}", path.display());
            count += 1;
        }
    }
    assert!(count > 10);
}
