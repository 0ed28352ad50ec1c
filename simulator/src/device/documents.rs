//! The maps and species on a board: `device list`, `put`, `get` and `remove`.

use std::{fmt, io::Write, path::Path};

use anyhow::{Context, Result, bail};
use gridcade_core::{
    games::Games,
    saves::{DOCUMENT_SLOTS, FORMAT_VERSION, Key, Owner, Slot, StoredKey},
};
use unicode_normalization::UnicodeNormalization;

use super::board::Board;
use crate::{
    documents::{MAPS_OWNER, SPECIES_OWNER},
    files::{MEBIBYTE, read_text, write_whole},
    maps, survival,
    terminal::{note, printable, quoted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Map,
    Species,
}

impl Kind {
    const ALL: [Self; 2] = [Self::Map, Self::Species];

    fn owner(self) -> Owner {
        match self {
            Self::Map => MAPS_OWNER,
            Self::Species => SPECIES_OWNER,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Species => "species",
        }
    }
}

/// One of the board's eight places for a kind of document. Shown as `map:1` to `map:8`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    kind: Kind,
    slot: u8,
}

impl Place {
    fn key(self) -> StoredKey {
        let key = Key { owner: self.kind.owner(), slot: Slot::Document(self.slot) };
        StoredKey::of(key).expect("slots are counted up to DOCUMENT_SLOTS")
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{}:{}", self.kind.word(), self.slot + 1))
    }
}

struct Stored {
    place: Place,
    /// Or why the board cannot use it.
    name: Result<String, &'static str>,
}

impl Stored {
    fn is_called(&self, wanted: &str) -> bool {
        let folded = |name: &str| name.trim().to_lowercase().nfc().collect::<String>();
        self.name.as_ref().is_ok_and(|name| folded(name) == folded(wanted))
    }

    fn shown_name(&self) -> &str {
        self.name.as_deref().unwrap_or_else(|&why| why)
    }
}

/// A user's file, in the form that the board keeps.
pub(super) struct Document {
    kind: Kind,
    name: String,
    bytes: Vec<u8>,
}

impl Document {
    pub(super) fn read(file: &Path) -> Result<Self> {
        let (kind, bytes) = if maps::is_map(&read_text(file, MEBIBYTE)?) {
            (Kind::Map, maps::map_document(file)?)
        } else {
            (Kind::Species, survival::species_document(file)?)
        };
        let mut games = Box::<Games>::default();
        let game = games.list().find(|game| game.info().owner() == kind.owner());
        let name = game.and_then(|game| game.document_name(&bytes));
        let name = name.with_context(|| format!("the console cannot use {}", file.display()))?;
        Ok(Self { kind, name: name.to_string(), bytes })
    }

    /// Replaces the one of the same name, or else takes the first free place.
    pub(super) fn put(&self, board: &mut Board) -> Result<()> {
        let Self { kind, ref name, ref bytes } = *self;
        let stored = stored_on(board, &[kind])?;
        let namesake = stored.iter().find(|stored| stored.is_called(name)).map(|old| old.place);
        let free = (0..DOCUMENT_SLOTS)
            .map(|slot| Place { kind, slot })
            .find(|&place| stored.iter().all(|stored| stored.place != place));
        let Some(place) = namesake.or(free) else {
            bail!(
                "all {DOCUMENT_SLOTS} of the board's {} places are taken ({}); free one with \
                 `gridcade device remove NAME`",
                kind.word(),
                names(&stored)
            );
        };
        board.put(place.key(), bytes).with_context(|| format!("cannot put {}", quoted(name)))?;
        let instead = if namesake.is_some() { ", in place of the one of that name" } else { "" };
        note(format_args!("{} is on the board as {place}{instead}", quoted(name)));
        Ok(())
    }
}

pub(super) fn list(board: &mut Board, out: &mut impl Write) -> Result<()> {
    let stored = stored_on(board, &Kind::ALL)?;
    let nothing = if stored.is_empty() { " has no maps or species" } else { "" };
    note(format_args!("{}{nothing}", board.description()));
    for stored in stored {
        writeln!(out, "{:<11}{}", stored.place, printable(stored.shown_name()))?;
    }
    Ok(())
}

pub(super) fn get(board: &mut Board, name: &str, file: &Path) -> Result<()> {
    let Stored { place, name } = choose(board, name)?;
    if let Err(why) = name {
        bail!("the board cannot read {place} {why}; `gridcade device backup` keeps it as it is");
    }
    let listing = board.fetch(place.key())?.filter(|listing| listing.label.key == place.key().0);
    let label = listing.with_context(|| format!("{place} has just been removed"))?.label;
    let bytes = board.download(label)?;
    let text = match place.kind {
        Kind::Map => maps::map_text(&bytes),
        Kind::Species => survival::species_text(&bytes),
    };
    let text = text.with_context(|| format!("cannot read {place}; update this program"))?;
    write_whole(file, text.as_bytes())
}

pub(super) fn remove(board: &mut Board, name: &str) -> Result<()> {
    let stored = choose(board, name)?;
    let (place, name) = (stored.place, quoted(stored.shown_name()));
    board.remove(place.key()).with_context(|| format!("cannot remove {place}"))?;
    note(format_args!("removed {place}, {name}"));
    Ok(())
}

fn stored_on(board: &mut Board, kinds: &[Kind]) -> Result<Vec<Stored>> {
    let mut stored = Vec::new();
    for &kind in kinds {
        let mut first = Place { kind, slot: 0 }.key();
        while let Some(listing) = board.fetch(first)?
            && let key = StoredKey(listing.label.key)
            && let Some(Key { owner, slot: Slot::Document(slot) }) = key.as_document()
            && owner == kind.owner()
        {
            let is_newer = listing.label.version > FORMAT_VERSION;
            let why = if is_newer { "(from a newer version)" } else { "(damaged)" };
            stored.push(Stored { place: Place { kind, slot }, name: listing.name.ok_or(why) });
            first = StoredKey(key.0 + 1);
        }
    }
    Ok(stored)
}

/// The one document that `wanted` means, by its place or its name.
fn choose(board: &mut Board, wanted: &str) -> Result<Stored> {
    let mut stored = stored_on(board, &Kind::ALL)?;
    let is_at = |stored: &Stored| stored.place.to_string().eq_ignore_ascii_case(wanted);
    if let Some(index) = stored.iter().position(is_at) {
        return Ok(stored.swap_remove(index));
    }
    let all = if stored.is_empty() { "none".into() } else { names(&stored) };
    stored.retain(|stored| stored.is_called(wanted));
    let wanted = quoted(wanted);
    if stored.len() > 1 {
        let places: Vec<String> = stored.iter().map(|stored| stored.place.to_string()).collect();
        bail!("several are called {wanted}; name one by its place: {}", places.join(" or "));
    }
    stored.pop().with_context(|| format!("the board has no map or species {wanted}; it has {all}"))
}

fn names(stored: &[Stored]) -> String {
    stored.iter().map(|stored| quoted(stored.shown_name())).collect::<Vec<_>>().join(", ")
}
