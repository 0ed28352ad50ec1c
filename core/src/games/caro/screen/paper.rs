//! The picture of the board: its stones, its cursor, and cards in front of it.

use super::{
    art::Frame,
    coordinates::{self, EdgeCells},
    layout::{BOARD_TOP, Layout},
    stage::Turn,
    table::{PEN_TICKS, Table},
};
use crate::{
    Text,
    display::{
        Color, DisplayInterface, LINE_HEIGHT, Label, Rectangle, SCREEN_SIDE, Tile, rectangle,
    },
    games::caro::Stone,
    geometry::Cell,
    ui::{self, HINTS_TOP},
};

/// The stroke through a winning row crosses a cell in this many ticks.
const STROKE_TICKS: u8 = 4;
const CARD_TITLE_HEIGHT: i32 = 29;

/// What the stones are drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum StoneStyle {
    Marks,
    /// X's are odd and O's are even, so they are not told apart by colour alone.
    Numbers,
}

impl StoneStyle {
    pub const fn toggle(&mut self) {
        *self = match self {
            Self::Marks => Self::Numbers,
            Self::Numbers => Self::Marks,
        };
    }
}

impl Table {
    /// Draws the board as it is, with the cursor and the hint of `turn`.
    pub fn draw(
        &self,
        display: &mut dyn DisplayInterface,
        turn: Turn,
        style: StoneStyle,
    ) -> Layout {
        let cursor = (!turn.has_ended()).then_some(self.cursor);
        let layout = self.draw_after(display, self.board.moves().len(), style, turn.hint(), cursor);
        if let Some(cursor) = cursor {
            let mut area = layout.frame_of(cursor);
            area.top_left.x += self.shake().unwrap_or(0);
            let color = match turn {
                _ if self.shake().is_some() => Color::Red,
                Turn::Computer(_) => Color::Silver,
                _ => Color::Black,
            };
            frame(display, area, color);
        }
        layout
    }

    /// Draws the board as it was after `count` moves. The coordinates of `focus` stand out.
    pub fn draw_after(
        &self,
        display: &mut dyn DisplayInterface,
        count: usize,
        style: StoneStyle,
        hint: Option<Cell>,
        focus: Option<Cell>,
    ) -> Layout {
        let (size, moves) = (self.board.size(), &self.board.moves()[..count]);
        let layout = Layout::of(size);
        // The ruled lines of the last row and column, and of numbered stones.
        match style {
            StoneStyle::Marks => frame(display, layout.paper().offset(-1), Color::Ice),
            StoneStyle::Numbers => display.fill(layout.paper(), Color::Ice),
        }
        display.tiles(layout.layer, &|_| Frame::Paper.on(Color::Paper));
        if moves.is_empty() {
            display.set_tile(size.centre(), Frame::Centre.on(Color::Paper));
        }
        if let Some(hint) = hint {
            display.set_tile(hint, Frame::Hint.on(Color::Lime));
        }
        let mut taken = hint.map_or(EdgeCells::NONE, |hint| EdgeCells::NONE.with(hint));
        for (index, &cell) in moves.iter().enumerate() {
            taken = taken.with(cell);
            let stone = Stone::after(index);
            let tile = match (style, stone) {
                (StoneStyle::Numbers, Stone::X) => numbered(index + 1, Color::Red),
                (StoneStyle::Numbers, Stone::O) => numbered(index + 1, Color::Royal),
                _ if index + 1 < count => Frame::of(stone).on(Color::Paper),
                _ => {
                    let is_wet = self.stone_age < PEN_TICKS;
                    let mark = if is_wet { Frame::half_of(stone) } else { Frame::of(stone) };
                    mark.on(Color::Yellow).overlay(Frame::LastMove as u8)
                }
            };
            display.set_tile(cell, tile);
        }
        if let Some(ends) = self.board.winning_line().filter(|_| count == self.board.moves().len())
        {
            self.draw_winning_row(display, ends, style);
        }
        coordinates::draw(display, &layout, size, focus, taken);
        if let (StoneStyle::Numbers, Some(&last)) = (style, moves.last()) {
            frame(display, layout.frame_of(last), Color::Ochre);
        }
        layout
    }

    fn draw_winning_row(
        &self,
        display: &mut dyn DisplayInterface,
        [first, last]: [Cell; 2],
        style: StoneStyle,
    ) {
        let (east, south) = ((last.x - first.x).signum(), (last.y - first.y).signum());
        let stroke = match (east, south) {
            (_, 0) => Frame::StrokeAcross,
            (0, _) => Frame::StrokeDown,
            _ if east == south => Frame::StrokeFalling,
            _ => Frame::StrokeRising,
        };
        let length = 1 + first.x.abs_diff(last.x).max(first.y.abs_diff(last.y));
        let (winner, moves) = (Frame::of(self.board.to_move().other()), self.board.moves());
        for steps in 0..length.min((self.stone_age / STROKE_TICKS).into()) as i16 {
            let cell = first.moved(east * steps, south * steps);
            let number = 1 + moves.iter().take_while(|&&other| other != cell).count();
            let paper = if number == moves.len() { Color::Yellow } else { Color::Lime };
            let tile = match style {
                StoneStyle::Marks => winner.on(paper).overlay(stroke as u8),
                StoneStyle::Numbers => numbered(number, Color::Forest),
            };
            display.set_tile(cell, tile);
        }
    }

    /// Where a card with so many `lines` under its title goes: at the top or the bottom, whichever is
    /// further from the winning row or the last move.
    #[inline(never)]
    pub fn card_area(&self, lines: usize) -> Rectangle {
        const WIDTH: i32 = 192;
        let height = CARD_TITLE_HEIGHT + 5 + LINE_HEIGHT * lines as i32;
        let ends = self.board.winning_line().or(self.board.moves().last().map(|&last| [last; 2]));
        let is_low =
            ends.is_some_and(|[from, to]| from.y + to.y >= self.board.size().height as i16);
        let y = if is_low { BOARD_TOP + 6 } else { HINTS_TOP - 6 - height };
        rectangle((SCREEN_SIDE - WIDTH) / 2, y, WIDTH, height)
    }
}

/// A stone as the last two digits of its move's `number`, as in diagrams of Go.
fn numbered(number: usize, color: Color) -> Tile {
    Tile::numbered((number % 100) as u8, color)
}

/// Draws a line two pixels wide, along the edge of `area` and just outside it.
#[inline(never)]
pub fn frame(display: &mut dyn DisplayInterface, area: Rectangle, color: Color) {
    display.outline(area, color);
    display.outline(area.offset(1), color);
}

/// Draws a card and its title, and gives the box of its first line, with room for 31 letters.
#[inline(never)]
pub fn card(
    display: &mut dyn DisplayInterface,
    area: Rectangle,
    color: Color,
    title: Text,
) -> Label {
    ui::card(display, area, color);
    let label =
        Label::new(area.top_left.x + 2, area.top_left.y + 2, area.size.width as i32 - 4).centred();
    display.say(label.zoom(2).color(color), title);
    label.moved(0, CARD_TITLE_HEIGHT)
}
