use std::{collections::HashMap, string::String, vec::Vec};

use super::*;

fn picture(character: char) -> Vec<String> {
    let row = |bits: &u8| (0..5).map(|x| if bits >> x & 1 == 1 { '#' } else { '.' }).collect();
    Glyph::of(character).unwrap().bitmap().iter().map(row).collect()
}

#[test]
fn a_letter_carries_two_marks_that_do_not_touch() {
    #[rustfmt::skip]
    assert_eq!(picture('ế'), [
        ".....",
        "...#.",
        "..#..",
        ".....",
        "..#..",
        ".#.#.",
        ".....",
        ".###.",
        "#...#",
        "#####",
        "#....",
        ".####",
        ".....",
        ".....",
    ]);
}

#[test]
fn no_two_letters_look_alike() {
    let mut seen = HashMap::new();
    for character in (' '..='~').chain(vowel::SPELLINGS.chars()).chain(['đ', 'Đ']) {
        let other = seen.insert(picture(character), character).unwrap_or(character);
        assert_eq!(other, character);
    }
}

#[test]
fn a_letter_and_its_combining_marks_make_the_composed_letter_in_either_order() {
    for (spelt, composed) in [
        ("e\u{302}\u{301}", 'ế'),
        ("e\u{323}\u{302}", 'ệ'),
        ("ê\u{323}", 'ệ'),
        ("U\u{31b}\u{303}", 'Ữ'),
        ("a\u{306}\u{309}", 'ẳ'),
        ("y\u{300}", 'ỳ'),
    ] {
        let mut parts = spelt.chars();
        let letter = Glyph::of(parts.next().unwrap()).unwrap();
        assert_eq!(parts.try_fold(letter, Glyph::with_mark), Glyph::of(composed), "{composed}");
    }
}

#[test]
fn a_mark_that_vietnamese_does_not_put_on_a_letter_is_not_merged() {
    assert_eq!(Glyph::of('n').unwrap().with_mark('\u{303}'), None);
    assert_eq!(Glyph::of('i').unwrap().with_mark('\u{302}'), None);
}

#[test]
fn capitals_are_unicodes() {
    for letter in (' '..='~').chain(vowel::SPELLINGS.chars()).chain("đĐ★語".chars()) {
        assert_eq!(Some(capital(letter)), letter.to_uppercase().next());
    }
}
