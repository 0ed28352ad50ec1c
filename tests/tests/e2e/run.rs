//! `gridcade run`.

use serde_json::json;

use crate::support::{Desk, assert_mentions, screen_pixels};

fn picture_after(script: &str) -> Vec<u8> {
    let desk = Desk::new();
    desk.write("play.txt", script).output(&["run", "play.txt", "--png", "last.png"]);
    screen_pixels(&desk.read("last.png"))
}

#[test]
fn a_script_with_no_game_is_in_the_launcher() {
    assert_eq!(
        Desk::new().state_after("wait 1"),
        json!({"frame": 1, "game": null, "phase": "launcher"})
    );
}

#[test]
fn every_game_is_playing_on_its_first_frame() {
    for game in ["survival", "caro", "xonix", "battle-city"] {
        let state = Desk::new().state_after(&format!("GAME {}\nwait 1", game.to_uppercase()));
        assert_eq!(
            (&state["frame"], &state["game"], &state["phase"]),
            (&json!(1), &json!(game), &json!("playing"))
        );
    }
}

#[test]
fn a_trace_has_a_line_for_each_frame_and_ends_on_the_state() {
    let (desk, script) = (Desk::new(), "game survival\nwait 40\npress y");
    let trace = desk.write("play.txt", script).json_lines(&["run", "play.txt", "--trace"]);
    assert!(trace.iter().map(|state| state["frame"].as_u64().unwrap()).eq(1..=42));
    assert_eq!(trace[41], desk.state_after(script));
    assert_eq!(trace[41]["phase"], "paused");
}

#[test]
fn the_same_seed_gives_the_same_pixels_and_another_does_not() {
    let picture = |seed| picture_after(&format!("game survival\nseed {seed}\nwait 50"));
    assert!(picture(7) == picture(7));
    assert!(picture(7) != picture(8));
}

#[test]
fn an_option_set_without_a_game_holds_when_the_menus_reach_it() {
    let state = Desk::new().state_after("set each 3\npress a\nhold a 1");
    assert_eq!(state["counts"]["Lion"], 3);
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_frame() {
    let (desk, script) = (Desk::new(), "press a\npress a\nwait 116");
    desk.write("play.txt", script).output(&["run", "play.txt", "--gif", "all.gif"]);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let file = desk.read("all.gif");
    let (mut canvas, mut hundredths) = (vec![0; 240 * 240 * 3], 0);
    for frame in options.read_info(file.as_slice()).unwrap() {
        let frame = frame.unwrap();
        for (index, pixel) in frame.buffer.chunks(4).enumerate() {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            canvas[(y * 240 + x) * 3..][..3].copy_from_slice(&pixel[..3]);
        }
        hundredths += frame.delay;
    }
    assert!((200..=205).contains(&hundredths), "{hundredths}");
    assert!(canvas == picture_after(script));
}

#[test]
fn a_wav_has_the_consoles_sounds_at_its_volume() {
    let peak = |volume: &str| {
        let desk = Desk::new();
        desk.write("play.txt", format!("set sound {volume}\npress a\nwait 58"))
            .output(&["run", "play.txt", "--wav", "all.wav"]);
        let bytes = desk.read("all.wav").split_off(44);
        assert_eq!(bytes.len(), 44_100 * 2, "one second of 16-bit sound");
        bytes.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]).abs()).max().unwrap()
    };
    assert_eq!(["on", "medium", "quiet", "off"].map(peak), [6553, 2097, 655, 0]);
}

#[test]
fn no_file_is_made_unless_one_is_named() {
    let desk = Desk::new();
    desk.state_after("game survival\nwait 30\npress y");
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1, "only the script");
}

#[test]
fn a_wrong_setup_is_named_with_its_line() {
    for (script, expected) in [
        ("seed 1\ngame chess", &["line 2", "`chess` is no game", "survival"][..]),
        ("game survival\nset size 4x30", &["line 2", "4x30", "from 5x5 to 22x22"]),
        ("game survival\nset lives 1", &["line 2", "no such option", "each"]),
        (
            "set size 5x5\nset each 6\ngame survival",
            &["line 3", "`set size 5x5` on line 1", "`set each 6`"],
        ),
        ("set language fr", &["line 1", "en or vi"]),
        ("set colour red", &["line 1", "no game has such an option"]),
        ("\ncontinue survival", &["line 2", "no game in progress", "--save"]),
        ("map absent.txt", &["line 1", "absent.txt"]),
    ] {
        let desk = Desk::new();
        let message =
            desk.write("play.txt", script).messages(&["run", "play.txt", "--png", "last.png"], 1);
        assert_mentions(&message, &["play.txt"]);
        assert_mentions(&message, expected);
        assert!(!desk.path("last.png").exists());
    }
}

#[test]
fn files_are_found_beside_the_script() {
    let desk = Desk::new();
    desk.write("class/My Rover.txt", "hop")
        .write("class/play.txt", "species \"My Rover.txt\"\ngame survival\nwait 1");
    assert!(
        desk.json_lines(&["run", "class/play.txt", "--state"])[0]["counts"]["My Rover"].is_u64()
    );
}

#[test]
fn a_recording_from_another_version_plays_with_a_warning() {
    let desk = Desk::new();
    desk.write("old.txt", "version 0.0.1\nwait 1")
        .write("new.txt", concat!("version ", env!("CARGO_PKG_VERSION"), "\nwait 1"));
    assert_mentions(&desk.messages(&["run", "old.txt"], 0), &["warning", "0.0.1"]);
    assert_eq!(desk.messages(&["run", "new.txt"], 0), "");
}

#[test]
fn an_empty_script_is_not_played_in_silence() {
    let message = Desk::new().write("play.txt", "").messages(&["run", "play.txt"], 0);
    assert_mentions(&message, &["play.txt plays no frames"]);
}

#[test]
fn a_still_longer_than_one_frame_of_a_gif_keeps_its_time() {
    let desk = Desk::new();
    desk.write("play.txt", "game caro\npress y\nwait 41998")
        .output(&["run", "play.txt", "--gif", "all.gif"]);
    let file = desk.read("all.gif");
    let frames = gif::DecodeOptions::new().read_info(file.as_slice()).unwrap();
    assert_eq!(
        frames.into_iter().map(|frame| u32::from(frame.unwrap().delay)).sum::<u32>(),
        70_000
    );
}

#[test]
fn what_could_not_be_written_is_refused_before_the_first_frame() {
    let desk = Desk::new();
    desk.write("play.txt", "wait 4294967295").write("saves.bin", "");
    assert_mentions(
        &desk.messages(&["run", "play.txt", "--wav", "all.wav"], 1),
        &["at most an hour"],
    );

    let mut permissions = desk.path("saves.bin").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("saves.bin"), permissions).unwrap();
    assert_mentions(&desk.messages(&["run", "play.txt", "--save", "saves.bin"], 1), &["read-only"]);
}

#[cfg(unix)]
#[test]
fn a_file_behind_standard_output_is_added_to() {
    let desk = Desk::new();
    desk.write("play.txt", "wait 1").write("log", "before\n");
    let state = desk.output(&["run", "play.txt", "--png", "last.png", "--state"]);
    let line = r#""$0" run play.txt --png /dev/stdout --state >> log &&
                  "$0" run play.txt --png /dev/fd/3 3>> log"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line, env!("CARGO_BIN_EXE_gridcade-under-test")]).current_dir(desk.path(""));
    assert!(shell.status().unwrap().success());
    let png = desk.read("last.png");
    assert!(desk.read("log") == [b"before\n", &png[..], state.as_bytes(), &png].concat());
}
