//! Going through a list of any length without holding it.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// Gives the JSON of each entry of a list to `read`, and stops at its first error.
pub(crate) fn for_each_entry(list: &str, read: impl FnMut(&str) -> Result<(), String>) -> Result<(), String> {
    let mut visitor = EntryVisitor { read, refusal: None };
    let result = serde_json::Deserializer::from_str(list).deserialize_seq(&mut visitor);
    result.map_err(|error| visitor.refusal.unwrap_or_else(|| error.to_string()))
}

struct EntryVisitor<F> {
    read: F,
    /// Kept here, as serde would add a position within the list to it.
    refusal: Option<String>,
}

impl<'a, F: FnMut(&str) -> Result<(), String>> Visitor<'a> for &mut EntryVisitor<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(entry) = entries.next_element::<&RawValue>()? {
            if let Err(refusal) = (self.read)(entry.get()) {
                return Err(A::Error::custom(self.refusal.insert(refusal)));
            }
        }
        Ok(())
    }
}
