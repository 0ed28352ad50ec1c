//! The loop that runs the console, once a frame.

use core::{iter, panic::Location};

use embassy_executor::Executor;
use gridcade_core::{
    Game,
    display::{STRIP_PIXELS, Screen},
    games::Games,
    input::{Button, Input},
};
use static_cell::StaticCell;

use crate::{
    Battery, Board,
    machine::{GameList, Machine},
    make_static,
    pace::Pace,
    panel::Strips,
    watchdog,
};

/// Runs the console on `board` with the four stock games, until the power goes.
///
/// Over USB the board goes by the name of the file that calls this.
#[track_caller]
pub fn run(board: Board) -> ! {
    run_with(board, iter::once_with(|| make_static!(Games = Games::new()).list()).flatten())
}

/// [`run`], with up to 8 `games` of your choice, in the launcher's order.
///
/// ```ignore
/// run_with(board, [make_static!(Snake = Snake::new()) as &mut dyn Game])
/// ```
///
/// The list is read once USB and the watchdog have started, while the panel is still resetting.
#[track_caller]
pub fn run_with(
    board: Board,
    games: impl IntoIterator<Item = &'static mut dyn Game, IntoIter: 'static>,
) -> ! {
    static EXECUTOR: StaticCell<Executor> = StaticCell::new();
    let file = Location::caller().file();
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file).trim_end_matches(".rs");
    let mut games = games.into_iter();
    let games = &raw mut games;
    // SAFETY: this function neither returns nor unwinds, so the list lasts for ever.
    let games = unsafe { &mut *games };
    let task = frames(board, name, games).expect("one board");
    EXECUTOR.init(Executor::new()).run(|spawner| spawner.spawn(task))
}

#[embassy_executor::task]
async fn frames(board: Board, name: &'static str, games: GameList) {
    let Board { chip, mut panel, mut backlight, buttons, mut speaker, mut battery, mut frame_pin } =
        board;
    // The panel needs 120 ms from here before it can wake. Everything else starts meanwhile.
    panel.reset().await;
    // A button that is down after a crash is one that the player was using in the game.
    let heeds_buttons = !watchdog::last_run_faulted();
    let mut machine = Machine::start(chip, name, games);
    if heeds_buttons && buttons.held().contains(Button::B) {
        machine.console.enter_safe_mode();
    }
    if heeds_buttons && buttons.held().contains(Button::A) {
        machine.console.open_screen_test();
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
        // The link pauses the console while a screenshot is being read.
        let running = !link.holds_console();
        if running {
            let mut input = Input::holding(buttons.held());
            input.battery_low = battery_low;
            console.tick(&input);
        }
        speaker.play(console.tone().filter(|_| running), console.volume_percent());
        if running && pace.should_paint() {
            let changes = screen.update(console);
            panel.adjust(console.panel_adjustments());
            panel.show(screen, &changes, strips);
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
