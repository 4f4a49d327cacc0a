//! Tournaments. Each is a log of events in the store's tables, and its games are ordinary rooms that are already seated.
//!
//! - `state` is what a log makes of a tournament, and what may be added to it. It is plain synchronous logic.
//! - `founding` checks the terms that begin a log.
//! - `log` reads and appends, and `halls` holds the tournaments that this server has in memory.
//! - `describe`, `words`, `files` and `file_names` show one, and its `gallery` shows its games in play.
//! - `aside` moves the long parts of that work to other threads.

mod aside;
pub mod describe;
pub mod file_names;
pub mod files;
pub mod founding;
mod gallery;
mod halls;
pub mod log;
pub mod state;
mod words;

pub use self::aside::{FAILED, aside};
pub use self::halls::{Hall, Halls};
