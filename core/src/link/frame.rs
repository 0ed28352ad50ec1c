//! Messages on the wire: a mark, the protocol's version, a number, the message and a checksum,
//! in COBS between two zero bytes. This much is the same in every version.

use crc::Crc;
use serde::{Deserialize, Serialize};

/// The version of the messages inside frames.
pub const PROTOCOL_VERSION: u8 = 1;

/// The longest frame on the wire, with its two zeros.
pub const MAX_FRAME_BYTES: usize = 512;

const HEAD_BYTES: usize = 5;
const CHECKSUM_BYTES: usize = 4;

static CRC: Crc<u32> = Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// The usual CRC-32, as in zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// Which way a frame goes. The marks differ so that a port which echoes cannot confuse them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// A request.
    ToBoard,
    /// A reply.
    ToHost,
}

impl Heading {
    fn mark(self) -> [u8; 2] {
        match self {
            Self::ToBoard => *b"G?",
            Self::ToHost => *b"G!",
        }
    }
}

/// A frame that has passed its checksum.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The version of the protocol that its sender speaks.
    pub version: u8,
    /// Chosen by the host. A reply has the number of its request.
    pub number: u16,
    body: &'a [u8],
}

impl<'a> Frame<'a> {
    /// Decodes, where they lie, the bytes that came between two zeros.
    pub fn decode(bytes: &'a mut [u8], heading: Heading) -> Option<Self> {
        let length = cobs::decode_in_place(bytes).ok()?;
        let (checked, sum) = bytes.get(..length)?.split_last_chunk()?;
        let (&[m0, m1, version, n0, n1], body) = checked.split_first_chunk()?;
        let is_sound = [m0, m1] == heading.mark() && checksum(checked) == u32::from_le_bytes(*sum);
        is_sound.then_some(Self { version, number: u16::from_le_bytes([n0, n1]), body })
    }

    /// The message, if it is exactly one that this version knows.
    pub fn message<M: Deserialize<'a>>(&self) -> Option<M> {
        let (message, rest) = postcard::take_from_bytes(self.body).ok()?;
        (self.version == PROTOCOL_VERSION && rest.is_empty()).then_some(message)
    }

    /// Puts a frame of `message` in `wire`. Gives its length, or `None` if it is too long.
    pub fn encode(
        heading: Heading,
        number: u16,
        message: &impl Serialize,
        wire: &mut [u8; MAX_FRAME_BYTES],
    ) -> Option<usize> {
        let mut plain = [0; MAX_FRAME_BYTES];
        let ([m0, m1], [n0, n1]) = (heading.mark(), number.to_le_bytes());
        plain[..HEAD_BYTES].copy_from_slice(&[m0, m1, PROTOCOL_VERSION, n0, n1]);
        let body = &mut plain[HEAD_BYTES..MAX_FRAME_BYTES - CHECKSUM_BYTES];
        let end = HEAD_BYTES + postcard::to_slice(message, body).ok()?.len();
        let sum = checksum(&plain[..end]);
        plain[end..][..CHECKSUM_BYTES].copy_from_slice(&sum.to_le_bytes());

        // The first zero ends whatever a stray program has left unfinished.
        wire[0] = 0;
        let between = &mut wire[1..MAX_FRAME_BYTES - 1];
        let length = cobs::try_encode(&plain[..end + CHECKSUM_BYTES], between).ok()?;
        wire[length + 1] = 0;
        Some(length + 2)
    }
}
