//! Written by the `training` module, from the engine's games against itself.

use super::Weights;

/// What a prospect is worth to the side to move.
pub const MOVING: Weights = [
      1,   -1,                                                 // two
      2,   -1,    6,                                           // open two
      6,    2,    5,    7,                                     // wide two
      3,    7,    1,    8,   17,                               // widest two
     11,   -1,    8,   19,   15,    9,                         // three
     27,   -3,   11,   17,   13,    5,   22,                   // open three
     30,   15,   15,   40,   57,   16,  -22,   33,             // wide three
     41,    6,   16,   42,   50,   -6,   40,   21,    0,       // four
      0,    0,    0,    0,    0,    0,    0,    0,    0,    0, // open four
      0,    7,   18,    6,   24,   54,    0,    0,             // threats
];

/// What it is worth to the other side.
pub const WAITING: Weights = [
      0,    3,                                                 // two
      1,    2,    5,                                           // open two
      4,    2,    5,    6,                                     // wide two
      3,    1,    0,   10,   12,                               // widest two
      9,    3,    8,   16,   11,   10,                         // three
     24,    4,    6,   10,   15,   11,   42,                   // open three
     22,   11,    9,   35,   46,   22,    1,   35,             // wide three
     46,   12,   26,   48,   46,   25,   93,  132,   51,       // four
    120,   30,   68,   92,   63,   49,   37,  -13,    4,   -3, // open four
      0,    4,   14,    4,   45,  162,   91,    0,             // threats
];

/// The urge to play on one's own prospect.
pub const TAKING: Weights = [
    -33,   61,                                                 // two
    142,   87,   45,                                           // open two
    292,   46,   58,   42,                                     // wide two
    528,  -22,   21,    9,  -81,                               // widest two
    336,   65,  111,  128,   49,   77,                         // three
    453,   60,  162,  197,   46,   63,  319,                   // open three
    839,  -17,   94,   89,  -60,  -72,  191,   26,             // wide three
    547,   17,  118,  131,  -68,   -4,   27,   12,    0,       // four
     26,    0,    0,    0,    0,    0,    0,    0,    0,    0, // open four
      0,  276,  608,  334,  246,   59,    0,    0,             // threats
];

/// The urge to play on the foe's.
pub const SPOILING: Weights = [
    -96,   28,                                                 // two
     30,   32,   46,                                           // open two
    119,   42,   23,    2,                                     // wide two
    215,    8,   51,   41,  -37,                               // widest two
    144,   42,   80,   89,   74,   45,                         // three
    300,   62,  107,  108,   97,  117,  259,                   // open three
    653,   56,   76,   68,    2,   40,  130, -135,             // wide three
    495,  110,  145,  197,  104,   96,  350,   78,   37,       // four
   1018,  117,  188,  159,  154,   18,   44,  -89,   -9,  -11, // open four
      0,  239,  297,  162,  274,  490,  388,    0,             // threats
];

/// What it is worth to have the move.
pub const TEMPO: i16 = 92;

/// What it means to the mover that it, and then its foe, can make a threat on no cell, one, or more.
pub static PRESENCE: [[[i16; 3]; 8]; 2] = [
    [
        [    0,    0,    0], // None
        [    0,    2,   46], // OpenThree
        [    0,   46,  -38], // DoubleThree
        [    0,   40,   71], // Four
        [    0,   34,   36], // FourAndMore
        [    0,   49,    2], // FourThree
        [    0,    0,    0], // WinningFour
        [    0,    0,    0], // Five
    ],
    [
        [    0,    0,    0], // None
        [    0,   37,  -41], // OpenThree
        [    0,  -48,   22], // DoubleThree
        [    0,   29,  -19], // Four
        [    0,    5,   51], // FourAndMore
        [    0,    7, -135], // FourThree
        [    0,  -22,   45], // WinningFour
        [    0,    0,    0], // Five
    ],
];
