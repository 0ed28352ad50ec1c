//! Options as the rows of a screen.

use super::{OptionSpec, Options, Values, unpack};
use crate::{Text, text};

/// The two rows of a size.
pub(crate) const WIDTH: Text = text!("Width", "Chiều rộng");
pub(crate) const HEIGHT: Text = text!("Height", "Chiều cao");

impl Options {
    /// The rows of the Options screen.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Field> + use<> {
        let options = *self;
        let is_row = move |spec: &OptionSpec| options.offers(spec) && spec.offer.has_a_row();
        let offered = self.specs.iter().enumerate().filter(move |(_, spec)| is_row(spec));
        offered.flat_map(|(index, spec)| {
            let parts: &[Part] = match spec.values {
                Values::Sides(..) => &[Part::Width, Part::Height],
                _ => &[Part::Whole],
            };
            parts.iter().map(move |&part| Field { spec, index, part })
        })
    }
}

#[derive(Clone, Copy)]
enum Part {
    Whole,
    Width,
    Height,
}

/// What one row of the Options screen changes: an option, or one side of a size.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub spec: &'static OptionSpec,
    index: usize,
    part: Part,
}

impl Field {
    pub fn label(self) -> Text {
        match self.part {
            Part::Whole => self.spec.label,
            Part::Width => WIDTH,
            Part::Height => HEIGHT,
        }
    }

    pub fn number(self, options: &Options) -> u16 {
        let value = options.values[self.index];
        match self.part {
            Part::Whole => value,
            Part::Width => unpack(value).width,
            Part::Height => unpack(value).height,
        }
    }

    /// The words for the value, unless it is shown as a number.
    pub fn words(self, options: &Options) -> Option<Text> {
        let Values::Choices(choices) = self.spec.values else { return None };
        Some(choices[usize::from(self.number(options))].label)
    }

    /// Moves to the next or the previous value, round the ends, and not past `highest`.
    pub fn step(self, options: &mut Options, forward: bool, highest: Option<u16>) {
        let cycle = |value: u16, least: u16, most: u16| match forward {
            true if value < most => value + 1,
            true => least,
            false if value > least => (value - 1).min(most),
            false => most,
        };
        let now = self.number(options);
        let next = match self.spec.values {
            Values::Choices(choices) => cycle(now, 0, choices.len() as u16 - 1),
            Values::Among(numbers) => {
                let place = numbers.iter().position(|&number| number == now).unwrap_or(0);
                numbers[usize::from(cycle(place as u16, 0, numbers.len() as u16 - 1))]
            }
            Values::Range(least, most) => {
                cycle(now, least, highest.unwrap_or(most).clamp(least, most))
            }
            Values::Sides(least, most) => cycle(now, least.into(), most.into()),
        };
        let value = &mut options.values[self.index];
        *value = match self.part {
            Part::Whole => next,
            Part::Width => next << 8 | unpack(*value).height,
            Part::Height => unpack(*value).width << 8 | next,
        };
    }
}
