//! What all commands share.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use crate::support::{Desk, assert_mentions};

#[test]
fn a_wrong_call_exits_with_2() {
    for call in
        [&["fly"][..], &["run"], &["run", "a.txt", "--state", "--trace"], &["play", "--scale", "0"]]
    {
        assert_mentions(&Desk::new().messages(call, 2), &["--help"]);
    }
}

#[test]
fn a_missing_file_is_named() {
    assert_mentions(&Desk::new().messages(&["run", "absent.txt"], 1), &["cannot read absent.txt"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    desk.write("long.txt", "game survival\nwait 1000000");
    let mut program = Command::new(env!("CARGO_BIN_EXE_gridcade-under-test"))
        .args(["run", "long.txt", "--trace"])
        .current_dir(desk.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    program.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ending = program.wait_with_output().unwrap();
    assert_eq!((ending.status.code(), ending.stderr), (Some(0), Vec::new()));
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

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_with_the_limit() {
    for (call, limit) in [
        (&["run", "/dev/zero"][..], "64 MiB"),
        (&["map", "check", "/dev/zero"], "1 MiB"),
        (&["survival", "check", "/dev/zero"], "1 MiB"),
        (&["caro", "judge", "/dev/zero"], "1 MiB"),
    ] {
        assert_mentions(&Desk::new().messages(call, 1), &["/dev/zero", limit]);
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
