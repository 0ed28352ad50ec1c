//! Trying a node's moves, and taking in their scores.

use super::{Node, PLY, Search, Situation, Trial, shortlist::Move, style::at_depth};
use crate::games::caro::engine::{
    score::{self, DRAW, INFINITE, Score},
    square::Square,
};

/// Sixteen times the natural logarithm of each index.
static LOGARITHMS: [u8; 24] =
    [0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50];

/// An estimate further than this from alpha prunes no more.
const MOST_LAG: Score = 500;

impl Search {
    /// Goes down the next move, or gives the node's score if it is finished.
    #[inline(never)]
    pub(super) fn branch(&mut self) -> Option<Score> {
        if self.node.best_score < self.node.beta
            && let Some(next) = self.next_move()
        {
            self.node.next_move += 1;
            let reduction = self.reduction(next);
            let trial = match self.node.next_move - self.node.first_move {
                1 => Trial::Full,
                _ if reduction > 0 => Trial::Reduced,
                _ => Trial::Narrow,
            };
            self.descend(next.square(), trial, reduction);
            return None;
        }
        if self.node.best_score == -INFINITE {
            // No cell is left where either side could make anything.
            self.node.best_score = DRAW;
        }
        if self.ply() == 0 {
            self.root_moves = self.node.end_of_moves;
        }
        self.update_history();
        self.remember();
        Some(self.node.best_score)
    }

    #[inline]
    fn next_move(&mut self) -> Option<Move> {
        // Nothing is skipped until some move is known not to lose.
        let may_skip = self.style.selective && !score::is_loss(self.node.best_score);
        let tried = self.node.next_move - self.node.first_move;
        if self.node.next_move == self.node.end_of_moves
            && self.node.has_more
            && (tried <= 1 || !may_skip)
        {
            self.list_more();
        }
        let next = *self.moves[..self.node.end_of_moves].get(self.node.next_move)?;
        (!may_skip || self.ply() == 0 || self.order_gap(next) <= self.widest_gap()).then_some(next)
    }

    #[inline]
    fn widest_gap(&self) -> i32 {
        let (node, style) = (&self.node, &self.style);
        if node.situation == Situation::Forced {
            return i32::MAX;
        }
        let lag = (node.alpha - node.estimate).clamp(-MOST_LAG, MOST_LAG);
        at_depth(style.order_gap, node.depth) - ((lag * style.lag_gap) >> 4)
    }

    #[inline]
    fn order_gap(&self, next: Move) -> i32 {
        (self.node.top_order - next.order()).max(0)
    }

    #[inline]
    fn reduction(&self, next: Move) -> i32 {
        if self.node.situation == Situation::Forced {
            return 0;
        }
        let logarithm = |number: usize| i32::from(LOGARITHMS[number.min(LOGARITHMS.len() - 1)]);
        let lateness = logarithm(self.node.next_move - self.node.first_move);
        let depth = logarithm((self.node.depth / PLY + 1) as usize);
        (lateness * depth * self.style.lateness_reduction
            + self.order_gap(next) * self.style.order_reduction)
            >> 8
    }

    #[inline(never)]
    fn descend(&mut self, square: Square, trial: Trial, reduction: i32) {
        let node = &mut self.node;
        node.trial = trial;
        let used = match node.situation {
            Situation::Calm => PLY,
            Situation::Threatened => self.style.answer_depth,
            Situation::Forced => 0,
        };
        let depth = node.depth - used - if trial == Trial::Reduced { reduction } else { 0 };
        let beta = if trial == Trial::Full { node.beta } else { node.alpha + 1 };
        let (area, window) = (node.area.including(square), (-beta, -node.alpha));
        // A node at the limit of the path is a leaf, so there is room.
        let _ = self.path.push(*node);
        *node = Node::new(Some(square), area, depth.max(0), window, node.end_of_moves);
    }

    /// Takes in the score of the move under trial.
    #[inline]
    pub(super) fn take_score(&mut self, square: Square, score: Score) {
        let node = &mut self.node;
        if score > node.alpha {
            match node.trial {
                Trial::Reduced if !score::is_win(score) => {
                    return self.descend(square, Trial::Narrow, 0);
                }
                Trial::Narrow if score < node.beta => return self.descend(square, Trial::Full, 0),
                _ => (node.alpha, node.best) = (score, Some(square)),
            }
            // Once every move is seen to lose, the one that took longest to see through is
            // the best hope.
            if self.path.is_empty() && !score::is_loss(score) {
                self.choice = Some(square);
            }
        }
        node.best_score = node.best_score.max(score);
    }

    /// Favours the move that did best, and not those that were tried before it.
    #[inline]
    fn update_history(&mut self) {
        let Some(best) = self.node.best.filter(|_| self.node.situation != Situation::Forced) else {
            return;
        };
        let (mover, step) = (self.mover(), (10 + self.node.depth / 4).min(64));
        self.killers[self.path.len()] = best;
        for tried in &self.moves[self.node.first_move..self.node.next_move] {
            let entry = &mut self.history[tried.square().index()][mover as usize];
            let (old, goal) = (i32::from(*entry), if tried.square() == best { 127 } else { -127 });
            *entry = (old + (((goal - old) * step) >> 7)) as i8;
        }
    }
}
