//! The computer against itself, for the menu to show while nobody plays.

use super::{
    Caro,
    header::{self, Seat},
    paper::StoneStyle,
    stage::{Stage, Thought, Turn},
    words::COMPUTER,
};
use crate::{
    display::DisplayInterface,
    game::Host,
    games::caro::{Level, Rule, Stone},
    geometry::GridSize,
};

const TICKS_PER_STONE: u8 = 36;
/// How long the winning row stays on show.
const CLOSING_TICKS: u8 = 100;

impl Caro {
    pub(super) fn begin_demo(&mut self, seed: u32) {
        let _ = self.table.board.reset(GridSize::square(12), Rule::Exact);
        self.table.begin();
        self.begin_demo_turn(seed);
    }

    #[inline(never)]
    fn begin_demo_turn(&mut self, seed: u32) {
        self.engine.start(&self.table.board, Level::Casual, seed);
        let turn = if self.table.is_over() { Turn::Over } else { Turn::Computer(Thought::NEW) };
        self.stage = Stage::Demo { turn, seed };
    }

    pub(super) fn play_demo(&mut self, host: &mut Host<'_>) {
        let Stage::Demo { turn, seed } = &mut self.stage else { return };
        self.table.tick();
        turn.tick();
        match (*turn, *seed) {
            (Turn::Computer(Thought { ticks: TICKS_PER_STONE.., answer: Some(cell) }), seed) => {
                self.table.place(cell, host);
                self.begin_demo_turn(seed);
            }
            (Turn::Over, _) if self.table.stone_age >= CLOSING_TICKS => host.leave(),
            _ => {}
        }
    }

    pub(super) fn draw_demo(&self, display: &mut dyn DisplayInterface, turn: Turn) {
        let (board, name) = (&self.table.board, COMPUTER.get(display.language()));
        header::draw_band(display);
        for (seat, stone) in [(Seat::Left, Stone::X), (Seat::Right, Stone::O)] {
            let has_turn = !turn.has_ended() && board.to_move() == stone;
            seat.draw(display, stone, has_turn, format_args!("{name}"));
        }
        let last = board.moves().last().copied();
        self.table.draw_after(display, board.moves().len(), StoneStyle::Marks, None, last);
    }
}
