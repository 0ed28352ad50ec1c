//! The loop that runs the console, once a frame.

use embassy_executor::Executor;
use gridcade_core::{
    Console,
    display::{STRIP_PIXELS, Screen},
    games::Games,
    input::{Button, Input},
    link::Link,
    saves::FlashStore,
};
use static_cell::StaticCell;

use crate::{
    Battery, Board, Chip, make_static,
    pace::Pace,
    panel::{Speed, Strips},
    random_seed,
    saves::{BoardFlash, SAVES_START},
    usb::Serial,
    watchdog,
};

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
    let mut machine = Machine::start(chip);
    if buttons.held().contains(Button::B) {
        machine.console.enter_safe_mode();
    }
    panel.configure().await;

    let screen = make_static!(Screen = Screen::new());
    let strips = make_static!(Strips = [[0; STRIP_PIXELS]; 2]);
    let mut pace = Pace::new();
    loop {
        let Machine { console, link, .. } = &mut machine;
        watchdog::feed();
        let battery_low = battery.as_mut().is_some_and(Battery::is_low);

        frame_pin.set_high();
        // The link asks for stillness while a screenshot is being read.
        let running = !link.holds_console();
        if running {
            let mut input = Input::holding(buttons.held());
            input.battery_low = battery_low;
            console.tick(&input);
        }
        speaker.play(console.tone().filter(|_| running));
        if running && pace.should_paint() {
            let changes = screen.update(console);
            let speed = if console.safe_mode() { Speed::Safe } else { Speed::Full };
            panel.show(screen, &changes, strips, speed);
        }
        frame_pin.set_low();

        if !panel.is_awake() {
            panel.wake().await;
            pace = Pace::new();
        }
        backlight.set(screen.backlight_percent(console));
        console.think();
        machine.console.sync(machine.store);
        machine.serve_link(screen);
        pace.next_tick().await;
    }
}

/// The console, with its saves and its link. The methods are never inlined, so that the stack that
/// they need is not held all through the loop.
struct Machine {
    console: &'static mut Console<'static>,
    store: &'static mut FlashStore<BoardFlash>,
    link: &'static mut Link,
    serial: Serial,
}

impl Machine {
    #[inline(never)]
    fn start(chip: Chip) -> Self {
        let faulted = watchdog::start(chip.watchdog);
        let mut flash = BoardFlash::new(chip.flash);
        let serial = Serial::start(chip.usb, flash.unique_id());
        let store = make_static!(FlashStore<BoardFlash> = FlashStore::detached());
        store.attach(flash, SAVES_START);

        let console = new_console();
        console.sync(store);
        if faulted {
            console.announce_restart();
        }
        Self { console, store, link: make_static!(Link = Link::new()), serial }
    }

    #[inline(never)]
    fn serve_link(&mut self, screen: &Screen) {
        self.link.poll(self.console, screen, self.store, &mut self.serial);
    }
}

#[inline(never)]
fn new_console() -> &'static mut Console<'static> {
    static CONSOLE: StaticCell<Console<'static>> = StaticCell::new();
    let games = make_static!(Games = Games::new());
    CONSOLE.init(Console::new(games.list(), random_seed()).expect("the games differ"))
}
