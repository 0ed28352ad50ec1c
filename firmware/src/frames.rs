//! The loop that runs the console, once a frame.

use embassy_executor::Executor;
use gridcade_core::Console;
use gridcade_core::display::{STRIP_PIXELS, Screen};
use gridcade_core::games::Games;
use gridcade_core::input::{Button, Input};
use gridcade_core::link::Link;
use gridcade_core::saves::FlashStore;
use static_cell::StaticCell;

use crate::pace::Pace;
use crate::panel::{Speed, Strips};
use crate::saves::{BoardFlash, SAVES_START};
use crate::usb::Serial;
use crate::{Battery, Board, make_static, random_seed, watchdog};

/// Runs the console on `board`, until the power goes.
pub fn run(board: Board) -> ! {
    static EXECUTOR: StaticCell<Executor> = StaticCell::new();
    EXECUTOR.init(Executor::new()).run(|spawner| spawner.spawn(frames(board).expect("one board")))
}

#[embassy_executor::task]
async fn frames(board: Board) {
    let Board { chip, mut panel, mut backlight, buttons, mut speaker, mut battery, mut frame_pin } =
        board;
    // The panel needs 120 ms from here before it can wake. Everything else starts meanwhile.
    panel.reset().await;
    let faulted = watchdog::start(chip.watchdog);
    let mut flash = BoardFlash::new(chip.flash);
    let mut serial = Serial::start(chip.usb, flash.unique_id());
    let games = make_static!(Games = Games::new());
    let screen = make_static!(Screen = Screen::new());
    let strips = make_static!(Strips = [[0; STRIP_PIXELS]; 2]);
    let link = make_static!(Link = Link::new());
    let store = make_static!(FlashStore<BoardFlash> = FlashStore::detached());
    store.attach(flash, SAVES_START);

    let mut console = Console::new(games.list(), random_seed()).expect("the games differ");
    console.sync(store);
    if buttons.held().contains(Button::B) {
        console.enter_safe_mode();
    }
    if faulted {
        console.announce_restart();
    }
    panel.configure().await;

    let mut pace = Pace::new();
    loop {
        watchdog::feed();
        let battery_low = battery.as_mut().is_some_and(Battery::is_low);

        frame_pin.set_high();
        if !link.holds_console() {
            let mut input = Input::holding(buttons.held());
            input.battery_low = battery_low;
            console.tick(&input);
        }
        speaker.play(console.tone().filter(|_| !link.holds_console()));
        if pace.should_paint() {
            let changes = screen.update(&console);
            let speed = if console.safe_mode() { Speed::Safe } else { Speed::Full };
            panel.show(screen, &changes, strips, speed);
        }
        frame_pin.set_low();

        if !panel.is_awake() {
            panel.wake().await;
            pace = Pace::new();
        }
        backlight.set(screen.backlight_percent(&console));
        console.think();
        console.sync(store);
        // link.poll(&mut console, screen, store, &mut serial);
        pace.next_tick().await;
    }
}
