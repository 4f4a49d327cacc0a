//! Reading what a script gives, with a plain sentence for whatever is not as it should be.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use boardroom_shared::Seat;
use boardroom_shared::text::{printable, quote, suggest};
use mlua::{Error, Result};
use serde::de::DeserializeOwned;

use crate::data::{Data, Entries};

/// The most bytes of any one text, and the most entries of any one list.
const LONGEST_TEXT: usize = 2000;
const LONGEST_LIST: usize = 5000;

/// A value, and what the author knows it as.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub data: Data<'a>,
    name: &'static str,
    is_entry: bool,
}

/// A table whose keys are all known ones.
#[derive(Default)]
pub struct Record<'a>(Vec<Field<'a>>);

fn describe(data: Data) -> String {
    match data {
        Data::Nil => "nil".into(),
        Data::Boolean(truth) => truth.to_string(),
        Data::Number(number) => number.to_string(),
        Data::Text(text) => quote(&String::from_utf8_lossy(text)),
        Data::Function => "a function".into(),
        Data::Table(_) => "a table".into(),
    }
}

impl<'a> Field<'a> {
    pub fn new(name: &'static str, data: Data<'a>) -> Self {
        Self { data, name, is_entry: false }
    }

    fn entry(&self, data: Data<'a>) -> Self {
        Self { data, name: self.name, is_entry: true }
    }

    pub fn is_nil(&self) -> bool {
        self.data == Data::Nil
    }

    pub fn is_table(&self) -> bool {
        matches!(self.data, Data::Table(_))
    }

    pub fn unless_nil<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        (!self.is_nil()).then(|| read(self)).transpose()
    }

    pub fn must_be(&self, wanted: impl Display) -> Error {
        let each = if self.is_entry { "each entry of " } else { "" };
        Error::runtime(format!("{each}{} must be {wanted}, not {}", self.name, describe(self.data)))
    }

    /// A number counts as its digits.
    pub fn name(&self) -> Result<Cow<'a, str>> {
        match self.data {
            Data::Text(bytes) if bytes.len() > LONGEST_TEXT => {
                Err(self.must_be(format!("at most {LONGEST_TEXT} bytes long")))
            }
            Data::Text(bytes) => Ok(match str::from_utf8(bytes) {
                Ok(text) if bytes.iter().all(|byte| (b' '..=b'~').contains(byte)) => text.into(),
                _ => printable(&String::from_utf8_lossy(bytes)).into(),
            }),
            Data::Number(number) if f64::from(number as u32) == number => Ok((number as u32).to_string().into()),
            Data::Number(number) => Ok(number.to_string().into()),
            _ => Err(self.must_be("text")),
        }
    }

    /// The same, to keep.
    pub fn text(&self) -> Result<String> {
        self.name().map(Cow::into_owned)
    }

    pub fn number(&self) -> Result<f64> {
        match self.data {
            Data::Number(number) if number.is_finite() => Ok(number),
            _ => Err(self.must_be("a number")),
        }
    }

    pub fn whole<T: TryFrom<i64> + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Result<T> {
        let whole = self.number().ok().filter(|number| number.fract() == 0.0);
        let whole = whole.and_then(|whole| T::try_from(whole as i64).ok()).filter(|whole| range.contains(whole));
        whole.ok_or_else(|| self.must_be(format!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn truth(&self) -> Result<bool> {
        if let Data::Boolean(truth) = self.data { Ok(truth) } else { Err(self.must_be("true or false")) }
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
            return Err(self.unknown(&word, words));
        }
        serde_json::from_value(word.into()).map_err(Error::runtime)
    }

    fn unknown(&self, word: &str, known: &[&str]) -> Error {
        let advice = suggest(word, known.iter().copied());
        Error::runtime(format!("{} has the unknown name {}; {advice}", self.name, quote(word)))
    }

    pub fn table(&self) -> Result<Entries<'a>> {
        if let Data::Table(entries) = self.data { Ok(entries) } else { Err(self.must_be("a table")) }
    }

    pub fn list<T>(&self, mut read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        let Data::Table(entries) = self.data else { return Err(self.must_be("a list")) };
        let Self { name, .. } = self;
        let length = entries.count();
        if length > LONGEST_LIST {
            return Err(Error::runtime(format!("{name} has {length} entries, but may have only {LONGEST_LIST}")));
        }
        let mut list = Vec::with_capacity(length);
        for ((key, value), number) in entries.iter().zip(1..) {
            if key != Data::Number(f64::from(number)) {
                return Err(Error::runtime(format!(
                    "{name} must be a list with no gaps, but has the key {}",
                    describe(key)
                )));
            }
            list.push(read(&self.entry(value))?);
        }
        Ok(list)
    }

    /// A list, or one thing by itself.
    pub fn one_or_list<T>(&self, mut read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        if self.is_table() { self.list(read) } else { Ok(vec![read(self)?]) }
    }

    pub fn for_each(&self, mut read: impl FnMut(Self, Self) -> Result<()>) -> Result<()> {
        self.table()?.iter().try_for_each(|(key, value)| read(self.entry(key), self.entry(value)))
    }

    /// A table with only these keys. An entry with no key stands for the first of them.
    pub fn record(&self, keys: &[&'static str]) -> Result<Record<'a>> {
        let field = |(key, value)| {
            let known = match key {
                Data::Number(1.0) => keys.first(),
                Data::Text(key) => keys.iter().find(|known| known.as_bytes() == key),
                _ => None,
            };
            match known {
                Some(name) => Ok(Self::new(name, value)),
                None => Err(self.unknown(&self.entry(key).name()?, keys)),
            }
        };
        self.table()?.iter().map(field).collect::<Result<_>>().map(Record)
    }
}

impl<'a> Record<'a> {
    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.name == key)
    }

    pub fn optional<T>(&self, key: &str, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn or_default<T: Default>(&self, key: &str, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<T> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    pub fn required<T>(&self, key: &'static str, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<T> {
        read(self.get(key).unwrap_or(&Field::new(key, Data::Nil)))
    }

    /// A list, which is empty if it is left out.
    pub fn list<T>(&self, key: &str, read: impl FnMut(&Field<'a>) -> Result<T>) -> Result<Vec<T>> {
        self.or_default(key, |field| field.list(read))
    }
}
