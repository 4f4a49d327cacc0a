//! How pieces look.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::json::is_default;

/// A kind of piece: an index into the board's `kinds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Kind(pub u16);

/// How one kind of piece looks. It prints as it would be read aloud: "red disk", "7".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Piece {
    /// Its outline.
    pub shape: Shape,
    /// Its colour. Some people and terminals see none, so pieces should differ in shape or label too, unless
    /// one is pale (white or yellow) and the other is not.
    pub colour: Colour,
    /// Up to three characters written on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
}

impl Piece {
    /// A piece with no label.
    pub fn new(shape: Shape, colour: Colour) -> Self {
        Self { shape, colour, label: String::new() }
    }

    /// Writes on the piece.
    #[must_use]
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let look = format!("{:?} {:?}", self.colour, self.shape).to_lowercase();
        match (self.shape, self.label.as_str()) {
            (Shape::Text, label) => f.write_str(label),
            (_, "") => f.write_str(&look),
            (_, label) => write!(f, "{look} {label}"),
        }
    }
}

/// A piece's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// ▲
    Triangle,
    /// ■
    Square,
    /// ◆
    Diamond,
    /// A disk with a crown.
    King,
    /// No outline: only the label is drawn.
    Text,
    /// ●, also for a shape that this version does not know.
    #[serde(other)]
    Disk,
}

/// A colour by name, so that each client can choose a shade that suits its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Orange,
    Purple,
    Teal,
    Pink,
    Yellow,
    Black,
    White,
    /// Also stands in for a colour that this version does not know.
    #[serde(other)]
    Grey,
}
