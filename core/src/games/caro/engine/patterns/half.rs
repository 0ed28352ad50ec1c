use super::REACH;

/// The number of different halves.
pub const HALVES: usize = 94;

/// What lies on one side of a cell, up to the first foe or edge: nothing beyond that can matter.
#[derive(Clone, Copy)]
pub struct Half {
    /// How many cells are free or ours.
    pub room: u32,
    /// Which of them are ours, the nearest in the lowest bit.
    pub stones: u32,
    /// Whether they end at a foe, rather than at the edge or out of reach.
    pub ends_at_foe: bool,
}

impl Half {
    /// Reads bits that have the nearest cell lowest. The edge is a one in both words.
    pub const fn read(own: u32, foe: u32) -> Self {
        let room = (foe | 1 << REACH).trailing_zeros();
        let ends_at_foe = room < REACH && own >> room & 1 == 0;
        Self { room, stones: own & ((1 << room) - 1), ends_at_foe }
    }

    /// A number below [`HALVES`], which one more stone of either side always lowers.
    #[inline]
    pub const fn index(self) -> usize {
        let free = ((1 << self.room) - 1) ^ self.stones;
        let with_less_room = (2 << self.room) - 2;
        let ends_at_foe = (self.ends_at_foe as u32) << self.room;
        (with_less_room + ends_at_foe + free) as usize
    }

    pub const fn from_index(index: usize) -> Self {
        let mut room = 0;
        while (4 << room) - 2 <= index {
            room += 1;
        }
        let rest = index as u32 - ((2 << room) - 2);
        Self { room, stones: !rest & ((1 << room) - 1), ends_at_foe: rest >> room != 0 }
    }

    /// The free cells, the nearest in the lowest bit.
    #[inline]
    pub const fn free(self) -> u32 {
        ((1 << self.room) - 1) ^ self.stones
    }

    #[inline]
    pub const fn with_stone(self, place: u32) -> Self {
        Self { stones: self.stones | 1 << place, ..self }
    }

    #[inline]
    pub const fn with_foe(self, place: u32) -> Self {
        Self { room: place, stones: self.stones & ((1 << place) - 1), ends_at_foe: true }
    }

    /// How many of our stones stand unbroken next to the cell, and whether a foe follows them.
    #[inline]
    pub const fn run(self) -> (u32, bool) {
        let mut length = 0;
        while self.stones >> length & 1 != 0 {
            length += 1;
        }
        (length, self.ends_at_foe && length == self.room)
    }
}
