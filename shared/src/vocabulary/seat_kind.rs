//! Who can fill a seat.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::SetupError;
use crate::json::Fields;
use crate::text::{quote, suggest};

/// Who plays a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(type = "string"))]
#[cfg_attr(test, schemars(with = "String", description = "human, random, easy, medium, hard, or an engine's name."))]
#[non_exhaustive]
pub enum SeatKind {
    /// A person, or an outside program that connects as one.
    #[default]
    Human,
    /// The bot that plays any move which does not lose on the spot.
    Random,
    /// The bot that a beginner can beat.
    Easy,
    /// The bot that sees short threats.
    Medium,
    /// The strongest bot, which is perfect where the rest of the game is small enough.
    Hard,
    /// A bot of a newer server. No room or save of this version can have one.
    Unknown,
    /// An outside program that the operator has given this name.
    Engine(EngineName),
}

/// What an engine is called: up to 23 lower-case letters, digits, dashes and underscores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct EngineName {
    bytes: [u8; 23],
    length: u8,
}

impl EngineName {
    fn new(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let is_name = text.starts_with(char::is_alphabetic)
            && text.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        let mut name = Self { bytes: [0; 23], length: text.len() as u8 };
        name.bytes.get_mut(..text.len()).filter(|_| is_name)?.copy_from_slice(text.as_bytes());
        Some(name)
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("a name is ASCII")
    }
}

impl fmt::Debug for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl SeatKind {
    /// Every kind that a seat can be given.
    pub const ALL: &[Self] = &[Self::Human, Self::Random, Self::Easy, Self::Medium, Self::Hard];

    /// Whether the room itself makes this seat's moves.
    pub fn is_bot(self) -> bool {
        self != Self::Human
    }

    /// Whether it is an outside program's.
    pub fn is_engine(self) -> bool {
        matches!(self, Self::Engine(_))
    }

    /// Reads a kind, and takes any other name for an engine's.
    ///
    /// # Errors
    /// If no engine could have that name.
    #[doc(hidden)]
    pub fn or_engine(text: &str) -> Result<Self, SetupError> {
        text.parse()
            .or_else(|error| EngineName::new(text).filter(|it| it.as_str() != "unknown").map(Self::Engine).ok_or(error))
    }

    /// The fault of asking for this kind where there are only the usual ones and these engines.
    pub(crate) fn not_among(self, engines: &[Self]) -> SetupError {
        no_such_kind(self.name(), engines)
    }

    /// Reads the `seats` field of a save or a request.
    pub(crate) fn read_list(fields: &Fields) -> Result<Option<Vec<Self>>, SetupError> {
        let names: Option<Vec<String>> =
            fields.optional("seats", r#"a list such as ["human","random"]"#).map_err(SetupError::Seats)?;
        names.map(|names| names.iter().map(|name| Self::or_engine(name)).collect()).transpose()
    }

    fn name(&self) -> &str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Unknown => "unknown",
            Self::Engine(name) => name.as_str(),
        }
    }
}

impl fmt::Display for SeatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for SeatKind {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let known = Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| no_such_kind(text, &[]))
    }
}

fn no_such_kind(text: &str, engines: &[SeatKind]) -> SetupError {
    let advice = suggest(text, SeatKind::ALL.iter().chain(engines).map(SeatKind::name));
    SetupError::Seats(format!("{} is not a kind of seat; {advice}", quote(text)))
}

impl Serialize for SeatKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for SeatKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::or_engine(&String::deserialize(deserializer)?).unwrap_or(Self::Unknown))
    }
}
