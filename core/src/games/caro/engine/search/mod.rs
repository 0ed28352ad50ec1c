//! The main search: alpha-beta, in the form called principal variation search.
//!
//! A node's first move is searched for its score. Each later move is only tested against that
//! score with a null window, at a reduced depth if it comes late in the order, and is searched in
//! full only if it passes. `plan.rs` runs the search a ply deeper each time (iterative deepening),
//! and the transposition table carries each depth's best moves to the next.
//!
//! Threats keep the tree narrow. A node whose mover has a VCF (`vcf.rs`) is won, and needs no
//! moves. If the foe would have one after a pass, only the moves that could spoil it are tried.
//! Otherwise the node tries the few moves with the best move-ordering scores.
//!
//! The board must paint a frame every 16.7 ms, so the search does not recurse. It keeps its path in
//! a stack of its own, and each node notes its next [`Stage`], so it can stop after any step. A node
//! is opened (`open.rs`), which often settles it. Otherwise it lists its moves (`moves.rs`) and
//! tries them in turn (`branch.rs`).

mod area;
mod branch;
mod moves;
mod open;
mod shortlist;
mod style;

pub use area::Area;
use heapless::Vec;
pub use style::{PLY, Style};

use self::shortlist::Move;
use super::{
    estimates::Estimates,
    position::{Position, Undo},
    score::{INFINITE, Score},
    square::{SQUARES, Square, SquareSet},
    table::Table,
    vcf::VcfSearch,
    work::Task,
};
use crate::games::caro::Stone;

/// The most moves in one line of play, apart from a VCF at its end.
const MOST_PLIES: usize = 36;
/// Room for the move lists of all open nodes.
const LISTED_MOVES: usize = 400;

/// What a node does in its next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Open,
    /// Looking for the mover's VCF.
    OwnVcf,
    /// Looking for the VCF that the foe would have if the mover passed.
    FoeVcf,
    Branch,
}

/// How free the mover is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Situation {
    Calm,
    /// Must spoil a VCF, or play a four.
    Threatened,
    /// Must block a five.
    Forced,
}

/// How the move under trial is being searched. Each way is tried only if the last looked good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trial {
    /// Less deeply, and only to see whether it beats the best so far.
    Reduced,
    /// At full depth, to see the same.
    Narrow,
    /// For its score.
    Full,
}

/// One position on the path from the root.
#[derive(Clone, Copy)]
struct Node {
    stage: Stage,
    situation: Situation,
    trial: Trial,
    /// Whether its score is wanted, rather than only which side of `beta` it is.
    principal: bool,
    /// Whether the table knew it, so that the mover has no VCF.
    seen: bool,
    /// Whether the table knew that the foe has none either.
    seen_calm: bool,
    /// Whether some moves are not in its list yet.
    has_more: bool,
    /// The move that led here. The root has none.
    after: Option<Square>,
    undo: Undo,
    area: Area,
    /// In sixteenths of a ply.
    depth: i32,
    alpha: Score,
    beta: Score,
    estimate: Score,
    best_score: Score,
    /// The move that last raised `alpha`.
    best: Option<Square>,
    /// The best move of an earlier visit.
    hint: Option<Square>,
    /// Its list is `moves[first_move..end_of_moves]`, and it has tried those before `next_move`.
    first_move: usize,
    next_move: usize,
    end_of_moves: usize,
    top_order: i32,
}

impl Node {
    const BLANK: Self = Self {
        stage: Stage::Open,
        situation: Situation::Calm,
        trial: Trial::Reduced,
        principal: false,
        seen: false,
        seen_calm: false,
        has_more: false,
        after: None,
        undo: Undo::NOTHING,
        area: Area::NOWHERE,
        depth: 0,
        alpha: 0,
        beta: 0,
        estimate: 0,
        best_score: 0,
        best: None,
        hint: None,
        first_move: 0,
        next_move: 0,
        end_of_moves: 0,
        top_order: 0,
    };

    /// As a function it is known not to overlap, and so is copied by words.
    #[inline(never)]
    fn overwrite(&mut self, with: &Self) {
        *self = *with;
    }

    #[inline]
    fn new(
        after: Option<Square>,
        area: Area,
        depth: i32,
        (alpha, beta): (Score, Score),
        first_move: usize,
    ) -> Self {
        let (principal, best_score, next_move) = (beta - alpha > 1, -INFINITE, first_move);
        Self {
            principal,
            after,
            area,
            depth,
            alpha,
            beta,
            best_score,
            first_move,
            next_move,
            end_of_moves: first_move,
            ..Self::BLANK
        }
    }
}

/// The engine's side is always X here, whoever began the game.
///
/// The small and busy fields come first, where the board reaches them in one instruction.
#[derive(Clone)]
#[repr(C)]
pub struct Search {
    /// The deepest open node, if a search is under way. Its ancestors are in `path`.
    node: Node,
    pub style: Style,
    /// Seeds the noise in estimates.
    pub salt: u32,
    /// The best move at the root so far.
    pub choice: Option<Square>,
    /// How many moves the root had to choose from in its last search.
    pub root_moves: usize,
    /// How many stones have been placed, outside VCF searches.
    pub nodes: u32,
    pub position: Position,
    pub vcf: VcfSearch,
    /// The squares near the stones at the root. A calm root tries no others.
    pub near: SquareSet,
    path: Vec<Node, MOST_PLIES>,
    moves: [Move; LISTED_MOVES],
    /// How well each side's stone on each square has done lately.
    history: [[i8; 2]; SQUARES],
    /// The last best move at each ply.
    killers: [Square; MOST_PLIES + 1],
    estimates: Estimates,
    pub table: Table,
}

impl Search {
    pub const fn new() -> Self {
        Self {
            node: Node::BLANK,
            style: Style::PLAIN,
            salt: 0,
            choice: None,
            root_moves: 0,
            nodes: 0,
            position: Position::new(),
            vcf: VcfSearch::new(),
            near: SquareSet::EMPTY,
            path: Vec::new(),
            moves: [Move::BLANK; _],
            history: [[0; 2]; _],
            killers: [Square::CORNER; _],
            estimates: Estimates::new(),
            table: Table::new(),
        }
    }

    /// Forgets what earlier searches found, so that they cannot sway this one.
    pub fn forget(&mut self) {
        self.table.clear(&mut self.position.meter);
        self.estimates.clear(&mut self.position.meter);
        self.killers.fill(Square::CORNER);
        self.history.as_flattened_mut().fill(0);
        self.position.meter.add(Task::ClearEntry, SQUARES / 2);
    }

    /// Begins to search the position to `depth`, for a score within `window`.
    pub fn start(&mut self, area: Area, depth: i32, window: (Score, Score)) {
        self.path.clear();
        self.node = Node::new(None, area, depth, window, 0);
    }

    /// Steps until the meter reads `work`, or until it can give the root's score.
    #[inline(never)]
    pub fn run(&mut self, work: u32) -> Option<Score> {
        while self.position.meter.reading() < work {
            if let Some(score) = self.step() {
                return Some(score);
            }
        }
        None
    }

    #[inline]
    fn step(&mut self) -> Option<Score> {
        let score = match self.node.stage {
            Stage::Open => self.open(),
            Stage::OwnVcf => self.seek_own_vcf(),
            Stage::FoeVcf => self.seek_foe_vcf(),
            Stage::Branch => self.branch(),
        }?;
        self.close(score)
    }

    #[inline]
    fn ply(&self) -> usize {
        self.path.len()
    }

    #[inline]
    fn mover(&self) -> Stone {
        Stone::after(self.ply())
    }

    /// Leaves a node whose score is known, and gives that score if it was the root.
    #[inline(never)]
    fn close(&mut self, score: Score) -> Option<Score> {
        let Some(square) = self.node.after else { return Some(score) };
        // The table may have settled it before its stone was placed.
        if !self.position.lines.is_free(square) {
            self.position.lift(self.mover().other(), square, &self.node.undo);
        }
        // `pop` would copy it twice, and unaligned.
        self.node.overwrite(self.path.last()?);
        self.path.truncate(self.path.len() - 1);
        self.take_score(square, -score);
        None
    }
}
