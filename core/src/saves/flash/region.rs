//! The store's part of the flash chip. Each sector is a sequential-storage queue of one page.

use embassy_futures::block_on;
use embedded_storage::nor_flash::{ErrorType, NorFlash};
use embedded_storage_async::nor_flash as asynchronous;
use sequential_storage::{
    cache::Cache,
    queue::{QueueConfig, QueueStorage},
};

use crate::saves::SaveError;

pub(super) const SECTOR_BYTES: usize = 4096;
pub(super) const SECTORS: usize = 32;

/// Where records may lie in a sector: between sequential-storage's two marker bytes.
pub(super) const FIRST_OFFSET: usize = 1;
pub(super) const END_OFFSET: usize = SECTOR_BYTES - 1;

pub(super) const ERASED: u8 = 0xff;

/// The size of the flash region that holds the saves, on every board, and of a save file.
pub const IMAGE_BYTES: usize = SECTORS * SECTOR_BYTES;

/// Where a record starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub sector: u8,
    pub offset: u16,
}

impl Place {
    pub fn new(sector: u8, offset: usize) -> Self {
        Self { sector, offset: offset as u16 }
    }

    pub fn after(self, bytes: usize) -> Self {
        Self::new(self.sector, usize::from(self.offset) + bytes)
    }
}

pub(super) struct Region<F> {
    pub flash: Option<F>,
    pub start: u32,
}

impl<F: NorFlash> Region<F> {
    pub fn read(&mut self, place: Place, bytes: &mut [u8]) -> Result<(), SaveError> {
        let address = self.address(place.sector) + u32::from(place.offset);
        self.flash()?.read(address, bytes).map_err(|_| SaveError::Device)
    }

    /// Whether the flash at `place` is `bytes`.
    pub fn holds(&mut self, mut place: Place, bytes: &[u8]) -> Result<bool, SaveError> {
        let mut stored = [0; 64];
        for expected in bytes.chunks(stored.len()) {
            let stored = &mut stored[..expected.len()];
            self.read(place, stored)?;
            if stored != expected {
                return Ok(false);
            }
            place = place.after(expected.len());
        }
        Ok(true)
    }

    pub fn erase(&mut self, sector: u8) -> Result<(), SaveError> {
        let start = self.address(sector);
        self.flash()?.erase(start, start + SECTOR_BYTES as u32).map_err(|_| SaveError::Device)
    }

    /// Adds a record of `contents` after the last one in `sector`, which must have room.
    pub fn push(&mut self, sector: u8, contents: &[u8]) -> Result<(), SaveError> {
        let start = self.address(sector);
        let config = QueueConfig::try_new(start..start + SECTOR_BYTES as u32)
            .map_err(|_| SaveError::Device)?;
        let mut queue = QueueStorage::new(Blocking(self.flash()?), config, Cache::new_uncached());
        block_on(queue.push(contents, false)).map_err(|_| SaveError::Device)
    }

    fn address(&self, sector: u8) -> u32 {
        self.start + u32::from(sector) * SECTOR_BYTES as u32
    }

    fn flash(&mut self) -> Result<&mut F, SaveError> {
        const {
            assert!(F::READ_SIZE == 1 && F::WRITE_SIZE == 1, "the flash must take single bytes");
            assert!(SECTOR_BYTES.is_multiple_of(F::ERASE_SIZE), "the flash must erase by 4 KiB");
        }
        self.flash.as_mut().ok_or(SaveError::Device)
    }
}

/// A blocking flash driver behind the async traits that sequential-storage asks for.
pub(super) struct Blocking<'a, F>(pub &'a mut F);

impl<F: NorFlash> ErrorType for Blocking<'_, F> {
    type Error = F::Error;
}

impl<F: NorFlash> asynchronous::ReadNorFlash for Blocking<'_, F> {
    const READ_SIZE: usize = 1;

    async fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        self.0.read(address, bytes)
    }

    fn capacity(&self) -> usize {
        self.0.capacity()
    }
}

impl<F: NorFlash> asynchronous::NorFlash for Blocking<'_, F> {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), F::Error> {
        self.0.erase(from, to)
    }

    async fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), F::Error> {
        self.0.write(address, bytes)
    }
}
