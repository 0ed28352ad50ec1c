//! The manual's examples, done as a reader would do them, each page in an empty folder.
//!
//! | A block marked | Is |
//! |---|---|
//! | `text file=NAME` | Saved under that name |
//! | `script file=NAME` | Saved, and played |
//! | `console` | Run, and must print the lines under each command |
//! | `sh` | Checked word by word, since it needs a window, a board or hours |

use std::{fs, path::Path};

use super::pages;
use crate::support::{Desk, in_repository};

/// Each fenced block's mark and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Splits a command as a shell does: at spaces, except within double quotes.
fn words_of(call: &str) -> Vec<&str> {
    let parts = call.split('"').zip([false, true].into_iter().cycle());
    parts
        .flat_map(
            |(part, is_quoted)| {
                if is_quoted { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

/// Gives the folder that the page was followed in, and how many commands it had.
fn follow(path: &Path, page: &str) -> (Desk, usize) {
    let (desk, mut commands) = (Desk::new(), 0);
    for (mark, body) in blocks(page) {
        if let Some((kind, name)) = mark.split_once(" file=") {
            desk.write(name, body);
            if kind == "script" {
                assert!(desk.state_after(body)["frame"].as_u64() > Some(0), "{body}");
            }
        } else if mark == "console" {
            for example in body.split("$ gridcade ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap();
                assert_eq!(run(&desk, command), expected, "{}: gridcade {command}", path.display());
                commands += 1;
            }
        } else {
            assert_ne!(mark, "script", "{}: a script needs a file's name", path.display());
        }
    }
    (desk, commands)
}

/// What `command` shows in a terminal.
fn run(desk: &Desk, command: &str) -> String {
    let (command, file) =
        command.split_once(" > ").map_or((command, None), |(it, file)| (it, Some(file)));
    let mut output = desk.command(&words_of(command)).output().unwrap();
    if let Some(file) = file {
        desk.write(file, std::mem::take(&mut output.stdout));
    }
    // Windows puts the other slash between a folder and its files.
    String::from_utf8([output.stderr, output.stdout].concat()).unwrap().replace('\\', "/")
}

const TUTORIAL: &str = "species-tutorial.md";
const LESSON: &str = "teaching.md";

/// Checks that a picture which a page's command made is the one that the page shows.
fn assert_is_shown(desk: &Desk, name: &str) {
    let (made, shown) = (desk.read(name), in_repository("docs/plots").join(name));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&shown, &made).unwrap();
    }
    assert!(made == fs::read(shown).unwrap(), "{name} has changed; UPDATE_PICTURES=1 rewrites it");
}

#[test]
fn the_lesson_leads_from_a_folder_of_files_to_the_final() {
    let (path, page) = pages().find(|(path, _)| path.ends_with(LESSON)).unwrap();
    let (desk, _) = follow(&path, &page);
    assert!(desk.read("report/index.html").starts_with(b"<!DOCTYPE html>"));
    assert_is_shown(&desk, "final.gif");
    // The game that the contest names is the one that the page watches and films.
    let (_, flags) = page.split_once("To show the final:\ngridcade survival watch").unwrap();
    assert_eq!(page.matches(flags.lines().next().unwrap()).count(), 3);
}

#[test]
fn the_tutorial_leads_from_an_empty_folder_to_its_plot() {
    let (path, page) = pages().find(|(path, _)| path.ends_with(TUTORIAL)).unwrap();
    let (desk, _) = follow(&path, &page);
    assert_is_shown(&desk, "wins.png");
    assert!(
        desk.read("rounds.png").starts_with(b"\x89PNG")
            && desk.read("sizes.svg").starts_with(b"<svg")
    );
}

#[test]
fn every_other_page_shows_what_is_printed() {
    let others = pages().filter(|(path, _)| !path.ends_with(TUTORIAL) && !path.ends_with(LESSON));
    assert!(others.map(|(path, page)| follow(&path, &page).1).sum::<usize>() > 10);
}

/// What follows `program` in each line of shell and each piece of code in the prose.
fn calls_of(program: &str, page: &str) -> Vec<String> {
    let lines = blocks(page).filter(|&(mark, _)| mark == "sh").flat_map(|(_, body)| body.lines());
    let in_prose =
        page.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
    let calls = lines.chain(in_prose).filter_map(|code| {
        let code = code.trim_start().trim_start_matches("UPDATE_PICTURES=1 ");
        code.trim_start_matches("UPDATE_RECORDINGS=1 ").strip_prefix(program)?.strip_prefix(' ')
    });
    calls.map(|call| call.split(['#', '|', '>', '\\']).next().unwrap().replace("{}", "0")).collect()
}

/// Adding `--help` makes the program check a command's words and flags without carrying it out.
#[test]
fn each_other_command_is_one_that_the_program_takes() {
    let mut count = 0;
    for (path, page) in pages() {
        for call in calls_of("gridcade", &page) {
            let is_placeholder = |word: &&str| word.chars().all(|c| c.is_uppercase() || c == '.');
            let mut words = words_of(&call);
            // The prose may name a flag without its value, or a command by a word in capitals.
            words.pop_if(|word| word.starts_with("--") || is_placeholder(word));
            words.pop_if(|word| word.starts_with("--"));
            words.push("--help");
            let outcome = Desk::new().command(&words).output().unwrap();
            assert!(outcome.status.success(), "{}: gridcade {call}", path.display());
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn each_example_and_test_that_cargo_is_told_to_run_exists() {
    let code = rust_in(&in_repository("core/src")) + &rust_in(&in_repository("tests/tests"));
    let mut count = 0;
    for (path, page) in pages() {
        for call in calls_of("cargo", &page) {
            let words = words_of(&call);
            for pair in words.windows(2) {
                let exists = match (words[0], pair[0], pair[1]) {
                    (_, "--example", name) => {
                        in_repository(&format!("simulator/examples/{name}.rs")).exists()
                    }
                    (_, "--bench", name) => {
                        in_repository(&format!("simulator/benches/{name}.rs")).exists()
                    }
                    ("test", "--lib" | "--ignored", filter) if !filter.starts_with('-') => {
                        let filter = filter.trim_end_matches("::");
                        ["fn", "mod"].iter().any(|kind| code.contains(&format!("{kind} {filter}")))
                    }
                    _ => continue,
                };
                assert!(exists, "{}: cargo {call}", path.display());
                count += 1;
            }
        }
    }
    assert!(count > 5);
}

fn rust_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| rust_in(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}
