//! What a position is worth at sight, or else which moves must be searched.
//!
//! All the solver's pruning is here. A move is left out only if it is sure to lose at once, or if
//! the [`Scope`] does not allow it.

use super::{
    Scope,
    line::Fill,
    position::Position,
    search::{Node, Value},
    square::{Square, Squares},
};
use crate::games::caro::Stone;

pub enum Expansion {
    /// With the move that settles it, if there is one.
    Settled(Value, Option<Square>),
    Open(Choice),
}

pub struct Choice {
    pub moves: Squares,
    /// Whether every other free cell is to be tried after those.
    pub and_the_rest: bool,
    pub facing: Facing,
    /// What the node is worth if it has no moves. It covers the moves that were left out.
    pub value: Value,
}

/// The foe's threat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    Nothing,
    Three,
    Four,
}

/// Settles an attacker's node, if that needs no list of moves.
pub fn glance(position: &Position, attacker: Stone, node: Node) -> Option<Expansion> {
    if position.has(attacker, Fill::Four) {
        return Some(Expansion::Settled(Value::Won(1), five(position, attacker)));
    }
    let out_of_moves = Expansion::Settled(Value::Holds(node.moves_left), None);
    if node.moves_left < 2 {
        return Some(out_of_moves);
    }
    if position.has(attacker.other(), Fill::Four) {
        return None;
    }
    match position.winning_fours(attacker) {
        Some(fours) => Some(Expansion::Settled(Value::Won(2), fours.iter().next())),
        None => (node.moves_left < 3).then_some(out_of_moves),
    }
}

/// The attacker's moves, at a node that [`glance`] did not settle.
pub fn attack(position: &Position, attacker: Stone, scope: Scope, node: Node) -> Choice {
    let (defender, value) = (attacker.other(), Value::HOLDS_FOR_GOOD);
    if position.has(defender, Fill::Four) {
        let moves = position.blocks(defender);
        return Choice { moves, and_the_rest: false, facing: Facing::Four, value };
    }
    let mut moves = position.cells_of(attacker, Fill::Three);
    let is_free = scope == Scope::AnyMoves;
    // A win in three must begin with a threat, but a longer one need not.
    let may_be_quiet = is_free && node.moves_left > 3;
    let value = if is_free { Value::Holds(node.moves_left) } else { value };
    let Some(winning) = position.winning_fours(defender) else {
        moves |= &position.threes(attacker, &moves);
        return Choice { moves, and_the_rest: may_be_quiet, facing: Facing::Nothing, value };
    };
    let mut answers = position.answers(defender, &winning);
    if node.has_begun && !may_be_quiet {
        answers &= &position.threes(attacker, &moves);
    }
    moves |= &answers;
    Choice { moves, and_the_rest: false, facing: Facing::Three, value }
}

/// A defender's node. At the root it is not settled for want of moves, since a reply is wanted.
pub fn defend(
    position: &Position,
    attacker: Stone,
    scope: Scope,
    node: Node,
    is_root: bool,
) -> Expansion {
    let defender = attacker.other();
    if position.has(defender, Fill::Four) {
        return Expansion::Settled(Value::HOLDS_FOR_GOOD, five(position, defender));
    }
    let only = |moves, facing, win_in| {
        Expansion::Open(Choice { moves, and_the_rest: false, facing, value: Value::Won(win_in) })
    };
    if position.has(attacker, Fill::Four) {
        return only(position.blocks(attacker), Facing::Four, 1);
    }
    if node.moves_left >= 2 {
        if let Some(winning) = position.winning_fours(attacker) {
            let mut moves = position.answers(attacker, &winning);
            moves |= &position.cells_of(defender, Fill::Three);
            return only(moves, Facing::Three, 2);
        }
        if node.has_begun && scope != Scope::AnyMoves {
            return Expansion::Settled(Value::HOLDS_FOR_GOOD, None);
        }
    }
    if node.moves_left < 3 && !is_root {
        return Expansion::Settled(Value::Holds(node.moves_left), None);
    }
    let mut moves = position.cells_of(defender, Fill::Three);
    moves |= &position.threes(defender, &moves);
    moves |= &position.cells_of(attacker, Fill::Three);
    moves |= &position.cells_of(attacker, Fill::Two);
    // With no move the board is full, and the game is drawn.
    let value = if position.is_full() { Value::HOLDS_FOR_GOOD } else { Value::Won(0) };
    Expansion::Open(Choice { moves, and_the_rest: true, facing: Facing::Nothing, value })
}

/// A cell where `side` makes five.
pub fn five(position: &Position, side: Stone) -> Option<Square> {
    position.cells_of(side, Fill::Four).iter().next()
}
