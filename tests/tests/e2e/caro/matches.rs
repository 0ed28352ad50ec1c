//! `pbrain-gridcade` and `caro match`.

use super::{BRAIN, brain};
use crate::support::{Desk, assert_mentions};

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

#[test]
fn a_record_names_the_rule_of_its_match() {
    let (desk, engine) = (Desk::new(), brain(1));
    let terms = ["--games", "1", "--rule", "free-blocked", "--records", ".", "--grace", "60000"];
    let result = desk.output(&[&["caro", "match", &engine, &engine], &terms[..]].concat());
    assert!(!result.contains("forfeited: 1"), "{result}");
    assert_mentions(
        &String::from_utf8(desk.read("game-0001.psq")).unwrap(),
        &["\n-1,free-blocked\r"],
    );
    desk.command(&["caro", "judge", "game-0001.psq"]).assert().success().stderr("");
}

#[test]
fn the_ends_of_the_ladder_are_levels_1_and_3() {
    let desk = Desk::new();
    let best = |flag, number| desk.output(&["caro", "best", "h8h9j6i7", flag, number]);
    assert_eq!(best("--rung", "1"), best("--level", "1"));
    assert_eq!(best("--rung", "10"), best("--level", "3"));
    assert_mentions(&desk.messages(&["caro", "best", "h8", "--rung", "11"], 2), &["1 to 10"]);

    let cell = gridcade_core::games::caro::CellName::parse(best("--rung", "4").trim()).unwrap();
    let mut brain = assert_cmd::Command::new(BRAIN);
    brain
        .args(["--rung", "4"])
        .write_stdin("START 15\nINFO rule 1\nBOARD\n7,7,1\n7,8,2\n9,5,1\n8,6,2\nDONE\n");
    brain.assert().success().stdout(format!("OK\n{},{}\n", cell.x, cell.y));
}

#[test]
fn a_sequential_test_stops_at_the_same_game_with_any_number_of_jobs() {
    let (desk, strong, weak) = (Desk::new(), brain(2), brain(1));
    let [alone, together] = ["1", "3"].map(|jobs| {
        let terms = ["--sprt", "-200,200", "--grace", "60000", "--json", "--records", jobs];
        let command = ["caro", "match", &strong, &weak, "--jobs", jobs];
        let mut result = desk.json_lines(&[&command[..], &terms].concat()).remove(0);
        // Times differ from run to run.
        result["engines"].take();
        let records = std::fs::read_dir(desk.path(jobs)).unwrap().count();
        assert_eq!(result["games"], records);
        let last = String::from_utf8(desk.read(&format!("{jobs}/game-{records:04}.psq"))).unwrap();
        let cells = last.lines().filter_map(|line| Some(line.rsplit_once(',')?.0.to_owned()));
        (result, cells.collect::<Vec<_>>())
    });
    assert_eq!(alone, together);
    let (result, _) = alone;
    assert_eq!(result["sprt"]["accepted"], "H1");
    let pairs = result["sprt"]["pairs"].as_array().unwrap().iter().flat_map(|count| count.as_u64());
    assert_eq!(result["games"], 2 * pairs.sum::<u64>());
}

#[test]
fn a_sequential_test_that_runs_out_of_games_is_undecided() {
    let engine = brain(1);
    let terms = ["--sprt", "0,10", "--games", "3", "--jobs", "2", "--grace", "60000"];
    let result = Desk::new().output(&[&["caro", "match", &engine, &engine], &terms[..]].concat());
    assert_mentions(&result, &["Games: 3", "Pairs: 0, 0, 1, 0, 0", "undecided between +0 and +10"]);
}
