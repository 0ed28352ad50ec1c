//! The real console, as the link's requests see it.

use super::{picture::Row, service::Served};
use crate::{
    Console, Game, Name, Text,
    display::{SCREEN_SIDE, Screen, rectangle},
    saves::{Owner, Store},
};

const DOCUMENTS_CHANGED: Text =
    Text::new("Maps or species changed over USB.", "Đã đổi bản đồ hoặc loài qua USB.");
const RESTORED: Text = Text::new("Saves restored over USB.", "Đã khôi phục bản lưu qua USB.");

pub(super) struct Running<'a, 'g> {
    pub console: &'a mut Console<'g>,
    pub screen: &'a Screen,
}

impl Running<'_, '_> {
    fn game(&self, owner: Owner) -> Option<&dyn Game> {
        self.console.games().find(|game| game.info().owner() == owner)
    }
}

impl Served for Running<'_, '_> {
    fn has_game(&self, owner: Owner) -> bool {
        self.game(owner).is_some()
    }

    fn document_name(&self, owner: Owner, bytes: &[u8]) -> Option<Name> {
        self.game(owner)?.document_name(bytes)
    }

    fn paint_row(&self, y: u8, row: &mut Row) {
        self.screen.paint(rectangle(0, y.into(), SCREEN_SIDE, 1), row);
    }

    fn pause(&mut self, store: &mut dyn Store) {
        self.console.pause();
        self.console.sync(store);
    }

    fn store_changed(&mut self, owner: Option<Owner>, store: &mut dyn Store) {
        let needs_safe_mode = self.console.safe_mode();
        match owner {
            Some(owner) => self.console.reload(owner),
            None => self.console.reload_everything(),
        }
        self.console.notify(if owner.is_some() { DOCUMENTS_CHANGED } else { RESTORED });
        self.console.sync(store);
        // It is this board's panel that needs it, whatever the backup's had.
        if needs_safe_mode && !self.console.safe_mode() {
            self.console.enter_safe_mode();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::xonix::Xonix, testing::Rig};

    #[test]
    fn a_change_pauses_and_saves_the_game_and_a_restore_leaves_it() {
        for (owner, phase) in [(Some(Owner(1)), "paused"), (None, "launcher")] {
            let mut rig = Rig::playing(Xonix::new(), 0, &[]);
            rig.wait(1);
            let mut running = Running { console: &mut rig.console, screen: &rig.screen };
            running.pause(&mut rig.store);
            running.store_changed(owner, &mut rig.store);
            assert_eq!((rig.wait(1).console.phase(), rig.store.writes), (phase, 1));
        }
    }
}
