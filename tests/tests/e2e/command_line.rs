//! What all commands share.

use std::process::Command;

use crate::support::{Desk, assert_mentions};

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        &["fly"][..],
        &["run"],
        &["run", "a.txt", "--state", "--trace"],
        &["play", "--scale", "0"],
        &["play", "battlecity"],
    ] {
        assert_mentions(&Desk::new().messages(call, 2), &["--help"]);
    }
}

#[test]
fn a_missing_file_is_named() {
    assert_mentions(&Desk::new().messages(&["run", "absent.txt"], 1), &["cannot read absent.txt"]);
}

/// The exit code and the messages of a call whose reader has gone before it prints.
fn unread(desk: &Desk, call: &str) -> (Option<i32>, String) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut program = Command::new(env!("CARGO_BIN_EXE_gridcade-under-test"));
    let ending =
        program.args(call.split(' ')).current_dir(desk.path("")).stdout(writer).output().unwrap();
    (ending.status.code(), String::from_utf8(ending.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    desk.write("long.txt", "game survival\nwait 4000000000");
    for call in [
        "run long.txt --trace",
        "survival tournament --runs 4000000000 --size 8 --csv",
        "caro judge h8",
    ] {
        assert_eq!(unread(&desk, call), (Some(0), String::new()), "{call}");
    }
}

#[test]
fn a_closed_pipe_costs_no_file_and_hides_no_failure() {
    let desk = Desk::new();
    desk.write("play.txt", "game xonix\nwait 60")
        .write("good.txt", "hop")
        .write("bad.txt", "?\n?\n?");
    desk.write("map.txt", "0 0 0 0 0\n".repeat(5));
    for (call, file) in [
        ("run play.txt --trace --png", "last.png"),
        ("run play.txt --trace --save", "saves.bin"),
        ("survival run --trace --plot", "run.svg"),
        ("survival tournament --runs 400 --size 8 --csv --plot", "wins.svg"),
    ] {
        assert_eq!(unread(&desk, &format!("{call} {file}")), (Some(0), String::new()), "{call}");
        assert!(!desk.read(file).is_empty());
    }
    for call in ["survival check good.txt bad.txt", "map check map.txt bad.txt"] {
        assert_eq!(unread(&desk, call).0, Some(1), "{call}");
    }
}

#[test]
fn a_file_that_a_command_needs_is_not_written_over() {
    let (desk, map) = (Desk::new(), "0 0 0 0 0\n".repeat(5));
    desk.write("play.txt", "map town.txt\nwait 1").write("town.txt", &map);
    for call in [
        "run play.txt --png ./play.txt",
        "run play.txt --gif town.txt",
        "run play.txt --save saves --wav saves",
        "run play.txt --png both --gif both",
        "map show town.txt --png town.txt",
    ] {
        let words: Vec<_> = call.split(' ').collect();
        assert_mentions(&desk.messages(&words, 1), &[words[words.len() - 1], "name another file"]);
    }
    assert_eq!(desk.read("town.txt"), map.as_bytes());
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_work() {
    let desk = Desk::new();
    desk.write("long.txt", "wait 4000000000").write("kept.png", "kept");
    let mut permissions = desk.path("kept.png").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("kept.png"), permissions).unwrap();
    for (file, cause) in [("absent/new.png", "folder does not exist"), ("kept.png", "read-only")] {
        for call in [
            &["run", "long.txt", "--png", file][..],
            &["survival", "tournament", "--runs", "4000000000", "--plot", file],
        ] {
            assert_mentions(&desk.messages(call, 1), &[file, cause]);
        }
    }
}

#[test]
fn a_control_character_in_a_file_does_not_reach_the_terminal() {
    let message = Desk::new().write("play.txt", "\u{1b}[2J").messages(&["run", "play.txt"], 1);
    assert!(!message.contains('\u{1b}'), "{message:?}");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_mentions(&Desk::new().output(&["completions", shell]), &["tournament", "record"]);
    }
}

/// Only Linux holds a program to a limit on its memory.
#[cfg(target_os = "linux")]
mod within_a_gibibyte {
    use super::*;

    /// What a shell line prints as it fails. In it `$0` is gridcade, and `$1` the engine.
    #[track_caller]
    fn refusal(desk: &Desk, line: &str) -> String {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 1048576 && exec {line}")]).current_dir(desk.path(""));
        shell.args([
            env!("CARGO_BIN_EXE_gridcade-under-test"),
            env!("CARGO_BIN_EXE_pbrain-under-test"),
        ]);
        let ending = shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let messages = String::from_utf8(ending.stderr).unwrap();
        assert_eq!(ending.status.code(), Some(1), "{line}: {messages}");
        messages
    }

    #[test]
    fn every_reader_refuses_an_endless_file_and_names_its_limit() {
        let desk = Desk::new();
        desk.write("map.txt", "map /dev/zero").write("species.txt", "species /dev/zero");
        desk.write("empty.txt", "wait 1");
        for (call, limit) in [
            ("run /dev/zero", "64 MiB"),
            ("run map.txt", "1 MiB"),
            ("run species.txt", "1 MiB"),
            ("run empty.txt --save /dev/zero", "ordinary file"),
            ("play --map /dev/zero", "1 MiB"),
            ("play --species /dev/zero", "1 MiB"),
            ("map check /dev/zero", "1 MiB"),
            ("map show /dev/zero", "1 MiB"),
            ("map edit /dev/zero", "1 MiB"),
            ("survival check /dev/zero", "1 MiB"),
            ("survival run --species /dev/zero", "1 MiB"),
            ("survival tournament --species /dev/zero", "1 MiB"),
            ("survival merge /dev/zero", "64 MiB"),
            ("caro judge /dev/zero", "1 MiB"),
            ("caro best /dev/zero", "1 MiB"),
            ("device --port none put /dev/zero", "1 MiB"),
            ("device --port none restore /dev/zero", "1 MiB"),
        ] {
            assert_mentions(&refusal(&desk, &format!("\"$0\" {call}")), &["/dev/zero", limit]);
        }
        assert_mentions(&refusal(&desk, "\"$1\" < /dev/zero"), &["1 MiB"]);
    }

    #[test]
    fn a_wrong_file_of_the_largest_size_is_read_and_explained() {
        const MEBIBYTE: usize = 1 << 20;
        let desk = Desk::new();
        for (call, filling, size) in [
            ("run", "x", 64 * MEBIBYTE),
            ("map check", ",", MEBIBYTE),
            ("map check", "0\n", MEBIBYTE),
            ("survival check", "x\n", MEBIBYTE),
            ("caro judge", "a1", MEBIBYTE),
        ] {
            desk.write("full", filling.repeat(size / filling.len()));
            let messages = refusal(&desk, &format!("\"$0\" {call} full"));
            assert_mentions(&messages, &["full", "line "]);
            assert!(messages.len() < 4000, "{call}: {} bytes of messages", messages.len());
        }
    }
}

/// Elsewhere there is always a display, and these would open a window.
#[cfg(target_os = "linux")]
mod with_no_display {
    use super::*;

    #[test]
    fn survival_plays_in_the_terminal() {
        let desk = Desk::new();
        assert_eq!(desk.messages(&[], 0).lines().count(), 1);
        assert_mentions(&desk.output(&["play", "--seed", "1"]), &["Falcon", "Butterfly"]);
        assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 0, "no saves are made");
    }

    #[test]
    fn another_game_points_to_run() {
        assert_mentions(
            &Desk::new().messages(&["play", "caro"], 1),
            &["no display", "gridcade run"],
        );
    }
}
