//! What the console's menus show of Caro, and the options that a game is played with.

use super::{
    art::ICON,
    help::HELP,
    players::{Opponent, Players, Series},
    tunes,
    words::{COMPUTER, LADDER, PUZZLES, RESULTS, YOU},
};
use crate::{
    Text,
    display::Color,
    game::{Choice, GameInfo, OptionSpec, Options},
    games::caro::{Board, Level, Puzzle, Rule, Rung, Stone},
    geometry::GridSize,
    saves::Owner,
    text,
    ui::words::NEW_GAME,
};

pub const ACCENT: Color = Color::Pink;
/// The place of Puzzles among the pages.
pub const PUZZLES_PAGE: usize = 1;

pub static INFO: GameInfo = GameInfo::new("caro", Owner(2), text!("Caro", "Cờ ca-rô"), ICON)
    .with_tagline(text!("Five in a row wins", "Năm quân liền nhau là thắng"))
    .with_accent(ACCENT)
    .with_tune(tunes::THEME)
    .with_help(&HELP)
    .with_options(&[OPPONENT, FIRST, LEVEL, SIZE, RULE, RUNG, PUZZLE, MODE])
    .with_pages(&[RESULTS, PUZZLES])
    .with_continue()
    .with_save_version(2);

const MACHINE: Choice = Choice::new("computer", COMPUTER);
const OPPONENT: OptionSpec = OptionSpec::choice(
    "opponent",
    text!("Opponent", "Đối thủ"),
    &[MACHINE, Choice::new("human", text!("A friend", "Bạn bè"))],
);
const FIRST: OptionSpec = OptionSpec::choice(
    "first",
    text!("First move", "Đi trước"),
    &[Choice::new("player", YOU), MACHINE],
);
/// In the order of [`Level::ALL`].
const LEVEL: OptionSpec = OptionSpec::choice(
    "level",
    text!("Level", "Cấp độ"),
    &[
        Choice::new("1", LEVEL_NAMES[0]),
        Choice::new("2", LEVEL_NAMES[1]),
        Choice::new("3", LEVEL_NAMES[2]),
    ],
);
pub const LEVEL_NAMES: [Text; 3] =
    [text!("1 Easy", "1 Dễ"), text!("2 Medium", "2 Vừa"), text!("3 Hard", "3 Khó")];
const SIZE: OptionSpec = OptionSpec::size(
    "size",
    Board::SHORTEST_SIDE as u8,
    Board::LONGEST_SIDE as u8,
    GridSize::square(15),
);
/// In the order of [`Rule::ALL`].
const RULE: OptionSpec = OptionSpec::choice(
    "rule",
    text!("Rule", "Luật"),
    &[
        Choice::new(Rule::Exact.name(), text!("Exact five", "Đúng 5 quân")),
        Choice::new(Rule::Free.name(), text!("Free", "Tự do")),
        Choice::new(Rule::Blocked.name(), text!("Blocked", "Chặn hai đầu")),
        Choice::new(Rule::FreeBlocked.name(), text!("Free, blocked", "Tự do, có chặn")),
    ],
);
/// This and the next are 0 unless a script names a rung or a puzzle.
const RUNG: OptionSpec =
    OptionSpec::range("rung", LADDER, 0, Rung::LAST.number() as u16, 0).only_in_scripts();
const PUZZLE: OptionSpec =
    OptionSpec::range("puzzle", PUZZLES, 0, Puzzle::COUNT as u16, 0).only_in_scripts();
const MODE: OptionSpec =
    OptionSpec::mode(&[Choice::new("game", NEW_GAME), Choice::new("ladder", LADDER)], LADDER);

/// The players that `options` ask for, when the person has `reached` that rung of the ladder.
pub fn players(options: &Options, reached: Rung) -> Players {
    let stone = if options.choice(&FIRST) == 0 { Stone::O } else { Stone::X };
    let level = Level::ALL.get(options.choice(&LEVEL)).copied().unwrap_or_default();
    let named = Rung::new(options.number(&RUNG) as u8);
    match named.or((options.choice(&MODE) == 1).then_some(reached)) {
        Some(rung) => Players::Computer(stone, Opponent::Rung(rung)),
        None if options.choice(&OPPONENT) == 0 => Players::Computer(stone, Opponent::Level(level)),
        None => Players::TwoPeople(Series::NEW),
    }
}

/// The size and the rule that `options` ask for.
pub fn board(options: &Options) -> (GridSize, Rule) {
    (options.size(&SIZE), Rule::ALL.get(options.choice(&RULE)).copied().unwrap_or_default())
}

/// The index of the puzzle that a script asks for in place of a game.
pub fn puzzle(options: &Options) -> Option<usize> {
    usize::from(options.number(&PUZZLE)).checked_sub(1)
}
