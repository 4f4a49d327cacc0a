//! How the moves of a position are pointed at. With no rules, that is all that a premove has to go by.

use boardroom_shared::view::View;

#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// From a piece to another square.
    pub carries: bool,
    /// At an empty square.
    pub on_empty: bool,
    /// At a square that has something on it, and no other.
    pub on_piece: bool,
}

impl Manner {
    /// None if the view shows no move on a square.
    pub fn of(view: &View) -> Option<Self> {
        let marks = &view.marks;
        if !marks.steps.is_empty() {
            return Some(Self::default());
        }
        if marks.anywhere || marks.on_empty {
            return Some(Self { on_empty: true, ..Self::default() });
        }
        let mut manner: Option<Self> = None;
        for choice in marks.choices.iter().filter(|choice| !choice.loses) {
            let squares = choice.squares();
            let Some((first, rest)) = squares.split_first() else { continue };
            let manner = manner.get_or_insert_default();
            match (view.pieces.contains_key(first), rest) {
                (false, _) => manner.on_empty = true,
                (true, []) => manner.on_piece = true,
                (true, _) => manner.carries = true,
            }
        }
        manner
    }
}
