//! Opening a node: all the ways to know its score without trying its moves.
//!
//! Each function gives the score if it has settled the node, and else sets the next stage.

use super::{LISTED_MOVES, MOST_PLIES, PLY, Search, Situation, Stage, style::at_depth};
use crate::games::caro::engine::{
    estimates::Estimate,
    lines::scramble,
    patterns::Threat,
    score::{self, Score, win_at},
    table::{Bound, Finding},
    vcf::Scope,
    work::Task,
};

impl Search {
    #[inline(never)]
    pub(super) fn open(&mut self) -> Option<Score> {
        self.position.meter.add(Task::VisitNode, 1);
        if let Some(square) = self.node.after {
            let side = self.mover().other();
            // Looking first often saves placing the stone, which is most of a node's cost.
            let hash = self.position.lines.hash_with(side, square);
            if let Some(score) = self.recall(hash).or_else(|| self.recall_estimate(hash)) {
                return Some(score);
            }
            self.node.undo = self.position.place(side, square);
            self.nodes = self.nodes.wrapping_add(1);
        } else {
            self.node.hint = self.choice;
        }
        if self.style.selective { self.open_selectively() } else { self.open_plainly() }
    }

    #[inline]
    fn recall(&mut self, hash: u32) -> Option<Score> {
        let finding = self.table.get(hash)?;
        let score = score::nearer(finding.score, -(self.ply() as i32));
        let node = &mut self.node;
        (node.seen, node.seen_calm, node.hint) = (true, finding.calm, finding.best);
        let deep_enough = i32::from(finding.depth) >= node.depth;
        let at_least = finding.bound != Bound::AtMost && (deep_enough || score::is_win(score));
        let at_most = finding.bound != Bound::AtLeast && (deep_enough || score::is_loss(score));
        let settles = at_least && score >= node.beta || at_most && score <= node.alpha;
        (settles || at_least && at_most).then_some(score)
    }

    #[inline]
    fn recall_estimate(&mut self, hash: u32) -> Option<Score> {
        let Estimate { score, has_no_vcf } = self.estimates.get(hash)?;
        self.node.estimate = score;
        // With the stone not yet placed, there is no telling whether it makes a three.
        let is_quiet_leaf = has_no_vcf && self.node.depth <= 0;
        (is_quiet_leaf || self.is_safely_ahead(true)).then_some(score)
    }

    fn open_plainly(&mut self) -> Option<Score> {
        if self.node.depth <= 0 || self.is_at_limit() {
            Some(self.estimate())
        } else if self.position.can_make(self.mover(), Threat::Five) {
            Some(win_at(self.ply() + 1))
        } else {
            self.begin_calm();
            None
        }
    }

    /// The mover cannot have a five to make: the node before would have had to block it.
    #[inline]
    fn open_selectively(&mut self) -> Option<Score> {
        let (mover, foe, ply) = (self.mover(), self.mover().other(), self.ply());
        if self.position.can_make(foe, Threat::Five) {
            return self.open_forced();
        }
        // The root needs a move, not just a score, and its VCFs were looked for already.
        if ply == 0 {
            return self.look_at_threats();
        }
        if self.position.can_make(mover, Threat::WinningFour) {
            return Some(win_at(ply + 3));
        }
        if self.position.can_make(mover, Threat::DoubleThree) && self.position.fours(foe).is_empty()
        {
            return Some(win_at(ply + 5));
        }
        if self.node.alpha >= win_at(ply + 5) {
            return Some(win_at(ply + 5));
        }

        let score = self.estimate();
        self.node.estimate = score;
        if self.is_safely_ahead(self.position.can_make(foe, Threat::WinningFour)) {
            self.estimates.put(self.position.lines.hash(), Estimate { score, has_no_vcf: false });
            return Some(score);
        }
        if !self.node.seen && self.start_vcf_search(Stage::OwnVcf) {
            return None;
        }
        self.go_on_without_vcf()
    }

    #[inline]
    fn is_safely_ahead(&self, faces_a_three: bool) -> bool {
        let node = &self.node;
        if node.depth <= 0 {
            node.estimate >= node.beta
        } else {
            let doubt = if faces_a_three { self.style.threatened_lead } else { 0 };
            !node.principal
                && !score::is_loss(node.beta)
                && node.estimate - at_depth(self.style.safe_lead, node.depth) - doubt >= node.beta
        }
    }

    /// A block uses up no depth, so even a leaf plays it.
    fn open_forced(&mut self) -> Option<Score> {
        let blocks = self.position.blocks_of_fives(self.mover().other());
        if blocks.is_empty() {
            return Some(-win_at(self.ply() + 2));
        }
        if self.is_at_limit() {
            return Some(self.node.alpha.clamp(-score::LARGEST_ESTIMATE, score::LARGEST_ESTIMATE));
        }
        self.begin_forced(blocks);
        None
    }

    /// Starts the VCF search for `stage`, unless there is no promising four to begin with.
    #[inline]
    fn start_vcf_search(&mut self, stage: Stage) -> bool {
        let attacker = if stage == Stage::OwnVcf { self.mover() } else { self.mover().other() };
        let is_promising = self.position.can_make(attacker, Threat::FourAndMore)
            || self.position.can_make(attacker, Threat::FourThree);
        if is_promising {
            let plies = (self.node.depth.max(0) / PLY) as u32;
            let scope = Scope {
                fours: self.style.leaf_fours * (1 + plies),
                length: self.style.vcf_length,
                jumps: u8::from(plies >= 4),
                thorough: None,
            };
            self.vcf.start(&mut self.position, attacker, scope);
            self.node.stage = stage;
        }
        is_promising
    }

    #[inline]
    pub(super) fn seek_own_vcf(&mut self) -> Option<Score> {
        let Some(vcf) = self.vcf.step(&mut self.position, &mut self.table)? else {
            return self.go_on_without_vcf();
        };
        let plies = usize::from(vcf.plies);
        let win = Finding {
            depth: 0,
            score: win_at(plies),
            bound: Bound::Exact,
            best: Some(vcf.first),
            calm: false,
        };
        self.table.put(self.position.lines.hash(), win);
        Some(win_at(self.ply() + plies))
    }

    fn go_on_without_vcf(&mut self) -> Option<Score> {
        let node = &self.node;
        self.estimates
            .put(self.position.lines.hash(), Estimate { score: node.estimate, has_no_vcf: true });
        let is_hopeless = !node.principal
            && !score::is_win(node.alpha)
            && node.estimate + at_depth(self.style.hopeless_lag, node.depth) <= node.alpha;
        if node.depth <= 0 || is_hopeless || self.is_at_limit() {
            return Some(node.estimate);
        }
        if node.hint.is_none() && node.depth > 2 * PLY {
            self.node.depth -= self.style.unhinted_reduction;
        }
        self.look_at_threats()
    }

    fn look_at_threats(&mut self) -> Option<Score> {
        let foe = self.mover().other();
        if self.position.can_make(foe, Threat::WinningFour) {
            self.position.find_spoilers_of_winning_fours(foe, &mut self.vcf.spoilers);
            self.begin_threatened(3);
        } else if self.node.seen_calm || !self.start_vcf_search(Stage::FoeVcf) {
            self.begin_calm();
        }
        None
    }

    #[inline]
    pub(super) fn seek_foe_vcf(&mut self) -> Option<Score> {
        match self.vcf.step(&mut self.position, &mut self.table)? {
            Some(vcf) => self.begin_threatened(vcf.plies),
            None => self.begin_calm(),
        }
        None
    }

    /// Whether the stacks have no room for another move.
    #[inline]
    fn is_at_limit(&self) -> bool {
        self.ply() >= MOST_PLIES
            || !self.position.has_room_to_place()
            || LISTED_MOVES - self.node.end_of_moves < 8
    }

    #[inline]
    fn estimate(&mut self) -> Score {
        self.position.meter.add(Task::Evaluate, 1);
        // The same position always gets the same noise, as the table requires.
        let random = scramble(self.position.lines.hash() ^ self.salt) as i32 >> 16;
        self.position.evaluate(self.mover()) + ((random * self.style.noise) >> 15)
    }

    /// Stores what the node's moves came to.
    #[inline]
    pub(super) fn remember(&mut self) {
        let node = &self.node;
        let bound = match node.best {
            None => Bound::AtMost,
            Some(_) if node.best_score >= node.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let finding = Finding {
            depth: node.depth.clamp(0, u8::MAX.into()) as u8,
            score: score::nearer(node.best_score, self.ply() as i32),
            bound,
            best: node.best.or(node.hint),
            calm: node.situation == Situation::Calm,
        };
        self.table.put(self.position.lines.hash(), finding);
    }
}
