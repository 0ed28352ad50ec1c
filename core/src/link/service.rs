//! What each request does to the store and the console.

use embedded_storage::nor_flash::NorFlash;

use super::{
    messages::{CHUNK_BYTES, Label, Refusal, Reply, Request},
    picture::{self, PIXELS, Row},
};
use crate::{
    Name,
    console::seconds,
    saves::{FORMAT_VERSION, FlashStore, MAX_ITEM_BYTES, Owner, Store, StoredItem, StoredKey},
};

/// Frames for which a screenshot stills the console after each request.
const STILL_FRAMES: u16 = seconds(2);

/// Frames for which a restore waits for its next request, holding sectors of flash.
const RESTORE_FRAMES: u16 = seconds(60);

/// What the link needs of the console.
pub(super) trait Served {
    fn has_game(&self, owner: Owner) -> bool;

    /// The name of a map or species, if the game `owner` finds it valid.
    fn document_name(&self, owner: Owner, bytes: &[u8]) -> Option<Name>;

    fn paint_row(&self, y: u8, row: &mut Row);

    /// Pauses and saves any running game, since the flash is about to stop the chip.
    fn pause(&mut self, store: &mut dyn Store);

    /// One game's documents have changed or, with `None`, everything has.
    fn store_changed(&mut self, owner: Option<Owner>, store: &mut dyn Store);
}

/// All that lasts from one request to the next.
pub(super) struct Service {
    tray: [u8; MAX_ITEM_BYTES],
    /// The length of the item that was last fetched.
    fetched: u16,
    name: Name,
    /// The items of the restore under way.
    staged: u16,
    restore_frames_left: u16,
    still_frames_left: u16,
}

impl Service {
    pub const fn new() -> Self {
        Self {
            tray: [0; MAX_ITEM_BYTES],
            fetched: 0,
            name: Name::EMPTY,
            staged: 0,
            restore_frames_left: 0,
            still_frames_left: 0,
        }
    }

    pub fn holds_console(&self) -> bool {
        self.still_frames_left > 0
    }

    /// Lets a frame pass, so that nothing waits for ever on a host that has gone.
    pub fn age(&mut self, store: &mut FlashStore<impl NorFlash>) {
        self.still_frames_left = self.still_frames_left.saturating_sub(1);
        self.restore_frames_left = self.restore_frames_left.saturating_sub(1);
        if self.restore_frames_left == 0 {
            store.abandon_restore();
        }
    }

    pub fn answer(
        &mut self,
        request: Request<'_>,
        console: &mut dyn Served,
        store: &mut FlashStore<impl NorFlash>,
    ) -> Result<Reply<'_>, Refusal> {
        match request {
            Request::Hello => {
                (self.still_frames_left, self.restore_frames_left) = (0, 0);
                return Ok(Reply::Hello(env!("CARGO_PKG_VERSION")));
            }
            Request::Fetch(first) => {
                let item = store.item_from(StoredKey(first))?;
                return item.map_or(Ok(Reply::Done), |item| self.fetch(item, console));
            }
            Request::ReadTray(offset) => {
                let rest = self.tray.get(offset.into()..self.fetched.into());
                let rest = rest.ok_or(Refusal::Interrupted)?;
                return Ok(Reply::Bytes(&rest[..rest.len().min(CHUNK_BYTES)]));
            }
            Request::Pixels(start) => return self.pixels(start.into(), console),
            Request::FillTray(offset, bytes) => {
                let room =
                    self.tray.get_mut(usize::from(offset)..usize::from(offset) + bytes.len());
                room.ok_or(Refusal::NotUnderstood)?.copy_from_slice(bytes);
            }
            Request::Put(label) => {
                let item = self.item(label)?;
                let key = item.key.as_document().ok_or(Refusal::Invalid)?;
                name_of(item, console).ok_or(Refusal::Invalid)?;
                console.pause(store);
                store.write(key, &|writer| writer.put_bytes(item.bytes))?;
                console.store_changed(Some(key.owner), store);
            }
            Request::Remove(key) => {
                let key = StoredKey(key).as_document().ok_or(Refusal::Invalid)?;
                console.pause(store);
                store.remove(key)?;
                console.store_changed(Some(key.owner), store);
            }
            Request::BeginRestore => {
                console.pause(store);
                store.begin_restore()?;
                (self.staged, self.restore_frames_left) = (0, RESTORE_FRAMES);
            }
            Request::Stage(label) => self.stage(label, console, store)?,
            Request::FinishRestore(items) => {
                if core::mem::take(&mut self.restore_frames_left) == 0 || items != self.staged {
                    return Err(Refusal::Interrupted);
                }
                let result = store.finish_restore();
                // Even a failure may have left the restore standing.
                console.store_changed(None, store);
                result?;
            }
        }
        Ok(Reply::Done)
    }

    fn fetch(&mut self, item: StoredItem<'_>, console: &dyn Served) -> Result<Reply<'_>, Refusal> {
        let room = self.tray.get_mut(..item.bytes.len()).ok_or(Refusal::Newer)?;
        room.copy_from_slice(item.bytes);
        let label = Label::new(item.key.0, item.version, item.bytes);
        self.fetched = label.length;
        let name = name_of(item, console).map(|name| {
            self.name = name;
            &*self.name
        });
        Ok(Reply::Item(label, name))
    }

    /// The item in the tray, if all of it has come.
    fn item(&self, label: Label) -> Result<StoredItem<'_>, Refusal> {
        let bytes = self.tray.get(..label.length.into()).filter(|bytes| label.fits(bytes));
        let bytes = bytes.ok_or(Refusal::Interrupted)?;
        Ok(StoredItem { key: StoredKey(label.key), version: label.version, bytes })
    }

    fn stage(
        &mut self,
        label: Label,
        console: &dyn Served,
        store: &mut FlashStore<impl NorFlash>,
    ) -> Result<(), Refusal> {
        // A refusal ends the restore.
        if core::mem::take(&mut self.restore_frames_left) == 0 {
            return Err(Refusal::Interrupted);
        }
        let item = self.item(label)?;
        // What belongs to a later version, or to a game that is not here, is kept for them.
        let is_ours = item.version <= FORMAT_VERSION
            && item.key.as_document().is_some_and(|key| console.has_game(key.owner));
        if is_ours && name_of(item, console).is_none() {
            return Err(Refusal::Invalid);
        }
        store.stage(item)?;
        (self.staged, self.restore_frames_left) = (self.staged + 1, RESTORE_FRAMES);
        Ok(())
    }

    fn pixels(&mut self, start: usize, console: &dyn Served) -> Result<Reply<'_>, Refusal> {
        if start >= PIXELS {
            return Err(Refusal::NotUnderstood);
        }
        if start > 0 && !self.holds_console() {
            return Err(Refusal::Interrupted);
        }
        let runs = &mut self.tray[..CHUNK_BYTES];
        let (length, next) = picture::encode(start, &mut |y, row| console.paint_row(y, row), runs);
        self.still_frames_left = if next < PIXELS { STILL_FRAMES } else { 0 };
        Ok(Reply::Bytes(&runs[..length]))
    }
}

/// The name of `item`, if it is a document that this version and its game can use.
fn name_of(item: StoredItem<'_>, console: &dyn Served) -> Option<Name> {
    let key = item.key.as_document().filter(|_| item.version <= FORMAT_VERSION)?;
    console.document_name(key.owner, item.bytes)
}
