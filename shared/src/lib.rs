//! Everything in Boardroom that needs no I/O, clock or source of randomness of its own.
//!
//! From the inside out:
//!
//! - A [`Game`] is the rules of one game. It describes itself with an [`About`] and draws a [`view`].
//! - The [`Catalogue`] lists the games and starts a [`Match`] of any of them.
//! - A [`Match`] is a game with its history: undo, redo and moves as text. A [`Save`] is one as a file.
//! - A [`bot`] searches a match's position for a move.
//! - A [`room`] seats people and bots around a match, and turns their commands into events.
//! - The [`protocol`] is what rooms and clients say to each other.
//! - The [`laws`] are the tests that every game must pass.

mod about;
pub mod bits;
pub mod bot;
mod catalogue;
mod error;
mod game;
mod games;
mod history;
mod json;
pub mod laws;
mod matches;
mod options;
mod outcome;
mod perft;
pub mod protocol;
pub mod room;
mod save;
mod seat;
mod square;
pub mod text;
pub mod view;

pub use about::About;
pub use bot::{SeatKind, Tactics};
pub use catalogue::Catalogue;
pub use error::SetupError;
pub use game::{Game, MoveError};
pub use matches::Match;
pub use options::{Allowed, OptionSpec, Options};
pub use outcome::{Outcome, Status};
pub use save::Save;
pub use seat::{Seat, Seats};
pub use square::Square;
