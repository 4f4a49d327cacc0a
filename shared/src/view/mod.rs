//! How a position looks and what may be done in it, as plain data that any client can draw.
//!
//! A [`Board`] is sent once. A [`View`] is one position on it, of which only the changes are sent after the first.
//! Games draw on a [`Canvas`].

mod accent;
mod board;
mod canvas;
mod choice;
pub(crate) mod compact;
mod draft;
mod layout;
mod picker;
mod piece;
mod zone;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::accent::Accent;
pub use self::accent::{Place, Style};
pub use self::board::{Board, Pattern, Side};
pub use self::canvas::Canvas;
#[doc(hidden)]
pub use self::choice::Menu;
pub use self::choice::{Choice, Pick};
#[doc(hidden)]
pub use self::draft::Draft;
pub use self::layout::{Cell, Ground, Layout};
#[doc(hidden)]
pub use self::picker::{Picked, Picker};
pub use self::piece::{Colour, Kind, Piece, Shape, Suit};
pub use self::zone::{Role, Zone};
use crate::json::is_default;
use crate::{Seat, Square};

/// One position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// What stands on each occupied square.
    #[serde(with = "compact::runs")]
    #[cfg_attr(test, ts(as = "Vec<(Square, Vec<Kind>)>"), schemars(with = "Vec<(Square, Vec<Kind>)>"))]
    pub pieces: BTreeMap<Square, Kind>,
    /// The squares that a line joins, in order. Its first square is marked as the start.
    #[serde(with = "compact::steps", default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "String"), schemars(with = "String"))]
    pub trail: Vec<Square>,
    /// The rest, which is small.
    #[serde(flatten)]
    pub marks: Marks,
}

/// The small parts of a view, which every [`Change`] carries whole. Empty ones are left out of JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Marks {
    /// The squares of the last move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last: Vec<Square>,
    /// The squares that stand out, but for those in the two short forms.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub accents: Vec<Accent>,
    /// The short form of a hollow accent on these squares.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hollow: Vec<Square>,
    /// The lines that won the game, each from end to end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winning: Vec<Vec<Square>>,
    /// The short form of a filled accent on the trail from this index.
    #[serde(default, skip_serializing_if = "is_default")]
    pub polygon: Option<usize>,
    /// The pieces that each seat has yet to play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hands: Vec<Vec<Kind>>,
    /// Each seat's score, in a game that keeps one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scores: Vec<i32>,
    /// The legal moves, unless `anywhere` is set or there are `steps`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub choices: Vec<Choice>,
    /// Whether the legal moves are the names of all the squares.
    #[serde(default, skip_serializing_if = "is_default")]
    pub anywhere: bool,
    /// A sentence for the player who is to move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    /// The squares that hold more than one piece, with how many.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub stacks: Vec<(Square, u16)>,
    /// The pieces that are on no square.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zones: Vec<Zone>,
    /// A few words on how each seat stands: "167 pips".
    #[serde(default, skip_serializing_if = "is_default")]
    pub facts: Vec<String>,
    /// What each seat scored in each round so far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sheet: Vec<Vec<i32>>,
    /// A few words on how the game stands: "Crawford game".
    #[serde(default, skip_serializing_if = "is_default")]
    pub caption: String,
    /// What has just happened that the last move does not say: "Player 2 rolled 6 and 3."
    #[serde(default, skip_serializing_if = "is_default")]
    pub news: String,
    /// If the move is built a step at a time, the picks of each step that may come next.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub steps: Vec<Vec<Pick>>,
    /// One of the legal moves, if they are built in steps.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub example: String,
    /// Whether `example` needs no step at all, and can be confirmed as it is.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub ready: bool,
    /// Whether, besides `choices`, the name of each empty square is a legal move, unless it is `barred`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub on_empty: bool,
    /// The empty squares that `on_empty` leaves out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub barred: Vec<Square>,
    /// The squares that count for each seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub territory: Vec<Vec<Square>>,
    /// Each seat's score in hundredths, if any is not whole. `scores` then has them rounded down.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub hundredths: Vec<i32>,
    /// The seat whose secrets are on show, if it is only one.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub viewer: Option<Seat>,
    /// The picks of the move that this seat has sealed.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub sealed: Vec<Pick>,
    /// The buttons among the choices that belong to a piece.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub menus: Vec<Menu>,
}

/// The difference between two views. Its size follows what changed, not the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
#[doc(hidden)]
pub struct Change {
    /// The squares that changed, with their new piece or none.
    #[serde(with = "compact::runs", default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "Vec<(Square, Vec<Option<Kind>>)>"), schemars(with = "Vec<(Square, Vec<Option<Kind>>)>"))]
    pub pieces: BTreeMap<Square, Option<Kind>>,
    /// How the trail changed, if it did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trail: Option<TrailChange>,
    /// The new marks, in place of all the old ones.
    #[serde(flatten)]
    pub marks: Marks,
}

/// A trail cut short, extended, or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
#[doc(hidden)]
pub struct TrailChange {
    /// How many of its first squares stay.
    pub keep: usize,
    /// The squares that follow them.
    #[serde(with = "compact::steps")]
    #[cfg_attr(test, ts(as = "String"), schemars(with = "String"))]
    pub add: Vec<Square>,
}

impl Marks {
    /// Takes away what there is to play, for a view that is only a picture.
    pub(crate) fn clear_offers(&mut self) {
        self.choices.clear();
        self.steps.clear();
        self.menus.clear();
        self.barred.clear();
    }

    /// Each seat's score, with any fraction.
    pub fn exact_scores(&self) -> Vec<f64> {
        match self.hundredths.is_empty() {
            true => self.scores.iter().copied().map(f64::from).collect(),
            false => self.hundredths.iter().map(|&hundredths| f64::from(hundredths) / 100.0).collect(),
        }
    }

    /// The squares that accents of this style name one by one.
    pub fn squares_with(&self, style: Style) -> impl Iterator<Item = Square> {
        let short_form = if style == Style::Hollow { self.hollow.as_slice() } else { &[] };
        let long_forms = self.places(style).flat_map(|place| match place {
            Place::Squares(squares) => squares.as_slice(),
            Place::TrailFrom(_) => &[],
        });
        short_form.iter().chain(long_forms).copied()
    }

    /// The index from which the trail has an accent of this style, if it has one.
    #[doc(hidden)]
    pub fn trail_with(&self, style: Style) -> Option<usize> {
        let short_form = self.polygon.filter(|_| style == Style::Filled);
        let long_forms = self.places(style).filter_map(|place| match place {
            Place::TrailFrom(index) => Some(*index),
            Place::Squares(_) => None,
        });
        long_forms.chain(short_form).min()
    }

    fn places(&self, style: Style) -> impl Iterator<Item = &Place> {
        self.accents.iter().filter(move |accent| accent.style == style).map(|accent| &accent.place)
    }
}

impl View {
    /// How many pieces are on a square.
    pub fn count(&self, square: Square) -> u16 {
        let stack = self.marks.stacks.iter().find(|(at, _)| *at == square);
        stack.map_or(self.pieces.contains_key(&square).into(), |&(_, count)| count)
    }

    /// Becomes the view that `change` leads to.
    #[doc(hidden)]
    pub fn apply(&mut self, change: &Change) {
        for (&square, &kind) in &change.pieces {
            match kind {
                Some(kind) => self.pieces.insert(square, kind),
                None => self.pieces.remove(&square),
            };
        }
        if let Some(TrailChange { keep, add }) = &change.trail {
            self.trail.truncate(*keep);
            self.trail.extend(add);
        }
        self.marks.clone_from(&change.marks);
    }
}
