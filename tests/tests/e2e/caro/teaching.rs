//! `caro review` and `caro puzzles`.

use gridcade_core::{
    games::caro::{Board, CellName, Outcome, Rule},
    geometry::GridSize,
};
use serde_json::json;

use super::table;
use crate::support::{Desk, assert_mentions};

#[test]
fn review_tells_each_kind_of_mistake_in_words() {
    let review = |moves| Desk::new().output(&["caro", "review", moves]);
    assert_mentions(
        &review("h8a1i8a15j8o1o15"),
        &[
            "Move 6, O at o1, allowed X a forced win (g8, in 2). Better: k8, after which X has no win by threats.\n",
            "Move 7, X at o15, threw away a forced win in 2. Better: g8, which wins. Now O can play k8,",
            "The game is open after 7 moves.",
        ],
    );
    assert_mentions(
        &review("h8b2i8c2j8d2o15e2o1f2"),
        &["win in 2 and allowed O a forced win", "O won after 10 moves", "every turn from move 8"],
    );
    assert_eq!(review("h8"), "No mistake was proved.\nThe game is open after 1 move.\n");
}

#[test]
fn review_reads_a_record_and_follows_its_rule() {
    // Move 10 leaves X X X . X X open, which wins only where six do.
    let (desk, moves) = (Desk::new(), "a1 a15 b1 c14 c1 o15 f1 m14 e1 h8");
    desk.write("game.txt", moves);
    let review = |rule| desk.json_lines(&["caro", "review", "game.txt", "--json", "--rule", rule]);
    assert_eq!(review("exact")[0]["mistakes"], json!([]));
    assert_eq!(
        review("free"),
        [json!({
            "size": "15x15", "rule": "free", "result": "open", "decided": null,
            "mistakes": [{
                "number": 10, "side": "O", "played": "h8", "better": "d1", "threw_away": null,
                "allowed": {"first": "d1", "win_in": 1}, "defence": {"move": "d1", "horizon": null},
            }],
        })]
    );
    assert_mentions(&desk.messages(&["caro", "review", "h8h8"], 1), &["h8", "taken"]);
}

#[test]
fn review_finds_blunders_planted_in_real_games() {
    let (desk, games) = (Desk::new(), table("games.tsv"));
    // At each of these moves the player blocked a three. Now they play in a corner.
    for (game, number) in [(5, 16), (6, 7), (9, 14), (10, 15), (18, 20)] {
        let moves = &games[game].0;
        let (end, _) = moves.match_indices(char::is_alphabetic).nth(number - 1).unwrap();
        let planted = format!("{}a1", &moves[..end]);
        let review = desk.json_lines(&["caro", "review", &planted, "--json"]).remove(0);
        let mark = review["mistakes"].as_array().unwrap().last().unwrap();
        assert_eq!((&mark["number"], &mark["allowed"]["win_in"]), (&json!(number), &json!(2)));
    }
}

#[test]
fn puzzles_are_listed_as_open_games() {
    let desk = Desk::new();
    let (list, text) = (
        desk.json_lines(&["caro", "puzzles", "--json"]).remove(0),
        desk.output(&["caro", "puzzles"]),
    );
    let puzzles = list.as_array().unwrap();
    assert!(puzzles.len() >= 100 && text.lines().count() == puzzles.len());
    for (puzzle, line) in puzzles.iter().zip(text.lines()) {
        assert_eq!((&puzzle["size"], &puzzle["rule"]), (&json!("15x15"), &json!("exact")));
        let mut board = Board::new(GridSize::square(15), Rule::Exact).unwrap();
        for name in puzzle["moves"].as_array().unwrap().iter().chain([&puzzle["solution"]]) {
            let cell = CellName::parse(name.as_str().unwrap()).unwrap();
            assert_eq!(board.play(cell), Ok(Outcome::Open));
        }
        assert_mentions(
            line,
            &[&format!("{} to win in {}", board.to_move().other(), puzzle["win_in"])],
        );
    }
}
