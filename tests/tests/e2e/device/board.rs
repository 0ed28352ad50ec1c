//! The real console and link at the far end of a pseudo-terminal.

use std::{
    fs::File,
    io::{Read, Write},
    os::fd::{FromRawFd, IntoRawFd},
    sync::mpsc::{self, Sender, TryRecvError},
    thread::{self, JoinHandle},
    time::Duration,
};

use gridcade_core::link::{Link, Port};
use serialport::{SerialPort, TTYPort};

use crate::{saves::machine::Machine, support::Desk};

type Errand = Box<dyn FnOnce(&mut Machine, &mut Cable) + Send>;

/// A line that nothing answers on yet, and the path of its other end.
pub fn line() -> (TTYPort, File, String) {
    let (near, mut far) = TTYPort::pair().unwrap();
    // Unlike the original, a clone is not inherited by the programs that the tests run.
    let mut near = near.try_clone_native().unwrap();
    near.set_timeout(Duration::from_millis(20)).unwrap();
    far.set_exclusive(false).unwrap();
    let path = far.name().unwrap();
    // SAFETY: `into_raw_fd` gives up the only ownership of an open descriptor.
    let far = unsafe { File::from_raw_fd(far.into_raw_fd()) };
    far.unlock().unwrap();
    (near, far, path)
}

pub struct Cable {
    /// `None` once it is pulled.
    line: Option<TTYPort>,
    /// How many more bytes reach the board before it is pulled.
    pub bytes_left: usize,
}

impl Port for Cable {
    fn read(&mut self, bytes: &mut [u8]) -> usize {
        let most = bytes.len().min(self.bytes_left);
        let count = self.line.as_mut().map_or(0, |line| line.read(&mut bytes[..most]).unwrap_or(0));
        self.bytes_left -= count;
        if self.bytes_left == 0 {
            self.line = None;
        }
        count
    }

    fn write(&mut self, bytes: &[u8]) -> usize {
        self.line.as_mut().map_or(0, |line| line.write(bytes).unwrap_or(0))
    }
}

/// Its console ticks only in an errand, so that a test knows what is on its screen.
pub struct Board {
    path: String,
    errands: Option<Sender<Errand>>,
    thread: Option<JoinHandle<()>>,
}

impl Board {
    pub fn switch_on(image: Vec<u8>) -> Self {
        let (near, far, path) = line();
        let (errands, inbox) = mpsc::channel::<Errand>();
        let thread = thread::spawn(move || {
            // With nobody at the far end, the near one would read as hung up.
            let _far = far;
            let mut cable = Cable { line: Some(near), bytes_left: usize::MAX };
            let (mut machine, mut link) = (Machine::switch_on(image, 0), Link::new());
            machine.screen.update(&machine.console);
            loop {
                let errand = match cable.line {
                    Some(_) => inbox.try_recv(),
                    None => inbox.recv().map_err(|_| TryRecvError::Disconnected),
                };
                match errand {
                    Ok(errand) => errand(&mut machine, &mut cable),
                    Err(TryRecvError::Empty) => {}
                    Err(TryRecvError::Disconnected) => return,
                }
                link.poll(&mut machine.console, &machine.screen, &mut machine.store, &mut cable);
            }
        });
        Self { path, errands: Some(errands), thread: Some(thread) }
    }

    pub fn with<Outcome: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Machine, &mut Cable) -> Outcome + Send + 'static,
    ) -> Outcome {
        let (done, outcome) = mpsc::channel();
        let errand: Errand =
            Box::new(move |machine, cable| done.send(errand(machine, cable)).unwrap());
        self.errands.as_ref().unwrap().send(errand).unwrap();
        outcome.recv().unwrap()
    }

    pub fn image(&self) -> Vec<u8> {
        self.with(|machine, _| machine.image())
    }

    /// Standard output of a `device` command that must succeed.
    #[track_caller]
    pub fn output(&self, desk: &Desk, command: &[&str]) -> String {
        desk.output(&[&["device", "--port", &self.path], command].concat())
    }

    /// Standard error of a `device` command that must fail.
    #[track_caller]
    pub fn error(&self, desk: &Desk, command: &[&str]) -> String {
        desk.messages(&[&["device", "--port", &self.path], command].concat(), 1)
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.errands = None;
        // A panic there has been printed, and has failed the test through `with`.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
