//! The two calls through which a world is shown, and how any console display answers them.

use crate::{
    display::{
        Color, DisplayInterface, LINE_HEIGHT, Label, Point, Rectangle, Sheet, Sprite, Tile,
        TileLayer, rectangle,
    },
    games::survival::Badge,
    geometry::{Cell, Direction, GridSize},
    sheet,
};

/// Whatever can show a world: [`View::draw`](crate::games::survival::View::draw) needs nothing else.
///
/// ```
/// use gridcade_core::games::survival::{BUILT_IN, Badge, SurvivalDisplay, World};
/// use gridcade_core::geometry::{Cell, Direction, GridSize};
///
/// struct Table(Vec<String>);
///
/// impl SurvivalDisplay for Table {
///     fn draw_creature(&mut self, _: Badge<'_>, _: Cell, _: Direction, _: bool, _: bool) {}
///
///     fn draw_species_count(&mut self, species: Badge<'_>, count: u32) {
///         self.0.push(format!("{count} {}", species.name()));
///     }
/// }
///
/// let mut world = World::<_, 25>::new(BUILT_IN);
/// world.reset(GridSize::square(5), 0).unwrap();
/// world.scatter(&[3, 4]).unwrap();
/// let mut table = Table(Vec::new());
/// world.view().draw(&mut table);
/// assert_eq!(table.0[..3], ["3 Virus", "4 Germ", "0 Lion"]);
/// ```
pub trait SurvivalDisplay {
    /// Shows one creature.
    fn draw_creature(
        &mut self,
        species: Badge<'_>,
        cell: Cell,
        heading: Direction,
        has_egg: bool,
        starving: bool,
    );

    /// Shows one row of the table of populations.
    fn draw_species_count(&mut self, species: Badge<'_>, count: u32);

    /// Makes ready an empty board. It is called first.
    fn draw_board(&mut self, size: GridSize) {
        let _ = size;
    }
}

/// Every species' shape, then the marks of an egg and of hunger, and a free cell.
pub static CREATURES: Sheet = sheet!(include_str!("creatures.art"));
pub const EGG: u8 = 16;
pub const STARVING: u8 = 17;
const STARVING_WITH_EGG: u8 = 18;
const FREE_CELL: u8 = 19;

const TILE_SIDE: i32 = 8;
/// The board is centred in a square with this corner and side. Its top is a multiple of 8, so
/// that a row of tiles is painted in one strip.
const FIELD_CORNER: Point = Point::new(2, 24);
const FIELD_SIDE: i32 = 176;

const TABLE_LEFT: i32 = 183;
const TABLE_TOP: i32 = 21;
const TABLE_WIDTH: i32 = 55;
const TABLE_HEIGHT: i32 = 182;
/// With more rows than this, each has one line in place of two.
const MOST_ROOMY_ROWS: u8 = 6;

/// Where a world's cells are on the screen.
pub struct Board {
    pub layer: TileLayer,
    /// How many pixels of the screen each pixel of the art takes, each way.
    pub zoom: u8,
    area: Rectangle,
}

impl Board {
    pub fn of(size: GridSize) -> Self {
        let (columns, rows) = (i32::from(size.width), i32::from(size.height));
        let zoom = (FIELD_SIDE / (columns.max(rows).max(1) * TILE_SIDE)).max(1);
        let [width, height] =
            [columns, rows].map(|cells| (cells * TILE_SIDE * zoom).min(FIELD_SIDE));
        let corner = FIELD_CORNER + Point::new(FIELD_SIDE - width, FIELD_SIDE - height) / 2;
        let (area, zoom) = (rectangle(corner.x, corner.y, width, height), zoom as u8);
        Self { layer: TileLayer::new(&CREATURES, area).zoom(zoom), zoom, area }
    }

    pub fn draw_cursor(&self, display: &mut dyn DisplayInterface, cell: Cell) {
        let area = self.layer.area_of(cell);
        display.outline(area.offset(1), Color::White);
        display.outline(area.offset(2), Color::Black);
    }
}

/// A species' part of the table of populations, out to the edge of the screen.
pub fn table_row(row: u8, rows: u8) -> Rectangle {
    let height = TABLE_HEIGHT / i32::from(rows.max(5));
    rectangle(TABLE_LEFT - 3, TABLE_TOP + 1 + i32::from(row) * height, TABLE_WIDTH + 5, height)
}

pub fn portrait(species: Badge<'_>) -> Sprite {
    Sprite::new(&CREATURES, species.shape).ink(species.color())
}

/// Any display as a `dyn SurvivalDisplay`, which a `dyn DisplayInterface` cannot become by itself.
pub struct Through<'a, D: ?Sized>(pub &'a mut D);

impl<D: SurvivalDisplay + ?Sized> SurvivalDisplay for Through<'_, D> {
    fn draw_creature(
        &mut self,
        species: Badge<'_>,
        cell: Cell,
        heading: Direction,
        has_egg: bool,
        starving: bool,
    ) {
        self.0.draw_creature(species, cell, heading, has_egg, starving);
    }

    fn draw_species_count(&mut self, species: Badge<'_>, count: u32) {
        self.0.draw_species_count(species, count);
    }

    fn draw_board(&mut self, size: GridSize) {
        self.0.draw_board(size);
    }
}

impl<D: DisplayInterface + ?Sized> SurvivalDisplay for D {
    fn draw_board(&mut self, size: GridSize) {
        let Board { layer, area, .. } = Board::of(size);
        self.fill(area.offset(2), Color::Black);
        self.outline(area.offset(2), Color::Grey);
        self.tiles(layer, &|_| Tile::new(FREE_CELL));
    }

    #[inline]
    fn draw_creature(
        &mut self,
        species: Badge<'_>,
        cell: Cell,
        heading: Direction,
        has_egg: bool,
        starving: bool,
    ) {
        let tile = Tile::new(species.shape).ink(species.color()).facing(heading);
        let marked = match (has_egg, starving) {
            (false, false) => tile,
            (true, false) => tile.overlay(EGG),
            (false, true) => tile.overlay(STARVING),
            (true, true) => tile.overlay(STARVING_WITH_EGG),
        };
        self.set_tile(cell, marked);
    }

    fn draw_species_count(&mut self, species: Badge<'_>, count: u32) {
        draw_table_row(self, species, count, count > 0);
    }
}

/// A row that is not lit is all grey.
pub fn draw_table_row(
    display: &mut (impl DisplayInterface + ?Sized),
    species: Badge<'_>,
    count: u32,
    is_lit: bool,
) {
    let (row, rows) = (species.row() as u8, species.rows() as u8);
    let (ink, digits) =
        if is_lit { (species.color(), Color::White) } else { (Color::Grey, Color::Grey) };
    let sprite = portrait(species).ink(ink);
    let name = species.name_in(display.language());
    let name = format_args!("{name}");
    let top = table_row(row, rows).top_left.y - 1;
    let line = Label::new(TABLE_LEFT, top, TABLE_WIDTH);
    let count_line = if rows <= MOST_ROOMY_ROWS {
        display.text(line.color(ink).from_user(), name);
        display.sprite(Point::new(TABLE_LEFT, top + LINE_HEIGHT), sprite.zoom(2));
        line.moved(0, LINE_HEIGHT + 1)
    } else {
        display.sprite(Point::new(TABLE_LEFT - 1, top + 3), sprite);
        display.text(Label::new(TABLE_LEFT + 9, top, 29).color(ink).from_user(), name);
        line.moved(1, 0)
    };
    display.text(count_line.right().color(digits), format_args!("{count}"));
}
