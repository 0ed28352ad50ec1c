//! The console's panel, as pixels in memory.

use anyhow::Result;
use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888, raw::RawU16},
    prelude::*,
};
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use gridcade_core::display::{Changes, SCREEN, Screen};

/// The pixels that a board's panel would show.
pub struct Picture(SimulatorDisplay<Rgb565>);

impl Picture {
    /// A black screen.
    pub fn new() -> Self {
        Self::from_rgb565(&[])
    }

    /// From a whole screen of pixels in reading order.
    pub fn from_rgb565(pixels: &[u16]) -> Self {
        Self::with_size(SCREEN.size, pixels)
    }

    /// A picture that is not a screen, such as a whole map.
    pub fn with_size(size: Size, pixels: &[u16]) -> Self {
        let mut picture = Self(SimulatorDisplay::with_default_color(size, Rgb565::BLACK));
        let colors = pixels.iter().map(|&bits| Rgb565::from(RawU16::new(bits)));
        let Ok(()) = picture.0.fill_contiguous(&picture.0.bounding_box(), colors);
        picture
    }

    pub(crate) fn repaint(&mut self, screen: &Screen, changes: &Changes) {
        screen.show(changes, &mut self.0).expect("a picture is as large as the screen");
    }

    /// The colour at `point`, which must be in the picture.
    pub fn pixel(&self, point: Point) -> Rgb888 {
        self.0.get_pixel(point).into()
    }

    /// Four bytes a pixel, in reading order, as a browser's canvas takes them.
    pub fn rgba(&self) -> Vec<u8> {
        // Plain loops, since the page is built for size and would not flatten iterators.
        let Size { width, height } = self.0.size();
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height as i32 {
            for x in 0..width as i32 {
                let color = self.pixel(Point::new(x, y));
                pixels.push([color.r(), color.g(), color.b(), u8::MAX]);
            }
        }
        pixels.into_flattened()
    }

    /// The bytes of an 8-bit RGB PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let image = self.0.to_rgb_output_image(&OutputSettings::default());
        png_of(self.0.size(), image.as_image_buffer().as_raw())
    }
}

impl Default for Picture {
    fn default() -> Self {
        Self::new()
    }
}

/// The bytes of a PNG file of `pixels`, three bytes each, in reading order.
pub fn png_of(size: Size, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width, size.height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
