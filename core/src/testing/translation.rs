//! Every string is translated, has all its glyphs, and fits its box.

use std::{collections::BTreeSet, string::String, vec::Vec};

use super::{sources::sources, transcript::shown_by_the_tests};
use crate::display::font::Glyph;

/// Names, which read the same in both languages.
const UNTRANSLATED: [&str; 8] =
    ["", "Darwin", "Menu", "English", "Tiếng Việt", "Caro", "Xonix", "Battle City"];

/// Nothing; the start of a user's name; and why a file is refused, which the command line tells.
const NEVER_DRAWN: [&str; 7] = [
    "",
    "My map",
    "this game takes no files",
    "this map cannot be played",
    "this is not a species",
    "the console has room for 8 species from files",
    "another species has this name; give it one of its own",
];

/// The string literals that `arguments` starts with.
fn literals(mut arguments: &str) -> Vec<String> {
    let mut found = Vec::new();
    while let Some(quoted) = arguments.trim_start_matches([',', ' ', '\n']).strip_prefix('"') {
        let (mut letters, mut literal) = (quoted.chars(), String::new());
        loop {
            match letters.next().unwrap() {
                '"' => break,
                '\\' => match letters.next().unwrap() {
                    '\n' => letters = letters.as_str().trim_start().chars(),
                    'n' => literal.push('\n'),
                    escaped => literal.push(escaped),
                },
                letter => literal.push(letter),
            }
        }
        found.push(literal);
        arguments = letters.as_str();
    }
    found
}

/// The literals that each call of `function` begins with.
fn calls_of(function: &str) -> Vec<Vec<String>> {
    let calls = |code: &str| code.split(function).skip(1).map(literals).collect::<Vec<_>>();
    sources().iter().flat_map(|source| calls(&source.code)).collect()
}

/// The English and the Vietnamese of every `Text`.
fn every_text() -> Vec<(String, String)> {
    let calls = [calls_of("Text::new("), calls_of("Text::plain(")].concat();
    let both = |call: &Vec<String>| call.first().cloned().zip(call.last().cloned());
    calls.iter().map(|call| both(call).expect("a Text is made of literals, to be found")).collect()
}

#[test]
fn every_text_is_translated() {
    let texts = every_text();
    assert!(texts.contains(&("New game".into(), "Ván mới".into())), "the search is broken");
    let same = texts.iter().filter(|(english, vietnamese)| english == vietnamese);
    let untranslated: Vec<_> =
        same.filter(|(words, _)| !UNTRANSLATED.contains(&words.as_str())).collect();
    assert!(untranslated.is_empty(), "{untranslated:?}");
}

#[test]
fn the_font_has_every_letter_of_every_text() {
    for words in every_text().into_iter().flat_map(<[String; 2]>::from) {
        let missing = words.chars().find(|&letter| letter != '\n' && Glyph::of(letter).is_none());
        assert_eq!(missing, None, "in {words:?}");
    }
}

#[test]
fn no_text_is_written_twice() {
    let mut seen = BTreeSet::new();
    let texts = every_text().into_iter().filter(|(english, _)| !english.is_empty());
    let repeats: Vec<_> = texts.filter(|text| !seen.insert(text.clone())).collect();
    assert!(repeats.is_empty(), "share these, as ui::words does: {repeats:?}");
}

#[test]
fn no_word_is_drawn_but_through_a_text() {
    // The logo, seconds and times.
    const THE_SAME_IN_BOTH: [&str; 4] = ["grid", "cade", "s", "x"];
    let formats = calls_of("format_args!(").concat();
    assert!(formats.len() > 50, "the search is broken");
    for format in formats {
        let fixed = format.split(['{', '}']).step_by(2);
        let mut words = fixed.flat_map(|part| part.split(|c: char| !c.is_alphabetic()));
        assert!(words.all(|word| word.is_empty() || THE_SAME_IN_BOTH.contains(&word)), "{format}");
    }
}

/// A [`Rig`](super::Rig) fails on any text that does not fit, so it is enough that one shows it.
#[test]
fn every_text_is_shown_whole_by_some_test() {
    let shown = shown_by_the_tests();
    let texts =
        every_text().into_iter().filter(|(english, _)| !NEVER_DRAWN.contains(&english.as_str()));
    let unseen: Vec<_> =
        texts.flat_map(<[String; 2]>::from).filter(|words| !is_among(words, &shown)).collect();
    assert!(unseen.is_empty(), "no test of a screen shows these: {unseen:#?}");
}

fn is_among(words: &str, lines: &BTreeSet<String>) -> bool {
    const SHORTEST_WRAPPED_LINE: usize = 16;
    let is_wrapped_at = |(at, gap): (usize, &str)| {
        (at >= SHORTEST_WRAPPED_LINE || gap == "\n")
            && lines.contains(&words[..at])
            && is_among(&words[at + 1..], lines)
    };
    lines.contains(words) || words.match_indices([' ', '\n']).any(is_wrapped_at)
}
