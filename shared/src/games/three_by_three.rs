//! The board and notation that the tic-tac-toe games share.

use std::fmt;

use crate::text::quote;
use crate::{MoveError, Square};

/// One of the nine squares, numbered row by row from `a1`.
#[derive(Clone, Copy)]
pub(super) struct Cell(pub(super) usize);

/// The rows, columns and diagonals.
pub(super) const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Cell {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub(super) fn square(self) -> Square {
        Square::new(self.0 as u16 % 3, self.0 as u16 / 3)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square().fmt(f)
    }
}

/// Splits `b2=5`, `b2:5`, `b2 5` or `5 b2` into the cell and the piece. `piece` is what errors call the latter.
pub(super) fn read_placement<'a>(text: &'a str, piece: &str) -> Result<(Cell, &'a str), MoveError> {
    const GAPS: [char; 3] = ['=', ':', ' '];
    let piece_last = text.rsplit_once(GAPS);
    let piece_first = text.split_once(GAPS).map(|(piece, square)| (square, piece));
    for (square, piece) in piece_last.into_iter().chain(piece_first).filter(|(_, piece)| !piece.is_empty()) {
        match Square::read(square.trim_matches(GAPS), 3, 3) {
            Err(MoveError::Unreadable(_)) => {}
            read => return read.map(|square| (Cell(usize::from(square.row * 3 + square.column)), piece)),
        }
    }
    Err(MoveError::Unreadable(format!("{} is not a move: give a square and {piece}", quote(text))))
}
