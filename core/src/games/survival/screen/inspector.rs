//! The cursor of a paused run, and the card about the creature under it.

use core::fmt::Write;

use super::{last_turns::LastTurn, roster::ConsoleRoster};
use crate::{
    display::{Color, DisplayInterface, LINE_HEIGHT, Label, Point, SCREEN_SIDE, Sprite, rectangle},
    games::survival::{
        Action, Creature, View,
        look::drawing::{Board, CREATURES, EGG, STARVING, portrait},
        program::{Program, Side, Verb},
    },
    geometry::Cell,
    text,
    ui::card,
};

const WIDTH: i32 = 112;
const TOP: i32 = 25;
const FACTS_HEIGHT: i32 = 84;
const LISTED_ROWS: usize = 6;

pub fn draw(
    display: &mut dyn DisplayInterface,
    world: &View<'_>,
    roster: &ConsoleRoster,
    cursor: Cell,
    last: LastTurn,
) {
    let board = Board::of(world.size());
    board.draw_cursor(display, cursor);
    let cell = board.layer.area_of(cursor);
    let Some((id, creature)) = world.at(cursor) else { return };
    let Some((species, badge)) = world.species(id).zip(world.badge(id)) else { return };

    // The card keeps to the side that leaves the creature in view.
    let right_side = SCREEN_SIDE - WIDTH - 2;
    let is_in_the_way = cell.top_left.x + cell.size.width as i32 > right_side - 4;
    let left = if is_in_the_way { 2 } else { right_side };
    let program = roster.program_of(id.index());
    let listed = program.map_or(0, |program| rows(program).take(LISTED_ROWS).count()) as i32;
    let height = FACTS_HEIGHT + listed * LINE_HEIGHT + listed.min(1) * 6;
    card(display, rectangle(left, TOP, WIDTH, height), badge.color());

    let language = display.language();
    display
        .sprite(Point::new(left + 5, TOP + 5), portrait(badge).facing(creature.heading()).zoom(2));
    let name = Label::new(left + 26, TOP + 5, WIDTH - 30).color(badge.color()).from_user();
    display.text(name, format_args!("{}", badge.name_in(language)));

    let row = |index: i32| Label::new(left + 6, TOP + 24 + index * LINE_HEIGHT, WIDTH - 12);
    let facts =
        [text!("Age", "Tuổi"), text!("Hunger", "Đói"), text!("Egg", "Trứng"), text!("Last", "Vừa")];
    for (index, fact) in (0..).zip(facts) {
        display.say(row(index).color(Color::Silver), fact);
    }
    display.text(row(0).right(), format_args!("{}", creature.age()));
    match species.body().hunger_limit() {
        Some(limit) => display.text(row(1).right(), format_args!("{}/{limit}", creature.hunger())),
        None => display.text(row(1).right(), format_args!("{}", creature.hunger())),
    }
    let has_egg = if creature.has_egg() { text!("yes", "có") } else { text!("no", "không") };
    display.say(row(2).right(), has_egg);
    draw_last_turn(display, row(3).right(), last);
    if species.body().is_starving(creature) {
        display.sprite(Point::new(left + 50, TOP + 43), Sprite::new(&CREATURES, STARVING));
    }
    if creature.has_egg() {
        display.sprite(Point::new(left + 46, TOP + 54), Sprite::new(&CREATURES, EGG));
    }
    if let Some(program) = program {
        draw_listing(display, Point::new(left, TOP + FACTS_HEIGHT), program, creature);
    }
}

/// The action, after the number of the line that took it.
fn draw_last_turn(display: &mut dyn DisplayInterface, label: Label, last: LastTurn) {
    let action = match last.action {
        None => return display.text(label, format_args!("-")),
        Some(Action::Attack) => text!("attack", "cắn"),
        Some(Action::Step) => text!("step", "bước"),
        Some(Action::Left) => text!("left", "rẽ trái"),
        Some(Action::Right) => text!("right", "rẽ phải"),
        Some(Action::Reverse) => text!("reverse", "quay"),
        Some(Action::Wait) => text!("wait", "chờ"),
    };
    let action = action.get(display.language());
    match last.line {
        0 => display.text(label, format_args!("{action}")),
        line => display.text(label, format_args!("{line}: {action}")),
    }
}

/// How much of an instruction a row of the listing shows. The longer ones take two.
#[derive(Clone, Copy)]
enum Part {
    Whole,
    Word,
    Operands,
}

fn rows(program: &Program) -> impl Iterator<Item = (usize, Part)> {
    program.code().iter().enumerate().flat_map(|(line, instruction)| {
        let parts: &[Part] = match instruction.verb() {
            Verb::If(_, Side::Ahead) => &[Part::Whole],
            Verb::If(..) | Verb::IfWithin(..) => &[Part::Word, Part::Operands],
            _ => &[Part::Whole],
        };
        parts.iter().map(move |&part| (line, part))
    })
}

/// The lines round the one that the creature runs next.
fn draw_listing(
    display: &mut dyn DisplayInterface,
    corner: Point,
    program: &Program,
    creature: Creature,
) {
    let current = usize::from(creature.memory());
    let above = rows(program).take_while(|&(line, _)| line < current).count();
    let end = rows(program).take(above.saturating_sub(2) + LISTED_ROWS).count();
    let shown = rows(program).take(end).skip(end.saturating_sub(LISTED_ROWS));
    display.fill(rectangle(corner.x + 1, corner.y, WIDTH - 2, 1), Color::Slate);
    for (row, (line, part)) in (0..).zip(shown) {
        let top = corner.y + 3 + row * LINE_HEIGHT;
        let (mark, color) =
            if line == current { ('>', Color::Yellow) } else { (' ', Color::Silver) };
        if line == current {
            display.fill(rectangle(corner.x + 1, top + 1, WIDTH - 2, LINE_HEIGHT), Color::Slate);
        }
        // There is room for the longest, `ifenemy within 99 128`.
        let mut whole = heapless::String::<24>::new();
        let _ = write!(whole, "{}", program.code()[line]);
        let (word, operands) = whole.split_once(' ').unwrap_or_default();
        let label = Label::new(corner.x + 3, top, WIDTH - 5).color(color);
        match part {
            Part::Whole => display.text(label, format_args!("{:>3}{mark}{whole}", line + 1)),
            Part::Word => display.text(label, format_args!("{:>3}{mark}{word}", line + 1)),
            Part::Operands => display.text(label.right(), format_args!("{operands}")),
        }
    }
}
