//! Threats, and the moves that answer them.
//!
//! A *four* threatens five. A *winning four* is one that no single stone stops: an open four, or
//! two fours at once. A *three* is any move that threatens a winning four.

use super::{
    line::{Fill, has_several, windows_over},
    position::{Position, square_on},
    square::{Square, Squares, bits},
};
use crate::games::caro::Stone;

impl Position {
    /// The free cells of `side`'s windows of this fill. At [`Fill::Four`] they make five, and at
    /// [`Fill::Three`] a four.
    #[inline(never)]
    pub fn cells_of(&self, side: Stone, fill: Fill) -> Squares {
        let mut cells = Squares::NONE;
        for (id, line) in self.lines_with(side, fill) {
            cells.add(id, line.cells_of(line.windows(side, fill)));
        }
        cells
    }

    /// The cells where one stone stops every five of `side`, which must have one. Where a five can
    /// be shut in there may be two.
    #[inline(never)]
    pub fn blocks(&self, side: Stone) -> Squares {
        let mut common = Squares::ALL;
        for (id, line) in self.lines_with(side, Fill::Four) {
            let mut blocks = Squares::NONE;
            blocks.add(id, line.blocks_of(side, line.windows(side, Fill::Four), self.rule));
            common &= &blocks;
        }
        common
    }

    /// The cells where `side` makes a winning four, provided that neither side has a four now.
    #[inline(never)]
    pub fn winning_fours(&self, side: Stone) -> Option<Squares> {
        let (mut fours, mut winning) = (Squares::NONE, None);
        for (id, line) in self.lines_with(side, Fill::Three) {
            let windows = line.windows(side, Fill::Three);
            for place in bits(line.cells_of(windows)) {
                let (square, made) = (square_on(id, place), windows & windows_over(place));
                // Two lines meet only at the new stone, so no block stops a four on each.
                if fours.contains(square)
                    || has_several(made) && line.blocks_of(side, made, self.rule) == 1 << place
                {
                    winning.get_or_insert(Squares::NONE).insert(square);
                }
                fours.insert(square);
            }
        }
        winning
    }

    /// The cells where a stone of the foe's bears on every one of `side`'s `winning` fours. After
    /// any other stone one of them still wins, unless that stone makes a four.
    #[inline(never)]
    pub fn answers(&self, side: Stone, winning: &Squares) -> Squares {
        let mut common = Squares::ALL;
        // A few are enough, since leaving some out only adds cells.
        for square in winning.iter().take(4) {
            let mut reach = Squares::NONE;
            self.around(square, |id, line, place| {
                let made = line.windows(side, Fill::Three) & windows_over(place);
                reach.add(id, line.reach_of(made, self.rule));
            });
            common &= &reach;
        }
        common
    }

    /// Every cell where `side` makes a three, and a few more, given its `fours`.
    ///
    /// A winning four takes two windows of three stones. The new stone must bring up both, or one
    /// that has a cell of `fours`, or else be in `fours` itself.
    #[inline(never)]
    pub fn threes(&self, side: Stone, fours: &Squares) -> Squares {
        let mut threes = Squares::NONE;
        for (id, line) in self.lines_with(side, Fill::Two) {
            threes.add(id, line.shared_cells_of(line.windows(side, Fill::Two)));
        }
        for square in fours.iter() {
            self.around(square, |id, line, place| {
                threes.add(id, line.cells_of(line.windows(side, Fill::Two) & windows_over(place)));
            });
        }
        threes
    }

    /// How much a stone at `square` would do for each side, up to 20. It only orders moves.
    #[inline(never)]
    pub fn promise(&self, square: Square) -> [u16; 2] {
        let mut promise = [0; 2];
        self.around(square, |_, line, place| {
            for side in [Stone::X, Stone::O] {
                let twos = line.windows(side, Fill::Two) & windows_over(place);
                let threes = line.windows(side, Fill::Three) & windows_over(place);
                promise[side as usize] += match (threes, twos) {
                    (0, 0) => 0,
                    (0, _) if has_several(twos) => 4 + u16::from(has_several(twos & (twos - 1))),
                    (0, _) => 1,
                    _ => 4 + u16::from(has_several(threes)),
                };
            }
        });
        promise
    }
}
