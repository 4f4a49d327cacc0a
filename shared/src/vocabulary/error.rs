//! Why a move was refused, why a match could not be set up, and what went wrong in a script.

use std::fmt;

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
    /// The game's script failed.
    #[error(transparent)]
    #[doc(hidden)]
    Script(Box<Fault>),
}

impl From<Fault> for MoveError {
    fn from(fault: Fault) -> Self {
        Self::Script(fault.into())
    }
}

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

/// A mistake in a script. It prints as `pig.luau:12: ` and a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// The script's file.
    pub file: String,
    /// The line, from 1, or 0 if it is the whole file's.
    pub line: usize,
    /// What is wrong.
    pub sentence: String,
}

impl Fault {
    /// The same place, for someone who may not learn a secret that the sentence could name.
    #[must_use]
    pub fn without_details(&self) -> Self {
        Self { sentence: "the script failed here; whoever runs it can see why".into(), ..self.clone() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}: {}", self.file, self.sentence),
            line => write!(f, "{}:{line}: {}", self.file, self.sentence),
        }
    }
}
