//! The part of a game's look that stays the same from move to move.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::json::is_default;

/// The grid, the kinds of piece, and what tells the seats apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Board {
    /// The grid's width.
    pub columns: u16,
    /// The grid's height.
    pub rows: u16,
    /// How the empty grid looks.
    pub pattern: Pattern,
    /// Every kind of piece. A [`Kind`] is an index into this list.
    pub kinds: Vec<Piece>,
    /// One for each seat, or none if all the seats play alike.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sides: Vec<Side>,
}

impl Board {
    /// A board whose seats all play alike.
    pub fn new(columns: u16, rows: u16, pattern: Pattern, kinds: impl IntoIterator<Item = Piece>) -> Self {
        Self { columns, rows, pattern, kinds: kinds.into_iter().collect(), sides: Vec::new() }
    }

    /// Says what tells each seat from the others.
    #[must_use]
    pub fn with_sides(self, sides: impl IntoIterator<Item = Side>) -> Self {
        Self { sides: sides.into_iter().collect(), ..self }
    }

    /// How pieces of this kind look.
    pub fn piece(&self, kind: Kind) -> Option<&Piece> {
        self.kinds.get(usize::from(kind.0))
    }
}

/// How an empty grid looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// Dark and light squares, with `a1` dark.
    Chessboard,
    /// Lines between squares of one colour. A pattern that this version does not know is drawn so too.
    #[serde(other)]
    Grid,
}

/// What tells one seat from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Side {
    /// The piece that stands for the seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub token: Option<Kind>,
    /// What the seat plays, in a few words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Option<String>,
}

impl Side {
    /// A seat known by its piece.
    pub fn token(kind: Kind) -> Self {
        Self { token: Some(kind), role: None }
    }

    /// A seat known by what it plays, such as "odd numbers".
    pub fn role(role: &str) -> Self {
        Self { token: None, role: Some(role.into()) }
    }
}

/// A kind of piece: an index into [`Board::kinds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kind(pub u16);

/// How one kind of piece looks. It prints as it would be read aloud: "red disk", "7".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Piece {
    /// Its outline.
    pub shape: Shape,
    /// Its colour. Some people and terminals see none, so pieces should differ in shape or label too.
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// ▲
    Triangle,
    /// ■
    Square,
    /// ◆
    Diamond,
    /// No outline: only the label is drawn.
    Text,
    /// ●, also for a shape that this version does not know.
    #[serde(other)]
    Disk,
}

/// A colour by name, so that each client can choose a shade that suits its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Also stands in for a colour that this version does not know.
    #[serde(other)]
    Grey,
}
