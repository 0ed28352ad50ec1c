use gridcade_core::{Name, games::survival::Body, saves::Writer};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{remarks::Level, *};

fn read(text: &str) -> Reading {
    let mut reading = Reading::of(text, Name::new("file").unwrap());
    reading.warn_of_dead_lines();
    reading
}

#[track_caller]
fn program(text: &str) -> Program {
    let reading = read(text);
    reading.program.unwrap_or_else(|| panic!("{text:?}: {:?}", reading.remarks))
}

#[track_caller]
fn code(text: &str) -> String {
    program(text).code().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

/// Checks that the first remark of that level is about `line`, and has each of `parts`.
#[track_caller]
fn assert_says(text: &str, level: Level, line: usize, parts: &[&str]) {
    let reading = read(text);
    assert_eq!(reading.program.is_none(), level == Level::Error, "{text:?}: {:?}", reading.remarks);
    let remark = reading.remarks.0.iter().find(|remark| remark.level == level);
    let remark = remark.unwrap_or_else(|| panic!("{text:?}: {:?}", reading.remarks));
    assert_eq!(remark.line, line, "{remark}");
    assert!(parts.iter().all(|part| remark.text.contains(part)), "{remark}");
}

#[test]
fn every_spelling_of_a_program_reads_the_same() {
    for text in [
        "ifwall 3\nhop\nright",
        "\n\n  IfWall\t3  \nHOP\nTwist\n\n",
        "# walks\nifwall 3 is it blocked?\n// no\nhop# on\nright//turn",
        "1: ifwall 3\n2. hop\n3 right",
        "1)ifwall 3;\n2 : hop;\nright.",
        "if_wall 2\nhop\nright",
        "0: ifwall 2\n1: hop\n2: right",
        "Walker\n\nifwall 3\nhop 2 times\nright\n\nIt walks.\nThat is all.",
    ] {
        assert_eq!(code(text), "ifwall 3; hop; right", "{text:?}");
    }
}

#[test]
fn a_whole_number_after_infect_is_always_its_line() {
    assert_eq!(code("infect 2 enemies\ninfect 2nd time\ninfect # 2"), "infect 2; infect; infect");
    assert_says("hop\ninfect 7 times", Level::Error, 2, &["no line `7`", "1 to 2"]);
}

#[test]
fn a_jump_to_zero_or_an_underscore_numbers_the_lines_from_zero() {
    assert_eq!(code("ifsame 1\nleft\ngo 0"), "ifsame 2; left; go 1");
    assert_says("left\ngo 0", Level::Note, 2, &["jump to 0", "from 0"]);
    assert_says("left\nif_not_wall 1", Level::Note, 2, &["underscore", "from 0"]);
    assert_says("left\nif_wall 2", Level::Error, 2, &["0 to 1"]);
    assert_says("1: left\n2: if_wall 1", Level::Error, 1, &["instruction 0", "numbered `1`"]);
}

#[test]
fn the_first_line_is_the_name_if_it_is_no_instruction_or_has_a_colour() {
    let teal = Some([0, 128, 128]);
    for (header, name, colour) in [
        ("", "file", None),
        ("Rover", "Rover", None),
        ("Red", "Red", None),
        ("Rover\nTeal", "Rover", teal),
        ("Rover:teal", "Rover", teal),
        ("Rover : te al  # calm", "Rover", teal),
        ("Rover\n#008080", "Rover", teal),
        ("Rover\n# bad", "Rover", None),
        ("Hop\nteal", "Hop", teal),
        ("Hop:teal", "Hop", teal),
        ("Hog\n\nteal", "Hog", teal),
        ("Go Getter\nteal", "Go Getter", teal),
        ("NAME: Hop", "Hop", None),
        ("name: a:red\ncolor: #008080", "a:red", teal),
        ("Team #1 // ours", "Team #1", None),
        ("Ca\u{301}\tma\u{323}\u{302}p", "Cá mập", None),
        ("=1+1", "=1+1", None),
        ("2 Fast", "2 Fast", None),
        ("Hunter 2", "Hunter 2", None),
        ("Hop12", "Hop12", None),
    ] {
        let text = format!("{header}\nleft");
        let read = program(&text);
        assert_eq!((&*read.name, read.colour(), code(&text)), (name, colour, "left".into()));
    }
    assert_eq!(code("hop // eyes: red\nleft"), "hop; left");
}

#[test]
fn a_name_or_colour_that_is_nearly_an_instruction_gets_both_cures() {
    assert_says("hpo\nleft", Level::Error, 1, &["`hop`", "`name: hpo`"]);
    assert_says("Hog\nleft", Level::Error, 1, &["`hop`", "`name: Hog`"]);
    assert_says("if empty 2\nleft", Level::Error, 1, &["`ifempty`", "name:"]);
    assert_says("ifenemy\nleft", Level::Error, 1, &["needs the number", "name:"]);
    assert_says("1: lfet\nleft", Level::Error, 1, &["`left`", "name:"]);
    assert_says("Rover\nifenmy 2\nleft", Level::Error, 2, &["`ifenemy`", "colour"]);
    assert_says("Rover\ngo12\nleft", Level::Error, 2, &["`go`", "colour"]);
}

#[test]
fn any_other_unknown_colour_is_a_note() {
    assert_says("Rover\nsparkly\nhop", Level::Note, 2, &["`sparkly`"]);
    assert_says("Rover:face\nhop", Level::Note, 1, &["`face`"]);
}

#[test]
fn season_and_hunger_make_the_body() {
    assert_eq!(program("hop").body, Body::PLAIN);
    let body = Body::PLAIN.breeding_every(4).starving_at(255);
    assert_eq!(program("Hunger : 255 turns\nseason:4\nhop").body, body);
    assert_says("season: 0\nhop", Level::Error, 1, &["1 to 255"]);
    assert_says("A\nhunger: 256\nhop", Level::Error, 2, &["1 to 255", "`256`"]);
    assert_says("season: 4\nseason: 5\nhop", Level::Error, 2, &["twice"]);
    assert_says("season 4\nhop", Level::Error, 1, &["`season: 4`"]);
    assert_says("Rover\nhungre: 4\nhop", Level::Error, 2, &["`hunger: 4`"]);
    assert_says("hop\nseason: 4", Level::Error, 2, &["above"]);
    assert_says("hop\n\nseason: 4", Level::Warning, 3, &["ignored"]);
}

#[test]
fn each_mistake_is_named_with_its_line_and_its_cure() {
    assert_says("# first\nhop\nrihgt", Level::Error, 3, &["`rihgt`", "`right`"]);
    assert_says("hop\nseak kin", Level::Error, 2, &["`seek kin`"]);
    assert_says("hop\nseek food", Level::Error, 2, &["`seek enemy` or `seek kin`"]);
    assert_says("hop\nexplode", Level::Error, 2, &["use one of hop, left"]);
    assert_says("hop\ngo start", Level::Error, 2, &["needs the number", "`start`"]);
    assert_says("hop\ngo -1", Level::Error, 2, &["no line `-1`"]);
    assert_says("hop\ngo 257", Level::Error, 2, &["no line `257`"]);
    assert_says("hop\ngo 99999999999999999999999", Level::Error, 2, &["no line"]);
    assert_says("1: hop\n3: left", Level::Error, 2, &["instruction 2"]);
    assert_says("", Level::Error, 1, &["no instruction"]);
    assert_says("Rover\nred\n", Level::Error, 2, &["no instruction"]);
    assert_says(&format!("{}\nhop", "ế".repeat(22)), Level::Error, 1, &["64 bytes"]);
    assert_says("A\u{1b}[2J\nhop", Level::Error, 1, &["control character"]);
    assert_eq!(read("hop\nlfet\nleft\ngo 9").remarks.errors().count(), 2);
}

#[test]
fn a_program_has_at_most_128_instructions() {
    assert_eq!(program(&"hop\n".repeat(128)).code().len(), 128);
    assert_says(&"hop\n".repeat(129), Level::Error, 129, &["at most 128"]);
}

#[test]
fn instructions_after_a_blank_line_get_a_warning() {
    assert_says("hop\n\nIt hops.\nleft", Level::Warning, 4, &["`left`", "blank line 2"]);
    assert_eq!(code("hop\n\nleft"), "hop");
}

#[test]
fn lines_that_can_never_run_get_a_warning() {
    assert_says(
        "hop\ngo 1\n# why?\nleft\nright",
        Level::Warning,
        4,
        &["lines 4 to 5", "never run"],
    );
    assert_says("go 1", Level::Warning, 1, &["always waits"]);
    assert!(read("infect 3\ngo 1\nleft\nifrandom 1\nhop").remarks.0.is_empty());
}

fn any_text() -> impl Strategy<Value = String> {
    let words = vec![
        "hop", "go", "if_wall", "ifegg", "infect", "seek", "kin", "0", "1", "2", "300", "-", ":",
        "#", "//", "red", "name:", "season:", "rgb(", "é", "\u{a0}", " ", " ", " ", "\n", "\n",
        "\nleft\n",
    ];
    prop::collection::vec(prop::sample::select(words), 0..14).prop_map(|words| words.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_an_error_or_a_program_that_survives_a_trip_to_the_board(text in any_text()) {
        let reading = read(&text);
        prop_assert_eq!(reading.program.is_none(), reading.remarks.errors().count() > 0);
        if let Some(read) = reading.program {
            let mut buffer = [0; Program::MAX_DOCUMENT_BYTES];
            let mut writer = Writer::new(&mut buffer);
            read.write_document(&mut writer).unwrap();
            prop_assert_eq!(program(&species_text(writer.written()).unwrap()), read);
        }
    }
}

#[test]
fn what_a_student_meant_as_program_is_not_dropped_in_silence() {
    for (text, line, part) in [
        ("Fox\nhop, left, hop", 2, "from `left` on"),
        ("Fox\nleft\nhop 3", 3, "from `3` on"),
        ("Fox\nifenemy 2 else 3\ninfect\nhop", 2, "from `else` on"),
        ("Left Shark\nhop", 1, "`name: Left Shark`"),
        ("turn left\nhop", 1, "taken for the name"),
        ("Fox\nturn left\nhop", 2, "taken for the colour"),
    ] {
        assert_says(text, Level::Warning, line, &[part]);
    }
    for text in
        ["Left at a wall\nhop  go on\nright # hop", "Happy Hop\ninfect 1\nseek kin", "Gà\nhop"]
    {
        assert!(read(text).remarks.0.is_empty(), "{text:?}: {:?}", read(text).remarks);
    }
}
