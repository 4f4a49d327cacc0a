//! The rules of one game as a catalogue holds them, whether they are compiled in or come from a script.
//!
//! A script can fail at any point. So a room tries each move before it stores it, and keeps a copy of the script.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::tactics::EngineGame;
use crate::vocabulary::error::Fault;
use crate::{About, Luck, Match, Options, SetupError};

/// The text of a game's rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Script {
    /// The name of the file that it came from, without its folder.
    pub file: String,
    /// All that the file held.
    pub source: String,
}

/// One game of a [`Catalogue`](crate::Catalogue), whether it is compiled in or a script.
pub trait Rulebook: Send + Sync + RefUnwindSafe {
    /// Its name, options and help.
    fn about(&self) -> &Arc<About>;

    /// Its text, if it is a script.
    fn script(&self) -> Option<&Arc<Script>> {
        None
    }

    /// The game that outside engines know it as, if they know it.
    fn engine_game(&self) -> Option<EngineGame> {
        None
    }

    /// As [`Game::shuffle_options`](crate::Game::shuffle_options).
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
