//! What each creature did last, for the inspector.

use super::info::CELLS;
use crate::{
    games::survival::{Action, TurnReport, View},
    geometry::{Cell, Grid},
    saves::{Reader, SaveError, Writer},
};

/// A fuller world leaves a save no room for them, and they are known again after a round.
const MOST_SAVED: u32 = 300;

/// A save has an action's place in this list.
const ACTIONS: [Option<Action>; 7] = [
    None,
    Some(Action::Attack),
    Some(Action::Step),
    Some(Action::Left),
    Some(Action::Right),
    Some(Action::Reverse),
    Some(Action::Wait),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LastTurn {
    /// `None` until the creature has had a turn.
    pub action: Option<Action>,
    /// The line of its program that took the action, from 1, or else 0.
    pub line: u8,
}

/// Meaningful only where a creature stands.
pub struct LastTurns(Grid<LastTurn, CELLS>);

impl LastTurns {
    pub const fn new() -> Self {
        Self(Grid::new())
    }

    pub fn start(&mut self, world: &View<'_>) {
        // It has room for as many cells as the world has.
        let _ = self.0.reset(world.size(), LastTurn::default());
    }

    pub fn at(&self, cell: Cell) -> LastTurn {
        self.0.get(cell).unwrap_or_default()
    }

    /// Notes `turn`, after which its creature stands on `cell`.
    pub fn record(&mut self, turn: &TurnReport, cell: Cell) {
        let line = turn.line.map_or(0, |line| line + 1);
        self.0.set(cell, LastTurn { action: Some(turn.action), line });
        if let Some((hatchling, _)) = turn.hatchling {
            self.forget(hatchling);
        }
        if turn.victim.is_some() {
            self.forget(turn.ahead);
        }
    }

    /// For a new creature on `cell`.
    pub fn forget(&mut self, cell: Cell) {
        self.0.set(cell, LastTurn::default());
    }

    pub fn save(&self, item: &mut Writer<'_>, world: &View<'_>) -> Result<(), SaveError> {
        saved_cells(world).try_for_each(|cell| {
            let LastTurn { action, line } = self.at(cell);
            let action = ACTIONS.iter().position(|&known| known == action).unwrap_or(0);
            item.put_bytes(&[action as u8, line])
        })
    }

    /// Version 1 of the save has none.
    pub fn restore(&mut self, item: &mut Reader<'_>, world: &View<'_>) -> Result<(), SaveError> {
        self.start(world);
        if item.version() >= 2 {
            for cell in saved_cells(world) {
                let [action, line]: [u8; 2] = item.take()?;
                let action = *ACTIONS.get(usize::from(action)).ok_or(SaveError::Damaged)?;
                self.0.set(cell, LastTurn { action, line });
            }
        }
        Ok(())
    }
}

fn saved_cells(world: &View<'_>) -> impl Iterator<Item = Cell> {
    let count = if world.total_population() <= MOST_SAVED { usize::MAX } else { 0 };
    world.creatures().take(count).map(|(cell, ..)| cell)
}
