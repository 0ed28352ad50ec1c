//! Giving every species a name of its own.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use gridcade_core::{
    Name,
    games::survival::{Species, program::Program},
};

use super::header::tidy_name;
use crate::terminal::{self, quoted};

pub struct Entry {
    pub program: Program,
    pub file: PathBuf,
    pub in_folder: bool,
}

/// The name of a species that gives none: its file's, without the ending.
pub fn of_file(path: &Path) -> Name {
    let stem = clean(path.file_stem());
    fitted(if stem.is_empty() { "Species" } else { &stem }, "")
}

/// Adds its file's name to each species of a folder that shares its own. Any other two of one
/// name are refused.
pub fn tell_apart(entries: &mut [Entry], others: &[&dyn Species]) -> Result<()> {
    let given: Vec<Name> = entries.iter().map(|entry| entry.program.name.clone()).collect();
    // `ann.txt` and `ann.darwin` need their endings too, and `ann/s.txt` and `binh/s.txt` their folders.
    for part_of_path in [Path::file_stem, Path::file_name, folder_name] {
        let clashes: Vec<bool> =
            (0..entries.len()).map(|index| namesake(index, entries, others).is_some()).collect();
        for ((entry, name), clashes) in entries.iter_mut().zip(&given).zip(clashes) {
            if clashes && entry.in_folder {
                let addition = clean(part_of_path(&entry.file));
                let addition = &addition[..addition.floor_char_boundary(Name::MAX_BYTES - 16)];
                entry.program.name = fitted(name, &format!(" ({addition})"));
            }
        }
    }
    for (index, Entry { program, file, .. }) in entries.iter().enumerate() {
        let (file, name) = (file.display(), quoted(&given[index]));
        if let Some(other) = namesake(index, entries, others) {
            bail!(
                "{file}: {other} is also called {name}; give one another name with a line `name: ...`"
            );
        } else if program.name != given[index] {
            let new = quoted(&program.name);
            terminal::note(format_args!(
                "{file}: another species is called {name}, so this is {new}"
            ));
        }
    }
    Ok(())
}

/// Who else has the name of the entry at `index`.
fn namesake(index: usize, entries: &[Entry], others: &[&dyn Species]) -> Option<String> {
    let name = entries[index].program.name.to_lowercase();
    if others.iter().any(|other| other.species_name().to_lowercase() == name) {
        return Some("a built-in species".into());
    }
    let is_namesake = |&(other, entry): &(usize, &Entry)| {
        other != index && entry.program.name.to_lowercase() == name
    };
    let (_, other) = entries.iter().enumerate().find(is_namesake)?;
    Some(format!("the species in {}", other.file.display()))
}

fn folder_name(file: &Path) -> Option<&OsStr> {
    file.parent()?.file_name()
}

fn clean(part_of_path: Option<&OsStr>) -> String {
    tidy_name(&part_of_path.unwrap_or_default().to_string_lossy().replace(char::is_control, " "))
}

/// As much of `start` as leaves room for `end`.
fn fitted(start: &str, end: &str) -> Name {
    let start = &start[..start.floor_char_boundary(Name::MAX_BYTES - end.len())];
    Name::new(&format!("{}{end}", start.trim_end())).unwrap_or_default()
}
