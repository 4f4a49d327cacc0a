//! What the analysis finds.

use serde::Serialize;

use crate::Seat;

/// One position of a game, and what was made of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Point {
    /// The number of moves on the board.
    pub ply: usize,
    /// Each seat's chance of winning, in per cent, with every hand known. A draw is shared out equally.
    pub chances: Vec<f32>,
    /// Whether those are the result of perfect play, rather than an estimate.
    pub proved: bool,
    /// The move that looks best for the seat to move, or for the lowest of several, by what that seat knows.
    pub best: Option<String>,
    /// The mistakes that were made here. There can be several where seats move together.
    pub mistakes: Vec<Mistake>,
}

/// A move that cost its seat much of its chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mistake {
    /// The move's place in the game, from 1, where each roll and each card dealt counts too.
    pub number: usize,
    /// Who made it.
    pub seat: Seat,
    /// The move.
    pub played: String,
    /// What would have been better.
    pub better: String,
    /// The seat's chance after its move, in per cent, by what it could know.
    pub with_played: f32,
    /// The same after the better move.
    pub with_better: f32,
    /// Whether both are the result of perfect play.
    pub proved: bool,
    /// Whether it is among the gravest kind.
    pub blunder: bool,
}

impl Mistake {
    /// The points of per cent that it cost.
    pub fn cost(&self) -> f32 {
        self.with_better - self.with_played
    }
}

/// A chance from 0 to 1 in per cent, to a tenth.
pub(super) fn per_cent(chance: f32) -> f32 {
    (1000.0 * chance).round() / 10.0
}
