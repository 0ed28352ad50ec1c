//! The search for a VCF, a victory by continuous fours: every move makes a four, until one
//! cannot be blocked.
//!
//! Each four must be blocked, so the tree is narrow. It needs no evaluation either, so it plays
//! on the bare lines and leaves the patterns alone, at a fraction of the cost of a full move.

use heapless::Vec;

use super::{
    defences::Blocks,
    patterns::{CellPattern, Shape, Threat},
    position::Position,
    square::{Axis, Square, SquareSet},
    table::{Bound, Finding, Table},
    work::Task,
};
use crate::games::caro::Stone;

/// The most fours in one VCF.
pub const LONGEST_VCF: u8 = 40;
/// Room for the cells where the attacker could make a four. Any more are overlooked.
const CANDIDATES: usize = 160;

/// How hard to look.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The most fours to play in all.
    pub fours: u32,
    /// The most fours in one line of play.
    pub length: u8,
    /// How many times a VCF may go on with a four that owes nothing to the last one.
    pub jumps: u8,
    /// Whether to try fours that seem to lead nowhere, and to remember dead ends. The number
    /// sets this search's entries in the table apart from all others.
    pub thorough: Option<u32>,
}

/// A VCF that was found.
#[derive(Clone, Copy, Debug)]
pub struct Vcf {
    pub first: Square,
    /// The moves of both sides, up to the fifth stone.
    pub plies: u8,
}

/// One turn of the attacker, and the reply.
#[derive(Clone, Copy)]
struct Turn {
    /// How many candidates this turn has, and how many of those are still to try.
    candidates: u8,
    untried: u8,
    jumps: u8,
    /// If the last block made a four, the attacker's only moves.
    forced: Option<Blocks>,
    four: Square,
    made: CellPattern,
    jumped: bool,
    /// The block on the board, and any other that must be beaten too.
    block: Option<Square>,
    other_blocks: Blocks,
    /// The longest win after any block so far.
    plies: u8,
}

impl Turn {
    /// Whether a stone on `square` could share a row of five with this four's stone.
    #[inline]
    fn supports(&self, square: Square) -> bool {
        self.four.axis_to(square).is_some()
    }

    /// Whether this four makes another possible, or adds to one of `candidates`, on another line.
    #[inline(never)]
    fn leads_on(&self, candidates: &[Square], position: &mut Position) -> bool {
        let is_aside =
            |axis, least| self.made.has(axis, least) && !self.made.has(axis, Shape::Four);
        if Axis::ALL.into_iter().any(|axis| is_aside(axis, Shape::Three)) {
            return true;
        }
        position.meter.add(Task::ScanFour, candidates.len());
        candidates.iter().any(|&other| {
            other != self.four
                && self.four.axis_to(other).is_some_and(|axis| is_aside(axis, Shape::OpenTwo))
        })
    }
}

#[derive(Clone, Copy)]
#[repr(u8)]
enum Stage {
    Attack,
    Block,
    /// The attacker wins in this many plies after the last block.
    Won(u8),
}

#[derive(Clone)]
pub struct VcfSearch {
    stage: Stage,
    attacker: Stone,
    scope: Scope,
    /// Whether a wider scope might have found more.
    was_cut_short: bool,
    /// After a win: every cell where one defending stone, placed first, might have stopped it.
    /// Only a four of the defender's own could do so from anywhere else.
    pub spoilers: SquareSet,
    turns: Vec<Turn, { LONGEST_VCF as usize }>,
    candidates: Vec<Square, CANDIDATES>,
}

impl VcfSearch {
    pub const fn new() -> Self {
        Self {
            stage: Stage::Attack,
            attacker: Stone::X,
            scope: Scope { fours: 0, length: 0, jumps: 0, thorough: None },
            was_cut_short: false,
            spoilers: SquareSet::EMPTY,
            turns: Vec::new(),
            candidates: Vec::new(),
        }
    }

    /// Begins a search, where neither side can make a five.
    #[inline(never)]
    pub fn start(&mut self, position: &mut Position, attacker: Stone, scope: Scope) {
        (self.attacker, self.scope, self.was_cut_short) = (attacker, scope, false);
        self.spoilers.clear();
        self.turns.clear();
        self.candidates.clear();
        let mut strongest = (Threat::None, 0);
        for square in position.fours(attacker).iter() {
            let threat = position.pattern(attacker, square).threat();
            if self.candidates.push(square).is_ok() && threat > strongest.0 {
                strongest = (threat, self.candidates.len() - 1);
            }
        }
        // The last is tried first.
        if let Some(last) = self.candidates.len().checked_sub(1) {
            self.candidates.swap(strongest.1, last);
        }
        position.meter.add(Task::ScanFour, self.candidates.len() + 4);
        self.add_turn(scope.jumps, None);
    }

    /// Whether the last search left fours untried.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// How many of its fours the last search had left.
    pub fn fours_left(&self) -> u32 {
        self.scope.fours
    }

    /// Does a little work. At the end it gives the VCF, if there is one.
    #[inline(never)]
    pub fn step(&mut self, position: &mut Position, table: &mut Table) -> Option<Option<Vcf>> {
        position.meter.add(Task::StepVcf, 1);
        match self.stage {
            Stage::Attack => self.attack(position, table),
            Stage::Block => self.block(position, table),
            Stage::Won(plies) => return self.pass_win_up(position, plies).map(Some),
        }
        self.turns.is_empty().then_some(None)
    }

    fn add_turn(&mut self, jumps: u8, forced: Option<Blocks>) {
        let candidates = self.candidates.len() as u8;
        // The length of a VCF is checked before it grows.
        let _ = self.turns.push(Turn {
            candidates,
            untried: candidates,
            jumps,
            forced,
            four: Square::CORNER,
            made: CellPattern::NONE,
            jumped: false,
            block: None,
            other_blocks: Blocks::NONE,
            plies: 0,
        });
        self.stage = Stage::Attack;
    }

    fn attack(&mut self, position: &mut Position, table: &mut Table) {
        let Some(square) = self.next_candidate(position) else {
            return self.give_up_turn(position, table);
        };
        let Some((turn, earlier)) = self.turns.split_last_mut() else { return };
        let made = if earlier.is_empty() {
            position.pattern(self.attacker, square)
        } else {
            position.meter.add(Task::TryFour, 1);
            position.fresh_pattern(self.attacker, square)
        };
        (turn.four, turn.made, turn.block, turn.plies) = (square, made, None, 0);
        let is_worth_playing = match made.threat() {
            Threat::None | Threat::DoubleThree => false,
            _ if self.scope.thorough.is_some() || turn.forced.is_some() => true,
            Threat::Four => false,
            Threat::FourAndMore => {
                turn.jumps > 0
                    || turn.leads_on(&self.candidates[..turn.candidates.into()], position)
            }
            _ => true,
        };
        if !is_worth_playing {
            return;
        }
        position.meter.add(Task::PlayFour, 1);
        self.scope.fours -= 1;
        position.lines.toggle(self.attacker, square);
        if made.threat() >= Threat::WinningFour {
            turn.other_blocks = Blocks::NONE;
            self.stage = Stage::Won(1);
        } else {
            turn.other_blocks = position.blocks_of_four(self.attacker, square, made);
            self.stage = Stage::Block;
        }
    }

    fn next_candidate(&mut self, position: &mut Position) -> Option<Square> {
        if self.scope.fours == 0 {
            self.was_cut_short = true;
            return None;
        }
        let (turn, earlier) = self.turns.split_last_mut()?;
        if let Some(blocks) = &mut turn.forced {
            return blocks.pop();
        }
        while turn.untried > 0 {
            turn.untried -= 1;
            position.meter.add(Task::ScanFour, 1);
            let square = self.candidates[usize::from(turn.untried)];
            turn.jumped = earlier.last().is_some_and(|last| !last.supports(square));
            if turn.jumped && turn.jumps == 0 {
                self.was_cut_short = true;
            } else if position.lines.is_free(square) {
                return Some(square);
            }
        }
        None
    }

    fn block(&mut self, position: &mut Position, table: &Table) {
        let is_longest = self.turns.len() >= self.scope.length.into();
        let defender = self.attacker.other();
        let Some(turn) = self.turns.last_mut() else { return };
        turn.block = turn.other_blocks.pop();
        let Some(block) = turn.block else { return self.take_back(position) };
        let counter = position.fresh_pattern(defender, block);
        position.lines.toggle(defender, block);
        let (four, made, jumps) = (turn.four, turn.made, turn.jumps - u8::from(turn.jumped));

        if is_longest || counter.threat() >= Threat::WinningFour {
            return self.take_back(position);
        }
        let counters_with_four = counter.threat() >= Threat::Four;
        if made.threat() == Threat::FourThree && !counters_with_four {
            self.stage = Stage::Won(3);
            return;
        }
        let dead_end = self.scope.thorough.and_then(|salt| table.get(position.lines.hash() ^ salt));
        if dead_end.is_some_and(|finding| finding.depth >= jumps) {
            return self.take_back(position);
        }
        self.candidates.truncate(turn.candidates.into());
        for axis in Axis::ALL {
            // The line that was just blocked seldom has another four in it.
            let is_spent = made.has(axis, Shape::Four) && self.scope.thorough.is_none();
            if made.has(axis, Shape::Three) && !is_spent {
                let mut compared = 0;
                position.each_four_with(self.attacker, four, axis, |square| {
                    compared += self.candidates.len();
                    if !self.candidates.contains(&square) {
                        let _ = self.candidates.push(square);
                    }
                });
                position.meter.add(Task::ShiftMove, compared / 2);
            }
        }
        let forced = counters_with_four.then(|| position.blocks_of_four(defender, block, counter));
        self.add_turn(jumps, forced);
    }

    fn give_up_turn(&mut self, position: &mut Position, table: &mut Table) {
        if let (Some(turn), Some(salt)) = (self.turns.pop(), self.scope.thorough) {
            let dead_end = Finding {
                depth: turn.jumps,
                score: 0,
                bound: Bound::AtMost,
                best: None,
                calm: false,
            };
            table.put(position.lines.hash() ^ salt, dead_end);
        }
        self.take_back(position);
    }

    /// Lifts the last four and its block, to try another four.
    fn take_back(&mut self, position: &mut Position) {
        if let Some(turn) = self.turns.last() {
            if let Some(block) = turn.block {
                position.lines.toggle(self.attacker.other(), block);
            }
            position.lines.toggle(self.attacker, turn.four);
        }
        self.stage = Stage::Attack;
    }

    fn pass_win_up(&mut self, position: &mut Position, plies: u8) -> Option<Vcf> {
        let defender = self.attacker.other();
        let turn = self.turns.last_mut()?;
        turn.plies = turn.plies.max(plies);
        if let Some(block) = turn.block {
            position.lines.toggle(defender, block);
            // A stone that turns this block into a four would break the VCF.
            let counter = position.fresh_pattern(defender, block);
            position.meter.add(Task::TryFour, 1);
            for axis in Axis::ALL.into_iter().filter(|&axis| counter.has(axis, Shape::Three)) {
                position
                    .each_four_with(defender, block, axis, |square| self.spoilers.insert(square));
            }
        }
        if !turn.other_blocks.is_empty() {
            position.meter.add(Task::PlayFour, 1);
            self.stage = Stage::Block;
            return None;
        }
        position.lines.toggle(self.attacker, turn.four);
        position.add_spoilers(self.attacker, turn.four, turn.made, &mut self.spoilers);
        let vcf = Vcf { first: turn.four, plies: turn.plies + 2 };
        self.turns.pop();
        self.stage = Stage::Won(vcf.plies);
        self.turns.is_empty().then_some(vcf)
    }
}
