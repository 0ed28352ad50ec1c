//! Options: declared once by a game, then shown, scripted and saved by the console.

mod field;

use core::fmt;

pub(crate) use field::{Field, HEIGHT, WIDTH};

use super::Shelf;
use crate::{
    Text,
    geometry::GridSize,
    saves::{Reader, Slot},
    text,
};

pub(super) const MAX_OPTIONS: usize = 8;

/// One value of an option that is chosen from a list.
#[derive(Debug)]
pub struct Choice {
    word: &'static str,
    label: Text,
}

impl Choice {
    /// `on`, for an option that is a switch.
    pub const ON: Self = Self::new("on", text!("On", "Bật"));
    /// `off`, for an option that is a switch.
    pub const OFF: Self = Self::new("off", text!("Off", "Tắt"));

    /// `word` is for scripts, and `label`, of up to 14 letters, is for the screen.
    pub const fn new(word: &'static str, label: Text) -> Self {
        Self { word, label }
    }

    pub(crate) const fn label(&self) -> Text {
        self.label
    }
}

/// One of a game's options. `name` is for scripts, and `label`, of up to 16 letters, is for
/// the screen.
///
/// ```
/// use gridcade_core::{Text, game::{OptionSpec, Options}};
///
/// const LIVES: OptionSpec = OptionSpec::among("lives", Text::plain("Lives"), &[1, 3, 5], 3);
///
/// let mut options = Options::defaults(&[LIVES]);
/// assert_eq!(options.number(&LIVES), 3);
/// options.set("lives", "5").unwrap();
/// assert_eq!(options.number(&LIVES), 5);
/// assert!(options.set("lives", "4").is_err());
/// ```
#[derive(Debug)]
pub struct OptionSpec {
    name: &'static str,
    label: Text,
    values: Values,
    default: u16,
    offer: Offer,
}

/// Where the player finds an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Offer {
    InOptions,
    WithSecondPad,
    /// As entries of the game's menu. Such an option is never saved.
    InMenu,
    /// Nowhere: only a script can set it, and it is never saved.
    InScripts,
}

impl Offer {
    const fn has_a_row(self) -> bool {
        matches!(self, Self::InOptions | Self::WithSecondPad)
    }
}

/// Every value is kept as a `u16`: a choice's place, a number, or a width and a height.
#[derive(Debug)]
enum Values {
    Choices(&'static [Choice]),
    Among(&'static [u16]),
    Range(u16, u16),
    Sides(u8, u8),
}

impl OptionSpec {
    /// One of `choices`, at first the first. They are saved by their place, so add new ones last.
    pub const fn choice(name: &'static str, label: Text, choices: &'static [Choice]) -> Self {
        Self::new(name, label, Values::Choices(choices), 0)
    }

    /// One of `numbers`.
    pub const fn among(
        name: &'static str,
        label: Text,
        numbers: &'static [u16],
        default: u16,
    ) -> Self {
        Self::new(name, label, Values::Among(numbers), default)
    }

    /// A number from `least` to `most`.
    pub const fn range(
        name: &'static str,
        label: Text,
        least: u16,
        most: u16,
        default: u16,
    ) -> Self {
        Self::new(name, label, Values::Range(least, most), default)
    }

    /// A size whose sides are from `least` to `most`, shown as a width and a height.
    pub const fn size(name: &'static str, least: u8, most: u8, default: GridSize) -> Self {
        let default = default.width << 8 | default.height;
        Self::new(name, text!(""), Values::Sides(least, most), default)
    }

    /// The option `mode`, for a game with two ways to play. It must be the game's last option.
    ///
    /// It is not on the Options screen. The game's menu gains an entry that starts the second of
    /// `modes`, and one named `second_scores` for that mode's own high scores, which the console
    /// keeps in `Slot::Extra(7)`. The game must answer [`Game::mode`](super::Game::mode).
    pub const fn mode(modes: &'static [Choice; 2], second_scores: Text) -> Self {
        Self { offer: Offer::InMenu, ..Self::choice("mode", second_scores, modes) }
    }

    /// For the option `mode`, the menu's names for the second mode and for its scores.
    pub(crate) const fn second_mode(&self) -> Option<[Text; 2]> {
        match (self.offer, &self.values) {
            (Offer::InMenu, Values::Choices([_, second])) => Some([second.label, self.label]),
            _ => None,
        }
    }

    const fn new(name: &'static str, label: Text, values: Values, default: u16) -> Self {
        Self { name, label, values, default, offer: Offer::InOptions }
    }

    /// With one pad the option is not shown, and has its default whatever was saved.
    pub(crate) const fn only_with_second_pad(self) -> Self {
        Self { offer: Offer::WithSecondPad, ..self }
    }

    /// The option has no row and is never saved. It must follow all those that are.
    pub(crate) const fn only_in_scripts(self) -> Self {
        Self { offer: Offer::InScripts, ..self }
    }

    /// The name that scripts use.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    fn allows(&self, value: u16) -> bool {
        match self.values {
            Values::Choices(choices) => usize::from(value) < choices.len(),
            Values::Among(numbers) => numbers.contains(&value),
            Values::Range(least, most) => (least..=most).contains(&value),
            Values::Sides(least, most) => unpack(value).has_sides_within(least.into(), most.into()),
        }
    }

    fn parse(&self, word: &str) -> Option<u16> {
        let value = match self.values {
            Values::Choices(choices) => {
                choices.iter().position(|choice| choice.word.eq_ignore_ascii_case(word))? as u16
            }
            Values::Among(_) | Values::Range(..) => word.parse().ok()?,
            Values::Sides(..) => {
                let GridSize { width, height } = word.parse().ok()?;
                u16::from_be_bytes([width.try_into().ok()?, height.try_into().ok()?])
            }
        };
        self.allows(value).then_some(value)
    }
}

fn unpack(value: u16) -> GridSize {
    let [width, height] = value.to_be_bytes();
    GridSize::new(width.into(), height.into())
}

/// The values of a game's options, each of them allowed.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    specs: &'static [OptionSpec],
    values: [u16; MAX_OPTIONS],
    pub(crate) has_second_pad: bool,
}

impl Options {
    /// The default of each of `specs`.
    pub fn defaults(specs: &'static [OptionSpec]) -> Self {
        let specs = &specs[..specs.len().min(MAX_OPTIONS)];
        let values = core::array::from_fn(|index| specs.get(index).map_or(0, |spec| spec.default));
        Self { specs, values, has_second_pad: false }
    }

    /// The value of an option made by [`OptionSpec::among`] or [`OptionSpec::range`].
    #[inline(never)] // Each copy would have its own comparison of names.
    pub fn number(&self, option: &OptionSpec) -> u16 {
        let place = self.place_of(option.name).filter(|_| self.offers(option));
        place.map_or(option.default, |index| self.values[index])
    }

    fn offers(&self, option: &OptionSpec) -> bool {
        self.has_second_pad || option.offer != Offer::WithSecondPad
    }

    /// The place in its list of the value of an option made by [`OptionSpec::choice`].
    pub fn choice(&self, option: &OptionSpec) -> usize {
        self.number(option).into()
    }

    /// Whether the value of an option made by [`OptionSpec::choice`] is [`Choice::ON`].
    pub fn is_on(&self, option: &OptionSpec) -> bool {
        option.parse(Choice::ON.word) == Some(self.number(option))
    }

    /// The value of an option made by [`OptionSpec::size`].
    pub fn size(&self, option: &OptionSpec) -> GridSize {
        unpack(self.number(option))
    }

    /// Sets an option as a script's `set` does. Letter case does not matter.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let index = self.place_of(name).ok_or(OptionError(Mistake::Name(self.specs)))?;
        let spec = &self.specs[index];
        self.values[index] = spec.parse(value).ok_or(OptionError(Mistake::Value(spec)))?;
        self.has_second_pad |= spec.offer == Offer::WithSecondPad;
        Ok(())
    }

    pub(crate) fn differ_from(&self, others: &Self) -> bool {
        self.values != others.values
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.specs.iter().position(|spec| spec.name.eq_ignore_ascii_case(name))
    }

    fn place_of_mode(&self) -> Option<usize> {
        self.specs.iter().position(|spec| spec.offer == Offer::InMenu)
    }

    /// The mode that New game starts. It is the first, unless a script has set it.
    pub(crate) fn mode(&self) -> usize {
        self.place_of_mode().map_or(0, |place| self.values[place].into())
    }

    pub(crate) fn in_mode(mut self, mode: usize) -> Self {
        if let Some(place) = self.place_of_mode() {
            self.values[place] = mode as u16;
        }
        self
    }

    /// The shelf remembers any error.
    pub(crate) fn store(&self, shelf: &mut Shelf<'_>) {
        let saved = self.specs.iter().take_while(|spec| spec.offer.has_a_row()).count();
        let values = &self.values[..saved];
        let _ = shelf.write(Slot::Options, &|item| values.iter().try_for_each(|one| item.put(one)));
    }

    /// Takes each saved value that is still allowed. An option added since keeps its default.
    pub(crate) fn load(&mut self, shelf: &mut Shelf<'_>) {
        let mut reader = Reader::new(shelf.read(Slot::Options).unwrap_or_default());
        for (spec, value) in self.specs.iter().zip(&mut self.values) {
            *value = reader.take().ok().filter(|&saved| spec.allows(saved)).unwrap_or(*value);
        }
    }
}

/// A name or a value that no option has. It prints what would be allowed.
#[derive(Clone, Copy, Debug)]
pub struct OptionError(Mistake);

#[derive(Clone, Copy, Debug)]
enum Mistake {
    Name(&'static [OptionSpec]),
    Value(&'static OptionSpec),
}

impl OptionError {
    /// Whether it is the name that is wrong, not the value.
    #[doc(hidden)] // For the simulator's readers.
    pub fn is_unknown_name(&self) -> bool {
        matches!(self.0, Mistake::Name(_))
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Mistake::Name([]) => out.write_str("this game has no options"),
            Mistake::Name(specs) => {
                out.write_str("there is no such option; use ")?;
                alternatives(out, specs.iter().map(|spec| spec.name))
            }
            Mistake::Value(spec) => {
                write!(out, "{} must be ", spec.name)?;
                match spec.values {
                    Values::Choices(choices) => {
                        alternatives(out, choices.iter().map(|choice| choice.word))
                    }
                    Values::Among(numbers) => alternatives(out, numbers.iter()),
                    Values::Range(least, most) => write!(out, "a number from {least} to {most}"),
                    Values::Sides(least, most) => {
                        write!(out, "from {least}x{least} to {most}x{most}")
                    }
                }
            }
        }
    }
}

impl core::error::Error for OptionError {}

/// Writes `a, b or c`.
fn alternatives(
    out: &mut fmt::Formatter<'_>,
    items: impl ExactSizeIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    let count = items.len();
    items.enumerate().try_for_each(|(index, item)| match count - index {
        1 => write!(out, "{item}"),
        2 => write!(out, "{item} or "),
        _ => write!(out, "{item}, "),
    })
}
