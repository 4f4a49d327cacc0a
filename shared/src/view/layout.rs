//! How a board's cells are laid out, if not as a plain grid.

use serde::{Deserialize, Serialize};

use crate::Square;

/// What kind of board it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    /// Two rows of cells that face each other, in which pieces are stacked from the edge towards the middle.
    Points,
    /// No cells: a card table, with the seats round it and zones on it.
    Cloth,
    /// A small grid of squares, whose pieces are picked up and carried.
    Tiles,
    /// Lines, on whose crossings the pieces stand.
    Crossings,
    /// Hexagons in a rhombus: each row begins half a hexagon to the right of the one above it.
    Hexagons,
    /// Cells at chosen columns and rows, perhaps with lines between them. Among hexagons, a column is half of one wide.
    Free,
    /// Rows and columns of squares. A layout that this version does not know is drawn so too.
    #[default]
    #[serde(other)]
    Grid,
}

/// One cell of a board that is no plain grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cell {
    /// Its id, which also gives its column and row.
    pub square: Square,
    /// How it looks when it is empty.
    pub ground: Ground,
    /// What each seat calls it, or one name for all.
    pub names: Vec<String>,
}

impl Cell {
    /// A cell with a name for each seat.
    pub fn new(square: Square, ground: Ground, names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { square, ground, names: names.into_iter().map(|name| name.to_string()).collect() }
    }
}

/// How an empty [`Cell`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ground {
    /// A ridge of the frame.
    Bar,
    /// A well for pieces that have left play, which lie in it on edge.
    Tray,
    /// A small round mark.
    Spot,
    /// A square that fills its column and row.
    Tile,
    /// A hexagon, whose neighbours in its row are two columns away.
    Hexagon,
    /// A round hollow for a heap of pieces.
    Pit,
    /// A hollow that also takes up the rows above and below.
    Store,
    /// A line between the dots on either side of it, which is drawn once a piece is on it.
    Edge,
    /// A field that reaches to the next columns and rows, and takes the colour of its piece.
    Area,
    /// A dot that is only drawn.
    Dot,
    /// Only its name is drawn.
    Label,
    /// A long triangle, also for a ground that this version does not know.
    #[serde(other)]
    Point,
}

impl Ground {
    /// Whether it is a place for pieces, and not only drawn.
    #[doc(hidden)]
    pub fn holds_pieces(self) -> bool {
        !matches!(self, Self::Dot | Self::Label)
    }
}
