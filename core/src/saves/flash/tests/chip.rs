//! A flash chip that is strict, keeps a list of what was done to it, and can be cut short.

use std::{vec, vec::Vec};

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

use super::super::region::{ERASED, IMAGE_BYTES, SECTOR_BYTES, SECTORS};
use crate::Random;

/// One write or erase, as the bytes that it leaves when it is done.
#[derive(Clone, Debug)]
pub struct Step {
    pub address: usize,
    pub result: Vec<u8>,
    pub is_erase: bool,
}

/// What a cut leaves of a step.
#[derive(Clone, Copy, Debug)]
pub enum Cut {
    /// The bytes before the cut are done, and the others untouched.
    BetweenBytes,
    /// The same, but the byte at the cut has some of its bits changed.
    WithinByte,
    /// The chip works on all bytes at once, and each bit is done with the odds of the share of
    /// the time that has passed.
    Everywhere,
}

impl Step {
    pub fn finish(&self, image: &mut [u8]) {
        image[self.address..][..self.result.len()].copy_from_slice(&self.result);
    }

    pub fn cut(&self, image: &mut [u8], at: usize, cut: Cut, random: &mut Random) {
        let cells = &mut image[self.address..][..self.result.len()];
        let change = |cell: &mut u8, result: u8, bits: u8| *cell ^= (*cell ^ result) & bits;
        match cut {
            Cut::BetweenBytes => cells[..at].copy_from_slice(&self.result[..at]),
            Cut::WithinByte => {
                cells[..at].copy_from_slice(&self.result[..at]);
                change(&mut cells[at], self.result[at], random.below(256) as u8);
            }
            Cut::Everywhere => {
                let length = cells.len() as u32;
                let pairs = cells.iter_mut().zip(&self.result);
                for (cell, &result) in pairs.filter(|(cell, result)| **cell != **result) {
                    let mut done = |bit: u8| u8::from(random.below(length) <= at as u32) << bit;
                    change(cell, result, (0..8).map(&mut done).sum());
                }
            }
        }
    }
}

#[derive(Clone)]
pub struct Chip {
    pub image: Vec<u8>,
    pub steps: Vec<Step>,
    pub erases: [u32; SECTORS],
    pub bytes_read: usize,
    /// A sector whose lowest bits can no longer be programmed.
    pub worn_sector: Option<usize>,
}

impl Chip {
    pub fn blank() -> Self {
        Self::holding(vec![ERASED; IMAGE_BYTES])
    }

    pub fn holding(image: Vec<u8>) -> Self {
        Self { image, steps: Vec::new(), erases: [0; SECTORS], bytes_read: 0, worn_sector: None }
    }

    fn take(&mut self, step: Step) {
        step.finish(&mut self.image);
        self.steps.push(step);
    }
}

impl ErrorType for Chip {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Chip {
    const READ_SIZE: usize = 1;

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.image[address as usize..][..bytes.len()]);
        self.bytes_read += bytes.len();
        Ok(())
    }

    fn capacity(&self) -> usize {
        IMAGE_BYTES
    }
}

impl NorFlash for Chip {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR_BYTES;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        let address = from as usize;
        assert_eq!((address % SECTOR_BYTES, (to - from) as usize), (0, SECTOR_BYTES));
        self.erases[address / SECTOR_BYTES] += 1;
        self.take(Step { address, result: vec![ERASED; SECTOR_BYTES], is_erase: true });
        Ok(())
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        let address = address as usize;
        let is_erased = self.image[address..][..bytes.len()].iter().all(|&cell| cell == ERASED);
        assert!(is_erased, "programming unerased flash at {address:#x}");
        let stuck = u8::from(self.worn_sector == Some(address / SECTOR_BYTES));
        let result = bytes.iter().map(|byte| byte | stuck).collect();
        self.take(Step { address, result, is_erase: false });
        Ok(())
    }
}
