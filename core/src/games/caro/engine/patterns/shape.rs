use super::{
    Window,
    half::{HALVES, Half},
};
use crate::games::caro::{Rule, engine::square::Bits};

/// What a stone would make on one line. Each shape is defined by what one more stone makes of
/// it, so all follow from the rule for a five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// At most a two that cannot become an open three. Such twos tell little, and keeping track
    /// of them would be a third of the work of a move.
    Nothing,
    /// Can become an open three in two ways.
    OpenTwo,
    /// In three ways.
    WideTwo,
    /// In four or more.
    WidestTwo,
    /// Can become a four.
    Three,
    /// Can become an open four in one way.
    OpenThree,
    /// In more.
    WideThree,
    /// Can become a five, but one stone stops that.
    Four,
    /// Can become a five, wherever the foe plays.
    OpenFour,
    /// Wins.
    Five,
}

impl Shape {
    pub const COUNT: usize = Self::Five as usize + 1;
    /// From the weakest.
    pub const ALL: [Self; Self::COUNT] = {
        use Shape::*;
        [Nothing, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four, OpenFour, Five]
    };
}

/// The shape for every pair of halves, under one rule. It is built in RAM, where looking it up
/// never waits for the flash, and where the same room serves every rule.
#[derive(Clone)]
pub struct ShapeTable {
    shapes: [Shape; HALVES * HALVES],
}

impl ShapeTable {
    /// How many calls of [`build_row`](Self::build_row) fill the table.
    pub const ROWS: usize = HALVES;

    pub const fn new() -> Self {
        Self { shapes: [Shape::Nothing; _] }
    }

    #[inline]
    pub fn get(&self, window: Window) -> Shape {
        let (before, after) = window.halves();
        self.shapes[before * HALVES + after]
    }

    /// Fills `row + 1` entries and their mirror images. Rows must be built in order, from 0.
    pub fn build_row(&mut self, row: usize, rule: Rule) {
        let one = Half::from_index(row);
        for column in 0..=row {
            let shape = self.derive(one, Half::from_index(column), rule);
            self.shapes[row * HALVES + column] = shape;
            self.shapes[column * HALVES + row] = shape;
        }
    }

    fn derive(&self, one: Half, other: Half, rule: Rule) -> Shape {
        let ((one_run, one_blocked), (other_run, other_blocked)) = (one.run(), other.run());
        if rule.wins(one_run + 1 + other_run, one_blocked && other_blocked) {
            return Shape::Five;
        }
        let mut ways = [0_u8; Shape::COUNT];
        self.after_each_move(one, other, Half::with_stone, |shape| ways[shape as usize] += 1);
        let ways_to = |shape: Shape| ways[shape as usize];
        if ways_to(Shape::Five) > 0 {
            let mut can_be_stopped = false;
            self.after_each_move(one, other, Half::with_foe, |shape| {
                can_be_stopped |= shape < Shape::Four
            });
            return if can_be_stopped { Shape::Four } else { Shape::OpenFour };
        }
        match (ways_to(Shape::OpenFour), ways_to(Shape::OpenThree) + ways_to(Shape::WideThree)) {
            (2.., _) => Shape::WideThree,
            (1, _) => Shape::OpenThree,
            _ if ways_to(Shape::Four) > 0 => Shape::Three,
            (_, 4..) => Shape::WidestTwo,
            (_, 3) => Shape::WideTwo,
            (_, 1..) => Shape::OpenTwo,
            _ => Shape::Nothing,
        }
    }

    /// Visits the shape that `play` leaves on each free cell. Those are all built already.
    #[inline]
    fn after_each_move(
        &self,
        one: Half,
        other: Half,
        play: impl Fn(Half, u32) -> Half,
        mut visit: impl FnMut(Shape),
    ) {
        for (changed, kept) in [(one, other), (other, one)] {
            let row = kept.index() * HALVES;
            for place in Bits(changed.free()) {
                visit(self.shapes[row + play(changed, place).index()]);
            }
        }
    }
}
