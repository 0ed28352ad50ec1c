//! The transposition table: what is known of positions where the attacker is to move.

use super::search::Value;

/// The high 55 bits of a position's hash, whether it is won, and a count of moves.
#[derive(Clone, Copy)]
pub struct Entry(u64);

const WON: u64 = 1 << 8;
const DATA: u64 = 2 * WON - 1;

impl Entry {
    /// It reads as "no win in no moves", which is true of any position.
    pub const EMPTY: Self = Self(0);
}

pub fn get(table: &[Entry], hash: u64) -> Option<Value> {
    let Entry(entry) = table[index(table, hash)];
    let moves = entry as u8;
    let value = if entry & WON != 0 { Value::Won(moves) } else { Value::Holds(moves) };
    ((entry ^ hash) & !DATA == 0).then_some(value)
}

pub fn put(table: &mut [Entry], hash: u64, value: Value) {
    let data = match value {
        Value::Won(moves) => WON | u64::from(moves),
        Value::Holds(moves) => u64::from(moves),
    };
    table[index(table, hash)] = Entry(hash & !DATA | data);
}

/// The table's length is a power of two.
fn index(table: &[Entry], hash: u64) -> usize {
    hash as usize & (table.len() - 1)
}
