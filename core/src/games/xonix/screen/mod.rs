//! Xonix on the console.

mod arcade;
mod art;
mod draw;
mod effects;
mod field;
mod info;
mod panels;
mod pilot;
#[cfg(test)]
mod tests;
mod tunes;
mod words;

use core::fmt::{self, Write};

use self::{effects::Effects, pilot::Pilot};
use super::rules::{Event, Mode, Phase, Setup, World};
use crate::{
    Game, Random,
    display::DisplayInterface,
    game::{GameInfo, Host, JsonObject, Options, StartingPoint, Status},
    geometry::Direction,
    input::Controls,
    saves::{Reader, SaveError, Writer},
    ui,
};

/// The first byte of a saved game. It dates from before `with_save_version`, which is now the
/// way to change the format.
const FIRST_BYTE: u8 = 1;

/// A demo plays one of Arcade's first seas.
const DEMO_LEVELS: u32 = 5;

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
    /// `None` in a game that was saved before version 3.
    starting_point: Option<StartingPoint>,
    /// Steers in a demo.
    pilot: Option<Pilot>,
}

impl Xonix {
    /// The game, not yet started.
    pub const fn new() -> Self {
        Self { world: World::UNSTARTED, effects: Effects::NONE, starting_point: None, pilot: None }
    }

    /// The game that is being played. Before the first, its field has no cells.
    pub fn world(&self) -> &World {
        &self.world
    }

    fn begin(&mut self, mode: Mode, setup: Setup, seed: u64) {
        self.world.restart(mode, setup, seed);
        self.effects.reset();
        self.starting_point = Some(StartingPoint::new(setup.level, setup.lives));
        self.pilot = None;
    }

    fn play_frame(&mut self, held: Option<Direction>, host: &mut Host<'_>) {
        let Self { world, effects, .. } = self;
        effects.advance(world);
        world.step_and_tell(held, &mut |event| {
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
        self.begin(info::mode_from(options), info::setup_from(options), seed);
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
        if self.world.phase() == Phase::Over {
            ui::game_over::tick(controls, host);
        }
        controls.pressed_directions().for_each(|direction| self.world.press(direction));
        self.play_frame(controls.direction(), host);
    }

    fn start_demo(&mut self, seed: u64) -> bool {
        let mut random = Random::new(!seed);
        let level = 1 + random.below(DEMO_LEVELS) as u16;
        self.begin(Mode::Arcade, Setup { level, ..Setup::default() }, seed);
        self.pilot = Some(Pilot::new(random));
        true
    }

    fn tick_demo(&mut self, host: &mut Host<'_>) {
        let held = self.pilot.as_mut().and_then(|pilot| pilot.steer(&mut self.world));
        self.play_frame(held, host);
        if self.world.phase() == Phase::Over {
            host.leave();
        }
    }

    fn think(&mut self) {
        if let Some(pilot) = &mut self.pilot {
            pilot.think(&self.world);
        }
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

    fn starting_point(&self) -> Option<StartingPoint> {
        self.starting_point
    }

    fn save(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        writer.put(&FIRST_BYTE)?;
        self.world.save(writer)?;
        self.effects.save(writer)?;
        writer.put(&self.starting_point)
    }

    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        self.pilot = None;
        match reader.take()? {
            FIRST_BYTE => {}
            0 => return Err(SaveError::Damaged),
            _ => return Err(SaveError::Newer),
        }
        self.world.restore(reader)?;
        self.effects.restore(reader)?;
        self.starting_point = if reader.version() >= 3 { reader.take()? } else { None };
        reader.finish()
    }
}
