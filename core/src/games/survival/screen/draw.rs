//! The screen of a run.

use super::{
    Survival, graph,
    info::{ACCENT, EDITING},
    inspector,
    playback::Mode,
    watching::TICKS_TO_EDIT,
};
use crate::{
    Text,
    display::{
        Color, DisplayInterface, Label, Point, Rectangle, SCREEN_SIDE, Sheet, Sprite, rectangle,
    },
    games::survival::{
        Outcome, View,
        look::drawing::{Board, portrait},
    },
    sheet, text,
    ui::{Keycap, banner, card, game_over, hints, words},
};

pub const ROUND: Text = text!("Round", "Vòng");
pub const EDIT_BUTTON: Rectangle = rectangle(76, 0, 94, 18);

static EFFECTS: Sheet = sheet!(include_str!("effects.art"));
const BITE: u8 = 0;
const LAST_BREATH: u8 = 2;
const RUNNING: u8 = 4;
const PAUSED: u8 = 5;
const PENCIL: u8 = 6;
const CROSS: u8 = 7;

impl Survival {
    pub(super) fn draw_run(&self, display: &mut dyn DisplayInterface) {
        let (world, playback) = (self.world.view(), &self.playback);
        self.draw_top_line(display);
        if playback.mode == Mode::Editing {
            draw_shares(display, &world, 175);
            return self.draw_editor(display, Sprite::new(&EFFECTS, CROSS));
        }
        draw_shares(display, &world, 236);
        // Before the board or the graph, so that a swap does not move them in the scene, which would
        // repaint them.
        self.draw_hints(display);
        if playback.shows_graph {
            graph::draw(display, &world, &self.history);
        } else {
            world.draw(display);
            match (playback.mode, playback.cursor) {
                (Mode::Result, _) => self.draw_result(display, &world),
                (_, cursor) => {
                    self.draw_effects(display, &Board::of(world.size()));
                    if let Some(cursor) = cursor.filter(|_| playback.mode == Mode::Paused) {
                        inspector::draw(
                            display,
                            &world,
                            self.world.roster(),
                            cursor,
                            self.last_turns.at(cursor),
                        );
                    }
                }
            }
        }
        if playback.mode == Mode::Paused {
            self.draw_edit_button(display);
        }
    }

    fn draw_top_line(&self, display: &mut dyn DisplayInterface) {
        let language = display.language();
        display.fill(rectangle(0, 0, SCREEN_SIDE, 18), Color::Slate);
        display.text(
            Label::new(4, 1, 110),
            format_args!("{} {}", ROUND.get(language), self.world.round()),
        );
        let label = Label::new(120, 1, 102).right();
        let sign = if self.playback.mode == Mode::Running {
            let unit = text!("rounds/s", "vòng/giây").get(language);
            display.text(
                label.color(Color::Silver),
                format_args!("{} {unit}", self.playback.rounds_a_second()),
            );
            Sprite::new(&EFFECTS, RUNNING).ink(ACCENT)
        } else {
            let (state, sign) = match self.playback.mode {
                Mode::Result => (text!("Finished", "Kết thúc"), PAUSED),
                Mode::Editing => (EDITING, PENCIL),
                _ => (words::PAUSED, PAUSED),
            };
            display.say(label.color(Color::Yellow), state);
            Sprite::new(&EFFECTS, sign).ink(Color::Yellow)
        };
        display.sprite(Point::new(228, 5), sign);
    }

    /// Its lower edge fills up while B is held.
    fn draw_edit_button(&self, display: &mut dyn DisplayInterface) {
        let (left, width) = (EDIT_BUTTON.top_left.x, EDIT_BUTTON.size.width as i32);
        display.fill(rectangle(left, 1, width, 16), Color::Night);
        let label = Label::new(left + 4, 1, 24).color(Color::Silver);
        display.say(label.right(), text!("Hold", "Giữ"));
        display.sprite(Point::new(left + 32, 4), Keycap::B.sprite());
        display.say(Label::new(left + 47, 1, 44).color(Color::Silver), text!("to edit", "để sửa"));
        let filled = width * i32::from(self.ticks_on_b) / i32::from(TICKS_TO_EDIT);
        display.fill(rectangle(left, 16, filled, 2), ACCENT);
    }

    fn draw_effects(&self, display: &mut dyn DisplayInterface, board: &Board) {
        let (effects, is_fading) = self.playback.effects();
        for effect in effects {
            let frame = if effect.is_death { LAST_BREATH } else { BITE } + u8::from(is_fading);
            let sprite = Sprite::new(&EFFECTS, frame).zoom(board.zoom);
            display.sprite(board.layer.area_of(effect.cell()).top_left, sprite);
        }
    }

    fn draw_result(&self, display: &mut dyn DisplayInterface, world: &View<'_>) {
        let language = display.language();
        let [title, detail] = [0, 28].map(|down| Label::new(20, 108 + down, 140).centred());
        if let Outcome::Winner(id) = self.world.outcome()
            && let Some(badge) = world.badge(id)
        {
            card(display, rectangle(16, 66, 148, 90), badge.color());
            display.sprite(Point::new(74, 74), portrait(badge).zoom(4));
            let name = badge.name_in(language);
            let is_short = name.chars().count() <= title.zoom(2).columns();
            let label = if is_short { title.zoom(2) } else { title.moved(0, 8) };
            display.text(label.color(badge.color()).from_user(), format_args!("{name}"));
            display.say(detail, text!("is the last one left", "là loài sống sót"));
            return;
        }
        let (word, sentence) = match self.world.outcome() {
            Outcome::Extinct => {
                (text!("Extinct", "Tuyệt chủng"), text!("Nobody is left", "Không còn con nào"))
            }
            _ => {
                (text!("Undecided", "Hòa"), text!("Several species live on", "Vẫn còn nhiều loài"))
            }
        };
        card(display, rectangle(16, 84, 148, 54), Color::Silver);
        display.say(title.moved(0, -20).zoom(2).color(Color::Yellow), word);
        display.say(detail.moved(0, -19), sentence);
    }

    fn draw_hints(&self, display: &mut dyn DisplayInterface) {
        let playback = &self.playback;
        let (step, run) = ((Keycap::X, text!("Step", "1 vòng")), (Keycap::A, text!("Run", "Chạy")));
        let own: &[_] = match playback.mode {
            Mode::Running => &[
                (Keycap::A, text!("Pause", "Dừng")),
                step,
                (Keycap::LeftRight, text!("Speed", "Tốc độ")),
            ],
            Mode::Paused if playback.shows_graph => &[run, step],
            Mode::Paused | Mode::Editing => &[run, step, (Keycap::Pad, text!("Inspect", "Xem"))],
            Mode::Result if playback.living == 0 => &[(Keycap::A, words::PLAY_AGAIN)],
            Mode::Result => {
                &[(Keycap::A, words::PLAY_AGAIN), (Keycap::X, text!("Run on", "Xem tiếp"))]
            }
        };
        let other_view = if playback.shows_graph {
            text!("Board", "Xem sân")
        } else {
            text!("Graph", "Đồ thị")
        };
        let always = [(Keycap::B, other_view), (Keycap::Y, words::MENU)];
        hints(display, &own.iter().copied().chain(always).collect::<heapless::Vec<_, 5>>());
    }
}

/// Says why a run whose species has changed cannot go on.
pub(super) fn draw_outdated(display: &mut dyn DisplayInterface) {
    let [first, second] = [
        text!("A species in this game has", "Một loài trong ván này đã"),
        text!("been replaced or removed.", "bị thay thế hoặc bị xóa."),
    ]
    .map(|line| line.get(display.language()));
    let title = text!("Cannot go on", "Phải dừng lại");
    banner(display, Color::Yellow, title, &[format_args!("{first}"), format_args!("{second}")]);
    game_over::hints(display);
}

/// A bar under the board, shared out among the species by their numbers, in the table's order.
fn draw_shares(display: &mut dyn DisplayInterface, world: &View<'_>, width: u32) {
    display.fill(rectangle(0, 208, width as i32 + 4, 10), Color::Black);
    let edge =
        |creatures: u32| 2 + (creatures * (width + 1) / world.total_population().max(1)) as i32;
    let mut before = 0;
    for (id, _) in world.all_species().filter(|&(id, _)| world.population(id) > 0) {
        let (left, color) =
            (edge(before), world.badge(id).map_or(Color::White, |badge| badge.color()));
        before += world.population(id);
        display.fill(rectangle(left, 210, edge(before) - left - 1, 6), color);
    }
}
