//! The definitions of a forced win, by brute force: every move of both sides, judged by `Board`.

use std::{collections::HashMap, vec::Vec};

use crate::{
    games::caro::{Board, Outcome, Stone, solver::Scope},
    geometry::Cell,
};

pub struct Oracle {
    pub board: Board,
    attacker: Stone,
    scope: Scope,
    /// By each side's stones, the moves left, and whether the attack has begun.
    known: HashMap<([u128; 2], u8, bool), bool>,
    threats: HashMap<[u128; 2], Option<u8>>,
}

impl Oracle {
    pub fn new(board: &Board, attacker: Stone, scope: Scope) -> Self {
        Self {
            board: board.clone(),
            attacker,
            scope,
            known: HashMap::new(),
            threats: HashMap::new(),
        }
    }

    pub fn wins_within(&mut self, moves: u8) -> bool {
        self.wins(moves, self.board.to_move() == self.attacker)
    }

    /// The same, if the next move is `cell`.
    pub fn wins_after(&mut self, cell: Cell, moves: u8) -> bool {
        self.after(cell, moves, self.board.to_move() == self.attacker)
    }

    fn wins(&mut self, moves: u8, has_begun: bool) -> bool {
        if self.board.outcome() != Outcome::Open || moves == 0 {
            return self.board.outcome() == Outcome::Won(self.attacker);
        }
        let stones = self.key();
        if let Some(&wins) = self.known.get(&(stones, moves, has_begun)) {
            return wins;
        }
        let mut free = free_cells(&self.board).into_iter();
        let wins = if self.board.to_move() == self.attacker {
            free.any(|cell| self.after(cell, moves, has_begun))
        } else {
            (self.scope == Scope::AnyMoves || !has_begun || self.threat().is_some())
                && free.all(|cell| self.after(cell, moves, has_begun))
        };
        self.known.insert((stones, moves, has_begun), wins);
        wins
    }

    fn after(&mut self, cell: Cell, mut moves: u8, mut has_begun: bool) -> bool {
        let is_attack = self.board.to_move() == self.attacker;
        let faced = (is_attack && self.scope != Scope::AnyMoves).then(|| self.threat()).flatten();
        self.board.play(cell).unwrap();
        if is_attack {
            let was_forced = faced == Some(1)
                || faced == Some(2) && !has_begun && !has_four(&self.board, self.attacker);
            has_begun |= !was_forced;
            moves -= u8::from(!was_forced || self.scope != Scope::ThreatsAndBlocks);
        }
        let wins = self.wins(moves, has_begun);
        self.board.undo();
        wins
    }

    fn key(&self) -> [u128; 2] {
        let mut stones = [0; 2];
        for (turn, &cell) in self.board.moves().iter().enumerate() {
            stones[turn % 2] |= 1 << self.board.size().index_of(cell).unwrap();
        }
        stones
    }

    fn threat(&mut self) -> Option<u8> {
        *self.threats.entry(self.key()).or_insert_with(|| Self::threat_on(&self.board))
    }

    /// In how many moves, 1 or 2, the side that has just moved would win if it could move again.
    fn threat_on(board: &Board) -> Option<u8> {
        let (side, mut stones) = (board.to_move().other(), Stones::of(board));
        if stones.has_five(side) {
            return Some(1);
        }
        let wins_in_two = free_cells(board).into_iter().any(|four| {
            stones.with(four, side, |stones| {
                let mut blocks = free_cells(stones.board).into_iter().filter(|&cell| cell != four);
                stones.has_five(side)
                    && blocks
                        .all(|block| stones.with(block, side.other(), |rest| rest.has_five(side)))
            })
        });
        wins_in_two.then_some(2)
    }
}

pub fn free_cells(board: &Board) -> Vec<Cell> {
    board.size().cells().filter(|&cell| board.stone_at(cell).is_none()).collect()
}

/// Whether `side` could make five, if it were its turn.
pub fn has_four(board: &Board, side: Stone) -> bool {
    Stones::of(board).has_five(side)
}

/// A board on which a side may move out of turn.
struct Stones<'a> {
    board: &'a Board,
    stones: crate::games::caro::Stones,
}

impl<'a> Stones<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, stones: board.stones().clone() }
    }

    fn with(&mut self, cell: Cell, side: Stone, test: impl FnOnce(&mut Self) -> bool) -> bool {
        self.stones.set(cell, Some(side));
        let result = test(self);
        self.stones.set(cell, None);
        result
    }

    /// Whether `side` can make five.
    fn has_five(&self, side: Stone) -> bool {
        let wins = |cell: Cell, (east, south): (i16, i16)| {
            let [(left, is_shut), (right, is_also_shut)] = [-1, 1].map(|sign| {
                let at =
                    |steps| self.stones.get(cell.moved(east * sign * steps, south * sign * steps));
                let run = (1..).take_while(|&steps| at(steps) == Some(Some(side))).count();
                (run as u32, at(run as i16 + 1) == Some(Some(side.other())))
            });
            self.board.rule().wins(left + 1 + right, is_shut && is_also_shut)
        };
        let mut free = self.stones.iter().filter(|(_, stone)| stone.is_none());
        free.any(|(cell, _)| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|way| wins(cell, way))
        })
    }
}
