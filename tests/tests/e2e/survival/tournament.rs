//! `gridcade survival tournament` and `merge`.

use super::{json, keys, survival};
use crate::support::{Desk, assert_mentions};

#[test]
fn run_k_is_the_run_of_seed_first_plus_k() {
    let desk = Desk::new();
    let csv = desk.output(&survival("tournament --seed 40 --runs 4 --only Virus,Falcon --csv"));
    let mut expected = String::from("seed,rounds,result,winner,Virus,Falcon\n");
    for seed in 40..44 {
        let end = json(&desk, &format!("run --seed {seed} --only Virus,Falcon"));
        let (winner, counts) = (end["winner"].as_str().unwrap(), &end["counts"]);
        expected += &format!(
            "{seed},{},win,{winner},{},{}\n",
            end["round"], counts["Virus"], counts["Falcon"]
        );
    }
    assert_eq!(csv, expected);
}

#[test]
fn the_result_does_not_depend_on_the_jobs() {
    let desk = Desk::new();
    for format in ["--json", "--csv"] {
        let with = |jobs| {
            let line = format!("tournament --runs 1100 --size 6x6 --each 3 --jobs {jobs} {format}");
            desk.output(&survival(&line))
        };
        assert!([2, 5].map(with) == [with(1), with(1)]);
    }
}

#[test]
fn every_run_is_counted_once() {
    let results = json(&Desk::new(), "tournament --runs 60 --size 8x8 --each 2 --rounds 40");
    assert_eq!(keys(&results)[..4], ["runs", "wins", "extinct", "undecided"]);
    let wins = results["wins"].as_object().unwrap().values();
    let ends = wins.chain([&results["extinct"], &results["undecided"]]);
    assert_eq!(
        (ends.map(|count| count.as_u64().unwrap()).sum::<u64>(), &results["runs"]),
        (60, &60.into())
    );
}

#[test]
fn a_pair_plays_what_only_those_two_would() {
    let desk = Desk::new();
    let pairs = json(&desk, "tournament --pairs --runs 10 --rounds 100");
    let alone = json(&desk, "tournament --only Falcon,Germ --runs 10 --rounds 100");
    let heats = pairs["heats"].as_array().unwrap();
    let pair = heats.iter().find(|heat| heat["label"] == "Germ v Falcon").unwrap();
    assert_eq!((heats.len(), &pair["species"]), (10, &alone["heats"][0]["species"]));
}

#[test]
fn a_sweep_plays_what_each_value_would() {
    let desk = Desk::new();
    for (sweep, second) in [
        ("size=10,12x9", "--size 12x9"),
        ("each=2..8:3", "--each 5"),
        ("lion=0,90", "--count Lion=90"),
    ] {
        let swept = json(&desk, &format!("tournament --runs 5 --sweep {sweep}"));
        let alone = json(&desk, &format!("tournament --runs 5 {second}"));
        assert_eq!(swept["heats"][1]["species"], alone["heats"][0]["species"]);
    }
    let too_small = desk.messages(&survival("tournament --sweep size=20,5"), 1);
    assert_mentions(&too_small, &["size=5", "50 creatures"]);
}

#[test]
fn ranges_of_seeds_add_up_to_the_whole() {
    let desk = Desk::new();
    let part =
        |flags| desk.output(&survival(&format!("tournament --size 9x9 --each 3 --json {flags}")));
    desk.write("ends.json", part("--seed 20 --runs 10") + &part("--runs 5"));
    desk.write("middle.json", part("--seed 5 --runs 15"));
    assert_eq!(desk.output(&survival("merge ends.json middle.json --json")), part("--runs 30"));

    desk.write("other.json", part("--seed 99 --runs 2 --rules darwin"))
        .write("table.txt", "Species");
    desk.write("forged.json", part("--runs 2").replace("\"runs\":2", "\"runs\":3"));
    for (files, cause) in [
        ("ends.json ends.json", "seed 20 was played twice"),
        ("ends.json other.json", "other rules"),
        ("table.txt", "table.txt is not what"),
        ("forged.json", "do not add up"),
    ] {
        assert_mentions(&desk.messages(&survival(&format!("merge {files}")), 1), &[cause]);
    }
}

#[test]
fn mostly_undecided_runs_are_ranked_by_population() {
    let table = Desk::new()
        .output(&survival("tournament --runs 4 --rounds 1 --count Lion=30 --size 30x30"));
    assert!(table.lines().nth(3).unwrap().starts_with("Lion"), "{table}");
    assert_mentions(&table, &["95% interval", "0.0 - 49.0%", "ranked by mean final population"]);
}

#[test]
fn plots_have_labelled_axes() {
    let desk = Desk::new();
    for (command, labels) in [
        ("run", ["Round", "Population"]),
        ("run --rounds 0", ["Round", "Population"]),
        ("tournament --runs 3 --only Lion", ["Species", "Win rate (%)"]),
        ("tournament --runs 2 --pairs", ["Mean final population", "Win rate (%)"]),
        ("tournament --runs 3 --sweep size=10,14", ["Side of the world", "Win rate (%)"]),
    ] {
        desk.output(&survival(&format!("{command} --plot plot.svg")));
        assert_mentions(&String::from_utf8(desk.read("plot.svg")).unwrap(), &labels);
    }
    desk.output(&survival("run --plot plot.PNG"));
    assert!(desk.read("plot.PNG").starts_with(b"\x89PNG"));
}
