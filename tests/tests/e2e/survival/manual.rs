//! The manual's examples, done as a reader would do them.
//!
//! A block that opens with `text file=NAME` is saved under that name. In a `console` block, each
//! command is run, and must print the lines under it.

use std::fs;

use crate::support::{Desk, in_repository};

/// Returns the folder that the page was followed in.
fn follow(page: &str) -> Desk {
    let (desk, mut commands) = (Desk::new(), 0);
    let text = fs::read_to_string(in_repository(page)).unwrap();
    for block in text.split("```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        if let Some(name) = kind.strip_prefix("text file=") {
            desk.write(name, body);
        } else if kind == "console" {
            for example in body.split("$ gridcade ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap();
                assert_eq!(run(&desk, command), expected, "{page}: gridcade {command}");
                commands += 1;
            }
        }
    }
    assert!(commands > 0, "{page} has no commands");
    desk
}

/// What `command` shows in a terminal.
fn run(desk: &Desk, command: &str) -> String {
    let (command, file) =
        command.split_once(" > ").map_or((command, None), |(it, file)| (it, Some(file)));
    let mut output = desk.command(&command.split(' ').collect::<Vec<_>>()).output().unwrap();
    if let Some(file) = file {
        desk.write(file, std::mem::take(&mut output.stdout));
    }
    String::from_utf8([output.stderr, output.stdout].concat()).unwrap()
}

#[test]
fn the_tutorial_leads_from_an_empty_folder_to_its_plot() {
    let desk = follow("docs/species-tutorial.md");
    let (made, shown) = (desk.read("wins.png"), in_repository("docs/plots/wins.png"));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&shown, &made).unwrap();
    }
    assert!(
        made == fs::read(shown).unwrap(),
        "the plot has changed; UPDATE_PICTURES=1 rewrites it"
    );
    assert!(
        desk.read("rounds.png").starts_with(b"\x89PNG")
            && desk.read("sizes.svg").starts_with(b"<svg")
    );
}

#[test]
fn the_reference_pages_show_what_is_printed() {
    follow("docs/species.md");
    follow("docs/survival-lab.md");
}
