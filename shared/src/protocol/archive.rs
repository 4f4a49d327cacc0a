//! Finished games, as the archive lists them.

use serde::{Deserialize, Serialize};

use super::{Player, RoomCode, TimeControl};
use crate::Outcome;
use crate::json::is_default;

/// The answer to `GET /api/archive` and `GET /api/players/{name}/games`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ArchivePage {
    /// Newest first.
    pub games: Vec<FinishedGame>,
    /// What to give as `?page=` for the games before these, if there are any.
    pub next: Option<String>,
}

/// What the archive says of a game. Its moves are in its room. This is stored, so a change here is a change of format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FinishedGame {
    /// The room's code.
    pub code: RoomCode,
    /// The game's id.
    pub game: String,
    /// The game's name.
    pub name: String,
    /// Its options, in words.
    pub settings: String,
    /// The name of whoever had each seat at the end. That of a guest may be empty.
    pub players: Vec<String>,
    /// The same seats, with which of them were bots, and which were registered players.
    pub seats: Vec<Player>,
    /// How it ended.
    pub outcome: Outcome,
    /// How many moves it had.
    pub ply: usize,
    /// How much time the players had, if that was limited.
    pub clock: Option<TimeControl>,
    /// Each seat's time, if they were unequal. `clock` is then the first seat's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat_clocks: Vec<TimeControl>,
    /// What it did to each seat's rating. It is empty unless the game was rated.
    pub rating_changes: Vec<RatingChange>,
    /// Whether anyone can find it. If not, only its players can.
    pub public: bool,
    /// When it ended, in UTC: `2026-12-31T18:00:00Z`.
    pub ended: String,
}

/// What a game did to a player's rating, to the nearest point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RatingChange {
    /// The rating before it.
    pub before: i32,
    /// The rating after it.
    pub after: i32,
}
