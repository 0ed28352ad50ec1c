//! Making a console, and taking it straight to a game, as scripts and the command line do.

use core::{any::Any, fmt};

use super::{Cartridge, Console, MAX_GAMES, Notices, Pending, PointerPress, Settings, View};
use crate::{
    Game, Text,
    game::{GameInfo, OptionError},
    input::Controls,
    saves::{Owner, SaveError, Store},
    sound::Player,
    ui::Menu,
};

impl<'g> Console<'g> {
    /// A console in its launcher, with up to 8 `games` in that order.
    pub fn new(
        games: impl IntoIterator<Item = &'g mut dyn Game>,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut console = Self::without_games(seed);
        games.into_iter().try_for_each(|game| console.add_game(game))?;
        Ok(console)
    }

    /// With [`add_game`](Self::add_game), it builds a console where it will stay, on little stack.
    #[doc(hidden)] // For the firmware.
    pub fn without_games(seed: u64) -> Self {
        Self {
            games: heapless::Vec::new(),
            chosen: 0,
            last_game: 0,
            view: View::Launcher,
            launcher: Menu::at(0),
            settings: Settings::new(),
            controls: Controls::default(),
            pointer_press: PointerPress::None,
            player: Player::SILENT,
            notices: Notices::default(),
            pending: Pending { load_settings: true, ..Pending::default() },
            seed,
            frame: 0,
            idle_ticks: 0,
            quiet_ticks: 0,
            revision: 0,
            owes_thought: false,
            has_quit: false,
        }
    }

    /// Puts `game` last in the launcher. Call it before the first [`sync`](Self::sync).
    #[doc(hidden)] // For the firmware.
    pub fn add_game(&mut self, game: &'g mut dyn Game) -> Result<(), SetupError> {
        let earlier = self.games.iter().map(|other| other.game.info());
        if Clash::among(earlier, game.info()).is_some() {
            return Err(SetupError::Clash(game.info().id));
        }
        self.games.push(Cartridge::new(game)).map_err(|_| SetupError::TooManyGames)
    }

    /// Finds what [`SetupError::Clash`] would, and names both games.
    #[doc(hidden)] // For the simulator and the firmware.
    pub fn check_games(
        games: impl Iterator<Item = &'static GameInfo> + Clone,
    ) -> Result<(), SetupError> {
        let clash = |(place, game)| Clash::among(games.clone().take(place), game);
        games.clone().enumerate().find_map(clash).map(SetupError::NamedClash).map_or(Ok(()), Err)
    }

    /// The games' ids, in the launcher's order.
    pub fn game_ids(&self) -> impl Iterator<Item = &'static str> {
        self.games().map(|game| game.info().id)
    }

    /// The console's game of that type, to look at.
    pub fn find<Wanted: Game>(&self) -> Option<&Wanted> {
        self.games().find_map(|game| (game as &dyn Any).downcast_ref())
    }

    /// Changes one of the console's settings, such as `language`, without saving it. Before
    /// the first [`sync`](Self::sync) this is a default, which a saved setting replaces.
    pub fn set_setting(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        self.touch();
        self.settings.options.set(name, value).map_err(SetupError::Option)
    }

    /// Changes one of a game's options, without saving it.
    pub fn set_option(&mut self, game: &str, name: &str, value: &str) -> Result<(), SetupError> {
        let index = self.index_of(game)?;
        self.games[index].options.set(name, value).map_err(SetupError::Option)
    }

    /// Says that the machine fills [`Input::held2`](crate::input::Input::held2), so that games
    /// offer two players.
    pub fn add_second_pad(&mut self) {
        self.games.iter_mut().for_each(|cartridge| cartridge.options.has_second_pad = true);
    }

    /// Whether two people are playing just now, so that a keyboard should be split between them.
    #[doc(hidden)] // For the simulator.
    pub fn has_two_players(&self) -> bool {
        matches!(self.view, View::Game) && self.game().has_two_players()
    }

    /// Hands a game a user's map or species, without storing it.
    pub fn use_document(&mut self, game: &str, document: &[u8]) -> Result<(), SetupError> {
        let index = self.index_of(game)?;
        self.games[index].game.use_document(document).map_err(SetupError::Refused)
    }

    /// Opens a game's menu.
    pub fn open_menu(&mut self, game: &str) -> Result<(), SetupError> {
        self.choose(self.index_of(game)?);
        Ok(())
    }

    /// Skips the menus: the next tick is the first of a new game.
    pub fn start(&mut self, game: &str) -> Result<(), SetupError> {
        self.open_menu(game)?;
        self.start_new_game().map_err(SetupError::Refused)
    }

    /// Skips the menus: takes up the game that is saved in `store`, paused.
    pub fn resume(&mut self, game: &str, store: &mut dyn Store) -> Result<(), SetupError> {
        self.open_menu(game)?;
        self.restore_game(store)
            .map_err(SetupError::Save)?
            .then_some(())
            .ok_or(SetupError::NothingSaved)
    }

    /// Skips the menus: opens one of a game's own pages, by its place in their list.
    #[doc(hidden)] // For the simulator's map editor.
    pub fn open_page(&mut self, game: &str, page: usize) -> Result<(), SetupError> {
        self.open_menu(game)?;
        if page >= self.game().info().pages.len() {
            return Err(SetupError::NoSuchPage);
        }
        self.show_page(page);
        Ok(())
    }

    fn index_of(&self, game: &str) -> Result<usize, SetupError> {
        self.game_ids().position(|id| id.eq_ignore_ascii_case(game)).ok_or(SetupError::NoSuchGame)
    }
}

/// A game that has the id or the [`Owner`] of an earlier one, or the console's.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    earlier: Option<&'static GameInfo>,
    game: &'static GameInfo,
}

impl Clash {
    fn among(
        mut earlier: impl Iterator<Item = &'static GameInfo>,
        game: &'static GameInfo,
    ) -> Option<Self> {
        let earlier = earlier.find(|other| other.id == game.id || other.owner == game.owner);
        (earlier.is_some() || game.owner == Owner::CONSOLE).then_some(Self { earlier, game })
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let GameInfo { id, owner: Owner(owner), title, .. } = self.game;
        match self.earlier {
            None => write!(
                out,
                "the game `{id}` has Owner(0), which is the console's; give it a number from 128 \
                 to 255"
            ),
            Some(other) if other.id == *id => write!(
                out,
                "the games \"{}\" and \"{title}\" both have the id `{id}`; give one of them another",
                other.title
            ),
            Some(other) => write!(
                out,
                "the games `{}` and `{id}` both have Owner({owner}), so each would overwrite the \
                 other's saves; give `{id}` another number from 128 to 255",
                other.id
            ),
        }
    }
}

/// Why a console could not be made, or taken to a game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum SetupError {
    /// There were more than 8 games.
    TooManyGames,
    /// This game has the id or the [`Owner`] of another, or the console's.
    Clash(&'static str),
    /// The same from [`Console::check_games`], with both games.
    #[doc(hidden)]
    NamedClash(Clash),
    /// No game has that id.
    NoSuchGame,
    /// The game has no such page.
    NoSuchPage,
    /// No option has that name or value.
    Option(OptionError),
    /// The game will not, for this reason.
    Refused(Text),
    /// The store has no game in progress.
    NothingSaved,
    /// The game in progress could not be loaded.
    Save(SaveError),
}

impl fmt::Display for SetupError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyGames => write!(out, "a console takes at most {MAX_GAMES} games"),
            Self::Clash(id) => write!(out, "the game `{id}` needs an id and an Owner of its own"),
            Self::NamedClash(clash) => clash.fmt(out),
            Self::NoSuchGame => out.write_str("there is no such game"),
            Self::NoSuchPage => out.write_str("the game has no such page"),
            Self::Option(error) => error.fmt(out),
            Self::Refused(reason) => reason.fmt(out),
            Self::NothingSaved => out.write_str("no game in progress is saved"),
            Self::Save(error) => error.fmt(out),
        }
    }
}

impl core::error::Error for SetupError {}
