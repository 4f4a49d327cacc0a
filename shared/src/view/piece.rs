//! How pieces look.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::json::is_default;

/// A kind of piece: an index into the board's `kinds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// The suit of a playing card, whose label is then its rank.
    #[serde(default, skip_serializing_if = "is_default")]
    pub suit: Option<Suit>,
    /// What players call it, if its look does not say: "Guard". A card shows this as well as its label.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
}

impl Piece {
    /// A piece with no label.
    pub fn new(shape: Shape, colour: Colour) -> Self {
        Self { shape, colour, label: String::new(), suit: None, name: String::new() }
    }

    /// A playing card, whose rank is `2` to `10`, `J`, `Q`, `K` or `A`.
    pub fn card(rank: &str, suit: Suit) -> Self {
        let colour = if matches!(suit, Suit::Hearts | Suit::Diamonds) { Colour::Red } else { Colour::Black };
        Self { suit: Some(suit), ..Self::new(Shape::Card, colour).labelled(rank) }
    }

    /// A die that shows so many pips.
    pub fn die(pips: u8) -> Self {
        Self::new(Shape::Die, Colour::White).labelled(pips)
    }

    /// Which chess piece it is, from 0 for a king to 5 for a pawn.
    #[doc(hidden)]
    pub fn figure(&self) -> Option<usize> {
        ["K", "Q", "R", "B", "N", "P"].iter().position(|letter| self.shape == Shape::Figure && *letter == self.label)
    }

    /// Whether it is a card or a die whose face cannot be seen.
    #[doc(hidden)]
    pub fn is_face_down(&self) -> bool {
        matches!(self.shape, Shape::Card | Shape::Die) && self.label.is_empty()
    }

    /// How a playing card is written in a move: `QS`, `TH`.
    #[doc(hidden)]
    pub fn code(&self) -> Option<String> {
        let rank = if self.label == "10" { "T" } else { &self.label };
        self.suit.map(|suit| format!("{rank}{}", suit.letter()))
    }

    /// Writes on the piece.
    #[must_use]
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            return f.write_str(&self.name);
        }
        let look = format!("{:?} {:?}", self.colour, self.shape).to_lowercase();
        if let Some(suit) = self.suit {
            let names = [("J", "jack"), ("Q", "queen"), ("K", "king"), ("A", "ace")];
            let name = names.into_iter().find(|(letter, _)| *letter == self.label);
            return write!(f, "{} of {suit}", name.map_or(self.label.as_str(), |(_, name)| name));
        }
        match (self.shape, self.label.as_str()) {
            (Shape::Figure, _) if let Some(figure) = self.figure() => {
                let name = ["king", "queen", "rook", "bishop", "knight", "pawn"][figure];
                f.write_str(&look.replace("figure", name))
            }
            (Shape::Card, "") => f.write_str("hidden card"),
            (Shape::Die, "") => f.write_str("hidden die"),
            (Shape::Text | Shape::Card | Shape::Die | Shape::Cube, label) => f.write_str(label),
            (_, "") => f.write_str(&look),
            (_, label) => write!(f, "{look} {label}"),
        }
    }
}

/// The suit of a playing card. It prints as it is said: "spades".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Its initial, as a capital.
    #[doc(hidden)]
    pub fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// Its sign: ♠.
    #[doc(hidden)]
    pub fn sign(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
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
    /// A chess piece, whose label is its letter: `K`, `Q`, `R`, `B`, `N` or `P`.
    Figure,
    /// A card. With no label it lies face down.
    Card,
    /// A die, whose label is its number of pips. With no label it is hidden.
    Die,
    /// A cube with its label on top.
    Cube,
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
