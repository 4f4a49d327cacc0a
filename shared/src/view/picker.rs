//! Putting a move together by pointing. The web client does the same, and the fixtures hold it to this.

use super::{Choice, Kind, Marks, Pick};
use crate::Square;

/// What has been pointed at so far: a move's squares, in order, and its piece, at any point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picker {
    /// The squares.
    pub squares: Vec<Square>,
    /// The piece.
    pub piece: Option<Kind>,
}

/// What pointing at something came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    /// The move, which the room may yet refuse.
    Move(String),
    /// More must be picked.
    Partial,
    /// No legal move goes that way.
    Nothing,
}

impl Picker {
    /// The squares that can be picked next, short of losing on the spot.
    pub fn targets(&self, marks: &Marks) -> Vec<Square> {
        let mut targets = Vec::new();
        for choice in self.fitting(marks).filter(|choice| !choice.loses) {
            let next = choice.squares().get(self.squares.len()).copied();
            targets.extend(next.filter(|square| !targets.contains(square)));
        }
        targets
    }

    /// The moves that have exactly the picked squares. With none picked, they are the moves such as a pass.
    pub fn endings<'a>(&self, marks: &'a Marks) -> Vec<&'a Choice> {
        self.fitting(marks).filter(|choice| choice.squares() == self.squares).collect()
    }

    /// Picks a square. One that does not go on from the others starts afresh.
    pub fn pick_square(&mut self, marks: &Marks, square: Square) -> Picked {
        // Where every move is just a square, the game can say best what is wrong with one.
        if marks.choices.iter().all(Choice::is_named_square) {
            return Picked::Move(square.to_string());
        }
        if let Some(choice) = self.only_move_ending_at(marks, square) {
            return Picked::Move(choice.text.clone());
        }
        self.squares.push(square);
        if self.fitting(marks).next().is_none() {
            self.squares = vec![square];
        }
        if self.fitting(marks).next().is_none() {
            self.squares.clear();
            return Picked::Nothing;
        }
        self.progress(marks)
    }

    /// Picks a piece, or puts it down again.
    pub fn pick_piece(&mut self, marks: &Marks, kind: Kind) -> Picked {
        self.piece = if self.piece == Some(kind) { None } else { Some(kind) };
        self.progress(marks)
    }

    /// The end of a long move will do for the rest of it, if only one has that end and none goes there next.
    fn only_move_ending_at<'a>(&self, marks: &'a Marks, square: Square) -> Option<&'a Choice> {
        let goes_there_next = |choice: &Choice| choice.squares().get(self.squares.len()) == Some(&square);
        if self.squares.is_empty() || self.fitting(marks).any(goes_there_next) {
            return None;
        }
        let ends_there = |choice: &&Choice| choice.squares()[self.squares.len()..].last() == Some(&square);
        only(self.fitting(marks).filter(ends_there))
    }

    fn progress(&self, marks: &Marks) -> Picked {
        match only(self.fitting(marks)) {
            Some(choice) if choice.squares() == self.squares => Picked::Move(choice.text.clone()),
            _ => Picked::Partial,
        }
    }

    fn fitting<'a>(&self, marks: &'a Marks) -> impl Iterator<Item = &'a Choice> {
        let has_piece = |choice: &&Choice| self.piece.is_none_or(|kind| choice.picks().contains(&Pick::Piece(kind)));
        marks.choices.iter().filter(has_piece).filter(|choice| choice.squares().starts_with(&self.squares))
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
