//! The trait that a game's author implements.

use std::fmt::Display;

use crate::view::{Board, Canvas, Pick};
use crate::{About, Options, Status, Tactics};

/// The rules of a game, implemented by the type that holds one position.
///
/// A game knows nothing of history, rooms or clients. [`legal_moves`](Self::legal_moves),
/// [`parse`](Self::parse), [`check`](Self::check) and [`play`](Self::play) are called only while it is someone's turn.
pub trait Game: Clone + Send + 'static {
    /// One whole turn's action. It prints as its canonical spelling, which [`parse`](Self::parse) must accept.
    type Move: Clone + Display + Send;

    /// What [`undo`](Self::undo) needs beyond the move itself, such as the captured pieces.
    type Undo: Send;

    /// Optional help for the bots, such as an evaluation or a hash.
    const TACTICS: Tactics<Self> = Tactics::NONE;

    /// The game's name, options and help.
    fn about() -> About;

    /// The starting position. Every declared option is present and within its bounds.
    fn new(options: &Options) -> Self;

    /// How many seats this game has.
    fn seats(&self) -> usize {
        2
    }

    /// Whose turn it is, or how the game ended. Turns need not alternate.
    fn status(&self) -> Status;

    /// The legal moves, each once, in a fixed order.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Reads a move or one of its aliases. `text` is in lower case, with single spaces and none at the ends.
    ///
    /// # Errors
    /// If the text is no move, or names one that [`Self::Move`] cannot hold, such as a square off the board.
    fn parse(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// Checks a move that [`parse`](Self::parse) returned.
    ///
    /// # Errors
    /// With the rule that the move breaks, as a sentence for the player.
    fn check(&self, mv: &Self::Move) -> Result<(), String>;

    /// Makes a legal move.
    fn play(&mut self, mv: &Self::Move) -> Self::Undo;

    /// Takes back the last move.
    fn undo(&mut self, mv: &Self::Move, undo: Self::Undo);

    /// What never changes in the game's look: the grid and the kinds of piece.
    fn board(&self) -> Board;

    /// What a player points at, in order, to make this move. No picks at all make it a button, as for a pass.
    /// The move may have been made already, so use only what never changes in a match, such as the board's size.
    fn picks(&self, mv: &Self::Move) -> Vec<Pick>;

    /// The rule that a player breaks by pointing at these, which make no move and may be off the board. By default
    /// they are spelt as `b2=X`, `11-15` or a column's number, and [`parse`](Self::parse) and [`check`](Self::check) say.
    fn explain(&self, _picks: &[Pick]) -> Option<String> {
        None
    }

    /// Draws the position. The legal moves and the last move are added for you.
    fn draw(&self, canvas: &mut Canvas);

    /// Whether a legal move loses on the spot. This tries it on a copy: override it if a position is costly to clone.
    fn loses(&self, mv: &Self::Move) -> bool {
        let mut after = self.clone();
        after.play(mv);
        matches!((self.status(), after.status()), (Status::Turn(mover), Status::Over(end)) if end.is_loss_for(mover))
    }
}

/// Why a move was refused. It prints as a sentence that the player can act on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move in this game's notation.
    #[error("{0}")]
    Unreadable(String),
    /// The move breaks a rule.
    #[error("{0}")]
    Illegal(String),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
