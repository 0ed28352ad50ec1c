//! One tick of a game.

use super::FirstEnding;
use crate::{
    game::Host,
    games::caro::{
        Level, Outcome,
        screen::{
            Caro, header,
            players::Help,
            stage::{Stage, Thought, Turn},
            table::Refusal,
            tunes,
        },
    },
    geometry::{Cell, Direction},
    input::{Button, Controls},
    ui,
};

/// A hint is the strongest level's move after this many slices, three quarters of a second.
const HINT_SLICES: u32 = 45;

impl Caro {
    pub(in super::super) fn tick_game(
        &mut self,
        mut turn: Turn,
        controls: &Controls,
        host: &mut Host<'_>,
    ) {
        turn.tick();
        let holds_x = controls.held(Button::X) && !turn.has_ended();
        self.x_held_ticks = if holds_x { self.x_held_ticks.saturating_add(1) } else { 0 };
        if controls.clicked(header::AREA) {
            self.style.toggle();
        }
        let wants_stone =
            if holds_x { controls.pressed(Button::A) } else { self.table.steer(controls) };
        let chord = controls.pressed_directions().next().filter(|_| holds_x);

        self.stage = Stage::Game(match turn {
            _ if controls.pressed(Button::B) => self.undo(turn, host),
            _ if turn.has_ended() && controls.pressed(Button::X) => return self.begin_review(host),
            _ if turn.has_ended() => self.table.after_the_end(turn, controls, self.card_area()),
            _ if let Some(direction) = chord => self.chord(turn, direction, host),
            Turn::Computer(thought) => {
                thought.reply().map_or(turn, |cell| self.place(turn, cell, host))
            }
            _ if wants_stone => self.place(turn, self.table.cursor, host),
            // While X is down it may yet be part of a chord, and a hint would count as help.
            Turn::SeekingHint { thought: Thought { answer: Some(cell), .. }, .. } if !holds_x => {
                self.table.point_out(cell, host);
                self.help = Help::Used;
                // So that a power cut does not forget the help.
                host.checkpoint();
                Turn::Hinted(cell)
            }
            Turn::Person | Turn::Hinted(_) if controls.pressed(Button::X) => self.seek_hint(turn),
            _ => turn,
        });
        if self.stage == Stage::Game(Turn::Rematch) {
            host.play_again();
        }
    }

    /// A direction with X held. That X was no request for a hint.
    fn chord(&mut self, mut turn: Turn, direction: Direction, host: &mut Host<'_>) -> Turn {
        if let Turn::SeekingHint { earlier, .. } = turn {
            turn = earlier.map_or(Turn::Person, Turn::Hinted);
        }
        match direction {
            Direction::West => self.undo(turn, host),
            Direction::East => self.redo(turn, host),
            Direction::North | Direction::South => {
                self.style.toggle();
                host.play(ui::tunes::MOVE);
                turn
            }
        }
    }

    /// Every stone goes through here, the computer's too.
    fn place(&mut self, turn: Turn, cell: Cell, host: &mut Host<'_>) -> Turn {
        let board = &self.table.board;
        if board.moves().is_empty() && cell != board.size().centre() {
            self.table.refuse(Refusal::OffCentre, host);
            return turn;
        }
        if !self.table.place(cell, host) {
            return turn;
        }
        match self.table.board.outcome() {
            Outcome::Open => {}
            Outcome::Draw => host.play(tunes::DRAWN),
            Outcome::Won(stone) if self.players.is_computer(stone) => host.play(tunes::LOST),
            Outcome::Won(_) => host.play(tunes::WON),
        }
        if self.table.is_over() && self.first_ending == FirstEnding::ToCome {
            self.first_ending = FirstEnding::Uncounted;
        }
        self.hand_over(host)
    }

    /// Takes back a person's last move, and the computer's reply if it has made one.
    #[inline(never)]
    fn undo(&mut self, turn: Turn, host: &mut Host<'_>) -> Turn {
        let computer_moved_last = self.players.is_computer(self.table.board.to_move().other());
        match self.table.board.moves().len().checked_sub(1 + usize::from(computer_moved_last)) {
            Some(count) => {
                host.play(ui::tunes::BACK);
                self.take_up_after(count, host)
            }
            None => {
                self.table.refuse(Refusal::NothingToUndo, host);
                turn
            }
        }
    }

    /// Puts back what one undo took.
    fn redo(&mut self, turn: Turn, host: &mut Host<'_>) -> Turn {
        let Some(cell) = self.table.undone().next() else {
            self.table.refuse(Refusal::NothingToRedo, host);
            return turn;
        };
        let turn = self.place(turn, cell, host);
        let reply = self.table.undone().next().filter(|_| matches!(turn, Turn::Computer(_)));
        reply.map_or(turn, |reply| self.place(turn, reply, host))
    }

    /// Goes back to the position after `count` moves, which counts as help.
    pub(in super::super) fn take_up_after(&mut self, count: usize, host: &mut Host<'_>) -> Turn {
        self.table.rewind(count);
        self.help = Help::Used;
        if self.first_ending != FirstEnding::ToCome {
            self.first_ending = FirstEnding::Undone;
        }
        self.hand_over(host)
    }

    fn hand_over(&mut self, host: &mut Host<'_>) -> Turn {
        let turn = self.begin_turn();
        if turn == Turn::Person {
            host.checkpoint();
        }
        turn
    }

    #[inline(never)]
    pub(super) fn seek_hint(&mut self, turn: Turn) -> Turn {
        self.engine.start(&self.table.board, Level::Strongest, self.id.seed);
        self.engine.allow_slices(HINT_SLICES);
        Turn::SeekingHint { thought: Thought::NEW, earlier: turn.hint() }
    }
}
