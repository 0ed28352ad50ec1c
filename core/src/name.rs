use core::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

/// The name that a user gave to a map or a species, in any language.
///
/// ```
/// use gridcade_core::Name;
///
/// assert_eq!(&*Name::new("Hạ Long").unwrap(), "Hạ Long");
/// assert_eq!(Name::new("two\nlines"), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name(heapless::String<{ Name::MAX_BYTES }, u8>);

impl Name {
    /// The longest name, in bytes of UTF-8. A Vietnamese letter takes up to three.
    pub const MAX_BYTES: usize = 64;

    /// No name at all, for `const` constructors.
    pub const EMPTY: Self = Self(heapless::String::new());

    /// `text` as a name, or `None` if it is too long or has a control character.
    pub fn new(text: &str) -> Option<Self> {
        let printable = !text.chars().any(char::is_control);
        printable.then(|| text.try_into().ok().map(Self)).flatten()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self)
    }
}
