//! A serial port for the emulated board, since Node.js cannot make a pseudo-terminal.

use std::{
    io::{self, ErrorKind, Read, Write},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use serialport::{SerialPort, TTYPort};

/// Prints the port's path on a line, then carries bytes both ways until standard input ends.
pub fn relay() -> Result<()> {
    // The far end stays open here too, so that programs can come and go.
    let (mut near, far) = TTYPort::pair()?;
    near.set_timeout(Duration::from_secs(3600))?;
    println!("{}", far.name().context("the pseudo-terminal has no name")?);
    let from_port = near.try_clone_native()?;
    thread::spawn(|| carry(from_port, io::stdout()));
    Ok(carry(io::stdin(), near)?)
}

fn carry(mut from: impl Read, mut to: impl Write) -> io::Result<()> {
    let mut buffer = [0; 4096];
    loop {
        match from.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(count) => to.write_all(&buffer[..count]).and_then(|()| to.flush())?,
            Err(error) if error.kind() == ErrorKind::TimedOut => {}
            Err(error) => return Err(error),
        }
    }
}
