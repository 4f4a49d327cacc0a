//! A script's state as bytes, which belong to no interpreter. Equal states give equal bytes.
//!
//! This works on Luau's stack directly. Through mlua's safe interface it took half of all the time of a move.

#![expect(unsafe_code, reason = "each value would otherwise cost a protected call")]

use std::ffi::c_int;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use mlua::ffi::{self, lua_State};
use mlua::{Error, Lua, Result, Table};

const MOST_BYTES: usize = 16 << 10;
const DEEPEST: usize = 16;
/// Each table that is open takes three slots of the stack: its own, a key's and a value's.
const STACK_SLOTS: c_int = 3 * (DEEPEST as c_int + 2);

const TOO_LARGE: &str = "the state takes more than the 16 KiB that it may";
const TOO_DEEP: &str = "the state has tables more than 16 deep, so one may hold itself";
const NOT_DATA: &str = "the state holds a function; it may hold only tables, text, numbers and booleans";
const TABLE_AS_KEY: &str = "the state has a table as a key; a key must be text or a number";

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

/// Only [`Packed::of`] makes one, so its bytes are always one table of at most [`DEEPEST`] levels.
#[derive(Clone, Hash)]
pub struct Packed(Arc<[u8]>);

impl Packed {
    pub fn of(lua: &Lua, state: &Table) -> Result<Self> {
        let mut bytes = Vec::with_capacity(512);
        let mut outcome = Ok(());
        // SAFETY: the table is on top of the stack, which then gets the room that `pack` needs. Only that first step can
        // raise an error, so nothing that needs dropping is ever jumped over.
        unsafe {
            lua.exec_raw::<()>(state, |stack| {
                ffi::luaL_checkstack(stack, STACK_SLOTS, std::ptr::null());
                outcome = pack(stack, -1, &mut bytes, 0);
                ffi::lua_settop(stack, 0);
            })?;
        }
        outcome.map(|()| Self(bytes.into())).map_err(Error::runtime)
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// A copy of the state that shares no table with anything.
    pub fn unpack(&self, lua: &Lua) -> Result<Table> {
        // SAFETY: the stack gets the room that `unpack` needs. Running out of memory raises an error, which is caught,
        // and jumps over nothing that needs dropping.
        unsafe {
            lua.exec_raw((), |stack| {
                ffi::luaL_checkstack(stack, STACK_SLOTS, std::ptr::null());
                unpack(stack, &mut &self.0[..]);
            })
        }
    }
}

type Packing = std::result::Result<(), &'static str>;

/// Appends the value at an index of the stack. After an error, more values may have been left on the stack.
///
/// # Safety
/// The index must be valid, and the stack must have room for the levels below this one.
unsafe fn pack(stack: *mut lua_State, index: c_int, bytes: &mut Vec<u8>, depth: usize) -> Packing {
    // SAFETY: each value is read as the type that it has, and a string lives for as long as it is on the stack.
    unsafe {
        match ffi::lua_type(stack, index) {
            ffi::LUA_TBOOLEAN => bytes.push(if ffi::lua_toboolean(stack, index) == 0 { tag::FALSE } else { tag::TRUE }),
            ffi::LUA_TNUMBER => pack_number(ffi::lua_tonumber(stack, index), bytes),
            ffi::LUA_TSTRING => {
                let mut size = 0;
                let start = ffi::lua_tolstring(stack, index, &mut size);
                bytes.push(tag::TEXT);
                bytes.extend(length(size)?);
                bytes.extend_from_slice(slice::from_raw_parts(start.cast(), size));
            }
            ffi::LUA_TTABLE if depth > DEEPEST => return Err(TOO_DEEP),
            ffi::LUA_TTABLE => pack_table(stack, ffi::lua_absindex(stack, index), bytes, depth + 1)?,
            _ => return Err(NOT_DATA),
        }
    }
    length(bytes.len()).map(drop)
}

fn pack_number(number: f64, bytes: &mut Vec<u8>) {
    if f64::from(number as u8) == number {
        bytes.extend([tag::SMALL_NUMBER, number as u8]);
    } else {
        bytes.push(tag::NUMBER);
        bytes.extend(number.to_be_bytes());
    }
}

/// # Safety
/// As [`pack`], and the index must be that of a table, counted from the bottom.
unsafe fn pack_table(stack: *mut lua_State, table: c_int, bytes: &mut Vec<u8>, depth: usize) -> Packing {
    let start = bytes.len();
    let mut entries = Vec::<Range<usize>>::with_capacity(32);
    let mut place = 0;
    // SAFETY: each turn pushes a key and its value, and pops both.
    let listed = unsafe {
        loop {
            place = ffi::lua_rawiter(stack, table, place);
            if place < 0 {
                break ffi::lua_rawlen(stack, table).min(entries.len());
            }
            if ffi::lua_type(stack, -2) == ffi::LUA_TTABLE {
                return Err(TABLE_AS_KEY);
            }
            let first = bytes.len() - start;
            pack(stack, -2, bytes, depth)?;
            pack(stack, -1, bytes, depth)?;
            entries.push(first..bytes.len() - start);
            ffi::lua_pop(stack, 2);
        }
    };
    let unsorted = bytes.split_off(start);
    entries.sort_unstable_by_key(|entry| &unsorted[entry.clone()]);
    bytes.push(tag::TABLE);
    bytes.extend(length(listed)?);
    bytes.extend(length(entries.len() - listed)?);
    entries.into_iter().for_each(|entry| bytes.extend_from_slice(&unsorted[entry]));
    Ok(())
}

fn length(length: usize) -> std::result::Result<[u8; 2], &'static str> {
    if length > MOST_BYTES { Err(TOO_LARGE) } else { Ok((length as u16).to_be_bytes()) }
}

/// Pushes the value that the bytes begin with, and leaves the rest of them.
///
/// # Safety
/// The stack must have room for this value's levels.
unsafe fn unpack(stack: *mut lua_State, rest: &mut &[u8]) {
    // SAFETY: each arm pushes one value. In a table's, each key and value are popped again as they are set.
    unsafe {
        match take(rest) {
            [tag::FALSE] => ffi::lua_pushboolean(stack, 0),
            [tag::TRUE] => ffi::lua_pushboolean(stack, 1),
            [tag::SMALL_NUMBER] => ffi::lua_pushnumber(stack, u8::from_be_bytes(take(rest)).into()),
            [tag::NUMBER] => ffi::lua_pushnumber(stack, f64::from_be_bytes(take(rest))),
            [tag::TEXT] => {
                let size = u16::from_be_bytes(take(rest)).into();
                let text = rest.split_off(..size).expect("these bytes were packed here");
                ffi::lua_pushlstring_(stack, text.as_ptr().cast(), text.len());
            }
            _ => {
                let listed = u16::from_be_bytes(take(rest));
                let others = u16::from_be_bytes(take(rest));
                ffi::lua_createtable(stack, listed.into(), others.into());
                for _ in 0..listed + others {
                    unpack(stack, rest);
                    unpack(stack, rest);
                    ffi::lua_rawset(stack, -3);
                }
            }
        }
    }
}

fn take<const N: usize>(rest: &mut &[u8]) -> [u8; N] {
    let (taken, after) = rest.split_first_chunk().expect("these bytes were packed here");
    *rest = after;
    *taken
}
