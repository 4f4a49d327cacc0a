//! The Boardroom terminal client. It draws any game from its view, and names none.
//!
//! - `cli` reads the command line, `tools` has the commands that only print an answer, and `arena` matches bots.
//! - `analysis` goes through a finished game, and shows its chances and mistakes.
//! - `author` starts and tests a game's script, and finds the scripts that a command names.
//! - A `session` carries commands to a room and its messages back, whether the room is on a `server` or in this process.
//! - A `visit` is one person's place at a session. It understands typed lines and puts messages into words.
//! - `screen` shows a visit full-screen and `plain` a line at a time. Both draw the same `board`.
//! - `files` reads and writes saves, and `recent` remembers seats and unfinished games.
//! - An `account` is whoever is signed in to a server, by a token in the `keyring`. A `seek` looks for opponents, and
//!   `reports` puts a server's players and their games into words.
//! - `tournament` follows one as an entrant or a watcher, and leads from there to each of their visits and back.

mod account;
mod allowance;
mod analysis;
mod arena;
mod author;
mod board;
mod cli;
mod files;
mod groups;
mod keyring;
mod plain;
mod recent;
mod reports;
mod screen;
mod seek;
mod server;
mod session;
mod signals;
mod table;
mod tools;
mod tournament;
mod visit;

pub use cli::main;
