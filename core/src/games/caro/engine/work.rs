//! The engine's clock. It counts work, not time, so a move is the same on every machine.

/// The work of one slice. A unit is about one cycle of the board, which has 125,000 in a millisecond.
/// The rest of 12 ms is for costs that run over their average, and for a long last step.
pub const SLICE: u32 = 1_330_000;

/// Something that the engine does, with a cost of its own.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Working out one entry of the table of shapes.
    BuildShape,
    /// Emptying one entry of a table.
    ClearEntry,
    /// Putting one cell into the lines.
    PlaceCell,
    /// Working out a cell's patterns from nothing.
    SurveyCell,
    /// Looking a position up, and handing its score back.
    VisitNode,
    /// Placing a stone and lifting it again, apart from the patterns that it changes.
    PlaceStone,
    /// Looking along one line for the foe's patterns that a stone changes.
    UpdateFoeLine,
    /// Changing one pattern, and changing it back.
    ChangePattern,
    /// Scoring a position as it stands.
    Evaluate,
    /// Passing over one cell in search of moves.
    ScanCell,
    /// Weighing one move.
    WeighMove,
    /// The same, for one of a set of squares.
    WeighSpoiler,
    /// Weighing its neighbours too.
    WeighNeighbours,
    /// Shifting a move one place down its list.
    ShiftMove,
    /// Passing over one cell that could make a four.
    ScanFour,
    /// Any step in the VCF search.
    StepVcf,
    /// Seeing what a stone would make in a VCF.
    TryFour,
    /// Playing a four and its block, and taking them back.
    PlayFour,
    /// Trying a stone on each free cell of one line.
    ProbeLine,
}

impl Task {
    /// Cycles, measured on the emulated board.
    #[inline]
    const fn cost(self) -> u32 {
        match self {
            Self::BuildShape => 400,
            Self::ClearEntry => 5,
            Self::PlaceCell => 380,
            Self::SurveyCell => 1450,
            Self::VisitNode => 860,
            Self::PlaceStone => 2800,
            Self::UpdateFoeLine => 285,
            Self::ChangePattern => 330,
            Self::Evaluate => 750,
            Self::ScanCell => 15,
            Self::WeighMove => 106,
            Self::WeighSpoiler => 335,
            Self::WeighNeighbours => 1410,
            Self::ShiftMove => 6,
            Self::ScanFour => 87,
            Self::StepVcf => 165,
            Self::TryFour => 305,
            Self::PlayFour => 1090,
            Self::ProbeLine => 700,
        }
    }
}

/// Adds up the work of one step.
#[derive(Clone, Debug)]
pub struct Meter(u32);

impl Meter {
    pub const fn new() -> Self {
        Self(0)
    }

    #[inline]
    pub fn add(&mut self, task: Task, times: usize) {
        self.0 += task.cost() * times as u32;
    }

    #[inline]
    pub fn reading(&self) -> u32 {
        self.0
    }

    /// The work since the last call.
    #[inline]
    pub fn take(&mut self) -> u32 {
        core::mem::take(&mut self.0)
    }
}
