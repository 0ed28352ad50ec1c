//! The console, with its saves and its link.

use gridcade_core::{
    Console, Game,
    display::Screen,
    link::{Link, protocol::Firmware},
    saves::FlashStore,
};
use static_cell::StaticCell;

use crate::{
    Chip,
    crash::Record,
    make_static, random_seed,
    rescue::{self, Rescue},
    saves::{BoardFlash, SAVES_START},
    usb::Serial,
    watchdog,
};

/// The games, in the launcher's order. Each is made when it is asked for.
pub type GameList = &'static mut dyn Iterator<Item = &'static mut dyn Game>;

/// The methods are never inlined, so that the stack that they need is not held all through the
/// loop.
pub struct Machine {
    pub console: &'static mut Console<'static>,
    pub store: &'static mut FlashStore<BoardFlash>,
    pub link: &'static mut Link,
    serial: Serial,
    rescue: Rescue,
}

impl Machine {
    #[inline(never)]
    pub fn start(chip: Chip, board_name: &'static str, games: GameList) -> Self {
        static RECORD: StaticCell<Record> = StaticCell::new();
        let record: &'static Record = RECORD.init(Record::take());
        let has_crashed = watchdog::start(chip.watchdog);
        let rescue = Rescue::start(has_crashed);
        let mut flash = BoardFlash::new(chip.flash);
        let serial = Serial::start(chip.usb, flash.unique_id());
        let store = make_static!(FlashStore<BoardFlash> = FlashStore::detached());
        store.attach(flash, SAVES_START);

        let console = start_console(&mut rescue.choose(games, store).into_iter().flatten());
        console.sync(store);

        static FIRMWARE: StaticCell<Firmware<'static>> = StaticCell::new();
        let firmware = Firmware {
            board: board_name,
            chip: crate::chip::NAME,
            has_left_games_out: rescue.has_left_games_out(),
            crash: has_crashed.then(|| record.report()),
        };
        let link = make_static!(Link = Link::new());
        link.describe(FIRMWARE.init(firmware), console);
        Self { console, store, link, serial, rescue }
    }

    #[inline(never)]
    pub fn serve_link(&mut self, screen: &Screen) {
        self.link.poll(self.console, screen, self.store, &mut self.serial);
        self.rescue.follow(self.console);
    }
}

#[inline(never)]
fn start_console(
    games: &mut dyn Iterator<Item = &'static mut dyn Game>,
) -> &'static mut Console<'static> {
    static CONSOLE: StaticCell<Console<'static>> = StaticCell::new();
    let console = CONSOLE.init_with(|| Console::without_games(random_seed()));
    rescue::add_games(console, games);
    console
}
