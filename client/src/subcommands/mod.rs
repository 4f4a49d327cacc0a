//! The subcommands of `boardroom`, with their flags. Each prints an answer, or says what an interface is to begin with.

mod account;
mod analyse;
mod archive;
mod authoring;
mod password;
mod place;
mod players;
mod ratings;
mod rooms;
mod setup;
mod sitting;
pub mod tools;
mod tournament;

use std::convert::Infallible;

use anyhow::{Result, anyhow};
use clap::Parser;

pub use self::account::Accounts;
pub use self::analyse::Analyse;
pub use self::authoring::Authoring;
use self::place::Place;
pub use self::players::Players;
pub use self::rooms::ListRooms;
pub use self::setup::{Pairs, Setup, Which};
pub use self::sitting::Sitting;
pub use self::tournament::Organising;
use crate::files;
use crate::text::phrases::unmarked;

/// Reads a command from a typed line, in which quotes keep words together.
pub fn parse_line<T: Parser>(line: &str) -> Result<T> {
    T::try_parse_from(std::iter::once("boardroom".into()).chain(files::typed_words(line))).map_err(|error| {
        let text = error.to_string();
        let complaint = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        anyhow!("{}; type help to see the menu", complaint.split_whitespace().collect::<Vec<_>>().join(" "))
    })
}

/// A room shows an account's name after an @, which is no part of it.
fn player_name(text: &str) -> Result<String, Infallible> {
    Ok(unmarked(text))
}
