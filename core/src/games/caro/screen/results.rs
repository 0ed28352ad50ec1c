//! The page of results, and the columns of counts that the ladder has too.

use core::fmt;

use super::{
    info::{ACCENT, LEVEL_NAMES},
    players::Opponent,
    tally::{Record, Tally},
    words::{FIRST_ENDING_ONLY, RESULTS},
};
use crate::{
    Text,
    display::{Color, DisplayInterface, Label, rectangle},
    game::JsonValue,
    games::caro::Level,
    text, ui,
};

const WON: Text = text!("Won", "Thắng");
const DRAWN: Text = text!("Drawn", "Hòa");
const LOST: Text = text!("Lost", "Thua");
/// In the order of a [`Record`].
const COLUMNS: [(Text, Color); 4] = [
    (WON, Color::Lime),
    (text!("Won*", "Thắng*"), Color::Cyan),
    (DRAWN, Color::Silver),
    (LOST, Color::Orange),
];

const fn column(index: usize, y: i32) -> Label {
    const RIGHT_EDGES: [i32; 4] = [114, 158, 195, 232];
    Label::new(RIGHT_EDGES[index] - 36, y, 36).right()
}

#[inline(never)]
pub fn draw_column_names(display: &mut dyn DisplayInterface, y: i32) {
    for (index, (name, color)) in COLUMNS.into_iter().enumerate() {
        display.say(column(index, y).color(color), name);
    }
}

#[inline(never)]
pub fn draw_counts(display: &mut dyn DisplayInterface, y: i32, record: Record) {
    for (index, count) in record.into_iter().enumerate() {
        let color = if count == 0 { Color::Grey } else { Color::White };
        display.text(column(index, y).color(color), format_args!("{count}"));
    }
}

/// A record without its helped wins, on a line with room for 31 letters.
pub fn draw_line(
    display: &mut dyn DisplayInterface,
    label: Label,
    [wins, _, draws, losses]: Record,
) {
    let [won, drawn, lost] = [WON, DRAWN, LOST].map(|name| name.get(display.language()));
    display.text(label, format_args!("{won} {wins}, {drawn} {draws}, {lost} {losses}"));
}

#[inline(never)]
pub fn report(value: JsonValue<'_>, record: Record) -> fmt::Result {
    value.object(|object| {
        let mut counts = ["won", "won_with_help", "drawn", "lost"].into_iter().zip(record);
        counts.try_for_each(|(name, count)| object.field(name)?.number(count))
    })
}

/// A row of counts for each level, over a bar of their shares.
pub fn draw(display: &mut dyn DisplayInterface, tally: &Tally) {
    const LEFT: i32 = 8;
    const WIDTH: i32 = 224;

    ui::heading(display, ACCENT, RESULTS);
    draw_column_names(display, 44);
    for ((y, name), &level) in (68..).step_by(40).zip(LEVEL_NAMES).zip(Level::ALL) {
        let record = tally.against(Opponent::Level(level));
        display.say(Label::new(LEFT, y, 72), name);
        draw_counts(display, y, record);
        display.fill(rectangle(LEFT, y + 19, WIDTH, 6), Color::Slate);
        let (games, mut so_far) = (record.into_iter().map(i32::from).sum::<i32>().max(1), 0);
        for (count, (_, color)) in record.into_iter().zip(COLUMNS) {
            let start = so_far * WIDTH / games;
            so_far += i32::from(count);
            display.fill(rectangle(LEFT + start, y + 19, so_far * WIDTH / games - start, 6), color);
        }
    }
    let note = Label::new(LEFT, 187, WIDTH).centred().color(Color::Silver);
    display.say(note, text!("* With a hint or undo", "* Có dùng gợi ý hoặc đi lại"));
    display.say(note.moved(0, 15), FIRST_ENDING_ONLY);
}
