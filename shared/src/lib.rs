//! Write a turn-based board game for Boardroom, or play one from a program. Nothing here does I/O or reads a clock,
//! and all randomness is handed in.
//!
//! - A [`Game`] is the rules of one game. It describes itself with an [`About`] and draws a [`view`].
//! - The [`laws`] are the tests that every game must pass, and its [`Tactics`] make the bots stronger.
//! - The [`Catalogue`] lists the games and starts a [`Match`] of any of them.
//! - A [`Match`] is a game with its history: undo, redo and moves as text. A [`Save`] is one as a file.
//!
//! ```
//! use boardroom_shared::{Catalogue, Options, Seat};
//!
//! let mut game = Catalogue::standard().start("saw", &Options::default().with("size", 4))?;
//! for text in ["a1", "right", "up", "left", "down"] {
//!     game.play(text)?;
//! }
//! assert!(game.outcome().is_some_and(|outcome| outcome.winners.contains(Seat::new(0))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Whatever is hidden from these pages, such as the modules `bot`, `room` and `protocol`, is for Boardroom's own server
//! and client, and may change in any version. What stays compatible is the JSON that they send.

#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod engines;
mod games;
#[cfg(test)]
mod generated;
mod json;
pub mod laws;
mod play;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod room;
mod rules;
#[doc(hidden)]
pub mod text;
pub mod view;
mod vocabulary;

/// What the crate that runs scripts needs.
#[doc(hidden)]
pub mod scripts {
    pub use crate::laws::trial::{FailingGame, shortest_failing_game, shortest_failing_guess, try_out};
    pub use crate::play::rulebook::{Loader, Rulebook, Script};
    pub use crate::rules::interpreter::Interpreter;
    pub use crate::rules::tactics::EngineGame;
    pub use crate::vocabulary::error::Fault;
}

pub use play::catalogue::Catalogue;
pub use play::heading::Heading;
pub use play::matches::Match;
pub use play::save::{Save, SealedMove};
pub use rules::game::{Game, Steps};
pub use rules::tactics::Tactics;
pub use vocabulary::about::About;
pub use vocabulary::bits;
pub use vocabulary::error::{MoveError, SetupError};
pub use vocabulary::luck::Luck;
#[doc(hidden)]
pub use vocabulary::options::decimal;
pub use vocabulary::options::{Allowed, OptionSpec, Options};
pub use vocabulary::outcome::{Outcome, Status};
pub use vocabulary::seat::{Seat, Seats};
pub use vocabulary::seat_kind::{EngineName, SeatKind};
pub use vocabulary::square::Square;
