//! What a game's author writes, and the words that they write it in.

pub(crate) mod about;
pub mod bits;
pub(crate) mod game;
pub(crate) mod luck;
pub(crate) mod moves;
pub(crate) mod options;
pub(crate) mod outcome;
pub(crate) mod seat;
pub(crate) mod square;
