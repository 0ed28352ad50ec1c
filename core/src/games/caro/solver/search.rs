//! A depth-first AND/OR search with a stack of its own, so that it can stop after any step.

use super::{
    Scope,
    expand::{self, Choice, Expansion, Facing},
    line::Fill,
    moves::{BEST_SCORE, MoveList, MoveStack},
    position::Position,
    square::Square,
    table::{self, Entry},
    work,
};
use crate::games::caro::Stone;

const MOST_PLIES: usize = 40;

/// What a position is worth to the attacker. Both counts are of the attacker's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It has no win in so many.
    Holds(u8),
    /// It wins in at most so many.
    Won(u8),
}

impl Value {
    pub const HOLDS_FOR_GOOD: Self = Self::Holds(u8::MAX);
}

#[derive(Clone, Copy)]
pub struct Node {
    pub moves_left: u8,
    /// Whether the attacker has made a move of its own choice. Until then it need not threaten.
    pub has_begun: bool,
}

#[derive(Clone, Copy)]
struct Frame {
    node: Node,
    facing: Facing,
    /// Of the moves that have been searched so far.
    value: Value,
    list: MoveList,
    playing: Square,
    /// The move that last settled a node at this ply. It is tried first.
    killer: Option<Square>,
}

pub enum Step {
    Searching,
    /// With the root's best move, if it has one.
    Finished(Value, Option<Square>),
    TooDeep,
}

pub struct Search {
    pub attacker: Stone,
    pub scope: Scope,
    pub mover: Stone,
    /// Counted in cycles of the board.
    pub work: u32,
    plies: usize,
    frames: [Frame; MOST_PLIES],
    pub position: Position,
    stack: MoveStack,
}

impl Search {
    pub const fn new() -> Self {
        let frame = Frame {
            node: Node { moves_left: 0, has_begun: false },
            facing: Facing::Nothing,
            value: Value::Holds(0),
            list: MoveList::EMPTY,
            playing: Square(0),
            killer: None,
        };
        Self {
            attacker: Stone::X,
            scope: Scope::AnyMoves,
            mover: Stone::X,
            work: 0,
            plies: 0,
            frames: [frame; MOST_PLIES],
            position: Position::new(),
            stack: MoveStack::new(),
        }
    }

    /// Drops what is left of an earlier search.
    pub fn forget(&mut self) {
        self.plies = 0;
        self.frames.iter_mut().for_each(|frame| frame.killer = None);
    }

    /// The root's move that is being searched.
    pub fn first_move(&self) -> Option<Square> {
        (self.plies > 0).then_some(self.frames[0].playing)
    }

    /// Takes one step in the search for a win within `moves_left`, or begins that search.
    pub fn step(&mut self, moves_left: u8, table: &mut [Entry]) -> Step {
        let Some(frame) = self.plies.checked_sub(1).map(|ply| &mut self.frames[ply]) else {
            let has_begun = self.mover == self.attacker || self.scope == Scope::AnyMoves;
            return self.enter(Node { moves_left, has_begun }, table);
        };
        let Some(square) = self.stack.next(&mut frame.list, &self.position) else {
            let value = frame.value;
            self.leave(value, table);
            return self.back_up(value, None, table);
        };
        frame.playing = square;
        self.work += work::MOVE;
        self.position.toggle(self.mover, square);
        let mut node = frame.node;
        if self.mover == self.attacker {
            let was_forced = match frame.facing {
                Facing::Four => true,
                Facing::Three => !node.has_begun && !self.position.has(self.mover, Fill::Four),
                Facing::Nothing => false,
            };
            node.has_begun |= !was_forced;
            node.moves_left -= u8::from(!was_forced || self.scope != Scope::ThreatsAndBlocks);
        }
        self.mover = self.mover.other();
        self.enter(node, table)
    }

    fn enter(&mut self, node: Node, table: &mut [Entry]) -> Step {
        let (position, attacker, scope) = (&self.position, self.attacker, self.scope);
        self.work += work::node(position);
        let expansion = if self.mover == attacker {
            expand::glance(position, attacker, node)
                .or_else(|| Some(Expansion::Settled(self.recall(node, table)?, None)))
                .unwrap_or_else(|| Expansion::Open(expand::attack(position, attacker, scope, node)))
        } else {
            expand::defend(position, attacker, scope, node, self.plies == 0)
        };
        match expansion {
            Expansion::Settled(value, square) => self.back_up(value, square, table),
            Expansion::Open(_) if self.plies == MOST_PLIES => Step::TooDeep,
            Expansion::Open(choice) => {
                self.open(node, choice);
                Step::Searching
            }
        }
    }

    fn recall(&self, node: Node, table: &[Entry]) -> Option<Value> {
        table::get(table, self.key(node)).filter(|&value| match value {
            Value::Won(moves) => moves <= node.moves_left || self.scope == Scope::ThreatsAndBlocks,
            Value::Holds(moves) => moves >= node.moves_left,
        })
    }

    fn key(&self, node: Node) -> u64 {
        if node.has_begun { self.position.hash } else { !self.position.hash }
    }

    fn open(&mut self, node: Node, mut choice: Choice) {
        let start = self.plies.checked_sub(1).map_or(0, |ply| self.frames[ply].list.end);
        let killer = self.frames[self.plies].killer.filter(|&square| self.position.is_free(square));
        if let Some(killer) = killer.filter(|_| choice.and_the_rest) {
            choice.moves.insert(killer);
        }
        let (position, mover) = (&self.position, self.mover);
        // A defender's threats use up the attacker's moves, where those count. Where they do not,
        // such a threat mostly puts off the real defence, so it comes last.
        let likes_threats = mover == self.attacker || self.scope == Scope::AnyMoves;
        let shuns_threats = !likes_threats && choice.and_the_rest;
        let list = self.stack.list(start, &choice, |square| {
            let promise = position.promise(square);
            let (own, foe) = (promise[mover as usize], promise[mover.other() as usize]);
            match () {
                () if Some(square) == killer => BEST_SCORE,
                () if likes_threats => 2 * own + foe,
                () if shuns_threats && own >= 4 => foe / 4,
                () => 2 * foe + own,
            }
        });
        self.work += work::list(list.len());
        let frame = &mut self.frames[self.plies];
        *frame = Frame { node, facing: choice.facing, value: choice.value, list, ..*frame };
        self.plies += 1;
    }

    /// Ends the innermost node.
    fn leave(&mut self, value: Value, table: &mut [Entry]) {
        self.plies -= 1;
        if self.mover == self.attacker {
            table::put(table, self.key(self.frames[self.plies].node), value);
        }
    }

    /// Hands the `value` of the position to the nodes above it, as far as it settles them.
    fn back_up(&mut self, mut value: Value, mut best: Option<Square>, table: &mut [Entry]) -> Step {
        while let Some(frame) = self.plies.checked_sub(1).map(|ply| &mut self.frames[ply]) {
            self.mover = self.mover.other();
            self.position.toggle(self.mover, frame.playing);
            value = match (self.mover == self.attacker, value, frame.value) {
                (true, Value::Won(moves), _) => Value::Won(moves + 1),
                (false, Value::Holds(_), _) => value,
                (_, Value::Won(moves), Value::Won(most)) => {
                    frame.value = Value::Won(moves.max(most));
                    return Step::Searching;
                }
                (_, Value::HOLDS_FOR_GOOD, _) => return Step::Searching,
                _ => {
                    frame.value = Value::Holds(frame.node.moves_left);
                    return Step::Searching;
                }
            };
            best = Some(frame.playing);
            frame.killer = best;
            self.leave(value, table);
        }
        Step::Finished(value, best)
    }
}
