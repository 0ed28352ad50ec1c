//! Plots, as PNG or SVG. The font is built in, so they need nothing from the system.

mod lines;
mod ranking;

use std::{path::PathBuf, str::FromStr};

use anyhow::{Result, anyhow, bail};
use plotters::{coord::Shift, prelude::*};

pub use self::{
    lines::{Lines, Series, Timeline},
    ranking::{Bar, Ranking},
};
use crate::{
    files::{check_outputs, write_whole},
    picture::png_of,
    terminal::printable,
};

const FONT: &str = "sans-serif";
const TEXT_SIZE: u32 = 16;
const GRID: RGBColor = RGBColor(228, 228, 232);

/// The first five are the built-in species' own hues, dark enough for paper.
const PALETTE: [[u8; 3]; 12] = [
    [214, 45, 56],
    [104, 160, 30],
    [240, 130, 30],
    [20, 160, 180],
    [226, 96, 168],
    [50, 100, 220],
    [190, 160, 20],
    [130, 84, 210],
    [60, 60, 70],
    [140, 90, 50],
    [20, 120, 80],
    [140, 150, 170],
];

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

pub trait Chart {
    /// The width and height that it needs, in pixels.
    fn size(&self) -> (u32, u32);

    fn draw<B: DrawingBackend>(&self, page: &DrawingArea<B, Shift>) -> Drawn<B>;
}

/// Where a plot goes. Its ending says in which format.
#[derive(Clone)]
pub struct PlotFile {
    path: PathBuf,
    is_svg: bool,
}

impl FromStr for PlotFile {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let path = PathBuf::from(text);
        match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "png" || ending == "svg" => {
                Ok(Self { is_svg: ending == "svg", path })
            }
            _ => bail!("a plot's file ends in .png or .svg"),
        }
    }
}

impl PlotFile {
    /// Fails if the plot could not be written, so that no long run is played in vain.
    pub fn check(&self) -> Result<()> {
        check_outputs([self.path.as_path()], [])
    }

    pub fn write(&self, chart: &impl Chart) -> Result<()> {
        plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular())
            .map_err(|_| anyhow!("the built-in font cannot be read"))?;
        let (width, height) = chart.size();
        let file = if self.is_svg {
            let mut svg = String::new();
            fill_page(SVGBackend::with_string(&mut svg, (width, height)), chart)?;
            svg.into_bytes()
        } else {
            let mut pixels = vec![0; (width * height * 3) as usize];
            fill_page(BitMapBackend::with_buffer(&mut pixels, (width, height)), chart)?;
            png_of((width, height).into(), &pixels)?
        };
        write_whole(&self.path, &file)
    }
}

fn fill_page(backend: impl DrawingBackend, chart: &impl Chart) -> Result<()> {
    let page = backend.into_drawing_area();
    let drawn = page.fill(&WHITE).and_then(|()| chart.draw(&page)).and_then(|()| page.present());
    drawn.map_err(|error| anyhow!("cannot draw the plot: {error}"))
}

/// A species as a plot shows it.
#[derive(Clone)]
pub struct Pen {
    pub name: String,
    colour: RGBColor,
}

impl Pen {
    /// The name, without the two characters that are not controls and yet are barred from XML.
    fn label(&self) -> String {
        printable(&self.name).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
    }
}

/// A pen for each name: in the species' own colour, unless it has none or that one is taken.
pub fn pens<'a>(species: impl Iterator<Item = (&'a str, Option<[u8; 3]>)>) -> Vec<Pen> {
    let mut pens: Vec<Pen> = Vec::new();
    for (place, (name, own)) in species.enumerate() {
        let colour_of = |[red, green, blue]: [u8; 3]| RGBColor(red, green, blue);
        let own = own.map(dark_enough).map(colour_of);
        let own = own.filter(|&colour| pens.iter().all(|pen| pen.colour != colour));
        let colour = own.unwrap_or(colour_of(PALETTE[place % PALETTE.len()]));
        pens.push(Pen { name: name.into(), colour });
    }
    pens
}

fn dark_enough(colour: [u8; 3]) -> [u8; 3] {
    const LIGHTEST: u32 = 170;
    let [red, green, blue] = colour.map(u32::from);
    let lightness = ((3 * red + 6 * green + blue) / 10).max(LIGHTEST);
    [red, green, blue].map(|part| (part * LIGHTEST / lightness) as u8)
}

/// The room that the longest of some names takes.
fn widest_label<'a>(pens: impl Iterator<Item = &'a Pen>) -> u32 {
    // An SVG's viewer may set the text a little wider than our own font does.
    let font = (FONT, TEXT_SIZE).into_font();
    let width = |pen: &Pen| font.box_size(&pen.label()).map_or(0, |(width, _)| width * 9 / 8);
    pens.map(width).max().unwrap_or(0)
}
