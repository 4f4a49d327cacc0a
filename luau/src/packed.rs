//! A script's state as bytes, which belong to no interpreter. Equal states give equal bytes.

use std::ops::Range;
use std::sync::Arc;

use mlua::{Error, Lua, Result, Table, Value};

use crate::field::describe;

const MOST_BYTES: usize = 16 << 10;
const DEEPEST: usize = 16;

/// The byte that begins each value.
mod tag {
    pub const FALSE: u8 = 0;
    pub const TRUE: u8 = 1;
    /// One byte follows.
    pub const SMALL_NUMBER: u8 = 2;
    pub const NUMBER: u8 = 3;
    /// Its length follows, and then its bytes.
    pub const TEXT: u8 = 4;
    /// The numbers of its list's entries and of the others follow, and then each key with its value.
    pub const TABLE: u8 = 5;
}

#[derive(Clone, Default, Hash)]
pub struct Packed(Arc<[u8]>);

impl Packed {
    pub fn of(state: &Table) -> Result<Self> {
        let mut bytes = Vec::with_capacity(512);
        pack_table(state, &mut bytes, 0)?;
        Ok(Self(bytes.into()))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// A copy of the state that shares no table with anything.
    pub fn unpack(&self, lua: &Lua) -> Result<Table> {
        Unpacker { lua, rest: &self.0[1..] }.table()
    }
}

fn pack(value: &Value, bytes: &mut Vec<u8>, depth: usize) -> Result<()> {
    match value {
        Value::Boolean(truth) => bytes.push(if *truth { tag::TRUE } else { tag::FALSE }),
        Value::Integer(number) => match u8::try_from(*number) {
            Ok(small) => bytes.extend([tag::SMALL_NUMBER, small]),
            Err(_) => pack_number(*number as f64, bytes),
        },
        Value::Number(number) => pack_number(*number, bytes),
        Value::String(text) => {
            let text = text.as_bytes();
            bytes.push(tag::TEXT);
            bytes.extend(length(text.len())?);
            bytes.extend_from_slice(&text);
        }
        Value::Table(table) => pack_table(table, bytes, depth + 1)?,
        other => {
            let found = describe(other);
            return Err(Error::runtime(format!(
                "the state holds {found}; it may hold only tables, text, numbers and booleans"
            )));
        }
    }
    length(bytes.len()).map(drop)
}

fn pack_number(number: f64, bytes: &mut Vec<u8>) {
    bytes.push(tag::NUMBER);
    bytes.extend(number.to_be_bytes());
}

fn pack_table(table: &Table, bytes: &mut Vec<u8>, depth: usize) -> Result<()> {
    if depth > DEEPEST {
        return Err(Error::runtime(format!("the state has tables more than {DEEPEST} deep, so one may hold itself")));
    }
    let start = bytes.len();
    let mut entries = Vec::<Range<usize>>::new();
    table.for_each(|key: Value, value: Value| {
        if key.is_table() {
            return Err(Error::runtime("the state has a table as a key; a key must be text or a number"));
        }
        let first = bytes.len() - start;
        pack(&key, bytes, depth)?;
        pack(&value, bytes, depth)?;
        entries.push(first..bytes.len() - start);
        Ok(())
    })?;
    let unsorted = bytes.split_off(start);
    entries.sort_unstable_by_key(|entry| &unsorted[entry.clone()]);
    let listed = table.raw_len().min(entries.len());
    bytes.push(tag::TABLE);
    bytes.extend(length(listed)?);
    bytes.extend(length(entries.len() - listed)?);
    entries.into_iter().for_each(|entry| bytes.extend_from_slice(&unsorted[entry]));
    Ok(())
}

fn length(length: usize) -> Result<[u8; 2]> {
    if length > MOST_BYTES {
        return Err(Error::runtime(format!("the state takes more than the {} KiB that it may", MOST_BYTES >> 10)));
    }
    Ok((length as u16).to_be_bytes())
}

struct Unpacker<'a> {
    lua: &'a Lua,
    rest: &'a [u8],
}

impl Unpacker<'_> {
    fn value(&mut self) -> Result<Value> {
        Ok(match self.take() {
            [tag::FALSE] => Value::Boolean(false),
            [tag::TRUE] => Value::Boolean(true),
            [tag::SMALL_NUMBER] => Value::Integer(u8::from_be_bytes(self.take()).into()),
            [tag::NUMBER] => Value::Number(f64::from_be_bytes(self.take())),
            [tag::TEXT] => {
                let length = self.length();
                let (text, rest) = self.rest.split_at(length);
                self.rest = rest;
                Value::String(self.lua.create_string(text)?)
            }
            _ => Value::Table(self.table()?),
        })
    }

    fn table(&mut self) -> Result<Table> {
        let listed = self.length();
        let others = self.length();
        let table = self.lua.create_table_with_capacity(listed, others)?;
        for _ in 0..listed + others {
            table.raw_set(self.value()?, self.value()?)?;
        }
        Ok(table)
    }

    fn length(&mut self) -> usize {
        u16::from_be_bytes(self.take()).into()
    }

    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (taken, rest) = self.rest.split_first_chunk().expect("these bytes were packed here");
        self.rest = rest;
        *taken
    }
}
