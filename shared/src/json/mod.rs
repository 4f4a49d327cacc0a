//! Reading JSON that a person or another program wrote, with errors that name the field at fault.

mod fields;
mod list;

use std::borrow::Cow;
use std::fmt::Display;

use serde_json::Value;

pub(crate) use self::fields::Fields;
pub(crate) use self::list::for_each_entry;
use crate::text::{printable, shorten};

/// The text of a document in UTF-8 or UTF-16, with or without a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // JSON begins with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    let encoding = match bytes {
        [0, 1..=127, ..] => encoding_rs::UTF_16BE,
        [1..=127, 0, ..] => encoding_rs::UTF_16LE,
        _ => encoding_rs::UTF_8,
    };
    // Bytes that do not decode are replaced. Every field that matters is then checked, and the rest do no harm.
    encoding.decode(bytes).0
}

/// Some JSON as a sentence repeats it.
pub(crate) fn show(json: impl Display) -> String {
    printable(&shorten(&json.to_string()))
}

/// How errors describe what [`whole`] reads.
pub(crate) const WHOLE: &str = "a whole number from 0";

/// A count, however it is written, if it fits in `T`.
pub(crate) fn whole<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    if is_whole { T::try_from(number as u64).ok() } else { None }
}

pub(crate) fn wrong(name: &str, expected: &str, json: impl Display) -> String {
    format!("\"{name}\" must be {expected}, not {}", show(json))
}

pub(crate) fn missing(name: &str, expected: &str) -> String {
    format!("\"{name}\" is missing; it must be {expected}")
}

/// For `skip_serializing_if`: leaves out a field that a reader would fill in by itself.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
