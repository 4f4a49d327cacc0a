//! The codes that name rooms.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::text::quote;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A room's name: 8 random characters. It is read in any case, with or without a dash, O as 0 and I or L as 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; 8]);

impl RoomCode {
    /// Draws a code. Knowing it is what admits people, so `rng` must be unpredictable.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(random_symbols(rng))
    }

    /// The canonical spelling.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for RoomCode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let code = read_symbols(text).map(Self);
        code.ok_or_else(|| format!("{} is not a room code, which has 8 letters and digits, like 7GQ2M9XD", quote(text)))
    }
}

pub(super) fn random_symbols<const N: usize>(rng: &mut impl Rng) -> [u8; N] {
    std::array::from_fn(|_| ALPHABET[rng.random_range(0..ALPHABET.len())])
}

pub(super) fn read_symbols<const N: usize>(text: &str) -> Option<[u8; N]> {
    let symbol = |byte: u8| match byte.to_ascii_uppercase() {
        b'O' => Some(b'0'),
        b'I' | b'L' => Some(b'1'),
        other => ALPHABET.contains(&other).then_some(other),
    };
    let typed = text.bytes().filter(|&byte| byte != b'-' && !byte.is_ascii_whitespace());
    typed.map(symbol).collect::<Option<Vec<u8>>>()?.try_into().ok()
}

impl TryFrom<String> for RoomCode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.as_str().into()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["0A1B1C2D", "oaib-lc2d", " OAIB LC2D "] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().as_str(), "0A1B1C2D");
        }
        for typed in ["", "0A1B1C2", "0A1B1C2D3", "0A1B1C2U", "0A1B1Cé"] {
            assert!(typed.parse::<RoomCode>().is_err(), "{typed}");
        }
    }
}
