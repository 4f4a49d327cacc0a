//! Reading what a script gives, with a plain sentence for whatever is not as it should be.

use std::fmt::Display;
use std::ops::RangeInclusive;

use boardroom_shared::Seat;
use boardroom_shared::text::{printable, quote, suggest};
use mlua::{Error, Result, Table, Value};
use serde::de::DeserializeOwned;

/// The most bytes of any one text, and the most entries of any one list.
const LONGEST_TEXT: usize = 2000;
const LONGEST_LIST: usize = 5000;

/// A value, and what the author knows it as.
pub struct Field {
    value: Value,
    name: &'static str,
    is_entry: bool,
}

/// A table whose keys are all known ones.
#[derive(Default)]
pub struct Record(Vec<Field>);

pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => quote(&text.to_string_lossy()),
        other => format!("a {}", other.type_name()),
    }
}

impl Field {
    pub fn new(name: &'static str, value: Value) -> Self {
        Self { value, name, is_entry: false }
    }

    fn entry(&self, value: Value) -> Self {
        Self { value, name: self.name, is_entry: true }
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn must_be(&self, wanted: impl Display) -> Error {
        let each = if self.is_entry { "each entry of " } else { "" };
        Error::runtime(format!("{each}{} must be {wanted}, not {}", self.name, describe(&self.value)))
    }

    /// A number counts as its digits.
    pub fn text(&self) -> Result<String> {
        self.with_text(|text| Ok(text.into()))
    }

    /// The same without a copy, for the names of cells and pieces, of which each picture has many.
    pub fn with_text<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let bytes = match &self.value {
            Value::String(text) => text.as_bytes(),
            Value::Integer(_) | Value::Number(_) => return read(&describe(&self.value)),
            _ => return Err(self.must_be("text")),
        };
        if bytes.len() > LONGEST_TEXT {
            return Err(self.must_be(format!("at most {LONGEST_TEXT} bytes long")));
        }
        match String::from_utf8_lossy(&bytes) {
            text if bytes.iter().all(|byte| (b' '..=b'~').contains(byte)) => read(&text),
            text => read(&printable(&text)),
        }
    }

    pub fn number(&self) -> Result<f64> {
        match self.value {
            Value::Integer(number) => Ok(number as f64),
            Value::Number(number) if number.is_finite() => Ok(number),
            _ => Err(self.must_be("a number")),
        }
    }

    pub fn whole<T: TryFrom<i64> + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Result<T> {
        let whole = self.number().ok().filter(|number| number.fract() == 0.0);
        let whole = whole.and_then(|whole| T::try_from(whole as i64).ok()).filter(|whole| range.contains(whole));
        whole.ok_or_else(|| self.must_be(format!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn truth(&self) -> Result<bool> {
        self.value.as_boolean().ok_or_else(|| self.must_be("true or false"))
    }

    /// Scripts count seats from 1.
    pub fn seat(&self, seats: usize) -> Result<Seat> {
        let number = self.whole(1..=seats).map_err(|_| self.must_be(format!("a seat from 1 to {seats}")))?;
        Ok(Seat::new(number - 1))
    }

    /// One of some words, as the variant that has that name in JSON.
    pub fn word<T: DeserializeOwned>(&self, words: &[&str]) -> Result<T> {
        let word = self.text()?;
        if !words.contains(&word.as_str()) {
            return Err(self.unknown(&word, words.iter().copied()));
        }
        serde_json::from_value(word.into()).map_err(Error::runtime)
    }

    pub fn unknown<'a>(&self, word: &str, known: impl Iterator<Item = &'a str> + Clone) -> Error {
        let advice = match known.clone().next() {
            Some(_) => suggest(word, known),
            None => "the board has none".into(),
        };
        Error::runtime(format!("{} has the unknown name {}; {advice}", self.name, quote(word)))
    }

    pub fn table(&self) -> Result<&Table> {
        self.value.as_table().ok_or_else(|| self.must_be("a table"))
    }

    pub fn list<T>(&self, mut read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        let table = self.value.as_table().ok_or_else(|| self.must_be("a list"))?;
        let length = table.raw_len();
        if length > LONGEST_LIST {
            return Err(Error::runtime(format!(
                "{} has {length} entries, but may have only {LONGEST_LIST}",
                self.name
            )));
        }
        let mut entries = Vec::with_capacity(length);
        table.for_each(|key: Value, value: Value| {
            if key.as_usize() != Some(entries.len() + 1) {
                let key = describe(&key);
                return Err(Error::runtime(format!(
                    "{} must be a list with no gaps, but has the key {key}",
                    self.name
                )));
            }
            read(&self.entry(value)).map(|entry| entries.push(entry))
        })?;
        Ok(entries)
    }

    /// A list, or one thing by itself.
    pub fn one_or_list<T>(&self, mut read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        if self.value.is_table() { self.list(read) } else { Ok(vec![read(self)?]) }
    }

    pub fn for_each(&self, mut read: impl FnMut(Self, Self) -> Result<()>) -> Result<()> {
        self.table()?.for_each(|key, value| read(self.entry(key), self.entry(value)))
    }

    /// A table with only these keys. An entry with no key stands for the first of them.
    pub fn record(&self, keys: &[&'static str]) -> Result<Record> {
        let mut fields = Vec::new();
        self.table()?.for_each(|key: Value, value: Value| {
            let known = match &key {
                Value::Integer(1) => keys.first(),
                Value::String(key) => {
                    let key = key.as_bytes();
                    keys.iter().find(|known| known.as_bytes() == &*key)
                }
                _ => None,
            };
            let Some(name) = known else { return Err(self.unknown(&self.entry(key).text()?, keys.iter().copied())) };
            fields.push(Self::new(name, value));
            Ok(())
        })?;
        Ok(Record(fields))
    }
}

impl Record {
    pub fn get(&self, key: &str) -> Option<&Field> {
        self.0.iter().find(|field| field.name == key)
    }

    pub fn optional<T>(&self, key: &str, read: impl FnOnce(&Field) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn or_default<T: Default>(&self, key: &str, read: impl FnOnce(&Field) -> Result<T>) -> Result<T> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    pub fn required<T>(&self, key: &'static str, read: impl FnOnce(&Field) -> Result<T>) -> Result<T> {
        match self.get(key) {
            Some(field) => read(field),
            None => read(&Field::new(key, Value::Nil)),
        }
    }

    /// A list, which is empty if it is left out.
    pub fn list<T>(&self, key: &str, read: impl FnMut(&Field) -> Result<T>) -> Result<Vec<T>> {
        self.or_default(key, |field| field.list(read))
    }
}
