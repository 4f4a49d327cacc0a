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
    /// The move's last square, if that was picked early and more than one route leads there.
    pub end: Option<Square>,
}

/// What pointing at something came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    /// The move, which the room may yet refuse.
    Move(String),
    /// More must be picked.
    Partial,
    /// No legal move has these picks. The room can say why.
    Nothing(Vec<Pick>),
}

impl Picker {
    /// The squares that can be picked next, short of losing on the spot unless every move does.
    pub fn targets(&self, marks: &Marks) -> Vec<Square> {
        let all_lose = self.fitting(marks).all(|choice| choice.loses);
        let mut targets = Vec::new();
        for choice in self.fitting(marks).filter(|choice| all_lose || !choice.loses) {
            let next = choice.squares().get(self.squares.len()).copied();
            targets.extend(next.filter(|square| !targets.contains(square)));
        }
        targets
    }

    /// The moves that have exactly the picked squares. With none picked, they are the moves such as a pass.
    pub fn endings<'a>(&self, marks: &'a Marks) -> Vec<&'a Choice> {
        self.fitting(marks).filter(|choice| choice.squares() == self.squares).collect()
    }

    /// Picks a square. One that does not go on from the others starts afresh. Any square of a hinted move will do.
    pub fn pick_square(&mut self, marks: &Marks, square: Square, hint: Option<&str>) -> Picked {
        // Where every move is just a square, the game can say best what is wrong with one.
        if marks.choices.iter().all(Choice::is_named_square) {
            return Picked::Move(square.to_string());
        }
        let onward = Self { squares: [&self.squares[..], &[square]].concat(), ..self.clone() };
        let readings = [
            Some(onward.clone()),
            self.along_hint(marks, square, hint),
            Some(Self { end: Some(square), ..self.clone() }).filter(|_| !self.squares.is_empty()),
            Some(Self { squares: vec![square], end: None, ..self.clone() }),
        ];
        if let Some(reading) = readings.into_iter().flatten().find(|reading| reading.fitting(marks).next().is_some()) {
            *self = reading;
            return self.progress(marks);
        }
        self.squares.clear();
        self.end = None;
        Picked::Nothing(onward.picks())
    }

    /// All that has been picked.
    pub fn picks(&self) -> Vec<Pick> {
        self.squares.iter().copied().map(Pick::Square).chain(self.piece.map(Pick::Piece)).collect()
    }

    /// Picks a piece, or puts it down again.
    pub fn pick_piece(&mut self, marks: &Marks, kind: Kind) -> Picked {
        self.piece = if self.piece == Some(kind) { None } else { Some(kind) };
        self.progress(marks)
    }

    /// The hinted move's route as far as a square of it.
    fn along_hint(&self, marks: &Marks, square: Square, hint: Option<&str>) -> Option<Self> {
        let mut squares = self.fitting(marks).find(|choice| Some(choice.text.as_str()) == hint)?.squares();
        squares.truncate(squares.iter().rposition(|&on_route| on_route == square)? + 1);
        Some(Self { squares, ..self.clone() })
    }

    fn progress(&self, marks: &Marks) -> Picked {
        match only(self.fitting(marks)) {
            Some(choice) if self.end.is_some() || choice.squares() == self.squares => Picked::Move(choice.text.clone()),
            _ => Picked::Partial,
        }
    }

    fn fitting<'a>(&self, marks: &'a Marks) -> impl Iterator<Item = &'a Choice> {
        let has_piece = |choice: &&Choice| self.piece.is_none_or(|kind| choice.picks().contains(&Pick::Piece(kind)));
        let has_route = |choice: &&Choice| match choice.squares().strip_prefix(&self.squares[..]) {
            Some(rest) => self.end.is_none_or(|end| rest.last() == Some(&end)),
            None => false,
        };
        marks.choices.iter().filter(has_piece).filter(has_route)
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
