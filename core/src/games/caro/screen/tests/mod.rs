//! No test here depends on which move the engine picks, beyond making and blocking five.

mod picture;
mod play;
mod puzzles;
mod results;
mod review;
mod saves;

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde_json::json;

use super::{
    Caro,
    layout::Layout,
    players::{Opponent, Players},
    table::CARD_DELAY,
    tally::Record,
};
use crate::{
    Game, Random,
    games::caro::{Board, CellName, Level, Stone},
    geometry::GridSize,
    input::{
        Button::{self, A, B, Down, Left, Right, Up, X, Y},
        Buttons,
    },
    saves::{Key, Owner, Reader, Slot, Store, Writer},
    testing::{MemoryStore, Rig},
};

const FRIEND: (&str, &str) = ("opponent", "human");
const SAVE: Key = Key { owner: Owner(2), slot: Slot::InProgress };
/// X wins on l8.
const ABOUT_TO_WIN: &str = "h8 a1 i8 a3 j8 a5 k8 a7";
/// O has an open four, since X's fourth move did not block its three.
const ABOUT_TO_LOSE: &str = "h8 d4 o1 e4 o8 f4 h15 g4";
/// On 5x5, with no row left that the last three stones could finish.
const ABOUT_TO_DRAW: &str = "c3 a5 a1 d1 b1 a2 e1 b2 c2 e2 d2 a3 d3 b3 a4 e3 b4 c4 e4 d4 c5 c1";

fn playing(options: &[(&str, &str)]) -> Rig {
    Rig::playing(Caro::new(), 1, options)
}

/// Switched on again, and past Continue and the pause menu.
fn continued(store: &MemoryStore) -> Rig {
    let mut rig = Rig::with_store(Caro::new(), 99, store.clone());
    rig.console.resume("caro", &mut rig.store).unwrap();
    rig.press(&[A]);
    rig
}

/// Switched on again, and past the entry of Caro's menu that is so many rows from the bottom.
fn opened(store: &MemoryStore, from_the_bottom: usize) -> Rig {
    let mut rig = Rig::with_store(Caro::new(), 99, store.clone());
    rig.console.open_menu("caro").unwrap();
    rig.press(&[Up].repeat(from_the_bottom)).press(&[A]);
    rig
}

trait Player {
    fn field(&self, name: &str) -> String;
    fn moves(&self) -> Vec<String>;
    fn board(&self) -> &Board;
    fn record(&self, opponent: Opponent) -> Record;
    /// The game that has just begun, continued from a save in which `moves` have been played.
    fn in_position(&mut self, moves: &str) -> Self;
    fn click_cells(&mut self, names: &str) -> &mut Self;
    fn with_x(&mut self, direction: Button) -> &mut Self;
    /// Waits for the closing card, and presses A.
    fn go_on(&mut self) -> &mut Self;
    /// Waits while the computer thinks, and says for how many frames.
    fn await_reply(&mut self) -> u32;
}

impl Player for Rig {
    fn field(&self, name: &str) -> String {
        format!("{}", self.state()[name]).replace('"', "")
    }

    fn moves(&self) -> Vec<String> {
        serde_json::from_value(self.state()["moves"].clone()).unwrap()
    }

    fn board(&self) -> &Board {
        &self.game::<Caro>().table.board
    }

    fn record(&self, opponent: Opponent) -> Record {
        self.game::<Caro>().tally.against(opponent)
    }

    fn in_position(&mut self, moves: &str) -> Self {
        let mut game = Caro::new();
        let saved = self.press(&[Y]).saved_game::<Caro>().unwrap();
        game.restore(&mut Reader::with_version(&saved, 2)).unwrap();
        for name in moves.split(' ') {
            game.table.board.play(CellName::parse(name).unwrap()).unwrap();
        }
        self.store.write_versioned(SAVE, 2, &|writer| game.save(writer)).unwrap();
        continued(&self.store)
    }

    fn click_cells(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let layout = Layout::of(self.board().size());
            let middle = layout.frame_of(CellName::parse(name).unwrap()).center();
            self.click(middle.x, middle.y);
        }
        self
    }

    fn with_x(&mut self, direction: Button) -> &mut Self {
        self.hold(X, 1).hold(Buttons::from(X).with(direction), 1).wait(1)
    }

    fn go_on(&mut self) -> &mut Self {
        self.wait(CARD_DELAY.into()).press(&[A])
    }

    fn await_reply(&mut self) -> u32 {
        (0..1000)
            .find(|_| self.field("thinking") == "false" || self.wait(1).phase().is_empty())
            .unwrap()
    }
}
