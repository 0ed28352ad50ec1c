//! The console's own behaviour, around a game that is too simple to get in the way.

mod demos;
mod every_game;
mod hints;
mod menus;
mod mistakes;
mod notices;
mod power_cuts;
mod saving;
mod scores;
mod screen_test;
mod sound;
mod versions;

use core::fmt;
use std::{boxed::Box, vec::Vec};

use super::words;
use crate::{
    Game, Text, Tune,
    display::{Color, DisplayInterface, Label, Sheet, Sprite},
    game::{GameInfo, HelpLine, HelpPage, Host, JsonObject, OptionSpec, Options, Status},
    games::Games,
    geometry::GridSize,
    input::{Button, Button::*, Controls, Input, Request},
    saves::{Owner, Reader, SaveError, Writer},
    sheet,
    testing::{MemoryStore, Rig},
    text,
    ui::{self, Keycap},
};

const STEP: OptionSpec = OptionSpec::among("step", text!("Step"), &[1, 10, 100], 1);
const SIZE: OptionSpec = OptionSpec::size("size", 5, 6, GridSize::square(5));
const TOO_WIDE: Text = text!("Too wide");

static ICON: Sheet = sheet!("r");
static INFO: GameInfo =
    GameInfo::new("counter", Owner(200), text!("Counter"), Sprite::new(&ICON, 0))
        .with_options(&[STEP, SIZE])
        .with_help(&[
            HelpPage::new(text!("One"), &[HelpLine::text(text!("Up counts."))]),
            HelpPage::new(text!("Two"), &[HelpLine::text(text!("Down ends the game."))]),
        ])
        .with_pages(&[text!("Notepad")])
        .with_high_scores()
        .with_continue();

/// Up counts, and down ends the game.
#[derive(Default)]
struct Counter {
    count: u32,
    step: u16,
    seed: u64,
    thoughts: u32,
    is_over: bool,
    is_on_page: bool,
}

impl Game for Counter {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&mut self, options: &Options, seed: u64) {
        *self = Self { step: options.number(&STEP), seed, ..Self::default() };
    }

    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        if controls.pressed(Up) {
            self.count += u32::from(self.step);
            host.play(Tune::new("A4:9"));
        }
        if self.is_on_page && controls.pressed(B) {
            host.leave();
        }
        self.is_over |= controls.pressed(Down);
        if self.is_over && controls.pressed(A) {
            host.play_again();
        }
    }

    fn status(&self) -> Status {
        match (self.is_on_page, self.is_over) {
            (true, _) => Status::Page("notepad"),
            (false, true) => Status::Over,
            (false, false) => Status::Playing,
        }
    }

    fn draw(&self, display: &mut dyn DisplayInterface) {
        display.text(Label::new(0, 0, 100).color(Color::Red), format_args!("{}", self.count));
        ui::hints(display, &[(Keycap::Pad, text!("Count")), (Keycap::Y, words::PAUSE)]);
    }

    fn think(&mut self) {
        self.thoughts += 1;
    }

    fn report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        state.field("count")?.number(self.count)
    }

    fn final_score(&self) -> Option<u32> {
        Some(self.count)
    }

    fn check_options(&self, options: &Options) -> Result<(), Text> {
        if options.size(&SIZE).width > options.size(&SIZE).height { Err(TOO_WIDE) } else { Ok(()) }
    }

    fn save(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        writer.put(&(self.count, self.step))
    }

    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        let (count, step) = reader.take()?;
        *self = Self { count, step, ..Self::default() };
        Ok(())
    }

    fn open_page(&mut self, _page: usize, _options: &Options, _seed: u64) {
        *self = Self { is_on_page: true, step: 1, ..Self::default() };
    }

    fn has_unsaved_work(&self) -> bool {
        self.is_on_page && self.count > 0
    }
}

fn launcher() -> Rig {
    Rig::new(Counter::default(), 0)
}

fn playing() -> Rig {
    Rig::playing(Counter::default(), 0, &[])
}

/// Pulls the cable and plugs it in again.
fn restarted(rig: &Rig) -> Rig {
    rig.restarted(Counter::default())
}

fn whole_console(seed: u64, store: MemoryStore) -> Rig {
    Rig::with_games(Box::leak(Box::new(Games::new())).list(), seed, store)
}

fn ids() -> Vec<&'static str> {
    whole_console(0, MemoryStore::default()).console.game_ids().collect()
}

fn request(request: Request) -> Input {
    Input { request: Some(request), ..Input::default() }
}

#[track_caller]
fn phase_after(rig: &mut Rig, buttons: &[Button]) -> &'static str {
    rig.press(buttons).console.phase()
}
