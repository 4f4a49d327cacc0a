//! The words that a game is written in: seats, squares, options, outcomes and errors.

pub(crate) mod about;
pub mod bits;
pub(crate) mod error;
pub(crate) mod luck;
pub(crate) mod options;
pub(crate) mod outcome;
pub(crate) mod seat;
pub(crate) mod seat_kind;
pub(crate) mod square;
