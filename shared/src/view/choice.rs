//! The moves on offer, and what to point at to make each.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::Square;
use crate::json::is_default;

/// One thing that a player points at on the way to a move. In JSON a square is text and a piece is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Pick {
    /// A square of the board.
    Square(Square),
    /// A piece that is not on the board yet.
    Piece(Kind),
}

impl Pick {
    /// The square, if that is what is picked.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(square),
            Self::Piece(_) => None,
        }
    }

    /// The piece, if that is what is picked.
    pub fn piece(self) -> Option<Kind> {
        match self {
            Self::Piece(kind) => Some(kind),
            Self::Square(_) => None,
        }
    }
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// The move, as a client sends it back.
    #[serde(rename = "move")]
    pub text: String,
    /// Left out for the commonest kind of move, which is the name of the one square to pick.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) picks: Option<Vec<Pick>>,
    /// Whether it loses on the spot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loses: bool,
}

/// Moves that are buttons because they all use the same piece. A client may show them once that piece is picked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[doc(hidden)]
pub struct Menu {
    /// The piece that they use.
    pub piece: Kind,
    /// The moves, each of which is also among the choices.
    pub moves: Vec<String>,
}

impl Choice {
    pub(crate) fn new(text: String, picks: Vec<Pick>, loses: bool) -> Self {
        let implied = matches!(picks[..], [Pick::Square(square)] if text.parse() == Ok(square));
        Self { text, picks: (!implied).then_some(picks), loses }
    }

    /// What to point at, in order. A move with no picks, such as a pass, is a button.
    pub fn picks(&self) -> Vec<Pick> {
        self.picks.clone().unwrap_or_else(|| self.text.parse().map(Pick::Square).into_iter().collect())
    }

    /// Whether the move is the name of the one square to pick.
    pub(super) fn is_named_square(&self) -> bool {
        self.picks.is_none()
    }

    /// The squares among the picks, in order.
    pub fn squares(&self) -> Vec<Square> {
        self.picks().into_iter().filter_map(Pick::square).collect()
    }
}
