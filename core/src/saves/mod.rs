//! What the console keeps when it is switched off.
//!
//! A [`Store`] holds small items by [`Key`]. Items are written with a [`Writer`] and read
//! with a [`Reader`].

mod codec;
mod store;

pub use codec::{Reader, Writer};
pub use store::{DOCUMENT_SLOTS, Key, MAX_ITEM_BYTES, Owner, SaveError, Slot, Store};
