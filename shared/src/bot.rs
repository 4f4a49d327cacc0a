//! Who can fill a seat, and how the bots choose their moves.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::json::Fields;
use crate::text::{quote, suggest};
use crate::{Game, SetupError};

/// Who plays a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeatKind {
    /// A person, or an outside program that connects as one.
    #[default]
    Human,
    /// The bot that plays any move which does not lose on the spot.
    Random,
    /// A bot of a newer server. No room or save of this version can have one.
    #[serde(other)]
    Unknown,
}

impl SeatKind {
    /// Every kind that a seat can be given.
    pub const ALL: &[Self] = &[Self::Human, Self::Random];

    /// Whether the room itself makes this seat's moves.
    pub fn is_bot(self) -> bool {
        self != Self::Human
    }

    /// Reads the `seats` field of a save or a request.
    pub(crate) fn read_list(fields: &mut Fields) -> Result<Option<Vec<Self>>, SetupError> {
        let names: Option<Vec<String>> =
            fields.optional("seats", r#"a list such as ["human","random"]"#).map_err(SetupError::Seats)?;
        names.map(|names| names.iter().map(|name| name.parse()).collect()).transpose()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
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

/// Chooses uniformly among the `moves` that do not lose on the spot, or among all of them if every one does.
pub(crate) fn random_move<G: Game>(game: &G, mut moves: Vec<G::Move>, rng: &mut dyn Rng) -> Option<G::Move> {
    // In a uniformly random order, both the first safe move and the last move of all are uniform.
    while !moves.is_empty() {
        let drawn = moves.swap_remove(rng.random_range(0..moves.len()));
        if moves.is_empty() || !game.loses(&drawn) {
            return Some(drawn);
        }
    }
    None
}
