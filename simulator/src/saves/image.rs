//! The bytes of a save file, which are those of a board's flash.

use std::path::Path;

use anyhow::{Result, ensure};
use gridcade_core::saves::{FlashStore, IMAGE_BYTES, MemoryFlash};

use crate::files::{MEBIBYTE, read_bytes};

const ERASED: u8 = 0xff;

pub(crate) type ImageStore = FlashStore<MemoryFlash<Vec<u8>>>;

/// A store on `bytes`. What they lack of a whole image reads as erased.
pub(crate) fn store_on(mut bytes: Vec<u8>) -> Box<ImageStore> {
    bytes.resize(IMAGE_BYTES, ERASED);
    Box::new(FlashStore::new(MemoryFlash::new(bytes), 0))
}

pub(crate) fn bytes_of(store: &ImageStore) -> &[u8] {
    store.flash().map_or(&[], MemoryFlash::bytes)
}

/// A save file as it was read.
pub(crate) struct Image {
    pub store: Box<ImageStore>,
    /// It was cut short, or some of it fails its checksums. The store has what is still whole.
    pub is_damaged: bool,
}

impl Image {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::parse(read_bytes(path, MEBIBYTE)?, path)
    }

    /// Takes anything of an image's size, as a board would, and the start of an image.
    pub(super) fn parse(bytes: Vec<u8>, path: &Path) -> Result<Self> {
        let length = bytes.len();
        let mut store = store_on(bytes);
        let is_cut_short = (1..IMAGE_BYTES).contains(&length);
        ensure!(
            length <= IMAGE_BYTES && (!is_cut_short || store.has_records()?),
            "{} is not a gridcade save file, which has {IMAGE_BYTES} bytes where this has \
             {length}; it was left as it is, so name another file",
            path.display()
        );
        let is_damaged = is_cut_short || store.damaged_sectors()? > 0;
        Ok(Self { store, is_damaged })
    }
}
