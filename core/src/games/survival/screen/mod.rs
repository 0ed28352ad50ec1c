//! Survival on the console.

mod counts;
mod draw;
mod editor;
mod graph;
mod history;
mod in_rust;
mod info;
mod inspector;
mod last_turns;
mod playback;
mod roster;
mod species_page;
#[cfg(test)]
mod tests;
mod watching;

use core::fmt;

use self::{
    counts::CountsChange,
    editor::Editor,
    history::History,
    in_rust::{InRust, MOST_IN_A_RUN},
    info::{CELLS, EACH, INFO, LONGEST_SIDE, MODE, RULES, SIZE},
    last_turns::LastTurns,
    playback::{Mode, Playback},
    roster::ConsoleRoster,
    species_page::SpeciesPage,
};
use super::{BUILT_IN, Outcome, Rules, Species, World};
use crate::{
    Name, Text,
    display::DisplayInterface,
    game::{Game, GameInfo, Host, JsonObject, Options, Shelf, Status},
    input::Controls,
    saves::{Reader, SaveError, Writer, ensure_valid},
    text,
    ui::game_over,
};

type ConsoleWorld = World<ConsoleRoster, CELLS>;

const _: () = assert!(MOST_IN_A_RUN <= ConsoleWorld::MOST_SAVED_SPECIES);

/// The game of Survival: a world of up to 22x22 to watch, step through, inspect and edit.
///
/// ```
/// use gridcade_core::{Game, games::survival::Survival};
///
/// assert_eq!(Survival::new().info().id(), "survival");
/// ```
pub struct Survival {
    world: ConsoleWorld,
    playback: Playback,
    history: History,
    last_turns: LastTurns,
    editor: Editor,
    /// How long B has been down, if it was pressed in a pause.
    ticks_on_b: u8,
    page: Option<SpeciesPage>,
    counts_change: CountsChange,
}

impl Survival {
    /// The game with its five built-in species.
    pub const fn new() -> Self {
        Self::with_species(&[])
    }

    /// The game with up to 11 more species, written in Rust. It refuses to start if two species
    /// have one name.
    ///
    /// # Panics
    /// If there are more than 11, which in a `const` stops the build.
    pub const fn with_species(more: &'static [&'static dyn Species]) -> Self {
        let count = BUILT_IN.len() + more.len();
        assert!(count <= MOST_IN_A_RUN, "Survival has room for 11 more species in Rust");
        Self::of(InRust::new(more, false))
    }

    /// The game with `species` in place of the five built in, so they may take those names.
    ///
    /// # Panics
    /// If there are none or more than 16, which in a `const` stops the build.
    pub const fn with_only(species: &'static [&'static dyn Species]) -> Self {
        assert!(matches!(species.len(), 1..=MOST_IN_A_RUN), "Survival takes 1 to 16 species");
        Self::of(InRust::new(species, true))
    }

    /// The species that it was given.
    #[doc(hidden)] // This and the next two are for the simulator's lab, which plays them too.
    pub fn guests(&self) -> impl Iterator<Item = &'static dyn Species> {
        self.world.roster().in_rust.guests()
    }

    /// Whether the built-in species are there beside them.
    #[doc(hidden)]
    pub fn has_built_in(&self) -> bool {
        !self.world.roster().in_rust.replaces_built_in
    }

    /// A name that two of its species in Rust have.
    #[doc(hidden)]
    pub fn shared_name(&self) -> Option<&'static str> {
        self.world.roster().in_rust.shared_name()
    }

    const fn of(in_rust: InRust) -> Self {
        Self {
            world: World::new(ConsoleRoster::new(in_rust)),
            playback: Playback::IDLE,
            history: History::new(),
            last_turns: LastTurns::new(),
            editor: Editor::NEW,
            ticks_on_b: 0,
            page: None,
            counts_change: CountsChange::Nothing,
        }
    }

    fn has_run(&self) -> bool {
        !self.world.roster().is_outdated()
    }

    fn begin_run(&mut self, options: &Options, counts: &[u32], seed: u64) {
        self.forget_unsaved();
        self.world.set_rules([Rules::Survival, Rules::Darwin][options.choice(&RULES)]);
        // The console has called `check_options`. If they do not fit even so, nobody is placed.
        let _ =
            self.world.reset(options.size(&SIZE), seed).and_then(|()| self.world.scatter(counts));
        self.playback = Playback::starting();
        self.playback.living = self.living_species();
        self.history.start(&self.world.view());
        self.last_turns.start(&self.world.view());
    }

    fn forget_unsaved(&mut self) {
        (self.page, self.editor, self.ticks_on_b) = (None, Editor::NEW, 0);
    }
}

fn starts_empty(options: &Options) -> bool {
    options.choice(&MODE) == 1
}

impl Default for Survival {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for Survival {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&mut self, options: &Options, seed: u64) {
        let counts = self.world.roster_mut().starting_counts(options.number(&EACH));
        if starts_empty(options) {
            self.begin_run(options, &[], seed);
            self.open_editor();
        } else {
            self.begin_run(options, &counts, seed);
        }
    }

    fn start_demo(&mut self, seed: u64) -> bool {
        // A student's unfinished species must not crash a console that was only left alone.
        if !self.has_built_in() {
            return false;
        }
        let options = Options::defaults(INFO.options);
        self.world.roster_mut().enter(&mut (0..BUILT_IN.len()));
        self.begin_run(&options, &[options.number(&EACH).into(); BUILT_IN.len()], seed);
        true
    }

    fn tick_demo(&mut self, host: &mut Host<'_>) {
        self.watch(&Controls::default(), host);
        if self.playback.mode == Mode::Result {
            host.leave();
        }
    }

    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        if let Some(page) = &mut self.page {
            if let Some(change) = page.tick(self.world.roster_mut(), controls, host) {
                self.counts_change = change;
                host.leave();
            }
        } else if !self.has_run() {
            game_over::tick(controls, host);
        } else if self.playback.mode == Mode::Editing {
            self.edit(controls, host);
        } else {
            self.watch(controls, host);
        }
    }

    fn status(&self) -> Status {
        match self.playback.mode {
            _ if self.page.is_some() => Status::Page("species"),
            _ if !self.has_run() => Status::Interlude("outdated"),
            Mode::Running => Status::Playing,
            Mode::Paused => Status::Paused,
            Mode::Result => Status::Over,
            Mode::Editing => Status::Interlude("editing"),
        }
    }

    fn draw(&self, display: &mut dyn DisplayInterface) {
        match &self.page {
            Some(page) => page.draw(display, self.world.roster()),
            None if self.has_run() => self.draw_run(display),
            None => draw::draw_outdated(display),
        }
    }

    fn report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        let world = self.world.view();
        state.field("round")?.number(self.world.round())?;
        state.field("counts")?.object(|counts| {
            world.all_species().try_for_each(|(id, species)| {
                counts.field(species.species_name())?.number(world.population(id))
            })
        })?;
        let winner = match self.world.outcome() {
            Outcome::Winner(id) => world.species(id).map(Species::species_name),
            _ => None,
        };
        state.field("winner")?.text_or_null(winner)?;
        state.field("speed")?.number(self.playback.rounds_a_second())
    }

    fn check_options(&self, options: &Options) -> Result<(), Text> {
        let (roster, each) = (self.world.roster(), options.number(&EACH));
        if self.shared_name().is_some() {
            Err(text!("Two species have one name", "Hai loài trùng tên"))
        } else if roster.starters(each).count() > MOST_IN_A_RUN {
            Err(text!("More than 16 species", "Có hơn 16 loài"))
        } else if !starts_empty(options) && roster.total(each) > options.size(&SIZE).area() {
            Err(text!("More creatures than cells", "Số con nhiều hơn số ô"))
        } else {
            Ok(())
        }
    }

    fn save(&self, item: &mut Writer<'_>) -> Result<(), SaveError> {
        self.world.roster().save_run(item)?;
        self.world.save(item)?;
        self.history.save(item)?;
        item.put(&self.playback)?;
        self.last_turns.save(item, &self.world.view())
    }

    fn restore(&mut self, item: &mut Reader<'_>) -> Result<(), SaveError> {
        self.forget_unsaved();
        self.world.roster_mut().restore_run(item)?;
        self.world.restore(item)?;
        let world = self.world.view();
        self.history.restore(item, &world)?;
        let playback: Playback = item.take()?;
        ensure_valid(playback.is_valid(world.size()))?;
        ensure_valid(world.size().has_sides_within(1, LONGEST_SIDE.into()))?;
        self.playback = playback;
        self.last_turns.restore(item, &world)
    }

    fn open_page(&mut self, _page: usize, options: &Options, _seed: u64) {
        let (each, cells) = (options.number(&EACH), options.size(&SIZE).area());
        self.page = Some(SpeciesPage::new(each, cells, self.world.roster()));
    }

    fn load(&mut self, shelf: &mut Shelf<'_>) {
        self.world.roster_mut().load(shelf);
    }

    fn sync(&mut self, shelf: &mut Shelf<'_>) {
        match core::mem::take(&mut self.counts_change) {
            CountsChange::Nothing => {}
            CountsChange::Store => self.world.roster().counts.store(shelf),
            CountsChange::Undo => self.world.roster_mut().load_counts(shelf),
        }
    }

    fn document_name(&self, document: &[u8]) -> Option<Name> {
        self.world.roster().document_name(document)
    }

    fn use_document(&mut self, document: &[u8]) -> Result<(), Text> {
        self.world.roster_mut().use_unstored(document)
    }
}
