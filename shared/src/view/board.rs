//! The part of a game's look that stays the same from move to move.

use serde::{Deserialize, Serialize};

use super::{Cell, Kind, Layout, Piece};
use crate::json::is_default;
use crate::{Seat, Square};

/// The grid, the kinds of piece, and what tells the seats apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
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
    /// Whether row 1 is drawn at the top.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_top: bool,
    /// The squares that players know by number, from 1. Those numbers are shown in place of coordinates.
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbered: Vec<Square>,
    /// Whether pieces drop down their columns. Players then know columns by number, and pointing anywhere in one picks
    /// the square of it that is on offer.
    #[serde(default, skip_serializing_if = "is_default")]
    gravity: bool,
    /// What kind of board it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub layout: Layout,
    /// The cells of a board that is no plain grid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cells: Vec<Cell>,
    /// The pairs of cells that a line joins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub links: Vec<(Square, Square)>,
    /// A letter for each column, if they are not the usual ones.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub letters: String,
    /// The squares that are marked with a dot, to find one's way by.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub dots: Vec<Square>,
    /// The pieces whose colours line the edges: one along the first and last rows, and one along the columns.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub edges: Vec<Kind>,
    /// If one number stands for a move by each of two seats, how many moves count as having come before the first.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub pairs_after: Option<u32>,
}

impl Board {
    /// A board whose seats all play alike.
    pub fn new(columns: u16, rows: u16, pattern: Pattern, kinds: impl IntoIterator<Item = Piece>) -> Self {
        Self {
            columns,
            rows,
            pattern,
            kinds: kinds.into_iter().collect(),
            sides: Vec::new(),
            from_top: false,
            numbered: Vec::new(),
            gravity: pattern.implies_gravity(),
            layout: Layout::Grid,
            cells: Vec::new(),
            links: Vec::new(),
            letters: String::new(),
            dots: Vec::new(),
            edges: Vec::new(),
            pairs_after: None,
        }
    }

    /// A board of [points](Layout::Points), whose cells are in rows 0 and 1.
    pub fn of_points(cells: impl IntoIterator<Item = Cell>, kinds: impl IntoIterator<Item = Piece>) -> Self {
        let cells = Vec::from_iter(cells);
        let columns = cells.iter().map(|cell| cell.square.column + 1).max().unwrap_or(1);
        Self { layout: Layout::Points, cells, ..Self::new(columns, 2, Pattern::Felt, kinds) }
    }

    /// A board of [free places](Layout::Free), whose rows count from the top.
    pub fn of_places(cells: impl IntoIterator<Item = Cell>, kinds: impl IntoIterator<Item = Piece>) -> Self {
        let cells = Vec::from_iter(cells);
        let columns = cells.iter().map(|cell| cell.square.column + 1).max().unwrap_or(1);
        let rows = cells.iter().map(|cell| cell.square.row + 1).max().unwrap_or(1);
        Self { layout: Layout::Free, cells, from_top: true, ..Self::new(columns, rows, Pattern::Grid, kinds) }
    }

    /// Joins pairs of cells with lines.
    #[must_use]
    pub fn with_links(self, links: impl IntoIterator<Item = (Square, Square)>) -> Self {
        Self { links: links.into_iter().collect(), ..self }
    }

    /// The cell at a square, on a board that is no plain grid.
    #[doc(hidden)]
    pub fn cell(&self, square: Square) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.square == square)
    }

    /// A [card table](Layout::Cloth).
    pub fn of_cloth(kinds: impl IntoIterator<Item = Piece>) -> Self {
        Self { layout: Layout::Cloth, ..Self::new(1, 1, Pattern::Felt, kinds) }
    }

    /// Lays the same columns and rows out another way.
    #[must_use]
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Gives each column a letter.
    #[must_use]
    pub fn with_letters(self, letters: &str) -> Self {
        Self { letters: letters.into(), ..self }
    }

    /// Marks these squares with a dot.
    #[must_use]
    pub fn with_dots(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { dots: squares.into_iter().collect(), ..self }
    }

    /// Lines the first and last rows in one piece's colour, and the first and last columns in another's.
    #[must_use]
    pub fn with_edges(self, rows: Kind, columns: Kind) -> Self {
        Self { edges: vec![rows, columns], ..self }
    }

    /// Numbers the moves as in chess, as if so many had been made before the first.
    #[must_use]
    pub fn with_moves_in_pairs(self, before: u32) -> Self {
        Self { pairs_after: Some(before), ..self }
    }

    /// What stands before the move at this index in a list: "3.", or "2..." for the second of a pair.
    #[doc(hidden)]
    pub fn move_number(&self, index: usize) -> String {
        match self.pairs_after.map(|before| index + before as usize) {
            Some(count) => format!("{}{}", count / 2 + 1, if count % 2 == 0 { "." } else { "..." }),
            None => format!("{}.", index + 1),
        }
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Square::new(column, row)))
    }

    /// What players call a column.
    #[doc(hidden)]
    pub fn column_name(&self, column: u16) -> String {
        self.letters.chars().nth(column.into()).map_or_else(|| Square::new(column, 0).column_name(), String::from)
    }

    /// Makes pieces drop down their columns, which players then point at and know by number.
    #[must_use]
    pub fn with_gravity(self) -> Self {
        Self { gravity: true, ..self }
    }

    /// Whether pieces drop down their columns.
    pub fn has_gravity(&self) -> bool {
        self.gravity || self.pattern.implies_gravity()
    }

    /// Puts row 1 at the top.
    #[must_use]
    pub fn with_rows_from_top(self) -> Self {
        Self { from_top: true, ..self }
    }

    /// Numbers these squares from 1.
    #[must_use]
    pub fn with_numbers(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { numbered: squares.into_iter().collect(), ..self }
    }

    /// Says what tells each seat from the others.
    #[must_use]
    pub fn with_sides(self, sides: impl IntoIterator<Item = Side>) -> Self {
        Self { sides: sides.into_iter().collect(), ..self }
    }

    /// The square's number, if it has one.
    pub fn number(&self, square: Square) -> Option<usize> {
        self.numbered.iter().position(|&numbered| numbered == square).map(|index| index + 1)
    }

    /// What players call a square.
    pub fn name(&self, square: Square) -> String {
        if let Some([name]) = self.cell(square).map(|cell| cell.names.as_slice()) {
            return name.clone();
        }
        match self.number(square) {
            Some(number) => number.to_string(),
            None if self.has_gravity() => format!("column {} row {}", square.column + 1, square.row + 1),
            None => format!("{}{}", self.column_name(square.column), u32::from(square.row) + 1),
        }
    }

    /// What one seat's player calls a square.
    #[doc(hidden)]
    pub fn name_for(&self, square: Square, seat: Seat) -> String {
        self.cell(square).and_then(|cell| cell.names.get(seat.index()).cloned()).unwrap_or_else(|| self.name(square))
    }

    /// How pieces of this kind look.
    pub fn piece(&self, kind: Kind) -> Option<&Piece> {
        self.kinds.get(usize::from(kind.0))
    }
}

/// How an empty grid looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// Dark and light squares, with `a1` dark.
    Chessboard,
    /// Lines on green cloth.
    Felt,
    /// An upright frame with a round hole for each square.
    Rack,
    /// Lines between squares of one colour. A pattern that this version does not know is drawn so too.
    #[serde(other)]
    Grid,
}

impl Pattern {
    /// Games and servers of version 0.1 have no other way to ask for gravity.
    fn implies_gravity(self) -> bool {
        self == Self::Rack
    }
}

/// What tells one seat from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Side {
    /// The piece that stands for the seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub token: Option<Kind>,
    /// What the seat plays, in a few words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Option<String>,
    /// Whether the seat plays from the far edge, so that its holder sees the board turned round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opposite: bool,
}

impl Side {
    /// A seat known by its piece.
    pub fn token(kind: Kind) -> Self {
        Self { token: Some(kind), role: None, opposite: false }
    }

    /// A seat known by what it plays, such as "odd numbers".
    pub fn role(role: &str) -> Self {
        Self { token: None, role: Some(role.into()), opposite: false }
    }

    /// Adds what it plays.
    #[must_use]
    pub fn with_role(self, role: &str) -> Self {
        Self { role: Some(role.into()), ..self }
    }

    /// Seats it at the far edge.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self { opposite: true, ..self }
    }
}
