//! A room's place in a tournament.

use serde::{Deserialize, Serialize};

use super::TournamentCode;
use crate::Seats;

/// What a tournament asks of one of its rooms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Booking {
    /// The tournament's code.
    pub code: TournamentCode,
    /// Its name.
    pub name: String,
    /// The round, from 1.
    pub round: usize,
    /// The board, from 1.
    pub board: usize,
    /// Which of the pairing's games this is, from 1.
    pub game: usize,
    /// How many seconds the players have to come, or 0 for no limit.
    pub no_show: u32,
}

/// How that stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fixture {
    /// What was asked.
    #[serde(flatten)]
    pub booking: Booking,
    /// The seats of those who have yet to come.
    pub awaited: Seats,
    /// How many milliseconds they had left for that when this was sent, if there is a limit.
    pub left: Option<u64>,
    /// Whether the game was called off. Its outcome then has no winners but is no draw, and only the reason should be shown.
    pub void: bool,
}
