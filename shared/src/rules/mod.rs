//! What a game's author implements: the `Game` trait, and the tactics with which it may help the bots.

pub(crate) mod game;
pub(crate) mod interpreter;
pub(crate) mod meter;
pub(crate) mod moves;
pub(crate) mod opinion;
pub(crate) mod tactics;
