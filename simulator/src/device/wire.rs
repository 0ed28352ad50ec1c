//! One request, one reply.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridcade_core::link::protocol::{
    Frame, Heading, MAX_FRAME_BYTES, PROTOCOL_VERSION, Refusal, Reply, Request,
};
use serialport::SerialPort;

use super::port;

/// How long one read or write of the port may wait.
const PATIENCE: Duration = Duration::from_millis(100);

/// A board that is still starting may miss a greeting.
const GREETING_INTERVAL: Duration = Duration::from_secs(2);

pub(super) struct Wire {
    port: Box<dyn SerialPort>,
    path: String,
    timeout: Duration,
    /// Of the last request. It starts anywhere, so that a reply to an earlier program is not ours.
    number: u16,
    received: Vec<u8>,
    /// The reply to the last request, still in COBS.
    reply: Vec<u8>,
}

impl Wire {
    pub(super) fn open(path: String, timeout: Duration) -> Result<Self> {
        let (port, number) = (port::open(&path, PATIENCE)?, RandomState::new().hash_one(0) as u16);
        Ok(Self { port, path, timeout, number, received: Vec::new(), reply: Vec::new() })
    }

    pub(super) fn path(&self) -> &str {
        &self.path
    }

    /// The board's reply. A refusal is an error.
    pub(super) fn ask(&mut self, request: Request<'_>) -> Result<Reply<'_>> {
        self.number = self.number.wrapping_add(1);
        let mut frame = [0; MAX_FRAME_BYTES];
        let length = Frame::encode(Heading::ToBoard, self.number, &request, &mut frame)
            .context("the request is too long for a frame")?;
        let is_greeting = request == Request::Hello;
        let answered = self.exchange(&frame[..length], is_greeting);
        let (path, seconds) = (&self.path, self.timeout.as_secs());
        if !answered.with_context(|| format!("lost the board on {path}; check its cable"))? {
            let cure = if is_greeting { "is it a board that runs gridcade?" } else { "try again" };
            bail!("{path} gave no answer in {seconds} s; {cure}");
        }

        let frame = Frame::decode(&mut self.reply, Heading::ToHost).ok_or_else(nonsense)?;
        let older = if frame.version > PROTOCOL_VERSION { "this program" } else { "its firmware" };
        ensure!(
            frame.version == PROTOCOL_VERSION,
            "the board speaks version {} of the link, and this program version \
             {PROTOCOL_VERSION}; update {older}",
            frame.version
        );
        match frame.message().ok_or_else(nonsense)? {
            Reply::Refused(refusal) => bail!(explain(refusal)),
            reply => Ok(reply),
        }
    }

    /// For a request that has nothing to say but that it is done.
    pub(super) fn tell(&mut self, request: Request<'_>) -> Result<()> {
        (self.ask(request)? == Reply::Done).then_some(()).ok_or_else(nonsense)
    }

    /// Whether the reply came in time.
    fn exchange(&mut self, frame: &[u8], repeats: bool) -> io::Result<bool> {
        let start = Instant::now();
        let (mut unsent, mut sent_at) = (frame, start);
        while start.elapsed() < self.timeout {
            if repeats && unsent.is_empty() && sent_at.elapsed() > GREETING_INTERVAL {
                (unsent, sent_at) = (frame, Instant::now());
            }
            if !unsent.is_empty() {
                unsent = &unsent[moved(self.port.write(unsent))?..];
            }
            let mut bytes = [0; 2 * MAX_FRAME_BYTES];
            let count = moved(self.port.read(&mut bytes))?;
            if bytes[..count].iter().any(|&byte| self.completes_reply(byte)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn completes_reply(&mut self, byte: u8) -> bool {
        if byte != 0 {
            if self.received.len() < MAX_FRAME_BYTES {
                self.received.push(byte);
            }
            return false;
        }
        self.reply = std::mem::take(&mut self.received);
        Frame::decode(&mut self.reply.clone(), Heading::ToHost)
            .is_some_and(|frame| frame.number == self.number)
    }
}

/// How many bytes a read or a write moved. Waiting in vain is no error.
fn moved(result: io::Result<usize>) -> io::Result<usize> {
    use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
    match result {
        Err(error) if matches!(error.kind(), TimedOut | WouldBlock | Interrupted) => Ok(0),
        result => result,
    }
}

pub(super) fn nonsense() -> anyhow::Error {
    anyhow!("the board's answer makes no sense; flash it with this version's firmware")
}

fn explain(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NotUnderstood => "the board does not know this request; update its firmware",
        Refusal::Interrupted => "the transfer was interrupted, and nothing was changed; try again",
        Refusal::Invalid => {
            "no game on the board accepts it, and nothing was changed; flash the board with this \
             version's firmware"
        }
        Refusal::Full => {
            "the board has no room left, and nothing was changed; remove a map or a species"
        }
        Refusal::Newer => {
            "the board keeps this for a newer version of gridcade, and nothing was changed; \
             update its firmware"
        }
        Refusal::Storage => "the board's flash failed; restart the board and try again",
    }
}
