//! Who can fill a seat.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::SetupError;
use crate::json::Fields;
use crate::text::{quote, suggest};

/// Who plays a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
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
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

impl SeatKind {
    /// Every kind that a seat can be given.
    pub const ALL: &[Self] = &[Self::Human, Self::Random, Self::Easy, Self::Medium, Self::Hard];

    /// Whether the room itself makes this seat's moves.
    pub fn is_bot(self) -> bool {
        self != Self::Human
    }

    /// Reads the `seats` field of a save or a request.
    pub(crate) fn read_list(fields: &Fields) -> Result<Option<Vec<Self>>, SetupError> {
        let names: Option<Vec<String>> =
            fields.optional("seats", r#"a list such as ["human","random"]"#).map_err(SetupError::Seats)?;
        names.map(|names| names.iter().map(|name| name.parse()).collect()).transpose()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Unknown => "unknown",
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
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let advice = suggest(text, Self::ALL.iter().map(|kind| kind.name()));
            SetupError::Seats(format!("{} is not a kind of seat; {advice}", quote(text)))
        })
    }
}
