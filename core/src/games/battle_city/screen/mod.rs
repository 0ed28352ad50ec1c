//! Battle City on the console.

mod art;
mod editor;
mod info;
mod journey;
mod library;
mod pilot;
mod playlist;
mod report;
#[cfg(test)]
mod tests;
mod tunes;
mod view;
mod words;

use core::fmt;

use self::{
    editor::{Activity, Editor, draw_map},
    info::{DIFFICULTY, EDITOR_PAGE, INFO, LEVEL, LIVES, PLAYERS},
    journey::{Journey, Need},
    library::{Library, Source},
    pilot::Pilot,
    playlist::{Loading, Playlist},
    view::{Fight, Viewport},
};
use super::{
    cities::City,
    map::Map,
    rules::{Difficulty, Orders, Round, Squad, Terms},
};
use crate::{
    Game, Name, Random, Text,
    display::{DisplayInterface, Rectangle},
    game::{GameInfo, Host, JsonObject, OptionSpec, Options, Shelf, StartingPoint, Status},
    geometry::Cell,
    input::Controls,
    saves::{Reader, SaveError, Writer},
    text,
};

/// The game for the console, with its ten cities and its map editor.
///
/// ```
/// use gridcade_core::{Console, Game, games::battle_city::BattleCity, input::{Button, Input}};
///
/// let mut game = Box::new(BattleCity::new());
/// let mut console = Console::new([&mut *game as &mut dyn Game], 7).unwrap();
/// console.start("battle-city").unwrap();
/// console.tick(&Input::holding(Button::A));
///
/// let mut state = String::new();
/// console.write_state(&mut state).unwrap();
/// assert!(state.contains(r#""lives":3,"level":1"#));
/// ```
pub struct BattleCity {
    /// The journey's battle, or a trial in the editor.
    fight: Fight,
    journey: Journey,
    library: Library,
    editor: Editor,
    mode: Mode,
    loading: Option<Loading>,
    /// Where the game that has just ended began, while the console starts it again.
    replay_from: Option<City>,
    /// Drives in a demo.
    pilot: Pilot,
}

/// The levels of the demo: those that fit the screen, but not the first, which may be the player's map.
const DEMO_LEVELS: [u8; 6] = [2, 4, 5, 6, 7, 8];

/// What has the screen and the buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Cities,
    /// A journey through this playlist, which has come to this map.
    OwnMaps(Playlist, Source),
    /// The editor, or the list of maps.
    Editor,
}

impl BattleCity {
    /// The game before any start. It is `const` and about 13 KB, so a board keeps it in a `static`.
    pub const fn new() -> Self {
        Self {
            fight: Fight::new(),
            journey: Journey::NOT_BEGUN,
            library: Library::new(),
            editor: Editor::new(),
            mode: Mode::Cities,
            loading: None,
            replay_from: None,
            pilot: Pilot::NEW,
        }
    }

    fn set_out(&mut self, city: City, terms: Terms, seed: u64) {
        self.journey = Journey::set_out(city, terms, &self.library, seed);
        self.prepare_battle(terms);
        (self.mode, self.loading) = (Mode::Cities, None);
    }

    fn prepare_battle(&mut self, terms: Terms) {
        self.editor.with_spare_map(|map| {
            self.library.draw_level(self.journey.city(), map);
            self.fight.start(map, terms, self.journey.next_seed());
        });
    }

    fn is_editing(&self) -> bool {
        self.mode == Mode::Editor
    }

    /// For the simulator only: the editor keeps to `map`, and saves it as the first document.
    #[doc(hidden)]
    pub fn edit_only(&mut self, map: &Map) {
        self.editor.keep_to_a_file(map);
    }

    /// For the simulator only: the editor's map, if it has changes that are not saved.
    #[doc(hidden)]
    pub fn unsaved_map(&self) -> Option<&Map> {
        self.has_unsaved_work().then(|| self.editor.map())
    }

    /// For the simulator only: draws as much of `map` as fits, from about the pixel `corner`.
    /// Returns where that is on the screen, and the pixel of the map at its top-left.
    #[doc(hidden)]
    pub fn draw_map(
        display: &mut dyn DisplayInterface,
        map: &Map,
        corner: Cell,
    ) -> (Rectangle, Cell) {
        let view = Viewport::new(map.quarters(), corner);
        draw_map(display, map, view);
        let scroll = view.scroll();
        (view.area(), Cell::new(scroll.x.max(0), scroll.y.max(0)))
    }
}

impl Default for BattleCity {
    fn default() -> Self {
        Self::new()
    }
}

fn terms_of(options: &Options) -> Terms {
    let first = Squad::new(options.number(&LIVES) as u8);
    Terms {
        first,
        second: (options.number(&PLAYERS) == 2).then_some(first),
        difficulty: [Difficulty::Normal, Difficulty::Easy][options.choice(&DIFFICULTY)],
        round: Round::First,
    }
}

impl Game for BattleCity {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&mut self, options: &Options, seed: u64) {
        let chosen = City::number(options.number(&LEVEL) as u8);
        let (city, terms) = (self.replay_from.or(chosen).unwrap_or(City::FIRST), terms_of(options));
        self.set_out(city, terms, seed);
    }

    fn introduce(&mut self) {
        if self.replay_from.take().is_none() {
            self.journey.show_postcard();
        }
    }

    fn tick(&mut self, controls: &Controls, host: &mut Host<'_>) {
        if let Some(loading) = self.loading.take() {
            return self.tick_loading(loading, host);
        }
        if self.is_editing() {
            let screen = self.editor.screen();
            let chosen = self.editor.tick(controls, host, &mut self.fight, &self.library);
            host.has_changed_screen = self.editor.screen() != screen;
            self.loading = chosen.map(|playlist| Loading::new(playlist, None));
            return;
        }
        match (self.journey.tick(controls, host, &mut self.fight, &mut self.library), self.mode) {
            (Some(Need::NextBattle(round)), _) => {
                self.prepare_battle(Terms { round, ..self.fight.battle.next_terms() });
            }
            (Some(Need::AnotherGame(first)), _) => self.replay_from = Some(first),
            (Some(Need::NextOwnMap), Mode::OwnMaps(playlist, last)) => {
                self.loading = Some(Loading::new(playlist, Some(last)));
            }
            (Some(Need::OwnMapsAgain), Mode::OwnMaps(playlist, _)) => {
                self.loading = Some(Loading::new(playlist, None));
            }
            (Some(Need::ListOfMaps), _) => self.show_list_of_maps(),
            _ => {}
        }
    }

    fn start_demo(&mut self, seed: u64) -> bool {
        let city = Random::new(!seed).pick(&DEMO_LEVELS).and_then(City::number);
        self.set_out(city.unwrap_or(City::FIRST), Terms::USUAL, seed);
        self.pilot = Pilot::NEW;
        true
    }

    fn tick_demo(&mut self, host: &mut Host<'_>) {
        self.fight.obey([self.pilot.orders(&self.fight.battle), Orders::default()], host);
        if self.fight.battle.outcome().is_some() {
            host.leave();
        }
    }

    fn status(&self) -> Status {
        if self.is_editing() {
            Status::Page(self.editor.activity().phase())
        } else {
            self.journey.status(&self.fight)
        }
    }

    fn draw(&self, display: &mut dyn DisplayInterface) {
        if self.is_editing() {
            self.editor.draw(display, &self.fight, &self.library);
        } else {
            self.journey.draw(display, &self.fight);
        }
    }

    fn report(&self, state: &mut JsonObject<'_>) -> fmt::Result {
        match self.is_editing().then(|| self.editor.activity()) {
            Some(Activity::Trial) => report::write(&self.fight.battle, City::FIRST, state),
            Some(Activity::Editing | Activity::ListOfMaps) => Ok(()),
            None => report::write(&self.fight.battle, self.journey.city(), state),
        }
    }

    fn final_score(&self) -> Option<u32> {
        self.journey.earns_high_score().then(|| self.fight.battle.squad().score())
    }

    fn starting_point(&self) -> Option<StartingPoint> {
        self.journey.starting_point()
    }

    fn highest_offered(&self, option: &OptionSpec) -> Option<u16> {
        (option.name() == LEVEL.name()).then(|| self.library.reached().level().into())
    }

    fn save(&self, writer: &mut Writer<'_>) -> Result<(), SaveError> {
        self.journey.save(writer, &self.fight)
    }

    fn restore(&mut self, reader: &mut Reader<'_>) -> Result<(), SaveError> {
        (self.mode, self.loading) = (Mode::Cities, None);
        self.journey.restore(reader, &mut self.fight)?;
        reader.finish()
    }

    fn open_page(&mut self, page: usize, options: &Options, seed: u64) {
        self.editor.open(&self.library, page != EDITOR_PAGE, terms_of(options), seed);
        (self.mode, self.loading) = (Mode::Editor, None);
    }

    fn load(&mut self, shelf: &mut Shelf<'_>) {
        self.library.load(shelf);
    }

    fn sync(&mut self, shelf: &mut Shelf<'_>) {
        self.library.sync(shelf);
        self.editor.sync(shelf, &mut self.library);
        self.sync_loading(shelf);
    }

    fn document_name(&self, document: &[u8]) -> Option<Name> {
        let mut map = Map::new();
        map.read_document(document).ok().map(|()| map.name().clone())
    }

    fn use_document(&mut self, document: &[u8]) -> Result<(), Text> {
        let mut outcome = Err(text!("this map cannot be played", "bản đồ này không chơi được"));
        self.editor.with_spare_map(|map| {
            if map.read_document(document).is_ok() && map.check().is_ok() {
                self.library.lend(map);
                outcome = Ok(());
            }
        });
        outcome
    }

    fn is_typing(&self) -> bool {
        self.is_editing() && self.editor.is_typing()
    }

    fn has_two_players(&self) -> bool {
        let is_in_action = match self.mode {
            Mode::Editor => matches!(self.editor.activity(), Activity::Trial),
            Mode::Cities | Mode::OwnMaps(..) => self.journey.is_in_action(),
        };
        is_in_action && self.fight.battle.seats().len() == 2
    }

    fn is_side_game(&self) -> bool {
        matches!(self.mode, Mode::OwnMaps(..))
    }

    fn has_unsaved_work(&self) -> bool {
        self.is_editing() && self.editor.has_unsaved_work()
    }

    fn can_save_work(&self) -> bool {
        true
    }

    fn save_work(&mut self) {
        self.editor.begin_to_save(&self.library);
    }
}
