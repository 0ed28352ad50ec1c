//! Xonix on the console.

mod arcade;
mod art;
mod draw;
mod effects;
mod field;
mod info;
mod panels;
#[cfg(test)]
mod tests;
mod tunes;
mod words;

use core::fmt::{self, Write};

use self::effects::Effects;
use super::rules::{Event, Mode, Phase, World};
use crate::{
    Game,
    display::DisplayInterface,
    game::{GameInfo, Host, JsonObject, Options, Status},
    input::Controls,
    saves::{Reader, SaveError, Writer},
    ui,
};

/// The first byte of a saved game. It dates from before `with_save_version`, which is now the
/// way to change the format.
const FIRST_BYTE: u8 = 1;

/// Xonix, for the console.
///
/// ```
/// use gridcade_core::{Console, Game, games::xonix::Xonix, input::{Button, Input}};
///
/// let mut xonix = Xonix::new();
/// let mut console = Console::new([&mut xonix as &mut dyn Game], 7).unwrap();
/// console.start("xonix").unwrap();
/// console.tick(&Input::holding(Button::Right));
/// assert_eq!(console.find::<Xonix>().unwrap().world().player().x, 21);
/// ```
pub struct Xonix {
    world: World,
    effects: Effects,
}

impl Xonix {
    /// The game, not yet started.
    pub const fn new() -> Self {
        Self { world: World::UNSTARTED, effects: Effects::NONE }
    }

    /// The game that is being played. Before the first, its field has no cells.
    pub fn world(&self) -> &World {
        &self.world
    }
}

impl Default for Xonix {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for Xonix {
    fn info(&self) -> &'static GameInfo {
        &info::INFO
    }

    fn start(&mut self, options: &Options, seed: u64) {
        self.world.restart(info::mode_from(options), info::setup_from(options), seed);
        self.effects.reset();
    }

    fn introduce(&mut self) {
        if self.world.mode() == Mode::Arcade {
            self.world.announce_level();
        }
    }

    fn mode(&self) -> usize {
        self.world.mode() as usize
    }

    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        let Self { world, effects } = self;
        if world.phase() == Phase::Over {
            ui::game_over::tick(controls, host);
        }

        effects.advance(world);
        controls.pressed_directions().for_each(|direction| world.press(direction));
        world.step_and_tell(controls.direction(), &mut |event| {
            effects.show(event);
            if let Some(tune) = tunes::for_event(event) {
                host.play(tune);
            }
            // A save can stop the board, so it waits until the winning capture has been seen.
            if event == Event::Entered(Phase::NextLevel) {
                host.checkpoint();
            }
        });
    }

    fn status(&self) -> Status {
        match self.world.phase() {
            Phase::Playing => Status::Playing,
            Phase::LifeLost => Status::Interlude("life-lost"),
            Phase::LevelWon => Status::Interlude("level-won"),
            Phase::NextLevel => Status::Interlude("next-level"),
            Phase::Over => Status::Over,
        }
    }

    fn draw(&self, display: &mut dyn DisplayInterface) {
        draw::draw(display, &self.world, &self.effects);
    }

    fn report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        let world = &self.world;
        state.field("grid")?.list(world.field.rows(), |value, row| {
            value.text(fmt::from_fn(|out| {
                row.iter().try_for_each(|&ground| out.write_char((b'0' + ground as u8).into()))
            }))
        })?;
        state.field("player")?.object(|player| player.place(world.player()))?;
        state
            .field("enemies")?
            .list(world.enemies(), |value, cell| value.object(|enemy| enemy.place(cell)))?;
        state.field("lives")?.number(world.lives())?;
        state.field("level")?.number(world.level())?;
        state.field("score")?.number(world.score())?;
        state.field("percent")?.number(world.percent())?;
        let Some(arcade) = &world.arcade else { return Ok(()) };
        state.field("crawlers")?.list(&arcade.crawlers, |value, crawler| {
            value.object(|object| object.place(crawler.cell))
        })?;
        state.field("time_left")?.number(arcade.time_left)
    }

    fn final_score(&self) -> Option<u32> {
        Some(self.world.score())
    }

    fn save(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        writer.put(&FIRST_BYTE)?;
        self.world.save(writer)?;
        self.effects.save(writer)
    }

    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        match reader.take()? {
            FIRST_BYTE => {}
            0 => return Err(SaveError::Damaged),
            _ => return Err(SaveError::Newer),
        }
        self.world.restore(reader)?;
        self.effects.restore(reader)?;
        reader.finish()
    }
}
