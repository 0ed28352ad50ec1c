//! `pbrain-gridcade` and `caro match`.

use super::BRAIN;
use crate::support::{Desk, assert_mentions};

fn brain(level: u8) -> String {
    format!("\"{BRAIN}\" --level {level}")
}

#[test]
fn the_brain_plays_what_best_prints() {
    let moves = Desk::new().output(&["caro", "best", "h8h9j6"]);
    let cell = gridcade_core::games::caro::CellName::parse(moves.trim()).unwrap();
    let mut brain = assert_cmd::Command::new(BRAIN);
    brain
        .args(["--level", "3"])
        .write_stdin("START 15\r\nINFO rule 1\r\nBOARD\r\n9,5,2\r\n7,8,1\r\n7,7,2\r\nDONE\r\n");
    brain.assert().success().stdout(format!("OK\n{},{}\n", cell.x, cell.y));
}

#[test]
fn a_match_plays_each_opening_from_both_sides_and_records_it() {
    let desk = Desk::new();
    desk.write("games/game-0001.psq", "from an earlier match");
    let (strong, weak) = (brain(2), brain(1));
    let terms = [
        "--games",
        "4",
        "--size",
        "14x12",
        "--rule",
        "blocked",
        "--records",
        "games",
        "--grace",
        "60000",
        "--json",
    ];
    let result =
        desk.json_lines(&[&["caro", "match", &strong, &weak], &terms[..]].concat()).remove(0);

    assert_eq!(desk.read("games/game-0001.psq"), b"from an earlier match");
    let files = [2, 3, 4, 5].map(|number| format!("games/game-{number:04}.psq"));
    let verdicts =
        files.iter().map(|file| desk.output(&["caro", "judge", file, "--rule", "blocked"]));
    let wins = verdicts
        .zip(["X\n", "O\n", "X\n", "O\n"])
        .filter(|(verdict, side)| verdict == side)
        .count();
    assert!(wins >= 3);
    assert_eq!((&result["games"], &result["wins"]), (&4.into(), &wins.into()));
    let openings = files.map(|file| {
        String::from_utf8(desk.read(&file)).unwrap().lines().take(5).collect::<String>()
    });
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
}

#[test]
fn an_engine_that_cannot_be_run_is_an_error() {
    assert_mentions(
        &Desk::new().messages(&["caro", "match", BRAIN, "no-such-engine"], 1),
        &["cannot start", "no-such-engine"],
    );
}

/// Engines that misbehave are shell scripts.
#[cfg(unix)]
mod scripted {
    use super::*;

    /// The output and messages of two games against a script that does `on_request` when asked to move.
    fn against(on_request: &str, grace: &str) -> (String, String) {
        let desk = Desk::new();
        let script = format!(
            "n=0\nwhile read -r word rest; do case $word in\n START) echo OK;; END) exit;;\n\
             PLAY) played=$rest; [ $((n % 2)) = 0 ] && echo $rest;;\n DONE|TURN) n=$((n + 1)); {on_request};;\n\
             esac; done\n"
        );
        desk.write("engine.sh", script);
        let arguments = [
            "caro",
            "match",
            &brain(2),
            "sh engine.sh",
            "--games",
            "2",
            "--size",
            "20",
            "--grace",
            grace,
        ];
        let output = desk.command(&arguments).assert().success().get_output().clone();
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    #[test]
    fn a_crash_an_illegal_move_or_a_hang_loses_that_game_only() {
        for (behaviour, grace, cause) in [
            ("exit 3", "60000", "crashed"),
            ("echo 20,0", "60000", "off the board"),
            ("echo 0,0", "60000", "taken"),
            ("echo ERROR tired", "60000", "`ERROR tired`"),
            ("echo MESSAGE thinking", "700", "no answer in 800 ms"),
        ] {
            let (output, messages) = against(behaviour, grace);
            assert_mentions(
                &output,
                &["2 won, 0 drawn, 0 lost", "Score: 100.0%", "Elo:", "forfeited: 2"],
            );
            assert_mentions(
                &messages,
                &["game 1: sh engine.sh loses as O", "game 2: sh engine.sh loses as X", cause],
            );
        }
    }

    #[test]
    fn chatter_is_skipped_and_a_suggestion_is_played() {
        let in_order = r#"[ $n = 1 ] || [ "$played" = $((2 * n - 2)),0 ] || exit"#;
        let (output, messages) =
            against(&format!("{in_order}; echo; echo DEBUG x; echo SUGGEST $((2 * n)),0"), "60000");
        assert_eq!(messages, "");
        assert_mentions(&output, &["2 won"]);
    }
}
