//! What can be asked of a board, in whole items and pictures.

use std::time::Duration;

use anyhow::{Result, ensure};
use gridcade_core::{
    link::protocol::{CHUNK_BYTES, Label, PIXELS, Reply, Request, decode_pixels},
    saves::{FORMAT_VERSION, StoredItem, StoredKey},
};

use super::wire::{Wire, nonsense};

/// An item on the board.
pub(super) struct Listing {
    pub label: Label,
    /// Only a map or a species that the board can use has one.
    pub name: Option<String>,
}

pub(super) struct Board {
    wire: Wire,
    firmware_version: String,
}

impl Board {
    pub(super) fn connect(path: String, timeout: Duration) -> Result<Self> {
        let mut wire = Wire::open(path, timeout)?;
        let Reply::Hello(version) = wire.ask(Request::Hello)? else { return Err(nonsense()) };
        Ok(Self { firmware_version: version.into(), wire })
    }

    pub(super) fn description(&self) -> String {
        format!("gridcade {} on {}", self.firmware_version, self.wire.path())
    }

    /// The item with the lowest key from `first` up. [`Self::download`] can then get its bytes.
    pub(super) fn fetch(&mut self, first: StoredKey) -> Result<Option<Listing>> {
        match self.wire.ask(Request::Fetch(first.0))? {
            Reply::Item(label, name) if label.key >= first.0 => {
                Ok(Some(Listing { label, name: name.map(String::from) }))
            }
            Reply::Done => Ok(None),
            _ => Err(nonsense()),
        }
    }

    /// The bytes of the item that was last fetched.
    pub(super) fn download(&mut self, label: Label) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < label.length.into() {
            match self.wire.ask(Request::ReadTray(bytes.len() as u16))? {
                Reply::Bytes(part) if !part.is_empty() => bytes.extend(part),
                _ => return Err(nonsense()),
            }
        }
        ensure!(label.fits(&bytes), "an item changed on its way from the board; try again");
        Ok(bytes)
    }

    pub(super) fn put(&mut self, key: StoredKey, bytes: &[u8]) -> Result<()> {
        let label = self.upload(StoredItem { key, version: FORMAT_VERSION, bytes })?;
        self.wire.tell(Request::Put(label))
    }

    pub(super) fn remove(&mut self, key: StoredKey) -> Result<()> {
        self.wire.tell(Request::Remove(key.0))
    }

    /// Makes `items` all that the board has, or changes nothing.
    pub(super) fn restore<'a>(
        &mut self,
        items: impl Iterator<Item = StoredItem<'a>>,
    ) -> Result<()> {
        self.wire.tell(Request::BeginRestore)?;
        let mut count = 0;
        for item in items {
            let label = self.upload(item)?;
            self.wire.tell(Request::Stage(label))?;
            count += 1;
        }
        self.wire.tell(Request::FinishRestore(count))
    }

    /// The screen, row after row, as RGB565.
    pub(super) fn screenshot(&mut self) -> Result<Vec<u16>> {
        let (mut picture, mut next) = (vec![0; PIXELS], 0);
        while next < PIXELS {
            let Reply::Bytes(runs) = self.wire.ask(Request::Pixels(next as u16))? else {
                return Err(nonsense());
            };
            let after = decode_pixels(runs, &mut picture, next);
            next = after.filter(|&after| after > next).ok_or_else(nonsense)?;
        }
        Ok(picture)
    }

    fn upload(&mut self, item: StoredItem<'_>) -> Result<Label> {
        for (index, part) in item.bytes.chunks(CHUNK_BYTES).enumerate() {
            self.wire.tell(Request::FillTray((index * CHUNK_BYTES) as u16, part))?;
        }
        Ok(Label::new(item.key.0, item.version, item.bytes))
    }
}
