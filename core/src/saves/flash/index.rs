//! Where each item's newest record lies, so that a look-up reads nothing else.

use heapless::Vec;

use super::{
    record::{Envelope, StoredKey},
    region::{Place, SECTORS},
};
use crate::saves::SaveError;

/// How many keys the store can tell apart, removed ones included.
pub(super) const MAX_KEYS: usize = 96;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub key: StoredKey,
    pub sequence: u32,
    sector: u8,
    offset: u16,
    size: u16,
    pub removed: bool,
}

impl Entry {
    pub fn new(envelope: Envelope, place: Place, size: usize) -> Self {
        let Envelope { key, sequence, removed, .. } = envelope;
        let Place { sector, offset } = place;
        Self { key, sequence, sector, offset, size: size as u16, removed }
    }

    pub fn place(&self) -> Place {
        Place { sector: self.sector, offset: self.offset }
    }

    /// The bytes that the record takes in flash.
    pub fn size(&self) -> usize {
        self.size.into()
    }
}

/// The live records, in order of key.
pub(super) struct Index(Vec<Entry, MAX_KEYS>);

impl Index {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn get(&self, key: StoredKey) -> Option<Entry> {
        self.position(key).ok().map(|position| self.0[position])
    }

    /// Takes `entry` unless a newer one is known.
    pub fn offer(&mut self, entry: Entry) -> Result<(), SaveError> {
        match self.position(entry.key) {
            Ok(known) if self.0[known].sequence > entry.sequence => {}
            Ok(known) => self.0[known] = entry,
            Err(gap) => self.0.insert(gap, entry).map_err(|_| SaveError::Full)?,
        }
        Ok(())
    }

    pub fn live_bytes_by_sector(&self) -> [u16; SECTORS] {
        let mut bytes = [0; SECTORS];
        for entry in &self.0 {
            bytes[usize::from(entry.sector)] += entry.size;
        }
        bytes
    }

    pub fn live_bytes(&self) -> usize {
        self.0.iter().map(Entry::size).sum()
    }

    fn position(&self, key: StoredKey) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |entry| entry.key)
    }
}
