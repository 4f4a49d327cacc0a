//! From what a player typed or pointed at to a legal move, or to the reason why it is none.

use std::borrow::Cow;

use crate::rules::moves::moves_of;
use crate::view::{Layout, Pick};
use crate::{Game, MoveError, Seat, Square, Status};

/// Reads the moves of one seat that is to move, or the outcomes of chance.
pub(super) struct Reader<'a, G: Game> {
    pub(super) game: &'a G,
    /// By default, the lowest.
    pub(super) seat: Option<Seat>,
    pub(super) has_secrets: bool,
}

impl<G: Game> Reader<'_, G> {
    pub(super) fn read(&self, text: &str) -> Result<G::Move, MoveError> {
        let joint_seat = match self.game.status() {
            Status::Over(_) => return Err(MoveError::GameOver),
            Status::Together(seats) => self.seat.or(seats.first()),
            Status::Turn(_) | Status::Chance => None,
        };
        let text = &single_spaced(text);
        let check = |mv: &G::Move| match joint_seat {
            Some(seat) => self.game.check_for(seat, mv),
            None => self.game.check(mv),
        };
        let legal = |mv| check(&mv).map(|()| mv).map_err(MoveError::Illegal);
        let parsed = match G::INTERPRETER.zip(joint_seat) {
            Some((interpreter, seat)) => (interpreter.parse_for)(self.game, seat, text),
            None => self.game.parse_as_typed(text),
        };
        parsed.and_then(legal).map_err(|error| self.with_example(error))
    }

    /// Whether a move loses on the spot. That may turn on a secret, so a game that has any is not asked.
    pub(super) fn loses(&self, mv: &G::Move) -> bool {
        !self.has_secrets && self.game.loses(mv)
    }

    /// A legal move, and one that does not lose if there is any.
    pub(super) fn example(&self) -> Option<G::Move> {
        let moves = || moves_of(self.game, self.seat);
        moves().find(|mv| !self.loses(mv)).or_else(|| moves().next())
    }

    /// Why pointing at these makes no move.
    pub(super) fn explain(&self, picks: &[Pick]) -> MoveError {
        if let Some(why) = self.game.explain(picks) {
            return self.with_example(MoveError::Illegal(why));
        }
        match self.read(&self.spell(picks)) {
            Err(rule @ MoveError::Illegal(_)) => rule,
            _ => self.with_example(MoveError::Illegal("no move goes that way".into())),
        }
    }

    /// The usual way to write what was pointed at. If the game's moves have a piece and these lack one, any will do.
    fn spell(&self, picks: &[Pick]) -> String {
        let board = self.game.board();
        let name =
            |square: Square| if board.has_gravity() { (square.column + 1).to_string() } else { board.name(square) };
        let route = Vec::from_iter(picks.iter().filter_map(|pick| pick.square()).map(name)).join("-");
        let usual_picks = moves_of(self.game, self.seat).next().map(|mv| self.game.picks(&mv)).unwrap_or_default();
        match picks.iter().chain(&usual_picks).find_map(|&pick| board.piece(pick.piece()?)) {
            Some(piece) if route.is_empty() => piece.code().unwrap_or_else(|| piece.label.clone()),
            Some(piece) => format!("{route}={}", piece.label),
            None => route,
        }
    }

    fn with_example(&self, error: MoveError) -> MoveError {
        // Among the many moves of such a board, some other one is no help to a player who knows how to write them.
        let has_many = || matches!(self.game.board().layout, Layout::Tiles | Layout::Crossings | Layout::Hexagons);
        if matches!(error, MoveError::Illegal(_)) && has_many() {
            return error;
        }
        match (error, self.example()) {
            (MoveError::Unreadable(why), Some(good)) => MoveError::Unreadable(format!("{why} (try {good})")),
            (MoveError::Illegal(why), Some(good)) if !why.ends_with(&format!(": {good}")) => {
                MoveError::Illegal(format!("{why} (try {good})"))
            }
            (error, _) => error,
        }
    }
}

pub(super) fn single_spaced(text: &str) -> Cow<'_, str> {
    let is_one_word = text.bytes().all(|byte| byte.is_ascii_graphic());
    if is_one_word { text.into() } else { Vec::from_iter(text.split_whitespace()).join(" ").into() }
}
