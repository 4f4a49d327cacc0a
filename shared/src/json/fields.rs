//! An object's fields, left as text until they are asked for. A tree of values can take sixty times its text's memory.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
use serde_json::Value;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::{WHOLE, missing, show, whole, wrong};

/// The most fields that an object may have.
const MOST_FIELDS: usize = 1000;
/// The longest list or object that is made into a tree, in bytes.
const LONGEST_TREE: usize = 64 << 10;

/// Names match in any letter case, and `null` counts as absent.
pub(crate) struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Fields<'a> {
    /// Reads a document that must be an object.
    pub(crate) fn parse(text: &'a str) -> Result<Self, String> {
        if !text.trim_start().starts_with('{') {
            let other: &RawValue = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
            return Err(format!("it must be a JSON object, not {}", show(other)));
        }
        let mut reader = serde_json::Deserializer::from_str(text);
        let fields = reader.deserialize_map(FieldsVisitor).map_err(|error| explain(text, &error))?;
        reader.end().map_err(|error| explain(text, &error))?;
        Ok(fields)
    }

    /// A field's JSON, however long it is.
    pub(crate) fn text(&self, name: &str) -> Option<&'a str> {
        let exact = self.0.iter().rfind(|(key, _)| key == name);
        let loose = || self.0.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        let (_, value) = exact.or_else(loose)?;
        Some(value.get()).filter(|text| *text != "null")
    }

    /// A field that is small by its nature.
    pub(crate) fn value(&self, name: &str) -> Result<Option<Value>, String> {
        let Some(text) = self.text(name) else { return Ok(None) };
        if text.len() > LONGEST_TREE && text.starts_with(['[', '{']) {
            return Err(format!("\"{name}\" is longer than {} KiB", LONGEST_TREE >> 10));
        }
        serde_json::from_str(text).map(Some).map_err(|error| format!("\"{name}\" is not JSON: {error}"))
    }

    /// Reads a field that may be absent. `expected` completes "it must be …".
    pub(crate) fn optional<T: DeserializeOwned>(&self, name: &str, expected: &str) -> Result<Option<T>, String> {
        let read = |value| T::deserialize(&value).map_err(|_| wrong(name, expected, &value));
        self.value(name)?.map(read).transpose()
    }

    /// Reads a count that may be absent, and may be written `3`, `3.0` or `"3"`.
    pub(crate) fn whole<T: TryFrom<u64>>(&self, name: &str) -> Result<Option<T>, String> {
        let read = |value| whole(&value).ok_or_else(|| wrong(name, WHOLE, &value));
        self.value(name)?.map(read).transpose()
    }

    pub(crate) fn required<T: DeserializeOwned>(&self, name: &str, expected: &str) -> Result<T, String> {
        self.optional(name, expected)?.ok_or_else(|| missing(name, expected))
    }
}

fn explain(text: &str, error: &serde_json::Error) -> String {
    match error.classify() {
        Category::Eof if text.trim().is_empty() => "it is empty".into(),
        Category::Eof => format!("its JSON is cut off at line {} column {}", error.line(), error.column()),
        Category::Data => error.to_string(),
        Category::Syntax | Category::Io => format!("it is not JSON: {error}"),
    }
}

struct FieldsVisitor;

impl<'a> Visitor<'a> for FieldsVisitor {
    type Value = Fields<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Fields<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = map.next_entry()? {
            if fields.len() == MOST_FIELDS {
                return Err(A::Error::custom(format!("it has more than {MOST_FIELDS} fields")));
            }
            fields.push(field);
        }
        Ok(Fields(fields))
    }
}
