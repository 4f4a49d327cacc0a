//! Ways to make some squares stand out.

use serde::{Deserialize, Serialize};

use crate::Square;

/// A style, and the squares that get it. Any style goes with any place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Accent {
    /// How they stand out.
    pub style: Style,
    /// Which they are.
    pub place: Place,
}

/// How the squares of an accent stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// Their pieces are drawn in outline.
    Hollow,
    /// The area that they enclose, joined in order, is shaded.
    Filled,
    /// Their pieces are out of play, though still on the board.
    Faded,
    /// Their pieces are in danger, as a king is in check.
    Alert,
    /// A style that this version does not know, and so does not draw.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

/// The squares of an accent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    /// These.
    Squares(Vec<Square>),
    /// Those of the trail from this index to its end, which are not sent again.
    TrailFrom(usize),
}
