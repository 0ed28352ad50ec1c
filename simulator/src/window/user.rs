//! Turns the keyboard and the mouse into the console's input, one tick at a time.

use std::collections::VecDeque;

use gridcade_core::{
    Console,
    display::Point,
    input::{Button, Buttons, Input, Pointer, Request},
};
use winit::{
    event::{KeyEvent, MouseButton},
    keyboard::{Key, KeyLocation, NamedKey, PhysicalKey},
};

/// What the keyboard is for just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keys {
    Playing,
    /// Y does nothing in the console's menus, so Escape goes back.
    Choosing,
    /// Letters are letters, Backspace erases, and Escape goes back.
    Typing,
}

impl Keys {
    pub fn on(console: &Console<'_>) -> Self {
        match console.phase() {
            _ if console.is_typing() => Self::Typing,
            "settings" | "menu" | "options" | "help" | "scores" | "confirm" => Self::Choosing,
            _ => Self::Playing,
        }
    }
}

/// Something that can hold a button down. A key is known by its place, since its letter can
/// change with Shift between its press and its release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Key(PhysicalKey),
    Mouse(MouseButton),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    /// What a key means depends on whether a name is being typed when its turn comes.
    Down {
        source: Source,
        button: Option<Button>,
        letter: Option<char>,
        repeat: bool,
    },
    Up(Source),
    /// From an input method, such as Telex.
    Letter(char),
    PointAt(Option<Point>),
    PointerPressed(bool),
    Request(Request),
}

impl Event {
    pub fn from_key(key: &KeyEvent) -> Self {
        let source = Source::Key(key.physical_key);
        if !key.state.is_pressed() {
            return Self::Up(source);
        }
        let letter = match key.logical_key {
            Key::Named(NamedKey::Backspace) => Some(Input::BACKSPACE),
            _ => (key.text.as_ref().and_then(|text| text.chars().next()))
                .filter(|letter| !letter.is_control())
                .map(|letter| if letter.is_whitespace() { ' ' } else { letter }),
        };
        Self::Down {
            source,
            button: button_for(&key.logical_key, key.location),
            letter,
            repeat: key.repeat,
        }
    }

    /// The left button is the pointer's, the right one is B and the middle one Y.
    pub fn from_mouse(button: MouseButton, is_pressed: bool) -> Option<Self> {
        let (source, button) = match button {
            MouseButton::Left => return Some(Self::PointerPressed(is_pressed)),
            MouseButton::Right => (Source::Mouse(button), Some(Button::B)),
            MouseButton::Middle => (Source::Mouse(button), Some(Button::Y)),
            _ => return None,
        };
        let down = Self::Down { source, button, letter: None, repeat: false };
        Some(if is_pressed { down } else { Self::Up(source) })
    }

    pub fn quits(&self, is_typing: bool) -> bool {
        match self {
            Self::Down { letter: Some('q' | 'Q'), repeat: false, .. } => !is_typing,
            _ => *self == Self::Request(Request::Quit),
        }
    }
}

fn button_for(key: &Key, location: KeyLocation) -> Option<Button> {
    // A phone has 2 at the top, and a numpad has 8.
    let (up, down) = if location == KeyLocation::Numpad { ("8", "2") } else { ("2", "8") };
    Some(match key {
        Key::Named(NamedKey::ArrowUp) => Button::Up,
        Key::Named(NamedKey::ArrowDown) => Button::Down,
        Key::Named(NamedKey::ArrowLeft) => Button::Left,
        Key::Named(NamedKey::ArrowRight) => Button::Right,
        Key::Named(NamedKey::Enter | NamedKey::Space | NamedKey::Clear) => Button::A,
        Key::Named(NamedKey::Backspace) => Button::B,
        Key::Named(NamedKey::Escape) => Button::Y,
        Key::Character(text) => match text.to_ascii_lowercase().as_str() {
            digit if digit == up => Button::Up,
            digit if digit == down => Button::Down,
            "4" => Button::Left,
            "6" => Button::Right,
            "a" | "5" => Button::A,
            "b" | "*" => Button::B,
            "x" => Button::X,
            "y" | "p" => Button::Y,
            _ => return None,
        },
        _ => return None,
    })
}

/// Events wait in a queue, and a tick takes only as many as it can tell apart. So a tap that
/// is shorter than a tick is not lost, and quick turns keep their order.
#[derive(Default)]
pub(super) struct User {
    events: VecDeque<Event>,
    held: Vec<(Source, Button)>,
    pointer_at: Option<Point>,
    pointer_pressed: bool,
    /// A window may open under a mouse that nobody is holding, which must not move a cursor.
    pointer_is_in_use: bool,
}

impl User {
    pub fn push(&mut self, event: Event) {
        // Nobody needs the places that the mouse passed between two ticks.
        if let (Event::PointAt(_), Some(Event::PointAt(_))) = (event, self.events.back()) {
            self.events.pop_back();
        }
        self.events.push_back(event);
    }

    pub fn next_input(&mut self, keys: Keys) -> Input {
        let is_typing = keys == Keys::Typing;
        let mut input = Input::default();
        let mut released = Buttons::NONE;
        while let Some(event) = self.events.pop_front() {
            match event {
                _ if event.quits(is_typing) => input.request = Some(Request::Quit),
                Event::Request(request) => input.request = Some(request),
                Event::Down { letter: Some(letter), .. } | Event::Letter(letter) if is_typing => {
                    input.typed = Some(letter)
                }
                Event::Down { source, button: Some(button), letter, repeat: false } => {
                    if released.contains(button) {
                        self.events.push_front(event);
                    } else {
                        let is_escape = button == Button::Y && letter.is_none();
                        let goes_back = is_escape && keys != Keys::Playing;
                        self.held.push((source, if goes_back { Button::B } else { button }));
                    }
                }
                Event::PointerPressed(is_pressed) => {
                    (self.pointer_pressed, self.pointer_is_in_use) = (is_pressed, true);
                }
                Event::Down { .. } | Event::Letter(_) => continue,
                Event::Up(source) => {
                    let ended = self.held.extract_if(.., |&mut (other, _)| other == source);
                    released = ended.fold(released, |released, (_, button)| released.with(button));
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
        input.held = self.held.iter().map(|&(_, button)| button).collect();
        let in_use = self.pointer_at.filter(|_| self.pointer_is_in_use);
        input.pointer = in_use.map(|at| Pointer { at, pressed: self.pointer_pressed });
        input
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    const KEY: Source = Source::Key(PhysicalKey::Code(KeyCode::KeyA));

    fn down(button: Option<Button>, letter: char) -> Event {
        Event::Down { source: KEY, button, letter: Some(letter), repeat: false }
    }

    fn user_after(events: &[Event]) -> User {
        let mut user = User::default();
        events.iter().for_each(|&event| user.push(event));
        user
    }

    #[test]
    fn two_taps_within_one_tick_are_two_presses() {
        let tap = down(Some(Button::A), 'a');
        let mut user = user_after(&[tap, Event::Up(KEY), tap, Event::Up(KEY)]);
        let held = [(); 5].map(|()| user.next_input(Keys::Playing).held.contains(Button::A));
        assert_eq!(held, [true, false, true, false, false]);
    }

    #[test]
    fn losing_the_focus_pauses_and_lets_go() {
        let mut user = user_after(&[down(Some(Button::A), 'a'), Event::Request(Request::Pause)]);
        assert_eq!(user.next_input(Keys::Playing), Input::holding(Button::A));
        assert_eq!(user.next_input(Keys::Playing).request, Some(Request::Pause));
        assert_eq!(user.next_input(Keys::Playing), Input::default());
    }

    #[test]
    fn a_mouse_counts_only_once_it_has_moved() {
        let mut user = user_after(&[Event::PointAt(Some(Point::new(120, 120)))]);
        assert_eq!(user.next_input(Keys::Playing).pointer, None);
        let at = Point::new(121, 120);
        user.push(Event::PointAt(Some(at)));
        assert_eq!(user.next_input(Keys::Playing).pointer, Some(Pointer { at, pressed: false }));
    }

    #[test]
    fn q_quits_unless_a_name_is_being_typed() {
        assert_eq!(
            user_after(&[down(None, 'Q')]).next_input(Keys::Playing).request,
            Some(Request::Quit)
        );
        let typing = user_after(&[down(None, 'Q')]).next_input(Keys::Typing);
        assert_eq!((typing.request, typing.typed), (None, Some('Q')));
    }

    #[test]
    fn a_word_from_an_input_method_is_typed_a_letter_a_tick_and_presses_nothing() {
        let word: Vec<_> = "Huế".chars().map(Event::Letter).collect();
        let mut user = user_after(&word);
        assert_eq!(
            std::iter::from_fn(|| user.next_input(Keys::Typing).typed).collect::<String>(),
            "Huế"
        );
        assert_eq!(user_after(&[Event::Letter('q')]).next_input(Keys::Playing), Input::default());
    }

    #[test]
    fn escape_pauses_a_game_and_leaves_a_menu_or_a_name() {
        let escape =
            Event::Down { source: KEY, button: Some(Button::Y), letter: None, repeat: false };
        let held = [Keys::Playing, Keys::Choosing, Keys::Typing]
            .map(|keys| user_after(&[escape]).next_input(keys));
        assert_eq!(held, [Button::Y, Button::B, Button::B].map(Input::holding));
    }

    #[test]
    fn digits_steer_as_on_a_phone_but_the_numpad_keeps_its_arrows() {
        let two = Key::Character("2".into());
        assert_eq!(button_for(&two, KeyLocation::Standard), Some(Button::Up));
        assert_eq!(button_for(&two, KeyLocation::Numpad), Some(Button::Down));
    }
}
