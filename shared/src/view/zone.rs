//! Pieces that lie beside the board or on the cloth: hands, tricks and dice.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::Seat;
use crate::json::is_default;

/// A group of pieces that are on no square. Clients place it by its role and its seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Zone {
    /// What it is for.
    pub role: Role,
    /// What players call it: "Last trick".
    pub name: String,
    /// Whose it is, if anyone's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat: Option<Seat>,
    /// What it holds, in order.
    pub pieces: Vec<Kind>,
    /// Who played each piece, if that matters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub played_by: Vec<Seat>,
    /// The pieces that stand out, by their index.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: Vec<usize>,
    /// The pieces that are done with, by their index.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: Vec<usize>,
}

/// What a [`Zone`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// What a seat holds. It lies in front of that seat.
    Hand,
    /// What has been played to the middle. Each piece lies towards whoever played it.
    Trick,
    /// Dice, on the side of whoever rolled them.
    Dice,
    /// A token at the edge of the board, on its owner's side or else halfway.
    Marker,
    /// Pieces side by side, under the zone's name.
    Row,
    /// Pieces on top of each other, of which only the last and their number are shown.
    Pile,
    /// What is shown only on request, as is a role that this version does not know.
    #[serde(other)]
    Aside,
}

impl Zone {
    /// A zone that is nobody's.
    pub fn new(role: Role, name: &str, pieces: impl IntoIterator<Item = Kind>) -> Self {
        Self {
            role,
            name: name.into(),
            seat: None,
            pieces: pieces.into_iter().collect(),
            played_by: Vec::new(),
            lit: Vec::new(),
            spent: Vec::new(),
        }
    }

    /// Says whose it is.
    #[must_use]
    pub fn of(self, seat: impl Into<Option<Seat>>) -> Self {
        Self { seat: seat.into(), ..self }
    }

    /// Says who played each piece.
    #[must_use]
    pub fn played_by(self, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self { played_by: seats.into_iter().collect(), ..self }
    }

    /// Makes the pieces at these indices stand out.
    #[must_use]
    pub fn lit(self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self { lit: indices.into_iter().collect(), ..self }
    }

    /// Dims the pieces at these indices.
    #[must_use]
    pub fn spent(self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self { spent: indices.into_iter().collect(), ..self }
    }
}
