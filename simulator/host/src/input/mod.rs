//! Turns the keyboard and the mouse into the console's input, one tick at a time.

mod keyboard;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use gridcade_core::{
    Console,
    display::Point,
    input::{Button, Input, Pointer, Request},
    ui::HINTS_TOP,
};
pub use keyboard::KeyPress;

/// What the keyboard is for just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    /// Each key is its button.
    Playing,
    /// Two are playing. The second has W, A, S and D, so Q, which is beside them, does not quit.
    Sharing,
    /// Y does nothing in the console's menus, so Escape goes back.
    Choosing,
    /// The same while a demo hides a game's menu. A tap on it only brings the menu back.
    Watching,
    /// Letters are letters, Backspace erases, and Escape goes back.
    Typing,
}

impl Keys {
    /// What suits the screen that `console` is on.
    pub fn on(console: &Console<'_>) -> Self {
        match console.phase() {
            _ if console.is_typing() => Self::Typing,
            _ if console.has_two_players() => Self::Sharing,
            _ if console.shows_demo() => Self::Watching,
            "settings" | "menu" | "options" | "help" | "scores" | "confirm" => Self::Choosing,
            _ => Self::Playing,
        }
    }
}

/// Something that the user did. A `Source` is whatever can hold a button down. Know a key by its
/// place, since its letter can change with Shift between its press and its release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<Source> {
    /// What a key means depends on whether a name is being typed when its turn comes.
    Down {
        /// What went down.
        source: Source,
        /// What it means in a game.
        button: Option<Button>,
        /// What it means while two are playing, if it is then the second player's.
        button2: Option<Button>,
        /// What it means in a name.
        letter: Option<char>,
        /// Whether it is Q, or stands in for it.
        quits: bool,
        /// Whether the keyboard is repeating a key that is held.
        repeat: bool,
    },
    /// It has been let go.
    Up(Source),
    /// From an input method, such as Telex.
    Letter(char),
    /// The pointer is on this pixel, or has left the screen.
    PointAt(Option<Point>),
    /// The pointer's button has gone down or up.
    PointerPressed(bool),
    /// The window has lost the focus, or is being closed.
    Request(Request),
}

impl<Source> Event<Source> {
    /// `button` has been pressed on something that types nothing, such as a mouse or a gamepad.
    pub fn press(source: Source, button: Button) -> Self {
        Self::press_on_gamepad(0, source, button)
    }

    /// The same on a gamepad that has `rank` connected gamepads before it. While two are playing,
    /// every other gamepad is the second player's.
    pub fn press_on_gamepad(rank: usize, source: Source, button: Button) -> Self {
        let button2 = (rank % 2 == 1 && Input::SECOND_PAD.contains(&button)).then_some(button);
        Self::Down {
            source,
            button: Some(button),
            button2,
            letter: None,
            quits: false,
            repeat: false,
        }
    }

    /// Whether it asks to quit. Q does not while the letters are in use for something else.
    pub fn quits(&self, are_letters_in_use: bool) -> bool {
        match self {
            Self::Down { quits: true, repeat: false, .. } => !are_letters_in_use,
            _ => matches!(self, Self::Request(Request::Quit)),
        }
    }
}

/// A button, and whose it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Control {
    First(Button),
    Second(Button),
}

/// Events wait in a queue, and a tick takes only as many as it can tell apart. So a tap that
/// is shorter than a tick is not lost, and quick turns keep their order.
pub struct User<Source> {
    events: VecDeque<Event<Source>>,
    held: Vec<(Source, Control)>,
    pointer_at: Option<Point>,
    pointer_pressed: bool,
    /// A window may open under a mouse that nobody is holding, which must not move a cursor.
    pointer_is_in_use: bool,
}

impl<Source> Default for User<Source> {
    fn default() -> Self {
        Self {
            events: VecDeque::new(),
            held: Vec::new(),
            pointer_at: None,
            pointer_pressed: false,
            pointer_is_in_use: false,
        }
    }
}

impl<Source: Copy + PartialEq> User<Source> {
    /// Adds `event` to the queue.
    pub fn push(&mut self, event: Event<Source>) {
        // Nobody needs the places that the mouse passed between two ticks.
        if let (Event::PointAt(_), Some(Event::PointAt(_))) = (event, self.events.back()) {
            self.events.pop_back();
        }
        self.events.push_back(event);
    }

    /// The input for one tick.
    pub fn next_input(&mut self, keys: Keys) -> Input {
        let is_typing = keys == Keys::Typing;
        let mut input = Input::default();
        let mut released = Vec::new();
        while let Some(event) = self.events.pop_front() {
            match event {
                _ if event.quits(is_typing || keys == Keys::Sharing) => {
                    input.request = Some(Request::Quit)
                }
                Event::Request(request) => input.request = Some(request),
                Event::Down { letter: Some(letter), .. } | Event::Letter(letter) if is_typing => {
                    input.typed = Some(letter)
                }
                Event::Down { source, button, button2, letter, repeat: false, .. } => {
                    let escape_goes_back =
                        letter.is_none() && !matches!(keys, Keys::Playing | Keys::Sharing);
                    let control = match (button, button2) {
                        (_, Some(button)) if keys == Keys::Sharing => Control::Second(button),
                        (Some(Button::Y), _) if escape_goes_back => Control::First(Button::B),
                        (Some(button), _) => Control::First(button),
                        (None, _) => continue,
                    };
                    if released.contains(&control) {
                        self.events.push_front(event);
                    } else {
                        self.held.push((source, control));
                    }
                }
                Event::PointerPressed(is_pressed) => {
                    let is_on_demo = keys == Keys::Watching
                        && self.pointer_at.is_some_and(|point| point.y < HINTS_TOP);
                    (self.pointer_pressed, self.pointer_is_in_use) =
                        (is_pressed && !is_on_demo, true);
                }
                Event::Down { .. } | Event::Letter(_) => continue,
                Event::Up(source) => {
                    let ended = self.held.extract_if(.., |&mut (other, _)| other == source);
                    released.extend(ended.map(|(_, control)| control));
                    continue;
                }
                Event::PointAt(point) => {
                    self.pointer_is_in_use |= self.pointer_at.is_some() && self.pointer_at != point;
                    self.pointer_at = point;
                    continue;
                }
            }
            break;
        }
        if input.request.is_some() || input.typed.is_some() {
            // The release of a key is not heard once the focus has gone.
            self.held.clear();
            self.pointer_pressed = false;
        }
        for &(_, control) in &self.held {
            match control {
                Control::First(button) => input.held = input.held.with(button),
                Control::Second(button) => input.held2 = input.held2.with(button),
            }
        }
        let in_use = self.pointer_at.filter(|_| self.pointer_is_in_use);
        input.pointer = in_use.map(|at| Pointer { at, pressed: self.pointer_pressed });
        input
    }
}
