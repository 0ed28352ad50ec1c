use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

use super::region::{ERASED, SECTOR_BYTES};

/// Bytes in RAM that behave as NOR flash does, for desktops and tests. Erased flash is all 0xff.
#[derive(Clone, Debug)]
pub struct MemoryFlash<B>(B);

impl<B: AsRef<[u8]> + AsMut<[u8]>> MemoryFlash<B> {
    /// Flash that holds `bytes`: an array, a vector or a borrowed slice.
    pub const fn new(bytes: B) -> Self {
        Self(bytes)
    }

    /// All that it holds.
    pub fn bytes(&self) -> &[u8] {
        self.0.as_ref()
    }

    fn span(&mut self, address: u32, length: usize) -> Result<&mut [u8], NorFlashErrorKind> {
        let rest = self.0.as_mut().get_mut(address as usize..);
        rest.and_then(|rest| rest.get_mut(..length)).ok_or(NorFlashErrorKind::OutOfBounds)
    }
}

impl<B> ErrorType for MemoryFlash<B> {
    type Error = NorFlashErrorKind;
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> ReadNorFlash for MemoryFlash<B> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(self.span(address, bytes.len())?);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes().len()
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> NorFlash for MemoryFlash<B> {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        embedded_storage::nor_flash::check_erase(self, from, to)?;
        self.span(from, (to - from) as usize)?.fill(ERASED);
        Ok(())
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        for (cell, byte) in self.span(address, bytes.len())?.iter_mut().zip(bytes) {
            *cell &= byte;
        }
        Ok(())
    }
}
