//! JSON written straight to its output, since the core has no heap to build it in.
//!
//! Games write dozens of fields, so what each one needs is kept out of line, to save flash.

use core::fmt::{self, Display, Write};

use crate::geometry::Cell;

/// A JSON object that is being written.
///
/// ```
/// use gridcade_core::game::JsonObject;
///
/// fn report(state: &mut JsonObject) -> core::fmt::Result {
///     state.field("lives")?.number(3)?;
///     state.field("enemies")?.list([(4, 5)], |enemy, (x, y)| {
///         enemy.object(|enemy| {
///             enemy.field("x")?.number(x)?;
///             enemy.field("y")?.number(y)
///         })
///     })
/// }
/// ```
pub struct JsonObject<'a> {
    out: &'a mut dyn Write,
    is_empty: bool,
}

impl JsonObject<'_> {
    /// Starts a field, which must then be given its value.
    pub fn field(&mut self, name: impl Display) -> Result<JsonValue<'_>, fmt::Error> {
        self.write_name(&name)?;
        Ok(JsonValue(self.out))
    }

    #[inline(never)]
    fn write_name(&mut self, name: &dyn Display) -> fmt::Result {
        if !core::mem::take(&mut self.is_empty) {
            self.out.write_char(',')?;
        }
        write_string(self.out, name)?;
        self.out.write_char(':')
    }

    /// Adds the fields `x` and `y`.
    pub fn place(&mut self, cell: Cell) -> fmt::Result {
        self.field("x")?.number(cell.x)?;
        self.field("y")?.number(cell.y)
    }
}

/// The place for one JSON value.
#[must_use = "a field needs a value"]
pub struct JsonValue<'a>(pub(crate) &'a mut dyn Write);

impl JsonValue<'_> {
    /// A whole number.
    pub fn number(self, number: impl Into<i64>) -> fmt::Result {
        write_number(self.0, number.into())
    }

    /// `true` or `false`.
    #[inline(never)]
    pub fn flag(self, flag: bool) -> fmt::Result {
        self.0.write_str(if flag { "true" } else { "false" })
    }

    /// A string.
    pub fn text(self, text: impl Display) -> fmt::Result {
        write_string(self.0, &text)
    }

    /// A string, or `null`.
    pub fn text_or_null(self, text: Option<impl Display>) -> fmt::Result {
        match text {
            Some(text) => self.text(text),
            None => self.0.write_str("null"),
        }
    }

    /// An object, whose fields `fill` writes.
    pub fn object(self, fill: impl FnOnce(&mut JsonObject<'_>) -> fmt::Result) -> fmt::Result {
        self.0.write_char('{')?;
        fill(&mut JsonObject { out: self.0, is_empty: true })?;
        self.0.write_char('}')
    }

    /// A list, with `write` called for each of `items`.
    pub fn list<Item>(
        self,
        items: impl IntoIterator<Item = Item>,
        mut write: impl FnMut(JsonValue<'_>, Item) -> fmt::Result,
    ) -> fmt::Result {
        self.0.write_char('[')?;
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.0.write_char(',')?;
            }
            write(JsonValue(self.0), item)?;
        }
        self.0.write_char(']')
    }
}

#[inline(never)]
fn write_number(out: &mut dyn Write, number: i64) -> fmt::Result {
    write!(out, "{number}")
}

#[inline(never)]
fn write_string(out: &mut dyn Write, text: &dyn Display) -> fmt::Result {
    out.write_char('"')?;
    write!(Escaped(out), "{text}")?;
    out.write_char('"')
}

struct Escaped<'a>(&'a mut dyn Write);

impl Write for Escaped<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(self.0, "\\{character}"),
            _ if character.is_control() => write!(self.0, "\\u{:04x}", u32::from(character)),
            _ => self.0.write_char(character),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::*;

    #[test]
    fn users_text_comes_through_a_json_parser_unchanged() {
        let name = "\"Cá\\mập\"\n\u{1b}";
        let mut json = String::new();
        let written = JsonValue(&mut json).object(|object| {
            object.field(name)?.list([-1, 2], |value, number| value.number(number))?;
            object.field("winner")?.text_or_null(None::<&str>)
        });
        assert_eq!(written, Ok(()));
        let parsed: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(parsed, serde_json::json!({name: [-1, 2], "winner": null}));
    }
}
