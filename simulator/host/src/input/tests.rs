use super::*;

type Event = super::Event<u8>;
type User = super::User<u8>;

const KEY: u8 = 1;

fn down(button: Option<Button>, letter: char) -> Event {
    Event::Down {
        source: KEY,
        button,
        button2: None,
        letter: Some(letter),
        quits: letter == 'Q',
        repeat: false,
    }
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
    let escape = Event::Down {
        source: KEY,
        button: Some(Button::Y),
        button2: None,
        letter: None,
        quits: false,
        repeat: false,
    };
    let held = [Keys::Playing, Keys::Choosing, Keys::Typing]
        .map(|keys| user_after(&[escape]).next_input(keys));
    assert_eq!(held, [Button::Y, Button::B, Button::B].map(Input::holding));
}

/// What is held, on each pad, once all of `events` have had their tick.
fn pads_after(events: &[Event], keys: Keys) -> [Vec<Button>; 2] {
    let mut user = user_after(events);
    let input = events.iter().map(|_| user.next_input(keys)).last().unwrap();
    assert_eq!(input.request, None);
    [input.held, input.held2].map(|held| held.iter().collect())
}

#[test]
fn the_left_of_the_keyboard_is_the_second_players_only_while_two_play() {
    let key = |source, name, place| {
        KeyPress { name, place, text: None, is_on_numpad: false, repeat: false }.event(source)
    };
    let keys = [key(1, "ArrowUp", "ArrowUp"), key(2, "a", "KeyA"), key(3, "f", "KeyF")];
    assert_eq!(pads_after(&keys, Keys::Playing), [vec![Button::Up, Button::A], vec![]]);
    assert_eq!(pads_after(&keys, Keys::Sharing), [vec![Button::Up], vec![Button::Left, Button::A]]);
    // A French keyboard has its Q in the second player's cross, and others have it just beside.
    let quits = [key(1, "q", "KeyA"), key(2, "q", "KeyQ")];
    assert_eq!(pads_after(&quits, Keys::Sharing), [vec![], vec![Button::Left]]);
}

#[test]
fn the_second_gamepad_drives_the_second_player_and_can_still_pause_and_choose() {
    let presses = [(0, 1, Button::Up), (1, 2, Button::A), (1, 3, Button::Y)]
        .map(|(rank, source, button)| Event::press_on_gamepad(rank, source, button));
    assert_eq!(pads_after(&presses, Keys::Sharing), [vec![Button::Up, Button::Y], vec![Button::A]]);
    assert_eq!(pads_after(&presses[..2], Keys::Choosing), [vec![Button::Up, Button::A], vec![]]);
}

#[test]
fn a_tap_on_a_demo_only_points_unless_it_is_on_the_hints() {
    for (y, pressed) in [(100, false), (230, true)] {
        let (mut user, at) = (User::default(), Point::new(120, y));
        user.push(Event::PointAt(Some(at)));
        user.push(Event::PointerPressed(true));
        assert_eq!(user.next_input(Keys::Watching).pointer, Some(Pointer { at, pressed }));
    }
}
