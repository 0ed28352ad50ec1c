//! The console's saves: a board's flash image, which the page keeps.

use gridcade_core::{
    Language,
    saves::{Key, Reader, SaveError, Store, Writer},
};
use gridcade_formats::image::{ImageStore, bytes_of, store_on};
use gridcade_host::link::{Item, Placement, Stored, stored_among};
use js_sys::{Object, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::{
    files::{self, TextFile},
    js::{self, from_js},
};

type Fill<'a> = &'a dyn Fn(&mut Writer<'_>) -> Result<(), SaveError>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Medium")]
    pub type Medium;

    #[wasm_bindgen(method)]
    fn read(this: &Medium) -> Uint8Array;

    #[wasm_bindgen(method)]
    fn write(this: &Medium, image: &Uint8Array);
}

/// A store that several tabs may use at once.
///
/// Each change is made to what the medium holds at that moment, which is then replaced whole. So
/// two tabs keep each other's items, and of one item the later save wins.
#[wasm_bindgen]
pub struct Saves {
    medium: Medium,
    store: Box<ImageStore>,
    /// What the medium held when `store` was last equal to it.
    image: Uint8Array,
}

#[wasm_bindgen]
impl Saves {
    #[wasm_bindgen(constructor)]
    pub fn new(medium: Medium) -> Self {
        let image = medium.read();
        Self { store: store_on(image.to_vec()), medium, image }
    }

    /// The bytes of a save file.
    pub fn image(&mut self) -> Vec<u8> {
        bytes_of(self.current()).to_vec()
    }

    /// Its maps and species.
    #[wasm_bindgen(unchecked_return_type = "Stored[]")]
    pub fn list(&mut self) -> js::Result<JsValue> {
        Ok(files::listing(&self.stored()?))
    }

    /// The map or species in `place`, as a text file.
    pub fn get(&mut self, place: &str) -> js::Result<String> {
        let place = files::place(place)?;
        files::text_of(place.kind, Store::read(self, place.key())?.unwrap_or_default())
    }

    /// What [`Self::put`] would do with `source`.
    #[wasm_bindgen(unchecked_return_type = "'add' | 'replace' | 'full'")]
    pub fn placement(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TextFile")] source: JsValue,
    ) -> js::Result<String> {
        let (document, _) = from_js::<TextFile>(&source)?.document(Language::English)?;
        Ok(String::from(match document.placement(&self.stored()?) {
            Some(Placement::Free(_)) => "add",
            Some(Placement::Replacing(_)) => "replace",
            None => "full",
        }))
    }

    /// Replaces the map or species of the same name, or else takes a free place.
    pub fn put(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TextFile")] source: JsValue,
    ) -> js::Result<()> {
        let (document, _) = from_js::<TextFile>(&source)?.document(Language::English)?;
        let place = document.placement(&self.stored()?).ok_or(SaveError::Full)?.place();
        Ok(Store::write(self, place.key(), &|item| item.put_bytes(&document.bytes))?)
    }

    /// Frees `place`.
    pub fn remove(&mut self, place: &str) -> js::Result<()> {
        Ok(Store::remove(self, files::place(place)?.key())?)
    }
}

impl Saves {
    fn stored(&mut self) -> Result<Vec<Stored>, SaveError> {
        Ok(stored_among(&Item::all_in(self.current())?))
    }

    /// The store, with whatever another tab has saved.
    fn current(&mut self) -> &mut ImageStore {
        let image = self.medium.read();
        if !Object::is(&image, &self.image) {
            (self.store, self.image) = (store_on(image.to_vec()), image);
        }
        &mut self.store
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut ImageStore) -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        let before = self.image();
        let outcome = change(&mut self.store);
        if outcome.is_err() {
            self.store = store_on(before);
        } else if bytes_of(&self.store) != before {
            self.image = bytes_of(&self.store).into();
            self.medium.write(&self.image);
        }
        outcome
    }
}

impl Store for Saves {
    fn read(&mut self, key: Key) -> Result<Option<&[u8]>, SaveError> {
        self.current().read(key)
    }

    fn write(&mut self, key: Key, fill: Fill<'_>) -> Result<(), SaveError> {
        self.change(|store| store.write(key, fill))
    }

    fn remove(&mut self, key: Key) -> Result<(), SaveError> {
        self.change(|store| store.remove(key))
    }

    fn read_versioned(&mut self, key: Key, newest: u8) -> Result<Option<Reader<'_>>, SaveError> {
        self.current().read_versioned(key, newest)
    }

    fn write_versioned(&mut self, key: Key, version: u8, fill: Fill<'_>) -> Result<(), SaveError> {
        self.change(|store| store.write_versioned(key, version, fill))
    }

    fn remove_versioned(&mut self, key: Key, newest: u8) -> Result<(), SaveError> {
        self.change(|store| store.remove_versioned(key, newest))
    }
}
