//! The lines under the picture: the keys, and what the tools have to say.

use embedded_graphics::{
    mono_font::{
        MonoFont, MonoTextStyle,
        ascii::{FONT_6X10, FONT_9X15},
    },
    pixelcolor::{BinaryColor, Rgb888},
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, Text},
};
use embedded_graphics_simulator::SimulatorDisplay;
use gridcade_core::display::Color;

use super::canvas::Layout;

const COLUMNS: u32 = 80;
const KEYS: &str = "Arrows: move   A, Enter, Space: A   B, Backspace: B   Y, P, Esc: Y   Q: quit";
const TOOLS: &str = "F1 hide  F2 photo  F3 GIF  F4 repaints  F5 freeze  F6 step  F11 full screen";
const LINES: u32 = 3;

/// A font, and how much it is magnified.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    font: &'static MonoFont<'static>,
    zoom: u32,
}

impl Lettering {
    /// The largest that fits the legend in `width` pixels.
    pub fn for_width(width: u32) -> Option<Self> {
        let fitted = [&FONT_6X10, &FONT_9X15]
            .map(|font| Self { font, zoom: width / COLUMNS / font.character_size.width });
        fitted
            .into_iter()
            .filter(|lettering| lettering.zoom > 0)
            .max_by_key(|lettering| lettering.line_height())
    }

    pub fn legend_height(self) -> u32 {
        self.line_height() * LINES + self.margin()
    }

    fn line_height(self) -> u32 {
        self.font.character_size.height * self.zoom + self.margin()
    }

    fn margin(self) -> u32 {
        3 * self.zoom
    }
}

pub(super) fn draw(layout: &Layout, status: &str, pixels: &mut [u32]) {
    let Some(lettering @ Lettering { font, zoom }) = layout.lettering else { return };
    let mut corner =
        layout.picture.top_left + Size::new(0, layout.picture.size.height + lettering.margin());
    for (words, color) in [(KEYS, Color::White), (TOOLS, Color::Silver), (status, Color::Yellow)] {
        let columns = (words.chars().count() as u32).min(COLUMNS);
        let mut line =
            SimulatorDisplay::new(font.character_size.component_mul(Size::new(columns, 1)));
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let Ok(_) = Text::with_baseline(words, Point::zero(), style, Baseline::Top).draw(&mut line);

        let start =
            corner + Size::new((layout.picture.size.width - line.size().width * zoom) / 2, 0);
        let color = Rgb888::from(color).into_storage();
        for dot in line.bounding_box().points().filter(|&dot| line.get_pixel(dot).is_on()) {
            layout.change(
                Rectangle::new(start + dot * zoom as i32, Size::new_equal(zoom)),
                pixels,
                |_| color,
            );
        }
        corner.y += lettering.line_height() as i32;
    }
}
