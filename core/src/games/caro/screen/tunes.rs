//! Caro's sounds.

use crate::{Tune, games::caro::Stone};

pub const THEME: Tune = Tune::new("D5:6 G5:6 A5:4 B5:4 D6:10 -:2 B5:4 A5:4 E5:6 G5:16");
pub const HINT: Tune = Tune::new("D6:2 -:1 F#6:2 -:1 A6:4");
pub const WON: Tune = Tune::new("D5:5 E5:5 G5:5 A5:5 B5:5 -:3 A5:5 D6:18");
pub const LOST: Tune = Tune::new("B4:8 A4:8 G4:8 -:3 E4:8 D4:20");
pub const DRAWN: Tune = Tune::new("G4:8 A4:8 -:3 A4:8 G4:16");

pub const fn placed(stone: Stone) -> Tune {
    const PLACED: [Tune; 2] = [Tune::new("E5:2 A5:2"), Tune::new("A4:2 E5:2")];
    PLACED[stone as usize]
}
