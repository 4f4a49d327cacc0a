//! Taking a value out of an interpreter as [`Data`], and putting it into one. Equal states give equal bytes.
//!
//! This works on Luau's stack directly. Through mlua's safe interface it took most of the time of a move.

#![expect(unsafe_code, reason = "each value would otherwise cost a protected call")]

use std::ffi::c_int;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use mlua::ffi::{self, lua_State};
use mlua::{Error, IntoLua, Lua, Result, Table};

use crate::data::{Data, tag};

const DEEPEST: usize = 16;
/// Each table that is open takes three slots of the stack: its own, a key's and a value's.
const STACK_SLOTS: c_int = 3 * (DEEPEST as c_int + 2);

/// What may be packed.
struct Limits {
    /// What the author knows it as.
    name: &'static str,
    bytes: usize,
    may_hold_functions: bool,
}

const STATE: Limits = Limits { name: "the state", bytes: 16 << 10, may_hold_functions: false };
const ANSWER: Limits = Limits { name: "what is returned here", bytes: 1 << 20, may_hold_functions: true };

enum Problem {
    TooLarge,
    TooDeep,
    NotData,
    TableAsKey,
}

/// Its bytes are always one whole value, with tables at most [`DEEPEST`] deep.
#[derive(Clone, Hash)]
pub struct Packed(Arc<[u8]>);

impl Packed {
    pub fn state(lua: &Lua, state: &Table) -> Result<Self> {
        Self::of(lua, state, &STATE)
    }

    /// What a function has returned, which is only to be read.
    pub fn answer(lua: &Lua, answer: impl IntoLua) -> Result<Self> {
        Self::of(lua, answer, &ANSWER)
    }

    fn of(lua: &Lua, value: impl IntoLua, limits: &Limits) -> Result<Self> {
        let mut packer = Packer { bytes: Vec::with_capacity(1024), entries: Vec::with_capacity(64), limits };
        let mut outcome = Ok(());
        // SAFETY: the value is on top of the stack, which then gets the room that packing needs. Only that first step can
        // raise an error, so nothing that needs dropping is ever jumped over.
        unsafe {
            lua.exec_raw::<()>(value, |stack| {
                ffi::luaL_checkstack(stack, STACK_SLOTS, std::ptr::null());
                outcome = packer.value(stack, -1, 0);
                ffi::lua_settop(stack, 0);
            })?;
        }
        let Limits { name, bytes, .. } = limits;
        let sentence = match outcome {
            Ok(()) => return Ok(Self(packer.bytes.into())),
            Err(Problem::TooLarge) => format!("{name} takes more than the {} KiB that it may", bytes >> 10),
            Err(Problem::TooDeep) => format!("{name} has tables more than {DEEPEST} deep, so one may hold itself"),
            Err(Problem::NotData) => {
                format!("{name} holds a function; it may hold only tables, text, numbers and booleans")
            }
            Err(Problem::TableAsKey) => format!("{name} has a table as a key; a key must be text or a number"),
        };
        Err(Error::runtime(sentence))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn data(&self) -> Data<'_> {
        Data::take(&mut &self.0[..])
    }

    /// A copy of a state that shares no table with anything.
    pub fn unpack(&self, lua: &Lua) -> Result<Table> {
        // SAFETY: the stack gets the room that `push` needs. Running out of memory raises an error, which is caught, and
        // jumps over nothing that needs dropping.
        unsafe {
            lua.exec_raw((), |stack| {
                ffi::luaL_checkstack(stack, STACK_SLOTS, std::ptr::null());
                push(stack, self.data());
            })
        }
    }
}

struct Packer<'a> {
    bytes: Vec<u8>,
    /// Where each entry of the tables that are open is, among the bytes.
    entries: Vec<Range<usize>>,
    limits: &'a Limits,
}

impl Packer<'_> {
    /// Appends the value at an index of the stack. After an error, more values may have been left on the stack.
    ///
    /// # Safety
    /// The index must be valid, and the stack must have room for the levels below this one.
    unsafe fn value(&mut self, stack: *mut lua_State, index: c_int, depth: usize) -> std::result::Result<(), Problem> {
        // SAFETY: each value is read as the type that it has, and a string lives for as long as it is on the stack.
        unsafe {
            match ffi::lua_type(stack, index) {
                ffi::LUA_TNIL => self.bytes.push(tag::NIL),
                ffi::LUA_TBOOLEAN if ffi::lua_toboolean(stack, index) == 0 => self.bytes.push(tag::FALSE),
                ffi::LUA_TBOOLEAN => self.bytes.push(tag::TRUE),
                ffi::LUA_TNUMBER => self.number(ffi::lua_tonumber(stack, index)),
                ffi::LUA_TSTRING => {
                    let mut size = 0;
                    let start = ffi::lua_tolstring(stack, index, &mut size);
                    let [high, low] = short(size)?;
                    self.bytes.extend_from_slice(&[tag::TEXT, high, low]);
                    self.bytes.extend_from_slice(slice::from_raw_parts(start.cast(), size));
                }
                ffi::LUA_TTABLE if depth == DEEPEST => return Err(Problem::TooDeep),
                ffi::LUA_TTABLE => self.table(stack, ffi::lua_absindex(stack, index), depth + 1)?,
                ffi::LUA_TFUNCTION if self.limits.may_hold_functions => self.bytes.push(tag::FUNCTION),
                _ => return Err(Problem::NotData),
            }
        }
        if self.bytes.len() > self.limits.bytes { Err(Problem::TooLarge) } else { Ok(()) }
    }

    fn number(&mut self, number: f64) {
        if f64::from(number as u8) == number {
            self.bytes.extend_from_slice(&[tag::SMALL_NUMBER, number as u8]);
        } else {
            self.bytes.push(tag::NUMBER);
            self.bytes.extend_from_slice(&number.to_be_bytes());
        }
    }

    /// # Safety
    /// As [`Self::value`], and the index must be that of a table, counted from the bottom.
    unsafe fn table(&mut self, stack: *mut lua_State, table: c_int, depth: usize) -> std::result::Result<(), Problem> {
        const HEADER_BYTES: usize = 8;
        self.bytes.push(tag::TABLE);
        self.bytes.extend_from_slice(&[0; HEADER_BYTES]);
        let start = self.bytes.len();
        let outer_entries = self.entries.len();
        let mut place = 0;
        // SAFETY: each turn pushes a key and its value, and pops both.
        let listed = unsafe {
            loop {
                place = ffi::lua_rawiter(stack, table, place);
                if place < 0 {
                    break ffi::lua_rawlen(stack, table);
                }
                let first = self.bytes.len();
                self.value(stack, -2, depth)?;
                if self.bytes[first] == tag::TABLE {
                    return Err(Problem::TableAsKey);
                }
                self.value(stack, -1, depth)?;
                self.entries.push(first..self.bytes.len());
                ffi::lua_pop(stack, 2);
            }
        };
        let count = self.entries.len() - outer_entries;
        let listed = listed.min(count);
        let size = (self.bytes.len() - start) as u32;
        let header = &mut self.bytes[start - HEADER_BYTES..start];
        header[..2].copy_from_slice(&short(listed)?);
        header[2..4].copy_from_slice(&short(count - listed)?);
        header[4..].copy_from_slice(&size.to_be_bytes());
        // An answer's keys need an order only if it may be a list.
        if listed > 0 || !self.limits.may_hold_functions {
            self.sort(start, outer_entries);
        }
        self.entries.truncate(outer_entries);
        Ok(())
    }

    /// Puts the last table's entries in the order of their keys.
    fn sort(&mut self, start: usize, outer_entries: usize) {
        let Self { bytes, entries, .. } = self;
        let own = &mut entries[outer_entries..];
        if !own.is_sorted_by_key(|entry| &bytes[entry.clone()]) {
            own.sort_unstable_by_key(|entry| &bytes[entry.clone()]);
            let end = bytes.len();
            own.iter().for_each(|entry| bytes.extend_from_within(entry.clone()));
            bytes.drain(start..end);
        }
    }
}

fn short(length: usize) -> std::result::Result<[u8; 2], Problem> {
    u16::try_from(length).map(u16::to_be_bytes).map_err(|_| Problem::TooLarge)
}

/// # Safety
/// The stack must have room for this value's levels.
unsafe fn push(stack: *mut lua_State, data: Data) {
    // SAFETY: each arm pushes one value. In a table's, each key and value are popped again as they are set.
    unsafe {
        match data {
            Data::Nil | Data::Function => ffi::lua_pushnil(stack),
            Data::Boolean(truth) => ffi::lua_pushboolean(stack, truth.into()),
            Data::Number(number) => ffi::lua_pushnumber(stack, number),
            Data::Text(text) => ffi::lua_pushlstring_(stack, text.as_ptr().cast(), text.len()),
            Data::Table(entries) => {
                let [listed, others] = entries.sizes;
                ffi::lua_createtable(stack, listed.into(), others.into());
                for (key, value) in entries.iter() {
                    push(stack, key);
                    push(stack, value);
                    ffi::lua_rawset(stack, -3);
                }
            }
        }
    }
}
