//! Finding, among the moves that a view offers, the one that was typed or pointed at ahead of the room's word.

use boardroom_shared::Square;
use boardroom_shared::view::{Board, Choice, Pick, View};

/// A move that the view lists, or that names a square where any will do.
pub(super) struct OfferedMove {
    pub text: String,
    pub picks: Vec<Pick>,
    pub loses: bool,
}

impl From<&Choice> for OfferedMove {
    fn from(choice: &Choice) -> Self {
        Self { text: choice.text.clone(), picks: choice.picks(), loses: choice.loses }
    }
}

/// The one move that this text spells, as the view does or by its picks: `Nf3` or `g1f3`.
pub(super) fn spelt(board: &Board, view: &View, text: &str) -> Option<OfferedMove> {
    let choices = &view.marks.choices;
    if let Some(choice) = choices.iter().find(|choice| choice.text == text) {
        return Some(choice.into());
    }
    let typed = bare(text);
    let name = |pick: Pick| match pick.square() {
        Some(square) => Some(board.name(square)),
        None => Some(board.piece(pick.piece()?)?.label.clone()),
    };
    let by_picks = |choice: &Choice| String::from_iter(choice.picks().into_iter().filter_map(name));
    let is_meant = |choice: &&Choice| bare(&choice.text) == typed || bare(&by_picks(choice)) == typed;
    match Vec::from_iter(choices.iter().filter(is_meant))[..] {
        _ if typed.is_empty() => None,
        [choice] => Some(choice.into()),
        [] if view.marks.on_empty => unlisted(board, view, board.squares().find(|&at| bare(&board.name(at)) == typed)?),
        [] => unlisted(board, view, typed.parse().ok()?),
        _ => None,
    }
}

/// The moves that are just this piece, or whose squares begin and end as these do.
pub(super) fn pointed_at(board: &Board, view: &View, picks: &[Pick]) -> Vec<OfferedMove> {
    let fits = |choice: &&Choice| match (picks, &choice.squares()[..]) {
        ([Pick::Square(at)], [only]) if board.has_gravity() => at.column == only.column,
        ([Pick::Square(at)], [only]) => at == only,
        ([Pick::Square(from), Pick::Square(to)], [first, .., last]) => (from, to) == (first, last),
        _ => choice.picks() == picks,
    };
    let listed = view.marks.choices.iter().filter(fits).map(OfferedMove::from);
    let square = if let [Pick::Square(square)] = picks { Some(*square) } else { None };
    listed.chain(square.and_then(|square| unlisted(board, view, square))).collect()
}

fn unlisted(board: &Board, view: &View, square: Square) -> Option<OfferedMove> {
    let is_open = !view.pieces.contains_key(&square) && !view.marks.barred.contains(&square);
    let text = match &view.marks {
        _ if square.column >= board.columns || square.row >= board.rows => return None,
        marks if marks.anywhere => square.to_string(),
        marks if marks.on_empty && is_open => board.name(square),
        _ => return None,
    };
    Some(OfferedMove { text, picks: vec![Pick::Square(square)], loses: false })
}

/// Only the letters and digits, in lower case.
fn bare(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}
