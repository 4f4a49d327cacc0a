//! Tournaments. Each is a log of events in the store's tables, and its games are ordinary rooms that are already seated.
//!
//! - `state` is what a log makes of a tournament, and what may be added to it. It is plain synchronous logic.
//! - `log` reads and appends, `halls` holds the tournaments that this server has in memory, and `found` makes one.
//! - `conductor` does what a tournament needs though nobody has asked: it opens and ends rooms, and starts rounds.
//! - `describe`, `words` and `files` show one, and `glimpses` its games in play.

pub mod conductor;
pub mod describe;
pub mod files;
mod found;
pub mod glimpses;
mod halls;
pub mod log;
pub mod state;
mod words;

pub use self::found::found;
pub use self::halls::{Hall, Halls, aside};
