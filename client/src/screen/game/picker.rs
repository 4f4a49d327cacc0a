//! Putting a move together by pointing: first its squares, and then its piece if there is a choice.

use boardroom_shared::Square;
use boardroom_shared::view::{Choice, Marks};

/// The squares that have been pointed at so far.
#[derive(Default)]
pub struct Picker {
    pub squares: Vec<Square>,
    /// Which of the [`Self::endings`] has the focus.
    pub ending: usize,
}

/// What pointing at a square came to.
#[derive(Debug, PartialEq)]
pub enum Picked {
    /// The move, which the room may yet refuse.
    Move(String),
    /// More must be picked.
    Partial,
    /// No legal move goes that way.
    Nothing,
}

impl Picker {
    /// The moves that have exactly these squares. With none picked, they are the moves such as a pass.
    pub fn endings<'a>(&self, marks: &'a Marks) -> Vec<&'a Choice> {
        marks.choices.iter().filter(|choice| choice.squares() == self.squares).collect()
    }

    pub fn pick(&mut self, marks: &Marks, square: Square) -> Picked {
        // Where every move is just a square, the game can say best what is wrong with one.
        if marks.anywhere || marks.choices.iter().all(|choice| choice.text.parse::<Square>().is_ok()) {
            return Picked::Move(square.to_string());
        }
        // The end of a long jump will do, if only one jump has it.
        let ends_there = |choice: &&Choice| {
            let rest = choice.squares().strip_prefix(&self.squares[..]).map(<[_]>::to_vec).unwrap_or_default();
            !self.squares.is_empty() && rest.last() == Some(&square)
        };
        let is_next = |choice: &Choice| choice.squares().starts_with(&[&self.squares[..], &[square]].concat());
        if let [only] = marks.choices.iter().filter(ends_there).collect::<Vec<_>>()[..]
            && !marks.choices.iter().any(is_next)
        {
            return Picked::Move(only.text.clone());
        }
        // A square that does not go on from the others starts afresh.
        let attempts = [[&self.squares[..], &[square]].concat(), vec![square]];
        *self = Self::default();
        for squares in attempts {
            let fitting: Vec<_> =
                marks.choices.iter().filter(|choice| choice.squares().starts_with(&squares)).collect();
            match fitting[..] {
                [] => {}
                [only] if only.squares() == squares => return Picked::Move(only.text.clone()),
                _ => {
                    self.squares = squares;
                    return Picked::Partial;
                }
            }
        }
        Picked::Nothing
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_jump_is_picked_square_by_square_and_a_pass_needs_no_square() {
        let choices = json!([{"move": "9x18x27", "picks": ["a1", "c3", "e5"]}, {"move": "9x18x25", "picks": ["a1", "c3", "a5"]},
                             {"move": "10-14", "picks": ["c1", "d2"]}, {"move": "pass", "picks": []}]);
        let (marks, mut picker) = (serde_json::from_value(json!({"choices": choices})).unwrap(), Picker::default());
        assert_eq!(picker.endings(&marks)[0].text, "pass");
        let picks = ["h8", "c1", "a1", "c3", "a5"].map(|name| picker.pick(&marks, name.parse().unwrap()));
        assert_eq!(
            picks,
            [Picked::Nothing, Picked::Partial, Picked::Partial, Picked::Partial, Picked::Move("9x18x25".into())]
        );
        let by_its_ends = ["a1", "e5"].map(|name| picker.pick(&marks, name.parse().unwrap()));
        assert_eq!(by_its_ends[1], Picked::Move("9x18x27".into()));
    }
}
