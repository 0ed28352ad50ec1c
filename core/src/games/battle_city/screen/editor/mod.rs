//! The map editor, and the page that lists the player's maps.

mod canvas;
mod dialogs;
mod draft;
mod draw;
mod picture;
mod requests;
mod setup_page;
mod shelf_page;
mod slots;
#[cfg(test)]
mod tests;

pub use picture::draw_map;

use self::{
    canvas::Canvas,
    dialogs::{Departure, Question},
    draft::Draft,
    requests::Request,
    setup_page::SetupPage,
    shelf_page::ShelfPage,
};
use super::{
    library::{Library, Source},
    playlist::Playlist,
    view::Fight,
};
use crate::{
    Text,
    display::{Point, Rectangle, rectangle},
    game::Host,
    games::battle_city::{
        cities::City,
        map::{Map, Mark, Problem, Thing},
        rules::{Difficulty, Round, Squad, Terms},
    },
    input::{Button, Controls},
    ui::{self, Confirm, KeepOrDiscard, Menu, NameEntry},
};

/// The buttons in the top bar, for the pointer.
const UNDO_BUTTON: Rectangle = rectangle(180, 0, 20, 16);
const TRY_BUTTON: Rectangle = rectangle(200, 0, 20, 16);
const MENU_BUTTON: Rectangle = rectangle(220, 0, 20, 16);

/// What the player is doing in the editor.
#[derive(Clone, Copy)]
pub enum Activity {
    Editing,
    /// Playing the map that is being edited.
    Trial,
    ListOfMaps,
}

impl Activity {
    /// The `phase` that scripts see.
    pub const fn phase(self) -> &'static str {
        match self {
            Self::Editing => "editor",
            Self::Trial => "trial",
            Self::ListOfMaps => "maps",
        }
    }
}

/// What has the buttons.
enum Focus {
    Canvas,
    /// The canvas, with what keeps the map from being tried.
    Problem(Problem),
    Palette(Menu),
    Menu(Menu),
    Setup(SetupPage),
    SaveTo(Menu),
    LoadFrom(Menu),
    Rename(NameEntry),
    Asking(Question, Confirm),
    NotSaved(Departure, KeepOrDiscard),
    Trial,
    /// The list of maps, which leads into the editor.
    Maps(ShelfPage),
}

pub struct Editor {
    draft: Draft,
    canvas: Canvas,
    focus: Focus,
    /// Where the draft came from, or was last saved.
    source: Source,
    request: Option<Request>,
    /// What the player was about to do before choosing to save first.
    departure_after_save: Option<Departure>,
    /// What the last request has to tell the player.
    news: Option<Text>,
    /// Whether it edits one file, which is the store's first document, and nothing else.
    is_for_a_file: bool,
    /// A trial starts a frame after its check: on the board both would not fit in one.
    is_trial_due: bool,
    /// The player's options, for a trial.
    terms: Terms,
    /// Counts frames, for what blinks and to seed each trial afresh.
    clock: u32,
}

impl Editor {
    pub const fn new() -> Self {
        Self {
            draft: Draft::new(),
            canvas: Canvas::new(),
            focus: Focus::Canvas,
            source: Source::SHIPPED,
            request: None,
            departure_after_save: None,
            news: None,
            is_for_a_file: false,
            is_trial_due: false,
            terms: Terms {
                first: Squad::new(0),
                second: None,
                difficulty: Difficulty::Normal,
                round: Round::First,
            },
            clock: 0,
        }
    }

    pub fn keep_to_a_file(&mut self, map: &Map) {
        self.draft.open(|draft| {
            draft.clone_from(map);
            true
        });
        (self.is_for_a_file, self.source) = (true, Source::Saved(0));
    }

    /// Opens level 1, to be edited or, with `as_list`, shown in the list of maps.
    pub fn open(&mut self, library: &Library, as_list: bool, terms: Terms, seed: u64) {
        if !self.is_for_a_file {
            self.source = library.first_source();
            self.draft.open(|map| {
                library.draw_level(City::FIRST, map);
                true
            });
        }
        (self.canvas, self.terms, self.clock) = (Canvas::new(), terms, seed as u32);
        (self.request, self.news, self.is_trial_due) = (Some(Request::List), None, false);
        self.centre_cursor();
        self.focus = Focus::Canvas;
        if as_list {
            self.show_list(library);
        }
    }

    pub fn show_list(&mut self, library: &Library) {
        self.focus = Focus::Maps(ShelfPage::at(library, self.source));
    }

    pub const fn terms(&self) -> Terms {
        self.terms
    }

    /// A seed that differs from the last.
    pub fn fresh_seed(&mut self) -> u64 {
        self.clock = self.clock.wrapping_add(1);
        self.clock.into()
    }

    /// Lends a map's worth of memory, which would not do on the board's stack. Undo is lost.
    pub fn with_spare_map(&mut self, work: impl FnOnce(&mut Map)) {
        self.draft.open(|spare| {
            work(spare);
            false
        });
    }

    fn centre_cursor(&mut self) {
        self.canvas.go_to(self.draft.map(), self.draft.map().quarters().centre());
    }

    /// Plays a frame, and tells which maps the player has chosen to play, if any.
    pub fn tick(
        &mut self,
        controls: &Controls,
        host: &mut Host<'_>,
        fight: &mut Fight,
        library: &Library,
    ) -> Option<Playlist> {
        self.clock = self.clock.wrapping_add(1);
        if let Some(news) = self.news.take() {
            host.notify(news);
        }
        match self.focus {
            _ if self.is_trial_due => self.start_trial(fight),
            Focus::Canvas => {
                self.tick_canvas(controls, host);
                return None;
            }
            Focus::Problem(_) => {
                if Button::ALL.iter().any(|&button| controls.pressed(button))
                    || controls.click().is_some()
                {
                    self.focus = Focus::Canvas;
                }
            }
            Focus::Trial => {
                fight.tick(controls, host);
                if [Button::B, Button::Y].iter().any(|&button| controls.pressed(button))
                    || controls.click().is_some()
                {
                    self.focus = Focus::Canvas;
                } else if controls.pressed(Button::X) {
                    self.start_trial(fight);
                }
            }
            Focus::Maps(_) => return self.tick_shelf_page(controls, host, library),
            _ => self.tick_dialog(controls, host, library),
        }
        self.canvas.lift();
        self.canvas.settle(self.draft.map());
        None
    }

    fn tick_canvas(&mut self, controls: &Controls, host: &mut Host<'_>) {
        // If the save was cancelled or has failed, the player stays.
        if let Some(departure) =
            self.departure_after_save.take().filter(|_| !self.draft.is_unsaved())
        {
            self.depart(departure, host);
        } else if controls.pressed(Button::B) || controls.clicked(UNDO_BUTTON) {
            host.play(if self.draft.undo() { ui::tunes::BACK } else { ui::tunes::REFUSE });
        } else if controls.pressed(Button::X) {
            self.focus = Focus::Palette(Menu::at(self.canvas.brush.code()));
        } else if controls.pressed(Button::Y) || controls.clicked(MENU_BUTTON) {
            self.focus = Focus::Menu(Menu::at(0));
        } else if controls.clicked(TRY_BUTTON) {
            self.try_map(host);
        } else if let Some(row) = controls.click().and_then(palette_row_at) {
            host.play(ui::tunes::MOVE);
            self.pick(row);
        } else {
            self.canvas.tick(controls, host, &mut self.draft);
        }
        self.canvas.settle(self.draft.map());
    }

    /// Takes a row of the palette: a brush, or last the brush's size.
    fn pick(&mut self, row: usize) {
        match Mark::ALL.get(row) {
            Some(&mark) => self.canvas.brush = mark,
            None => self.canvas.by_quarter ^= true,
        }
    }

    /// Plays the map, or shows what is wrong with the cursor there or the missing thing in hand.
    fn try_map(&mut self, host: &mut Host<'_>) {
        let Err(problem) = self.draft.map().check() else {
            self.is_trial_due = true;
            return;
        };
        match problem {
            Problem::NoPlayer => self.canvas.brush = Mark::Thing(Thing::Player),
            Problem::NoEmblem => self.canvas.brush = Mark::Thing(Thing::Emblem),
            Problem::NoEnemy => self.canvas.brush = Mark::Thing(Thing::Tank),
            Problem::NoSpawn => self.canvas.brush = Mark::Thing(Thing::Spawn),
            Problem::OutOfReach(_, quarter) => self.canvas.go_to(self.draft.map(), quarter),
        }
        host.play(ui::tunes::REFUSE);
        self.focus = Focus::Problem(problem);
    }

    fn start_trial(&mut self, fight: &mut Fight) {
        fight.start(self.draft.map(), self.terms, self.clock.into());
        (self.focus, self.is_trial_due) = (Focus::Trial, false);
    }

    /// Tells its dialogs and pages apart.
    pub fn screen(&self) -> impl PartialEq + use<> {
        let has_popup = matches!(&self.focus, Focus::Maps(page) if page.has_popup());
        (core::mem::discriminant(&self.focus), has_popup)
    }

    pub const fn activity(&self) -> Activity {
        match self.focus {
            Focus::Trial => Activity::Trial,
            Focus::Maps(_) => Activity::ListOfMaps,
            _ => Activity::Editing,
        }
    }

    pub const fn is_typing(&self) -> bool {
        matches!(self.focus, Focus::Rename(_))
    }

    pub fn map(&self) -> &Map {
        self.draft.map()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.is_unsaved()
    }
}

/// The row of the palette beside the map that `point` is on.
fn palette_row_at(point: Point) -> Option<usize> {
    let area = dialogs::PALETTE_AREA;
    let is_on_it = area.contains(point) && point.x >= super::view::WINDOW_SIDE;
    is_on_it.then(|| ((point.y - area.top_left.y) / dialogs::PALETTE_ROW) as usize)
}
