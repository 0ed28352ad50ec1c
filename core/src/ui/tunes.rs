//! The sounds of the menus.

use crate::Tune;

/// A cursor moves.
pub const MOVE: Tune = Tune::new("A5:1");
/// Something is chosen.
pub const CHOOSE: Tune = Tune::new("E5:2 B5:3");
/// A step back.
pub const BACK: Tune = Tune::new("B4:2 E4:3");
/// Something cannot be done.
pub const REFUSE: Tune = Tune::new("D3:4 -:1 D3:4");
