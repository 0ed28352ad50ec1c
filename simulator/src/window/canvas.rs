//! Where the picture goes in the window. It is only ever scaled by a whole number, so that
//! its pixels stay sharp and square.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use gridcade_core::display::{SCREEN, SCREEN_SIDE};
use winit::dpi::{PhysicalPosition, PhysicalSize};

use super::legend::Lettering;
use crate::picture::Picture;

const SIDE: u32 = SCREEN_SIDE as u32;

/// The scale at which the window fills about three quarters of the monitor's height.
pub(super) fn scale_for(monitor: Option<PhysicalSize<u32>>) -> u32 {
    let height = monitor.map(|size| size.height.min(size.width)).filter(|&height| height > 0);
    height.map_or(3, |height| (height * 3 / 4 / SIDE).max(1))
}

/// The size that fits the picture at `scale`, and the legend under it.
pub(super) fn window_size(scale: u32) -> PhysicalSize<u32> {
    let side = SIDE * scale;
    let lettering = Lettering::within(Size::new(side, u32::MAX));
    PhysicalSize::new(side, side + lettering.map_or(0, Lettering::legend_height))
}

pub(super) struct Layout {
    pub window: PhysicalSize<u32>,
    /// The legend's lettering, if it is wanted and there is room for it.
    pub lettering: Option<Lettering>,
    /// The picture's part of the window.
    pub picture: Rectangle,
    scale: u32,
}

impl Layout {
    pub fn new(window: PhysicalSize<u32>, wants_legend: bool) -> Self {
        let scale = (window.width.min(window.height) / SIDE).max(1);
        let side = SIDE * scale;
        let room = Size::new(side, window.height.saturating_sub(side));
        let lettering = Lettering::within(room).filter(|_| wants_legend);
        let height = side + lettering.map_or(0, Lettering::legend_height);
        let margin =
            Size::new(window.width, window.height).saturating_sub(Size::new(side, height)) / 2;
        Self {
            window,
            lettering,
            picture: Rectangle::new(Point::zero() + margin, Size::new_equal(side)),
            scale,
        }
    }

    /// The console's pixel under the mouse.
    pub fn pixel_at(&self, mouse: PhysicalPosition<f64>) -> Option<Point> {
        let mouse = Point::new(mouse.x.floor() as i32, mouse.y.floor() as i32);
        self.picture.contains(mouse).then(|| (mouse - self.picture.top_left) / self.scale as i32)
    }

    /// Fills the whole window: the picture, and black round it.
    pub fn draw_picture(&self, picture: &Picture, pixels: &mut [u32]) {
        pixels.fill(0);
        let (left, top) = (self.picture.top_left.x as usize, self.picture.top_left.y as usize);
        let mut rows = pixels.chunks_exact_mut(self.window.width as usize).skip(top);
        let mut line = vec![0; self.picture.size.width as usize];
        for y in SCREEN.rows() {
            for (block, x) in line.chunks_mut(self.scale as usize).zip(0..) {
                block.fill(picture.pixel(Point::new(x, y)).into_storage());
            }
            for row in rows.by_ref().take(self.scale as usize) {
                // A window manager may make the window smaller than its least size.
                let shown = line.len().min(row.len() - left);
                row[left..][..shown].copy_from_slice(&line[..shown]);
            }
        }
    }

    /// Tints a part of the console's screen.
    pub fn highlight(&self, area: Rectangle, pixels: &mut [u32]) {
        let corner = self.picture.top_left + area.top_left * self.scale as i32;
        let halved = |pixel: u32| pixel >> 1 & 0x7f7f7f;
        let tint = halved(Rgb888::MAGENTA.into_storage());
        self.change(Rectangle::new(corner, area.size * self.scale), pixels, |pixel| {
            halved(pixel) + tint
        });
    }

    /// Changes each of the window's pixels within `area`.
    pub fn change(&self, area: Rectangle, pixels: &mut [u32], change: impl Fn(u32) -> u32) {
        let window =
            Rectangle::new(Point::zero(), Size::new(self.window.width, self.window.height));
        for Point { x, y } in area.intersection(&window).points() {
            let pixel = &mut pixels[y as usize * self.window.width as usize + x as usize];
            *pixel = change(*pixel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_of_any_size_shows_whole_square_pixels() {
        let mut colors = vec![0; 240 * 240];
        colors[240 * 240 - 1] = u16::MAX;
        let picture = Picture::from_rgb565(&colors);
        for (width, height, scale) in
            [(240, 240, 1), (1000, 479, 1), (481, 481, 2), (1366, 768, 3), (1920, 1080, 4)]
        {
            let layout = Layout::new(PhysicalSize::new(width, height), true);
            let mut pixels = vec![1; (width * height) as usize];
            layout.draw_picture(&picture, &mut pixels);
            let white: Vec<u32> =
                (0..width * height).filter(|&index| pixels[index as usize] != 0).collect();
            assert_eq!(white.len(), scale * scale, "{width}x{height}");
            for index in white {
                let mouse =
                    PhysicalPosition::new(f64::from(index % width), f64::from(index / width));
                assert_eq!(layout.pixel_at(mouse), Some(Point::new(239, 239)));
            }
        }
    }

    #[test]
    fn a_window_opens_at_the_scale_that_was_asked_for() {
        for scale in 1..=16 {
            assert_eq!(Layout::new(window_size(scale), true).scale, scale);
        }
    }

    #[test]
    fn the_keys_shrink_or_go_before_the_picture_does() {
        let legend = |height| {
            Layout::new(PhysicalSize::new(1366, height), true)
                .lettering
                .map(Lettering::legend_height)
        };
        assert_eq!([808, 768, 740].map(legend), [Some(88), Some(44), None]);
    }

    #[test]
    fn a_window_that_is_too_small_shows_what_fits() {
        let mut pixels = vec![0; 100 * 50];
        let white = Picture::from_rgb565(&[u16::MAX; 240 * 240]);
        Layout::new(PhysicalSize::new(100, 50), true).draw_picture(&white, &mut pixels);
        assert!(pixels.iter().all(|&pixel| pixel == 0xff_ffff));
    }
}
