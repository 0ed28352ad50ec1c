//! Listing a node's moves, the most promising first.

use super::{
    Search, Situation, Stage,
    shortlist::{Move, Shortlist},
    style::at_depth,
};
use crate::games::caro::{
    Stone,
    engine::{
        defences::Blocks, network::Network, patterns::CellPattern, position::Position,
        score::win_at, square::Square, work::Task,
    },
};

/// The longest list that one node makes at a time.
const WIDEST: usize = 32;

impl Search {
    pub(super) fn begin_forced(&mut self, blocks: Blocks) {
        for &square in blocks.as_slice() {
            self.list(square, 0);
        }
        self.begin(Situation::Forced);
    }

    /// Lists the spoilers of a VCF that wins in `plies`, and the mover's fours. All else loses.
    #[inline(never)]
    pub(super) fn begin_threatened(&mut self, plies: u8) {
        let mover = self.mover();
        self.node.best_score = -win_at(self.ply() + 1 + usize::from(plies));
        for square in self.position.fours(mover).iter() {
            self.vcf.spoilers.insert(square);
        }
        if self.node.hint.is_some_and(|hint| self.vcf.spoilers.contains(hint)) {
            self.list_hint();
        }
        self.list_among(Situation::Threatened);
        self.begin(Situation::Threatened);
    }

    /// Lists the best of a threatened node's spoilers, or of the squares near a calm root's stones.
    #[inline(never)]
    fn list_among(&mut self, situation: Situation) {
        let squares = if situation == Situation::Calm { &self.near } else { &self.vcf.spoilers };
        let (order, looks_closer) = (self.ordering(), self.looks_closer());
        let listed = self.node.first_move..self.node.end_of_moves;
        let mut list = Shortlist::new(&mut self.moves, listed, WIDEST);
        let mut weighed = 0;
        for square in squares.iter().filter(|&square| self.position.lines.is_free(square)) {
            let patterns = [Stone::X, Stone::O].map(|side| self.position.pattern(side, square));
            list.offer(square, order.of(&patterns, &self.history[square.index()]));
            weighed += 1;
        }
        self.position.meter.add(Task::WeighSpoiler, weighed);
        let length = finish(list, &mut self.position, looks_closer.then_some(order.mover));
        self.take_in(length);
    }

    /// The hint goes alone at first: it often settles the node, and saves a look at every cell.
    pub(super) fn begin_calm(&mut self) {
        self.list_hint();
        self.node.has_more = true;
        self.begin(Situation::Calm);
    }

    fn begin(&mut self, situation: Situation) {
        (self.node.situation, self.node.stage) = (situation, Stage::Branch);
    }

    fn list_hint(&mut self) {
        // Two positions may share a hash, so the hint is checked.
        if let Some(square) = self.node.hint.filter(|&hint| self.position.lines.is_free(hint)) {
            self.list(square, i16::MAX.into());
        }
    }

    fn list(&mut self, square: Square, order: i32) {
        if let Some(free) = self.moves.get_mut(self.node.end_of_moves) {
            *free = Move::new(square, order);
            self.node.end_of_moves += 1;
        }
    }

    #[inline]
    fn ordering(&self) -> Ordering {
        let (network, history_weight) = (self.position.network, self.style.history_weight);
        Ordering { network, mover: self.mover(), history_weight }
    }

    #[inline]
    fn looks_closer(&self) -> bool {
        self.node.depth >= self.style.closer_depth
    }

    /// Adds the first `length` moves of a shortlist to the node's own.
    fn take_in(&mut self, length: usize) {
        let end = self.node.end_of_moves;
        self.node.top_order = if length > 0 { self.moves[end].order() } else { 0 };
        self.node.end_of_moves += length;
    }

    /// Adds to a calm node's list: the usual number of moves the first time, and if those all
    /// lose, many more.
    #[inline(never)]
    pub(super) fn list_more(&mut self) {
        if !self.style.selective {
            return self.list_every_free_cell();
        }
        if self.ply() == 0 {
            self.node.has_more = false;
            return self.list_among(Situation::Calm);
        }
        let is_first_time = self.node.end_of_moves - self.node.first_move <= 1;
        let (least, quarters) = self.style.width;
        let usual = (at_depth((4 * least, quarters), self.node.depth) / 4).clamp(2, WIDEST as i32);
        let width = if is_first_time { usual as usize } else { WIDEST };
        let (order, looks_closer) = (self.ordering(), self.looks_closer());
        let spare = if looks_closer { self.style.closer_extra as usize } else { 0 };
        let listed = self.node.first_move..self.node.end_of_moves;
        let mut list = Shortlist::new(&mut self.moves, listed, width + spare);

        // The killer is favoured through its history, so the loop over cells need not know of it.
        let (killer, mover) = (self.killers[self.path.len()].index(), order.mover as usize);
        let history = self.history[killer][mover];
        self.history[killer][mover] = history.saturating_add(self.style.killer_bonus);
        let (mut scanned, mut weighed) = (0, 0);
        for (first, last) in self.node.area.rows() {
            let row = self.position.patterns_between(first, last);
            scanned += row.len();
            weighed += offer_row(&mut list, first, row, &self.history[first.index()..], &order);
        }
        self.history[killer][mover] = history;
        self.position.meter.add(Task::ScanCell, scanned);
        self.position.meter.add(Task::WeighMove, weighed);

        let length = finish(list, &mut self.position, looks_closer.then_some(order.mover));
        self.node.has_more = is_first_time && length >= width;
        self.take_in(length.min(width));
    }

    fn list_every_free_cell(&mut self) {
        self.node.has_more = false;
        for (first, last) in self.node.area.rows() {
            for square in (first.index()..=last.index()).map(Square::from_index) {
                if self.position.lines.is_free(square) && self.node.hint != Some(square) {
                    self.list(square, 0);
                }
            }
        }
    }
}

/// What a move-ordering score takes besides the cell.
struct Ordering {
    network: &'static Network,
    mover: Stone,
    history_weight: i32,
}

impl Ordering {
    /// Both arguments have X's first.
    #[inline]
    fn of(&self, patterns: &[CellPattern; 2], history: &[i8; 2]) -> i32 {
        let (own, foe) = (self.mover as usize, self.mover.other() as usize);
        self.network.order(patterns[own], patterns[foe])
            + i32::from(history[own]) * self.history_weight
    }
}

/// Offers the cells of one row where either side would make something, and counts them.
#[inline(never)]
fn offer_row(
    list: &mut Shortlist,
    first: Square,
    row: &[[CellPattern; 2]],
    history: &[[i8; 2]],
    order: &Ordering,
) -> usize {
    let mut weighed = 0;
    for (steps, (patterns, history)) in row.iter().zip(history).enumerate() {
        if *patterns != [CellPattern::NONE; 2] {
            list.offer(Square::from_index(first.index() + steps), order.of(patterns, history));
            weighed += 1;
        }
    }
    weighed
}

/// Takes a closer look at each move for `closer_for`, if that is a side, and counts the moves.
#[inline(never)]
fn finish(mut list: Shortlist, position: &mut Position, closer_for: Option<Stone>) -> usize {
    if let Some(mover) = closer_for.filter(|_| list.length() > 1) {
        list.adjust(|square| position.order_of_neighbours(mover, square));
        position.meter.add(Task::WeighNeighbours, list.length());
    }
    position.meter.add(Task::ShiftMove, list.shifts);
    list.length()
}
