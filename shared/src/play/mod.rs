//! Playing any game by its rules: starting a match, keeping its history, and saving it.

pub(crate) mod catalogue;
pub(crate) mod error;
mod history;
pub(crate) mod matches;
mod perft;
pub(crate) mod save;
mod save_reader;
