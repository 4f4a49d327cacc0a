//! Playing any game by its rules: starting a match, keeping its history, and saving it.

mod any_history;
pub(crate) mod appraise;
pub(crate) mod catalogue;
pub(crate) mod heading;
mod history;
pub(crate) mod matches;
mod perft;
mod reading;
pub(crate) mod rulebook;
pub(crate) mod save;
mod save_reader;
pub(crate) mod sight;
