//! Reading JSON that a person or another program wrote, with errors that name the field at fault.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::text::shorten;

/// Parses a document in UTF-8 or UTF-16, with or without a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Value, String> {
    // JSON begins with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    let encoding = match bytes {
        [0, 1..=127, ..] => encoding_rs::UTF_16BE,
        [1..=127, 0, ..] => encoding_rs::UTF_16LE,
        _ => encoding_rs::UTF_8,
    };
    // Bytes that do not decode are replaced. Every field that matters is then checked, and the rest do no harm.
    parse(&encoding.decode(bytes).0)
}

/// Parses a document that is already text.
pub(crate) fn parse(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true if text.trim().is_empty() => "it is empty".to_owned(),
        true => format!("its JSON is cut off at line {} column {}", error.line(), error.column()),
        false => format!("it is not JSON: {error}"),
    })
}

/// A value as a sentence repeats it.
pub(crate) fn show(value: &Value) -> String {
    crate::text::printable(&shorten(&value.to_string()))
}

/// How errors describe what [`whole`] reads.
pub(crate) const WHOLE: &str = "a whole number from 0";

/// A count, however it is written, if it fits in `T`.
pub(crate) fn whole<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then(|| T::try_from(number as u64).ok())?
}

/// An object's fields. Names match in any letter case, and `null` counts as absent.
pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    pub(crate) fn of(value: Value) -> Result<Self, String> {
        match value {
            Value::Object(fields) => Ok(Self(fields)),
            other => Err(format!("it must be a JSON object, not {}", show(&other))),
        }
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<Value> {
        let value = match self.0.get_mut(name) {
            Some(value) => value,
            None => self.0.iter_mut().find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?.1,
        };
        Some(value.take()).filter(|value| !value.is_null())
    }

    /// Reads a field that may be absent. `expected` completes "it must be …".
    pub(crate) fn optional<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> Result<Option<T>, String> {
        let read = |value| T::deserialize(&value).map_err(|_| wrong(name, expected, &value));
        self.take(name).map(read).transpose()
    }

    /// Reads a count that may be absent, and may be written `3`, `3.0` or `"3"`.
    pub(crate) fn whole<T: TryFrom<u64>>(&mut self, name: &str) -> Result<Option<T>, String> {
        let read = |value| whole(&value).ok_or_else(|| wrong(name, WHOLE, &value));
        self.take(name).map(read).transpose()
    }

    pub(crate) fn required<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> Result<T, String> {
        self.optional(name, expected)?.ok_or_else(|| missing(name, expected))
    }
}

pub(crate) fn wrong(name: &str, expected: &str, value: &Value) -> String {
    format!("\"{name}\" must be {expected}, not {}", show(value))
}

pub(crate) fn missing(name: &str, expected: &str) -> String {
    format!("\"{name}\" is missing; it must be {expected}")
}

/// For `skip_serializing_if`: leaves out a field that a reader would fill in by itself.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
