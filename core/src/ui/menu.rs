use super::tunes;
use crate::{
    display::{Color, DisplayInterface, LINE_HEIGHT, Label, Point, Rectangle, rectangle},
    game::Host,
    input::{Button, Controls},
};

/// Where a menu's rows go. If they do not all fit, the menu scrolls.
#[derive(Clone, Copy, Debug)]
pub struct MenuLayout {
    area: Rectangle,
    row_height: i32,
}

impl MenuLayout {
    /// Rows of `row_height` pixels, from the top of `area` down.
    pub const fn new(area: Rectangle, row_height: i32) -> Self {
        assert!(row_height > 0 && row_height <= area.size.height as i32, "a row must fit the menu");
        Self { area, row_height }
    }

    fn rows_in_view(self) -> usize {
        (self.area.size.height as i32 / self.row_height) as usize
    }
}

/// What the player did in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuAction {
    /// A, or a click, on this row.
    Chose(usize),
    /// Left or right on a row.
    Adjusted {
        /// The row.
        row: usize,
        /// Whether it was right, not left.
        forward: bool,
    },
    /// B.
    Back,
}

/// A cursor in a list of rows, moved by the buttons or the pointer.
///
/// It holds only the cursor: the layout and the number of rows are passed each time.
///
/// ```
/// use gridcade_core::display::{Color, DisplayInterface, rectangle};
/// use gridcade_core::ui::{self, Keycap, Menu, MenuAction, MenuLayout};
/// use gridcade_core::{Text, game::Host, input::Controls};
///
/// const LAYOUT: MenuLayout = MenuLayout::new(rectangle(20, 40, 200, 160), 20);
/// const WARES: [Text; 2] = [Text::plain("Sword"), Text::plain("Shield")];
///
/// fn tick_shop(menu: &mut Menu, controls: &Controls, host: &mut Host<'_>) -> Option<Text> {
///     match menu.tick(LAYOUT, WARES.len(), controls, host)? {
///         MenuAction::Chose(row) => Some(WARES[row]),
///         _ => None,
///     }
/// }
///
/// fn draw_shop(menu: &Menu, display: &mut dyn DisplayInterface) {
///     ui::heading(display, Color::Yellow, Text::plain("Shop"));
///     menu.draw(display, LAYOUT, WARES.len(), Color::Yellow, &|display, row| {
///         display.say(row.label(), WARES[row.index]);
///     });
///     ui::hints(display, &[(Keycap::A, Text::plain("Buy"))]);
/// }
///
/// assert_eq!(Menu::at(1).selected(), 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    selected: u8,
    first_in_view: u8,
}

impl Menu {
    /// With the cursor on `row`.
    pub const fn at(row: u8) -> Self {
        Self { selected: row, first_in_view: 0 }
    }

    /// The row that the cursor is on.
    pub const fn selected(&self) -> usize {
        self.selected as usize
    }

    /// Moves the cursor among `count` rows, with the menus' sounds, and says what was done.
    pub fn tick(
        &mut self,
        layout: MenuLayout,
        count: usize,
        controls: &Controls,
        host: &mut Host<'_>,
    ) -> Option<MenuAction> {
        if controls.pressed(Button::B) {
            host.play(tunes::BACK);
            return Some(MenuAction::Back);
        }
        let last = count.checked_sub(1)?;
        let before = self.selected().min(last);
        let pointed = |point: Option<Point>| self.row_at(layout, count, point?);
        let clicked = pointed(controls.click());
        let row = clicked.or(pointed(controls.hover())).unwrap_or_else(|| {
            // A held button stops at the end; a fresh press goes round.
            match (controls.repeated(Button::Up), controls.repeated(Button::Down)) {
                (true, false) if before > 0 => before - 1,
                (true, false) if controls.pressed(Button::Up) => last,
                (false, true) if before < last => before + 1,
                (false, true) if controls.pressed(Button::Down) => 0,
                _ => before,
            }
        });
        self.first_in_view = self.top_row(layout, count) as u8;
        self.selected = row as u8;

        if clicked.is_some() || controls.pressed(Button::A) {
            host.play(tunes::CHOOSE);
            return Some(MenuAction::Chose(row));
        }
        if row != before {
            host.play(tunes::MOVE);
        }
        let forward = controls.repeated(Button::Right);
        (forward != controls.repeated(Button::Left))
            .then_some(MenuAction::Adjusted { row, forward })
    }

    /// Draws the cursor and any scroll bar, and calls `draw_row` for each row in view.
    pub fn draw(
        &self,
        display: &mut dyn DisplayInterface,
        layout: MenuLayout,
        count: usize,
        accent: Color,
        draw_row: &dyn Fn(&mut dyn DisplayInterface, Row),
    ) {
        let MenuLayout { area, row_height } = layout;
        let (Point { x, y }, width) = (area.top_left, area.size.width as i32);
        let (top, in_view) = (self.top_row(layout, count), layout.rows_in_view());
        for index in (top..count).take(in_view) {
            let area = rectangle(x, y + (index - top) as i32 * row_height, width, row_height);
            let selected = index == self.selected().min(count - 1);
            if selected {
                display.fill(area, Color::Slate);
                display.fill(rectangle(x, area.top_left.y, 3, row_height), accent);
            }
            draw_row(display, Row { index, area, selected });
        }
        if count > in_view {
            let height = in_view as i32 * row_height;
            let share = |rows: usize| height * rows as i32 / count as i32;
            display.fill(rectangle(x + width + 2, y, 2, height), Color::Slate);
            display
                .fill(rectangle(x + width + 2, y + share(top), 2, share(in_view)), Color::Silver);
        }
    }

    /// The first row in view, having scrolled no further than it takes to show the cursor.
    fn top_row(&self, layout: MenuLayout, count: usize) -> usize {
        let in_view = layout.rows_in_view();
        let lowest = (self.selected() + 1).saturating_sub(in_view);
        usize::from(self.first_in_view)
            .clamp(lowest, self.selected())
            .min(count.saturating_sub(in_view))
    }

    fn row_at(&self, layout: MenuLayout, count: usize, point: Point) -> Option<usize> {
        let down = layout.area.contains(point).then(|| point.y - layout.area.top_left.y)?;
        let place = (down / layout.row_height) as usize;
        let row = self.top_row(layout, count) + place;
        (place < layout.rows_in_view() && row < count).then_some(row)
    }
}

/// One row of a [`Menu`] that is being drawn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row {
    /// Its place in the menu.
    pub index: usize,
    /// Its part of the screen.
    pub area: Rectangle,
    /// Whether the cursor is on it.
    pub selected: bool,
}

impl Row {
    /// A box for one line of text across the row, bright if the cursor is there.
    pub fn label(&self) -> Label {
        let Rectangle { top_left, size } = self.area;
        let y = top_left.y + (size.height as i32 - LINE_HEIGHT) / 2 - 1;
        let color = if self.selected { Color::White } else { Color::Silver };
        Label::new(top_left.x + 10, y, size.width as i32 - 16).color(color)
    }

    /// If the cursor is here, draws an arrow at each end of the box of the row's `value`.
    pub(crate) fn draw_arrows(
        &self,
        display: &mut dyn DisplayInterface,
        value: Label,
        accent: Color,
    ) {
        if self.selected {
            display.text(value.color(accent), format_args!("◀"));
            display.text(value.color(accent).right(), format_args!("▶"));
        }
    }
}
