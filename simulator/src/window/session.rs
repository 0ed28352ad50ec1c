//! Keeps a machine running in real time, with the tools that the function keys work.

use std::{path::PathBuf, time::Instant};

use anyhow::Result;
use gridcade_core::{
    Text,
    display::Changes,
    games::battle_city::BattleCity,
    input::{Input, Request},
};
use gridcade_host::{Pace, input::Keys};

use super::{
    Extras, UnsavedMap,
    canvas::Layout,
    legend,
    user::{Event, User},
};
use crate::{
    files::write_new,
    machine::Machine,
    picture::Film,
    recorder::Recorder,
    sound::{Note, Speaker},
    terminal,
};

/// The board's panel takes 62.5 million bits a second.
const WIRE_BYTES_PER_MILLISECOND: f64 = 62_500.0 / 8.0;

const FROZEN: Text = Text::new("Frozen at", "Dừng ở");
const BYTES: Text = Text::new("bytes", "byte");
const FILMING: Text = Text::new("Filming", "Đang quay");
const WROTE: Text = Text::new("Wrote", "Đã ghi");
const CANNOT_WRITE: Text = Text::new("Cannot write", "Không ghi được");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    BetweenTicks,
    /// A session that ends here does so because a game has panicked, and its state is not saved.
    InTick,
    Ended,
}

pub(super) struct Session<'machine, 'games, 'store> {
    machine: &'machine mut Machine<'games, 'store>,
    stage: Stage,
    user: User,
    speaker: Speaker,
    recorder: Option<Recorder>,
    closes_at_menu: bool,
    unsaved_map: UnsavedMap,
    film: Option<Film>,
    /// `None` while frozen.
    pace: Option<Pace>,
    opened: Instant,
    steps_owed: u32,
    shows_repaints: bool,
    last_changes: Changes,
    /// What the last photo or GIF came to.
    news: Option<(Text, PathBuf)>,
    composing: String,
    pub needs_redraw: bool,
    pub has_lost_work: bool,
}

impl<'machine, 'games, 'store> Session<'machine, 'games, 'store> {
    pub fn new(machine: &'machine mut Machine<'games, 'store>, extras: Extras) -> Self {
        Self {
            last_changes: machine.paint(),
            machine,
            stage: Stage::BetweenTicks,
            user: User::default(),
            speaker: Speaker::new(),
            recorder: extras.recorder,
            closes_at_menu: extras.closes_at_menu,
            unsaved_map: extras.unsaved_map,
            film: None,
            pace: Some(Pace::default()),
            opened: Instant::now(),
            steps_owed: 0,
            shows_repaints: false,
            news: None,
            composing: String::new(),
            needs_redraw: true,
            has_lost_work: false,
        }
    }

    pub fn receive(&mut self, event: Event) {
        // Quitting takes a tick, and perhaps an answer.
        if event.quits(self.is_typing()) && self.pace.is_none() {
            self.toggle_freeze();
        }
        self.user.push(event);
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.pace.map(|pace| self.opened + pace.next_tick())
    }

    pub fn has_quit(&self) -> bool {
        let console = &self.machine.console;
        console.has_quit() || (self.closes_at_menu && console.phase() == "menu")
    }

    /// Plays every tick that is due.
    pub fn catch_up(&mut self, now: Instant) -> Result<()> {
        for _ in 0..std::mem::take(&mut self.steps_owed) {
            self.tick()?;
        }
        while !self.has_quit()
            && self.pace.as_mut().is_some_and(|pace| pace.take_tick(now - self.opened))
        {
            self.tick()?;
        }
        self.speaker.set(self.pace.map_or(Note::SILENCE, |_| Note::of(&self.machine.console)));
        Ok(())
    }

    fn tick(&mut self) -> Result<()> {
        let input = self.user.next_input(Keys::on(&self.machine.console));
        self.stage = Stage::InTick;
        let changes = self.machine.frame(&input);
        self.stage = Stage::BetweenTicks;
        self.machine.take_warnings().iter().for_each(terminal::warn);
        // The tick that closes the window is never seen, so a replay ends on what was.
        if self.has_quit() {
            return Ok(());
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.push(&input)?;
        }
        if let Some(film) = &mut self.film {
            film.push(&self.machine.picture, &changes)?;
        }
        self.needs_redraw |=
            !changes.is_empty() || (self.shows_repaints && changes != self.last_changes);
        self.last_changes = changes;
        Ok(())
    }

    /// Saves the game, an unsaved map, the recording and any GIF, the first time that it is called.
    /// It reports its own failures, since the process may end right after it.
    pub fn end(&mut self) {
        let stage = std::mem::replace(&mut self.stage, Stage::Ended);
        if stage == Stage::Ended {
            return;
        }
        if self.film.is_some() {
            self.toggle_film();
        }
        let Machine { console, store, .. } = &mut *self.machine;
        // Once the console has quit, it has asked about the map.
        let map = console.find().and_then(BattleCity::unsaved_map).filter(|_| !console.has_quit());
        let outcomes = [
            map.map(|map| self.unsaved_map.keep(map, &mut **store)),
            self.recorder.as_ref().map(Recorder::write),
        ];
        for failure in outcomes.into_iter().flatten().filter_map(Result::err) {
            terminal::report(&failure);
            self.has_lost_work = true;
        }
        if stage == Stage::BetweenTicks && !self.has_quit() {
            let mut input = Input::default();
            input.request = Some(Request::Pause);
            self.machine.frame_unseen(&input);
        }
    }

    pub fn draw(&self, layout: &Layout, pixels: &mut [u32]) {
        layout.draw_picture(&self.machine.picture, pixels);
        if self.shows_repaints {
            self.last_changes.strips().for_each(|strip| layout.highlight(strip, pixels));
        }
        legend::draw(layout, &self.machine.console, &self.status(), pixels);
    }

    pub fn status(&self) -> String {
        let console = &self.machine.console;
        let say = |text: Text| text.get(console.language());
        let bytes = self.last_changes.pixel_count() * 2;
        let on_the_wire = f64::from(bytes) / WIRE_BYTES_PER_MILLISECOND;
        let parts = [
            Some(self.composing.clone()),
            self.pace.is_none().then(|| format!("{} {}", say(FROZEN), console.frame())),
            self.shows_repaints.then(|| format!("{bytes} {}, {on_the_wire:.2} ms", say(BYTES))),
            self.film.is_some().then(|| say(FILMING).into()),
            self.news.as_ref().map(|(text, file)| format!("{} {}", say(*text), file.display())),
        ];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ")
    }

    pub fn is_typing(&self) -> bool {
        self.machine.console.is_typing()
    }

    /// Shows the word that an input method is still putting together.
    pub fn show_composing(&mut self, word: String) {
        (self.composing, self.needs_redraw) = (word, true);
    }

    /// Takes away what the last photo or GIF came to.
    pub fn forget_news(&mut self) {
        self.news = None;
    }

    pub fn toggle_freeze(&mut self) {
        self.pace = self.pace.xor(Some(Pace::starting_at(self.opened.elapsed())));
    }

    pub fn step(&mut self) {
        self.pace = None;
        self.steps_owed += 1;
    }

    pub fn toggle_repaints(&mut self) {
        self.shows_repaints ^= true;
    }

    pub fn take_photo(&mut self) {
        self.keep("png", self.machine.picture.png());
    }

    pub fn toggle_film(&mut self) {
        match self.film.take() {
            Some(film) => self.keep("gif", film.finish(&self.machine.picture)),
            None => self.film = Film::new().inspect_err(terminal::report).ok(),
        }
    }

    /// Writes a file under the first free name in the working folder. A failure is told, and
    /// does not end the game.
    fn keep(&mut self, ending: &str, bytes: Result<Vec<u8>>) {
        let name = |number| PathBuf::from(format!("gridcade-{number:03}.{ending}"));
        self.news = Some(match bytes.and_then(|bytes| write_new((1..).map(name), &bytes)) {
            Ok(path) => {
                terminal::note(format_args!("wrote {}", path.display()));
                (WROTE, path)
            }
            Err(error) => {
                terminal::report(&error);
                (CANNOT_WRITE, name(1))
            }
        });
    }
}
