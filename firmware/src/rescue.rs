//! Keeping a game that crashes at every start from locking the owner out.
//!
//! The console asks every game for its info and has it load its saves before the launcher shows.
//! So after a crash with no game on show, the games are added one at a time, and one that crashes
//! then is left out until the power goes. If such crashes go on with no game to blame, all are left out.

use gridcade_core::{Console, Game, saves::Store};

use crate::{crash, machine::GameList, watchdog};

/// More than a console takes, so that a game too many is reported like any other mistake.
const MOST_GAMES: usize = u16::BITS as usize;
const CRASHES_BEFORE_GIVING_UP: u8 = 3;

/// Each at its place in the list.
type Games = [Option<&'static mut dyn Game>; MOST_GAMES];

/// What the console was doing, for the run after a crash.
#[derive(Clone, Copy, PartialEq)]
enum Doing {
    /// Starting, or showing the launcher or the settings.
    Itself,
    /// Showing a game, which the owner chose and need not choose again.
    Showing,
    /// Trying the game at this place in the list.
    Trying(u8),
}

/// What one run tells the next. It is in a register of the watchdog, where a game that writes over
/// the RAM does not reach it.
pub struct Rescue {
    /// A bit for each place in the list of games.
    left_out: u16,
    /// Crashes while [`Doing::Itself`], since a game was last on show.
    crashes: u8,
    on_show: Option<&'static str>,
}

impl Rescue {
    pub fn start(has_crashed: bool) -> Self {
        let note = if has_crashed { watchdog::note() } else { 0 };
        let [low, high, mut crashes, doing] = note.to_le_bytes();
        let mut left_out = u16::from_le_bytes([low, high]);
        match Doing::from_byte(doing) {
            Doing::Itself if has_crashed => crashes = crashes.saturating_add(1),
            Doing::Trying(place) => left_out |= 1 << (usize::from(place) % MOST_GAMES),
            Doing::Itself | Doing::Showing => {}
        }
        let rescue = Self { left_out, crashes, on_show: None };
        rescue.note(Doing::Itself, None);
        rescue
    }

    pub fn has_left_games_out(&self) -> bool {
        self.left_out != 0 || self.crashes >= CRASHES_BEFORE_GIVING_UP
    }

    /// Those of `list` that the console can start with.
    pub fn choose(&self, list: GameList, store: &mut dyn Store) -> Games {
        let mut games = Games::default();
        // Not even read, since making a game may be what crashes.
        if self.crashes >= CRASHES_BEFORE_GIVING_UP {
            return games;
        }
        for (place, game) in (0..MOST_GAMES).zip(list) {
            if self.left_out & 1 << place == 0 {
                games[place] = Some(game);
                if self.crashes > 0 {
                    self.try_out(place, &mut games, store);
                }
            }
        }
        games
    }

    /// Call it between ticks.
    pub fn follow(&mut self, console: &Console<'_>) {
        let game = console.game_on_show();
        if game != self.on_show {
            (self.on_show, self.crashes) = (game, 0);
            self.note(if game.is_some() { Doing::Showing } else { Doing::Itself }, game);
        }
    }

    /// Returns only if the game at `place` loads, and goes with the others.
    #[inline(never)]
    fn try_out(&self, place: usize, games: &mut Games, store: &mut dyn Store) {
        watchdog::feed();
        self.note(Doing::Trying(place as u8), None);
        crash::attribute_to(games[place].as_ref().map(|game| game.info().id()));
        // Those before it have loaded already, and do so again without harm.
        let mut console = Console::without_games(0);
        add_games(&mut console, &mut games.iter_mut().flatten().map(|game| &mut **game));
        console.sync(store);
        self.note(Doing::Itself, None);
    }

    fn note(&self, doing: Doing, game: Option<&str>) {
        let [low, high] = self.left_out.to_le_bytes();
        watchdog::set_note(u32::from_le_bytes([low, high, self.crashes, doing.to_byte()]));
        crash::attribute_to(game);
    }
}

impl Doing {
    fn to_byte(self) -> u8 {
        match self {
            Self::Itself => 0,
            Self::Showing => 1,
            Self::Trying(place) => 2 + place,
        }
    }

    fn from_byte(byte: u8) -> Self {
        match byte {
            0 => Self::Itself,
            1 => Self::Showing,
            _ => Self::Trying(byte - 2),
        }
    }
}

/// Games that clash are a panic, so that they are reported and left out like those that crash.
pub fn add_games<'g>(console: &mut Console<'g>, games: &mut dyn Iterator<Item = &'g mut dyn Game>) {
    for game in games {
        console.add_game(game).unwrap_or_else(|error| panic!("{error}"));
    }
}
