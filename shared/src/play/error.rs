//! Why a match or a room could not be set up.

use crate::MoveError;
use crate::scripts::Fault;

/// A fault in a request for a game, or in a save. It prints as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The request could not be read.
    #[error("the request cannot be read: {0}")]
    #[doc(hidden)]
    Request(String),
    /// The catalogue has no such game.
    #[error("{0}")]
    Game(String),
    /// An option is unknown, or its value is not allowed.
    #[error("{0}")]
    Option(String),
    /// A seat is of an unknown kind, or there are too few or too many.
    #[error("{0}")]
    Seats(String),
    /// The save is malformed, or too new.
    #[error("the save cannot be read: {0}")]
    Save(String),
    /// One game of a PGN, PDN or SGF file is malformed, or breaks the rules.
    #[error("{0}")]
    Record(String),
    /// The rules refuse one of the save's moves.
    #[error("move {number} of the save, {text}, cannot be played: {cause}")]
    #[non_exhaustive]
    Move {
        /// The move's number, from 1, counting on through the undone moves.
        number: usize,
        /// The move as the save has it, in quotes.
        text: String,
        /// What the rules said.
        cause: MoveError,
    },
    /// The game's script failed.
    #[error(transparent)]
    #[doc(hidden)]
    Script(Box<Fault>),
}

impl From<Fault> for SetupError {
    fn from(fault: Fault) -> Self {
        Self::Script(fault.into())
    }
}
