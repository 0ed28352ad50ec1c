//! The course of one move's thought: set up, play what is forced, look for a VCF,
//! then search deeper and deeper until the work runs out.

use super::{
    Engine,
    greedy::{Attention, greedy_move},
    lines::scramble,
    patterns::{ShapeTable, Threat},
    score::{self, INFINITE, Score},
    search::{Area, PLY},
    square::Square,
    vcf::{LONGEST_VCF, Scope, Vcf},
    work::{SLICE, Task},
};
use crate::games::caro::Stone;

/// The engine's own side in its search, and the other.
const OWN: Stone = Stone::X;
const FOE: Stone = Stone::O;

/// Each round of looking for a VCF allows more jumps, so likely VCFs are found first.
const JUMPS: [u8; 5] = [0, 1, 2, 3, LONGEST_VCF];
/// All rounds together may play one four for so much of the move's work: about a twelfth of it.
const WORK_FOR_A_FOUR: u64 = 1 << 15;
/// The most that they may play when the work has no limit.
const MOST_FOURS: u64 = 20_000;
/// Once it has a win, it looks only briefly for a quicker one.
const FOURS_TO_SHORTEN: u32 = 2000;
/// The work for choosing between the two blocks of a four, which should seem instant.
const WORK_WHEN_FORCED: u64 = 10 * SLICE as u64;
/// How far from the last depth's score the next is expected.
const ASPIRATION: Score = 80;

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Phase {
    Done,
    Clear,
    BuildShapes {
        row: usize,
    },
    PlaceStones {
        y: usize,
    },
    Survey {
        y: usize,
    },
    Glance,
    /// Looking for a VCF, or once there is one, for a shorter.
    Vcf {
        round: usize,
        found: Option<Vcf>,
    },
    Deepen {
        depth: i32,
        window: (Score, Score),
        settled: u8,
    },
}

impl Engine {
    pub(super) fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Done => Phase::Done,
            Phase::Clear => self.clear(),
            Phase::BuildShapes { row } => self.build_shapes(row),
            Phase::PlaceStones { y } => self.place_stones(y),
            Phase::Survey { y } => self.survey(y),
            Phase::Glance => self.glance(),
            Phase::Vcf { round, found } => self.seek_vcf(round, found),
            Phase::Deepen { depth, window, settled } => self.deepen(depth, window, settled),
        };
        self.spent += u64::from(self.search.position.meter.take());
        if self.spent >= self.budget
            && matches!(self.phase, Phase::Vcf { .. } | Phase::Deepen { .. })
        {
            self.phase = Phase::Done;
        }
    }

    fn clear(&mut self) -> Phase {
        self.search.position.clear();
        self.search.near.clear();
        self.search.forget();
        self.shapes_are_built &= self.shapes_rule == self.search.position.rule;
        self.shapes_rule = self.search.position.rule;
        Phase::BuildShapes { row: 0 }
    }

    fn build_shapes(&mut self, row: usize) -> Phase {
        let position = &mut self.search.position;
        if !self.shapes_are_built {
            position.shapes.build_row(row, position.rule);
        }
        // Counted even when not done, so that a restored game keeps time with an unbroken one.
        position.meter.add(Task::BuildShape, row + 1);
        if row + 1 < ShapeTable::ROWS {
            return Phase::BuildShapes { row: row + 1 };
        }
        self.shapes_are_built = true;
        Phase::PlaceStones { y: 0 }
    }

    fn place_stones(&mut self, y: usize) -> Phase {
        for square in (0..self.size().width).map(|x| Square::new(x.into(), y)) {
            self.search.position.lines.open(square);
            for side in [OWN, FOE] {
                if self.stones[side as usize].contains(square) {
                    self.search.position.add_stone(side, square);
                    self.search.near.insert_around(square);
                }
            }
        }
        self.search.position.meter.add(Task::PlaceCell, self.size().width.into());
        if y + 1 < self.size().height.into() {
            Phase::PlaceStones { y: y + 1 }
        } else {
            Phase::Survey { y: 0 }
        }
    }

    fn survey(&mut self, y: usize) -> Phase {
        for x in 0..self.size().width {
            self.search.position.survey(Square::new(x.into(), y));
        }
        if y + 1 < self.size().height.into() { Phase::Survey { y: y + 1 } } else { Phase::Glance }
    }

    /// Plays what needs no thought.
    fn glance(&mut self) -> Phase {
        let Some(area) = self.area_of_stones() else {
            return self.choose(Some(self.size().centre().into()));
        };
        self.area = area;
        if let Some(five) = self.find(OWN, Threat::Five) {
            return self.choose(Some(five));
        }
        if let Some(five) = self.find(FOE, Threat::Five) {
            let blocks = self.search.position.blocks_of_fives(FOE);
            self.search.choice = Some(blocks.as_slice().first().copied().unwrap_or(five));
            if blocks.as_slice().len() < 2 || !self.skill.searches() {
                return Phase::Done;
            }
            self.budget = self.budget.min(WORK_WHEN_FORCED);
            return self.start_search(PLY, None, 0);
        }
        if let Some(four) = self.find(OWN, Threat::WinningFour) {
            return self.choose(Some(four));
        }
        let search = &mut self.search;
        let salt = search.salt ^ search.position.lines.hash();
        let attention = self.skill.attention(salt);
        // A rung that searches has this to play if its search ends with nothing better.
        search.choice = greedy_move(
            &mut search.position,
            &search.near,
            attention,
            self.skill.greedy_noise(),
            salt,
        );
        if !self.skill.searches() || attention == Attention::OwnRows {
            return Phase::Done;
        }
        let fours = (self.budget / WORK_FOR_A_FOUR).min(MOST_FOURS) as u32;
        self.start_vcf_search(0, fours, None)
    }

    fn choose(&mut self, choice: Option<Square>) -> Phase {
        self.search.choice = choice;
        Phase::Done
    }

    fn area_of_stones(&mut self) -> Option<Area> {
        let mut stones = self.stones[0].iter().chain(self.stones[1].iter());
        let first = Area::around(stones.next()?);
        Some(stones.fold(first, |area, stone| {
            self.search.position.meter.add(Task::ScanFour, 2);
            area.including(stone)
        }))
    }

    fn find(&self, side: Stone, threat: Threat) -> Option<Square> {
        let position = &self.search.position;
        position
            .fours(side)
            .iter()
            .find(|&square| position.pattern(side, square).threat() == threat)
    }

    fn start_vcf_search(&mut self, round: usize, fours: u32, to_beat: Option<Vcf>) -> Phase {
        let longest = self.skill.vcf_length;
        let length = to_beat.map_or(longest, |vcf| longest.min(vcf.plies / 2 - 1));
        let salt = scramble((round as u32) << 8 | u32::from(length));
        let scope = Scope { fours, length, jumps: JUMPS[round], thorough: Some(salt) };
        self.search.vcf.start(&mut self.search.position, OWN, scope);
        Phase::Vcf { round, found: to_beat }
    }

    fn seek_vcf(&mut self, round: usize, found: Option<Vcf>) -> Phase {
        let search = &mut self.search;
        let Some(result) = search.vcf.step(&mut search.position, &mut search.table) else {
            return self.phase;
        };
        let fours = search.vcf.fours_left();
        match result {
            Some(vcf) => {
                search.choice = Some(vcf.first);
                let is_shorter = found.is_none_or(|earlier| vcf.plies < earlier.plies);
                if is_shorter && vcf.plies > 5 {
                    self.start_vcf_search(round, fours.min(FOURS_TO_SHORTEN), result)
                } else {
                    Phase::Done
                }
            }
            None if found.is_some() => Phase::Done,
            None if search.vcf.was_cut_short() && fours > 0 && round + 1 < JUMPS.len() => {
                self.start_vcf_search(round + 1, fours, None)
            }
            None => {
                search.forget();
                self.start_search(PLY, None, 0)
            }
        }
    }

    fn start_search(&mut self, depth: i32, expected: Option<Score>, settled: u8) -> Phase {
        let window = match expected {
            Some(score) if depth > 3 * PLY && !score::is_win(score.abs()) => {
                (score - ASPIRATION, score + ASPIRATION)
            }
            _ => (-INFINITE, INFINITE),
        };
        self.search_within(depth, window, settled)
    }

    fn search_within(&mut self, depth: i32, window: (Score, Score), settled: u8) -> Phase {
        self.search.start(self.area, depth, window);
        Phase::Deepen { depth, window, settled }
    }

    /// `settled` counts the depths in a row that have found a forced result.
    fn deepen(&mut self, depth: i32, (alpha, beta): (Score, Score), settled: u8) -> Phase {
        // Steps run back to back here, since this is where nearly all the time goes.
        let room =
            (self.granted.min(self.budget).saturating_sub(self.spent)).min(SLICE.into()) as u32;
        let Some(score) = self.search.run(room) else { return self.phase };
        if score <= alpha {
            return self.search_within(depth, (-INFINITE, beta), settled);
        } else if score >= beta {
            return self.search_within(depth, (alpha, INFINITE), settled);
        }
        self.score = score;
        let settled = if score::is_win(score.abs()) { settled + 1 } else { 0 };
        if settled == 3 || depth >= self.skill.plies * PLY || self.search.root_moves <= 1 {
            return Phase::Done;
        }
        self.start_search(depth + PLY, Some(score), settled)
    }
}
