use crate::geometry::Direction;

/// One of the console's eight buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// Move north.
    Up,
    /// Move east.
    Right,
    /// Move south.
    Down,
    /// Move west.
    Left,
    /// Choose, place, fire.
    A,
    /// Go back, undo.
    B,
    /// The game's own extra.
    X,
    /// The pause menu.
    Y,
}

impl Button {
    /// All eight.
    pub const ALL: [Self; 8] =
        [Self::Up, Self::Right, Self::Down, Self::Left, Self::A, Self::B, Self::X, Self::Y];

    /// The name that scripts use, such as `up` or `a`.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left", "a", "b", "x", "y"][self as usize]
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize]
    }
}

/// A set of buttons.
///
/// ```
/// use gridcade_core::input::{Button, Buttons};
///
/// let held: Buttons = [Button::Left, Button::A].into_iter().collect();
/// assert!(held.contains(Button::A) && !held.contains(Button::B));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// A, B, X and Y.
    pub(super) const LETTERS: Self =
        Self::NONE.with(Button::A).with(Button::B).with(Button::X).with(Button::Y);

    /// This set and `button`.
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | 1 << button as u8)
    }

    /// Whether `button` is in the set.
    pub const fn contains(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 != 0
    }

    /// The buttons in the set, in the order of [`Button::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.contains(button))
    }

    pub(super) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(super) const fn also_in(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self::NONE.with(button)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<Source: IntoIterator<Item = Button>>(buttons: Source) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}
