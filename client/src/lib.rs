//! The Boardroom terminal client. It draws any game from its view, and names none.
//!
//! A program that has games of its own passes their catalogue to [`main`], which is all that this crate exports.
//!
//! Inside it, a module imports only those that come after it here:
//!
//! - `cli` reads the command line, and runs a subcommand or an interface.
//! - `screen` is the full-screen interface, and `plain` is line mode. Both stop on `signals`.
//! - `subcommands` has the flags and the work of each. One writes through the `printer`, or gives an interface its
//!   `start`.
//! - `author` starts and tests a game's script, and `arena` matches bots.
//! - A `seek` looks for opponents, and `reports` puts lists of games, rooms and players into words.
//! - `tournament` follows one as an entrant or a watcher, and leads from there to each of their games and back.
//! - A `visit` is one person's place at a game. It understands typed lines, and puts the room's messages into words.
//! - `analysis` goes through a finished game, and shows its chances and mistakes.
//! - A `session` carries commands to a room and its messages back, whether the room is on a server or in this process.
//!   A search in this process has an `allowance` of time.
//! - An `account` is whoever is signed in to a server, and `recent` remembers seats and unfinished games.
//! - `server` has a server's address and links, and makes the requests.
//! - `files` reads and writes saves and secrets, and `text` words things and fits them to a width.
//! - `tabletop` draws the boards that are no grid, and `board` draws those that are.

mod account;
mod allowance;
mod analysis;
mod arena;
mod author;
mod board;
mod cli;
mod files;
mod plain;
mod printer;
mod recent;
mod reports;
mod screen;
mod seek;
mod server;
mod session;
mod signals;
mod start;
mod subcommands;
mod tabletop;
mod text;
mod tournament;
mod visit;

pub use cli::main;
