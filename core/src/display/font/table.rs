//! Builds every glyph at compile time from the letters and marks in the `.art` files.

use super::{
    Bitmap, LINE_HEIGHT,
    vowel::{self, Shape, Tone, Vowel},
};
use crate::{display::Sheet, sheet};

const LETTER_ART: Sheet = sheet!(include_str!("letters.art"));
const MARK_ART: Sheet = sheet!(include_str!("marks.art"));

/// ASCII from the space to DEL, whose place the missing-letter box takes.
const ASCII_COUNT: usize = 96;
const SYMBOLS: [char; 13] = characters("đĐ…×·◀▶▲▼♥★✓–");
const VOWELS: [char; vowel::COUNT] = characters(vowel::SPELLINGS);
const LETTER_COUNT: usize = ASCII_COUNT + SYMBOLS.len();
pub(super) const FIRST_VOWEL: u8 = LETTER_COUNT as u8;

/// Frames of letters.art that come after the letters.
const DOTLESS_I: usize = LETTER_COUNT;
const HORNED_O: usize = LETTER_COUNT + 1;
const HORNED_U: usize = LETTER_COUNT + 2;
const HORNED_CAPITAL_O: usize = LETTER_COUNT + 3;
const HORNED_CAPITAL_U: usize = LETTER_COUNT + 4;

/// Frames of marks.art that come after the tones.
const BREVE: usize = 4;
const CIRCUMFLEX: usize = 5;

const CAPITAL_TOP: usize = 5;
const SMALL_TOP: usize = 7;
const LAST_ROW: usize = LINE_HEIGHT as usize - 1;

pub(super) static BITMAPS: [Bitmap; LETTER_COUNT + VOWELS.len()] = {
    let mut bitmaps = [[0; _]; _];
    let mut index = 0;
    while index < bitmaps.len() {
        bitmaps[index] = match index.checked_sub(LETTER_COUNT) {
            Some(vowel) => compose(Vowel::from_index(vowel as u8)),
            None => letter(index),
        };
        index += 1;
    }
    bitmaps
};

/// The symbols and vowels with their glyphs, sorted by code point.
pub(super) static BY_CHARACTER: [(u16, u8); SYMBOLS.len() + VOWELS.len()] = {
    let mut sorted = [(0, 0); _];
    let mut count = 0;
    while count < sorted.len() {
        let code = match count.checked_sub(SYMBOLS.len()) {
            Some(vowel) => VOWELS[vowel],
            None => SYMBOLS[count],
        } as u16;
        let mut place = count;
        while place > 0 && sorted[place - 1].0 > code {
            sorted[place] = sorted[place - 1];
            place -= 1;
        }
        sorted[place] = (code, (ASCII_COUNT + count) as u8);
        count += 1;
    }
    sorted
};

pub(super) const fn letter_index(character: char) -> u8 {
    if character.is_ascii() {
        return character as u8 - b' ';
    }
    let mut symbol = 0;
    while SYMBOLS[symbol] != character {
        symbol += 1;
    }
    (ASCII_COUNT + symbol) as u8
}

const fn compose(vowel: Vowel) -> Bitmap {
    let marked_above = !matches!(vowel.tone, Tone::Level | Tone::DotBelow);
    let mut bitmap = letter(match (vowel.letter(), vowel.shape(), vowel.capital) {
        (b'i', _, false) if marked_above => DOTLESS_I,
        (b'o', Shape::Horn, false) => HORNED_O,
        (b'u', Shape::Horn, false) => HORNED_U,
        (b'o', Shape::Horn, true) => HORNED_CAPITAL_O,
        (b'u', Shape::Horn, true) => HORNED_CAPITAL_U,
        (ascii, _, true) => letter_index(ascii.to_ascii_uppercase() as char) as usize,
        (ascii, _, false) => letter_index(ascii as char) as usize,
    });
    let mut top = if vowel.capital { CAPITAL_TOP } else { SMALL_TOP };
    match vowel.shape() {
        Shape::Plain => {}
        Shape::Horn if vowel.capital => {
            bitmap[top - 1] |= 1 << 4;
            bitmap[top - 2] |= 1 << 4;
        }
        Shape::Horn => {}
        shape @ (Shape::Breve | Shape::Circumflex) => {
            if vowel.capital && marked_above {
                // The letter gives up its second row to make room for two marks.
                bitmap[top + 1] = bitmap[top];
                bitmap[top] = 0;
                top += 1;
            }
            let mark = if matches!(shape, Shape::Breve) { BREVE } else { CIRCUMFLEX };
            top = add_mark(&mut bitmap, mark, top);
        }
    }
    if marked_above {
        add_mark(&mut bitmap, vowel.tone as usize - Tone::Grave as usize, top);
    } else if matches!(vowel.tone, Tone::DotBelow) {
        // Beside the tail of y, and under the middle of the others.
        bitmap[LAST_ROW] |= if bitmap[LAST_ROW] == 0 { 1 << 2 } else { 1 << 3 };
    }
    bitmap
}

/// Puts a mark above row `top`, with a blank row between if there is room. Gives the new top.
const fn add_mark(bitmap: &mut Bitmap, mark: usize, top: usize) -> usize {
    let blank_rows = (row_bits(&MARK_ART, mark, 0) == 0) as usize;
    let height = MARK_ART.height() - blank_rows;
    let new_top = top.saturating_sub(height + 1);
    let mut row = 0;
    while row < height {
        bitmap[new_top + row] |= row_bits(&MARK_ART, mark, blank_rows + row);
        row += 1;
    }
    new_top
}

const fn letter(frame: usize) -> Bitmap {
    let mut bitmap = [0; _];
    let mut row = 0;
    while row < LETTER_ART.height() {
        bitmap[CAPITAL_TOP + row] = row_bits(&LETTER_ART, frame, row);
        row += 1;
    }
    bitmap
}

const fn row_bits(art: &Sheet, frame: usize, row: usize) -> u8 {
    let pixels = art.frame(frame as u8).expect("the font's art has every letter");
    let (mut bits, mut column) = (0, 0);
    while column < art.width() {
        bits |= ((pixels[row * art.width() + column] != 0) as u8) << column;
        column += 1;
    }
    bits
}

/// The characters of `text`, none longer than three bytes. `str::chars` is not `const`.
const fn characters<const COUNT: usize>(text: &str) -> [char; COUNT] {
    let mut decoded = [' '; COUNT];
    let (mut bytes, mut count) = (text.as_bytes(), 0);
    while let [first, rest @ ..] = bytes {
        let (mut code, mut following) = match *first {
            0..0x80 => (*first as u32, 0),
            0x80..0xe0 => (*first as u32 & 0x1f, 1),
            _ => (*first as u32 & 0x0f, 2),
        };
        bytes = rest;
        while following > 0 {
            code = code << 6 | (bytes[0] as u32 & 0x3f);
            bytes = bytes.split_at(1).1;
            following -= 1;
        }
        decoded[count] = char::from_u32(code).unwrap();
        count += 1;
    }
    assert!(count == COUNT);
    decoded
}
