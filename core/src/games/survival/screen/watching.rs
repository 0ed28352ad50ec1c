//! A tick of a run: the buttons, then a slice of the round.

use super::{Survival, draw::EDIT_BUTTON, playback::Mode};
use crate::{
    Tune,
    game::Host,
    games::survival::{Action, Outcome, ROUND_LIMIT, TurnReport, look::drawing::Board},
    input::{Button, Controls},
    ui::tunes,
};

/// The work of one tick, counted in looks at a cell: about 2 ms of the board's, which leaves the
/// frame time to paint a whole field. A round that needs more goes on in the next tick.
const SLICE: u32 = 12_000;
/// What a turn costs before the creature has begun to think.
const TURN_EFFORT: u32 = 120;

/// In a pause every button already has a use, so holding B for this long opens the editor.
pub const TICKS_TO_EDIT: u8 = 30;

const STEP: Tune = Tune::new("E6:1");
const DIES_OUT: Tune = Tune::new("G4:4 E4:4 C#4:7");
const WINS: Tune = Tune::new("D5:5 F#5:5 A5:5 -:2 G5:5 B5:5 D6:16");
const NOBODY_WINS: Tune = Tune::new("A4:8 G4:8 E4:8 -:2 D4:18");

impl Survival {
    pub(super) fn watch(&mut self, controls: &Controls, host: &mut Host<'_>) {
        self.read_b(controls, host);
        let wants_editor = self.ticks_on_b == TICKS_TO_EDIT || controls.clicked(EDIT_BUTTON);
        if wants_editor && self.playback.mode == Mode::Paused && !self.world.is_mid_round() {
            self.ticks_on_b = 0;
            self.open_editor();
            return host.play(tunes::CHOOSE);
        }
        let wants_step = self.obey(controls, host);
        let is_between_rounds = !self.world.is_mid_round();
        let begins = self.playback.advance(is_between_rounds) || (wants_step && is_between_rounds);
        if begins {
            self.playback.begin_effects();
            self.world.begin_round();
        }
        // A round that has begun is finished even in a pause, so a still world is a whole one.
        if begins || !is_between_rounds {
            self.play_slice();
            if !self.world.is_mid_round() {
                self.end_round(host);
            }
        }
    }

    /// A bit for each species that has creatures.
    pub(super) fn living_species(&self) -> u16 {
        let world = self.world.view();
        world.all_species().map(|(id, _)| u16::from(world.population(id) > 0) << id.index()).sum()
    }

    /// B swaps the board and the graph. In a pause it does so when let go, since it may be held.
    fn read_b(&mut self, controls: &Controls, host: &mut Host<'_>) {
        let (is_pressed, was_down) = (controls.pressed(Button::B), self.ticks_on_b > 0);
        if self.playback.mode == Mode::Paused
            && (is_pressed || (was_down && controls.held(Button::B)))
        {
            self.ticks_on_b = (self.ticks_on_b + 1).min(TICKS_TO_EDIT);
        } else if is_pressed || was_down {
            self.ticks_on_b = 0;
            self.playback.shows_graph ^= true;
            host.play(tunes::MOVE);
        }
    }

    /// Returns whether a single round was asked for.
    fn obey(&mut self, controls: &Controls, host: &mut Host<'_>) -> bool {
        let mode = self.playback.mode;
        if mode == Mode::Result {
            if controls.pressed(Button::A) {
                host.play_again();
            } else if controls.pressed(Button::X) && self.playback.living != 0 {
                self.playback.mode = Mode::Running;
            }
            return false;
        }

        let change =
            i8::from(controls.pressed(Button::Right)) - i8::from(controls.pressed(Button::Left));
        if mode == Mode::Running && change != 0 {
            host.play(if self.playback.change_speed(change) { tunes::MOVE } else { tunes::REFUSE });
        }
        if !self.playback.shows_graph {
            self.move_cursor(controls);
        }
        if controls.pressed(Button::A) {
            self.playback.mode = if mode == Mode::Running { Mode::Paused } else { Mode::Running };
            host.play(tunes::CHOOSE);
            return false;
        }
        // Holding X steps on, but only in a pause: the X that left a result must not cause one.
        let wants_step =
            controls.pressed(Button::X) || (mode == Mode::Paused && controls.repeated(Button::X));
        if wants_step {
            self.playback.mode = Mode::Paused;
            host.play(STEP);
        }
        wants_step
    }

    fn move_cursor(&mut self, controls: &Controls) {
        let (world, playback) = (self.world.view(), &mut self.playback);
        let size = world.size();
        if let Some(cell) = controls.drag().and_then(|point| Board::of(size).layer.cell_at(point)) {
            (playback.mode, playback.cursor) = (Mode::Paused, Some(cell));
        }
        if playback.mode == Mode::Paused && controls.repeated_directions().next().is_some() {
            playback.cursor = Some(match playback.cursor {
                Some(cell) => controls.steer(cell, size),
                // It first appears on a creature, to show what it is for.
                None => (world.creatures().map(|(cell, ..)| cell))
                    .min_by_key(|cell| cell.distance_squared(size.centre()))
                    .unwrap_or(size.centre()),
            });
        }
    }

    fn play_slice(&mut self) {
        let mut effort = 0_u32;
        while effort < SLICE
            && let Some(turn) = self.world.next_turn()
        {
            effort = effort.saturating_add(turn.effort).saturating_add(TURN_EFFORT);
            self.show(turn);
        }
    }

    fn show(&mut self, turn: TurnReport) {
        let ends_on = if turn.action == Action::Step { turn.ahead } else { turn.cell };
        self.last_turns.record(&turn, ends_on);
        if self.playback.cursor == Some(turn.cell) {
            self.playback.cursor = Some(ends_on);
        }
        if turn.action == Action::Attack {
            self.playback.add_effect(turn.ahead, false);
        }
        if turn.death.is_some() {
            self.playback.add_effect(ends_on, true);
        }
    }

    fn end_round(&mut self, host: &mut Host<'_>) {
        let (round, outcome, living) =
            (self.world.round(), self.world.outcome(), self.living_species());
        self.history.record(round, &self.world.view());
        let is_decided = outcome != Outcome::Undecided;
        if !self.playback.end_was_shown && (is_decided || round == ROUND_LIMIT) {
            (self.playback.mode, self.playback.end_was_shown) = (Mode::Result, is_decided);
            host.play(if matches!(outcome, Outcome::Winner(_)) { WINS } else { NOBODY_WINS });
        } else if living != self.playback.living {
            host.play(DIES_OUT);
        }
        self.playback.living = living;
    }
}
