//! Placing, turning and removing creatures while a run is paused.

use super::{Survival, playback::Mode};
use crate::{
    Tune,
    display::{Color, DisplayInterface, Label, Point, Rectangle, Sprite, rectangle},
    game::Host,
    games::survival::{
        Badge, SpeciesId, SurvivalDisplay, View,
        look::drawing::{Board, Through, draw_table_row, portrait, table_row},
    },
    geometry::{Cell, Direction},
    input::{Button, Controls},
    text,
    ui::{Keycap, hints, tunes, words},
};

const PLACE: Tune = Tune::new("C6:1 G6:2");
const REMOVE: Tune = Tune::new("G4:1 C4:2");

/// Under the table of species, as its last row.
const ERASER_ROW: Rectangle = rectangle(180, 205, 60, 16);

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)] // So that a new editor is all zeros, and costs the firmware no flash.
enum Tool {
    /// A row of the table.
    Species(u8),
    Eraser,
}

impl Tool {
    /// In the order that X goes through them, each with the row that a click chooses it by.
    fn all(world: &View<'_>) -> impl Iterator<Item = (Self, Rectangle)> + use<> {
        let rows = world.all_species().count() as u8;
        let species = (0..rows).map(move |row| (Self::Species(row), table_row(row, rows)));
        species.chain([(Self::Eraser, ERASER_ROW)])
    }

    fn next(self, world: &View<'_>) -> Self {
        let mut later = Self::all(world).skip_while(|&(tool, _)| tool != self);
        later.nth(1).map_or(Self::Species(0), |(tool, _)| tool)
    }

    fn species(self) -> Option<SpeciesId> {
        match self {
            Self::Species(row) => SpeciesId::new(row.into()),
            Self::Eraser => None,
        }
    }
}

/// What A, or a click, does to a cell. It is not saved.
pub struct Editor {
    tool: Tool,
    /// A new creature faces the way of the one that was turned last.
    heading: Direction,
}

impl Editor {
    pub const NEW: Self = Self { tool: Tool::Species(0), heading: Direction::North };
}

impl Survival {
    pub(super) fn open_editor(&mut self) {
        (self.playback.mode, self.playback.shows_graph) = (Mode::Editing, false);
        self.playback.begin_effects();
    }

    pub(super) fn edit(&mut self, controls: &Controls, host: &mut Host<'_>) {
        if controls.pressed(Button::B) {
            // With no cursor, no card covers the world that was just made.
            (self.playback.mode, self.playback.cursor) = (Mode::Paused, None);
            return host.play(tunes::BACK);
        }
        let world = self.world.view();
        let clicked = Tool::all(&world).find(|&(_, row)| controls.clicked(row));
        let next = controls.repeated(Button::X).then(|| self.editor.tool.next(&world));
        if let Some(tool) = clicked.map(|(tool, _)| tool).or(next) {
            self.editor.tool = tool;
            host.play(tunes::MOVE);
        }

        let pointed = controls.drag().and_then(|at| Board::of(world.size()).layer.cell_at(at));
        let cell = pointed.unwrap_or_else(|| controls.steer(self.edited_cell(), world.size()));
        self.playback.cursor = Some(cell);
        let is_new_press = controls.pressed(Button::A) || pointed.and(controls.click()).is_some();
        if (is_new_press || controls.held(Button::A) || pointed.is_some())
            && let Some(tune) = self.use_tool(cell, is_new_press)
        {
            host.play(tune);
            self.reopen_run();
        }
    }

    fn edited_cell(&self) -> Cell {
        self.playback.cursor.unwrap_or(self.world.view().size().centre())
    }

    /// Gives the sound of what it did, if anything. A button that stays down places or removes
    /// all along the cursor's way, but turns nobody.
    fn use_tool(&mut self, cell: Cell, is_new_press: bool) -> Option<Tune> {
        match (self.editor.tool.species(), self.world.view().at(cell)) {
            (Some(species), None) => {
                self.world.place(species, cell, self.editor.heading).ok()?;
                self.last_turns.forget(cell);
                Some(PLACE)
            }
            (Some(_), Some((_, creature))) if is_new_press => {
                self.editor.heading = creature.heading().right();
                self.world.set_heading(cell, self.editor.heading);
                Some(tunes::MOVE)
            }
            (None, Some(_)) => {
                self.world.remove(cell);
                Some(REMOVE)
            }
            _ => None,
        }
    }

    /// A world that has been changed is judged afresh.
    fn reopen_run(&mut self) {
        self.world.forget_outcome();
        self.playback.living = self.living_species();
        // Whoever leaves one species alone wants to watch it, and not to be told that it has won.
        self.playback.end_was_shown = self.playback.living.count_ones() == 1;
        if self.world.round() == 0 {
            self.history.start(&self.world.view());
        }
    }

    /// `cross` is the eraser's picture.
    pub(super) fn draw_editor(&self, display: &mut dyn DisplayInterface, cross: Sprite) {
        let (world, cell, tool) = (self.world.view(), self.edited_cell(), self.editor.tool);
        let badge = tool.species().and_then(|id| world.badge(id));
        let color = badge.map_or(Color::White, |badge| badge.color());
        if let Some((_, row)) = Tool::all(&world).find(|&(other, _)| other == tool) {
            let Rectangle { top_left: Point { x, y }, size } = row;
            display.fill(row, Color::Slate);
            display.fill(rectangle(x, y, 2, size.height as i32), color);
        }
        display.draw_board(world.size());
        // The table is the palette here, so a species with no creatures keeps its colour.
        let rows = world.all_species().count();
        for (id, species) in world.all_species() {
            let badge = Badge::new(species, id.index(), rows);
            draw_table_row(display, badge, world.population(id), true);
        }
        world.draw_creatures(&mut Through(display));
        display.sprite(ERASER_ROW.top_left + Point::new(4, 4), cross);
        display.say(Label::new(196, ERASER_ROW.top_left.y, 42).color(Color::Silver), words::ERASER);

        let board = Board::of(world.size());
        let is_free = world.at(cell).is_none();
        let preview = match badge {
            Some(badge) => {
                is_free.then(|| portrait(badge).ink(Color::Grey).facing(self.editor.heading))
            }
            None => Some(cross),
        };
        if let Some(preview) = preview {
            display.sprite(board.layer.area_of(cell).top_left, preview.zoom(board.zoom));
        }
        board.draw_cursor(display, cell);

        let deed = match badge {
            Some(_) if is_free => text!("Place", "Đặt"),
            Some(_) => text!("Turn", "Xoay"),
            None => text!("Remove", "Xóa"),
        };
        let next = (Keycap::X, text!("Species", "Đổi loài"));
        hints(
            display,
            &[(Keycap::A, deed), next, (Keycap::B, words::DONE), (Keycap::Y, words::MENU)],
        );
    }
}
