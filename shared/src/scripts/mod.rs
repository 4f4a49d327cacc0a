//! What the framework needs to know of rules that come from a file. Running them is another crate's job.
//!
//! Such rules can fail at any point. So a room tries each move before it stores it, and keeps a copy of the script.

mod trial;

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::trial::{FailingGame, shortest_failing_game, try_out};
use crate::{About, Game, Luck, Match, MoveError, Options, Seat, SetupError};

/// The text of a game's rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Script {
    /// The name of the file that it came from, without its folder.
    pub file: String,
    /// All that the file held.
    pub source: String,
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

/// One game of a [`Catalogue`](crate::Catalogue), whether it is compiled in or a script.
pub trait Rulebook: Send + Sync + RefUnwindSafe {
    /// Its name, options and help.
    fn about(&self) -> &Arc<About>;

    /// Its text, if it is a script.
    fn script(&self) -> Option<&Arc<Script>> {
        None
    }

    /// As [`Game::shuffle_options`].
    fn shuffle_options(&self, options: Options, _luck: &mut Luck) -> Options {
        options
    }

    /// Starts a match, with options that are complete and each within its bounds.
    ///
    /// # Errors
    /// If the options do not go together, or the script fails.
    fn start(&self, options: Options) -> Result<Match, SetupError>;
}

/// What makes rules of a script.
pub type Loader = fn(&Script) -> Result<Arc<dyn Rulebook>, Fault>;

type Parser<G> = fn(&G, Seat, &str) -> Result<<G as Game>::Move, MoveError>;

/// What a [`Game`] that runs a script has besides.
pub struct Interpreter<G: Game> {
    /// What went wrong on the way to this position, if anything did.
    pub fault: fn(&G) -> Option<Fault>,
    /// Asks for all that a room will: the moves, and the picture of each viewer.
    pub rehearse: fn(&G) -> Result<(), Fault>,
    /// Asks for the rest, such as what only the bots use.
    pub audit: fn(&G) -> Result<(), Fault>,
    /// Reads a move of one of the seats that move together, each of which has a list of its own.
    pub parse_for: Parser<G>,
    /// A copy for a search.
    pub imagine: fn(&G) -> G,
    /// The memory that undo keeps of a position, outside the type itself.
    pub state_bytes: fn(&G) -> usize,
    /// Whether [`Game::loses`] can be true.
    pub warns_of_losses: fn(&G) -> bool,
}
