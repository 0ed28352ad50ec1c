use super::half::Half;
use crate::games::caro::engine::square::Bits;

/// How far a cell sees each way: four cells for a row of five, and one to tell five from six.
pub const REACH: u32 = 5;
const HALF_MASK: u32 = (1 << REACH) - 1;

/// Eleven cells of a line as one side sees them, in the low bits of two words. A cell is named
/// by its offset from the middle one, from -5 to 5; what stands on the middle one is ignored.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    own: u32,
    foe: u32,
}

impl Window {
    /// The edge is a one in both words.
    #[inline]
    pub const fn new(own: u32, foe: u32) -> Self {
        Self { own, foe }
    }

    /// The window of the cell at `offset`.
    #[inline]
    pub const fn shifted(self, offset: i32) -> Self {
        Self::new(self.own.rotate_right(offset as u32), self.foe.rotate_right(offset as u32))
    }

    #[inline]
    pub const fn is_own_or_edge(self, offset: i32) -> bool {
        self.own & bit(offset) != 0
    }

    #[inline]
    pub const fn is_foe_or_edge(self, offset: i32) -> bool {
        self.foe & bit(offset) != 0
    }

    /// Whether one of our stones is in sight of the middle.
    #[inline]
    pub const fn sees_own(self) -> bool {
        self.own & !self.foe & (HALF_MASK | HALF_MASK << (REACH + 1)) != 0
    }

    /// Whether one lies within six cells, on the side that `step` leads to. That is as far as a
    /// shape stretches: `X.XXX.X` is an open four.
    #[inline]
    pub const fn has_own_toward(self, step: i32) -> bool {
        let six = HALF_MASK << 1 | 1;
        self.own & !self.foe & if step < 0 { six.rotate_right(1) } else { six << (REACH + 1) } != 0
    }

    #[inline]
    pub const fn with_stone(self, offset: i32) -> Self {
        Self::new(self.own | bit(offset), self.foe)
    }

    #[inline]
    pub const fn with_foe(self, offset: i32) -> Self {
        Self::new(self.own, self.foe | bit(offset))
    }

    /// The [`Half::index`] of what lies before the middle, and of what lies after it.
    #[inline]
    pub fn halves(self) -> (usize, usize) {
        let key = |own: u32, foe: u32| (own & HALF_MASK | (foe & HALF_MASK) << REACH) as usize;
        let after = key(self.own >> (REACH + 1), self.foe >> (REACH + 1));
        (TABLES.before[key(self.own, self.foe)].into(), TABLES.after[after].into())
    }

    /// The offsets of the free cells that no foe cuts off from the middle.
    #[inline]
    pub fn free_cells(self) -> impl Iterator<Item = i32> {
        let before = u32::from(TABLES.room_before[(self.foe & HALF_MASK) as usize]);
        let foes_after = self.foe >> (REACH + 1) | 1 << REACH;
        let after = (foes_after - 1) & !foes_after;
        Bits((before | after << (REACH + 1)) & !self.own).map(|place| place as i32 - REACH as i32)
    }

    /// If the row through the middle is exactly five long and a foe stands at one end, the free
    /// cell at its other end.
    pub fn last_open_end(self) -> Option<i32> {
        let stones = self.own & !self.foe;
        let end = |step: i32| {
            let mut offset = step;
            while offset.unsigned_abs() < REACH && stones & bit(offset) != 0 {
                offset += step;
            }
            offset
        };
        let is_foe = |offset| self.foe & !self.own & bit(offset) != 0;
        let is_free = |offset| (self.foe | self.own) & bit(offset) == 0;
        match (end(-1), end(1)) {
            (first, last) if last - first != 6 => None,
            (first, last) if is_foe(first) && is_free(last) => Some(last),
            (first, last) if is_foe(last) && is_free(first) => Some(first),
            _ => None,
        }
    }
}

#[inline]
const fn bit(offset: i32) -> u32 {
    1 << (offset + REACH as i32)
}

struct Tables {
    /// For five bits of foes before the middle, the cells that are nearer than all of them.
    room_before: [u8; 1 << REACH],
    before: [u8; 1 << (2 * REACH)],
    after: [u8; 1 << (2 * REACH)],
}

static TABLES: Tables = {
    const fn mirrored(bits: u32) -> u32 {
        bits.reverse_bits() >> (32 - REACH)
    }
    let mut tables = Tables { room_before: [0; _], before: [0; _], after: [0; _] };
    let mut key = 0;
    while key < tables.after.len() {
        let (own, foe) = (key as u32 & HALF_MASK, key as u32 >> REACH);
        let before = Half::read(mirrored(own), mirrored(foe));
        tables.room_before[foe as usize] = mirrored((1 << before.room) - 1) as u8;
        tables.before[key] = before.index() as u8;
        tables.after[key] = Half::read(own, foe).index() as u8;
        key += 1;
    }
    tables
};
