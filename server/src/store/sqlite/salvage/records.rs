//! The rows in one page of a table or an index, whatever has become of the pages that lead to it.

use super::pages::{Page, Pages};
use super::{PAGE_SIZE, word};

const INDEX_INTERIOR: u8 = 2;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;
/// No row of Boardroom's is longer.
const LONGEST: usize = 32 << 20;

#[derive(Debug)]
pub enum Field {
    Null,
    Number(i64),
    Text(String),
}

pub struct Record {
    /// An index has none.
    pub rowid: Option<i64>,
    pub fields: Vec<Field>,
}

/// Those that can be read whole.
pub fn records(pages: &Pages, number: u32) -> Vec<Record> {
    let page = pages.read(number);
    let header = match page[0] {
        INDEX_LEAF | TABLE_LEAF => 8,
        INDEX_INTERIOR => 12,
        _ => return Vec::new(),
    };
    let cells = usize::from(u16::from_be_bytes([page[3], page[4]]));
    let pointers = page[header..].as_chunks().0.iter().take(cells);
    pointers.filter_map(|&pointer| record(pages, &page, u16::from_be_bytes(pointer).into())).collect()
}

fn record(pages: &Pages, page: &Page, start: usize) -> Option<Record> {
    let child_pointer = if page[0] == INDEX_INTERIOR { 4 } else { 0 };
    let mut cell = page.get(start + child_pointer..)?;
    let length = usize::try_from(varint(&mut cell)?).ok().filter(|&length| length <= LONGEST)?;
    let rowid = if page[0] == TABLE_LEAF { Some(varint(&mut cell)?) } else { None };
    Some(Record { rowid, fields: fields(&payload(pages, cell, length)?)? })
}

/// A long row begins in its cell, and goes on in a chain of pages. No index that is saved has one.
fn payload(pages: &Pages, mut cell: &[u8], length: usize) -> Option<Vec<u8>> {
    const MOST_LOCAL: usize = PAGE_SIZE - 35;
    const LEAST_LOCAL: usize = (PAGE_SIZE - 12) * 32 / 255 - 23;
    if length <= MOST_LOCAL {
        return cell.get(..length).map(<[u8]>::to_vec);
    }
    let surplus = LEAST_LOCAL + (length - LEAST_LOCAL) % (PAGE_SIZE - 4);
    let local = if surplus <= MOST_LOCAL { surplus } else { LEAST_LOCAL };
    let mut payload = cell.split_off(..local)?.to_vec();
    let mut next = word(cell.get(..4)?, 0);
    while payload.len() < length {
        if next == 0 {
            return None;
        }
        let page = pages.read(next);
        payload.extend(page[4..].iter().take(length - payload.len()));
        next = word(&page, 0);
    }
    Some(payload)
}

fn fields(payload: &[u8]) -> Option<Vec<Field>> {
    let header_length = usize::try_from(varint(&mut &payload[..])?).ok()?;
    let (mut kinds, mut body) = payload.split_at_checked(header_length)?;
    varint(&mut kinds)?;
    let mut fields = Vec::new();
    while !kinds.is_empty() {
        fields.push(field(varint(&mut kinds)?, &mut body)?);
    }
    body.is_empty().then_some(fields)
}

/// Boardroom stores no fractions, blobs or negative numbers, and its texts have no NUL.
fn field(kind: i64, body: &mut &[u8]) -> Option<Field> {
    let mut number = |width: usize| {
        let bytes = body.split_off(..width)?;
        Some(Field::Number(bytes.iter().fold(0, |number, &byte| number << 8 | i64::from(byte))))
    };
    match kind {
        0 => Some(Field::Null),
        1..=4 => number(kind as usize),
        5 => number(6),
        6 => number(8),
        8 | 9 => Some(Field::Number(kind - 8)),
        13.. if kind % 2 == 1 => {
            let bytes = body.split_off(..usize::try_from((kind - 13) / 2).ok()?)?;
            let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))?;
            Some(Field::Text(text.into()))
        }
        _ => None,
    }
}

/// Seven bits to a byte, the highest first. Boardroom's numbers are too small for the ninth byte, which has eight.
fn varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | i64::from(byte & 0x7f);
        if byte & 0x80 == 0 {
            return Some(number);
        }
    }
    None
}
