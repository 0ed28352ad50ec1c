//! Reads the core's own source, so that no string can be forgotten. Whether each fits its box
//! is checked by [`Rig`] wherever a test shows it.

use std::{
    fs,
    path::{Path, PathBuf},
    string::String,
    vec::Vec,
};

use crate::display::font::Glyph;

/// Names, which read the same in both languages.
const UNTRANSLATED: [&str; 7] =
    ["", "Darwin", "English", "Tiếng Việt", "Caro", "Xonix", "Battle City"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with("test"))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { [path].into() })
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
        .collect()
}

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

/// The English and the Vietnamese of every `Text` outside tests and comments.
fn every_text() -> Vec<(String, String)> {
    let mut texts = Vec::new();
    for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let source = fs::read_to_string(path).unwrap();
        let lines = source.lines().take_while(|line| *line != "mod tests {");
        let code = lines
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n");
        for call in
            ["Text::new(", "Text::plain("].iter().flat_map(|start| code.split(start).skip(1))
        {
            let literals = literals(call);
            texts.extend(literals.first().cloned().zip(literals.last().cloned()));
        }
    }
    texts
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
