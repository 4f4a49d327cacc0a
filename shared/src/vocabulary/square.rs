//! Squares and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::MoveError;
use crate::text::quote;

/// A square of a grid, named by column letters and a row number: `a1` is at the bottom left, and `aa` follows `z`.
///
/// Squares sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[cfg_attr(test, schemars(with = "String", extend("pattern" = "^[a-z]+[1-9][0-9]*$")))]
pub struct Square {
    /// The row, from 0.
    pub row: u16,
    /// The column, from 0.
    pub column: u16,
}

impl Square {
    /// The square in this column and row, both counted from 0.
    pub const fn new(column: u16, row: u16) -> Self {
        Self { row, column }
    }

    /// The square so many columns to the right and rows up, unless that is left of or below `a1`.
    pub fn offset(self, right: i16, up: i16) -> Option<Self> {
        Some(Self::new(self.column.checked_add_signed(right)?, self.row.checked_add_signed(up)?))
    }

    /// The letters that name the square's column.
    pub fn column_name(self) -> String {
        let mut name = String::new();
        write_column(&mut name, self.column).expect("a string takes any text");
        name
    }

    /// Reads `c3`, `3,3` or `(3, 3)` as a square of a board with so many columns and rows.
    ///
    /// # Errors
    /// Text that names no square is unreadable, and a square off the board is illegal.
    pub fn read(text: &str, columns: u16, rows: u16) -> Result<Self, MoveError> {
        let (column, row) = by_name(text)
            .or_else(|| by_numbers(text))
            .ok_or_else(|| MoveError::Unreadable(format!("{} is not a square", quote(text))))?;
        Self::numbered(column, row).filter(|square| square.column < columns && square.row < rows).ok_or_else(|| {
            let corner = Self::new(columns - 1, rows - 1);
            MoveError::Illegal(format!("{} is off the board, which runs from a1 to {corner}", quote(text)))
        })
    }

    fn numbered(column: i64, row: i64) -> Option<Self> {
        let index = |number: i64| u16::try_from(number.checked_sub(1)?).ok();
        Some(Self::new(index(column)?, index(row)?))
    }
}

/// The column and row, counted from 1, of `c3`.
fn by_name(text: &str) -> Option<(i64, i64)> {
    let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    if !(1..=4).contains(&letters.len()) {
        return None;
    }
    let column = letters.bytes().fold(0, |sum, letter| sum * 26 + i64::from(letter.to_ascii_lowercase() - b'a' + 1));
    Some((column, digits.trim().parse().ok()?))
}

/// The column and row of `3,3` or `(3, 3)`.
fn by_numbers(text: &str) -> Option<(i64, i64)> {
    let bare = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    let (column, row) = bare.split_once(',')?;
    Some((column.trim().parse().ok()?, row.trim().parse().ok()?))
}

fn write_column(out: &mut impl fmt::Write, column: u16) -> fmt::Result {
    if column >= 26 {
        write_column(out, column / 26 - 1)?;
    }
    out.write_char(char::from(b'a' + (column % 26) as u8))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_column(f, self.column)?;
        write!(f, "{}", u32::from(self.row) + 1)
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        by_name(text)
            .and_then(|(column, row)| Self::numbered(column, row))
            .ok_or_else(|| format!("{} is not a square", quote(text)))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        for (column, name) in [(0, "a1"), (25, "z1"), (26, "aa1"), (701, "zz1"), (702, "aaa1"), (999, "all1")] {
            assert_eq!(Square::new(column, 0).to_string(), name);
        }
    }

    #[test]
    fn every_name_reads_back() {
        for index in 0..=u16::MAX {
            let square = Square::new(index, u16::MAX - index);
            assert_eq!(square.to_string().parse(), Ok(square));
        }
    }

    #[test]
    fn a_square_off_the_board_is_illegal_rather_than_unreadable() {
        for text in ["i1", "a9", "a0", "0,1", "(1, -1)", "zzzz70000", "1,-9223372036854775808"] {
            assert!(matches!(Square::read(text, 8, 8), Err(MoveError::Illegal(_))), "{text}");
        }
        for text in ["", "a", "3", "3a", "é1", "a1b", "1,2,3", "(1,2"] {
            assert!(matches!(Square::read(text, 8, 8), Err(MoveError::Unreadable(_))), "{text}");
        }
    }
}
