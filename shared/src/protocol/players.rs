//! The bodies of the routes about players: their accounts, their ratings and their games in play.
//!
//! Every time of day is in UTC, as in `2026-12-31T18:00:00Z`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Challenge, Player, RoomCode, TimeControl, Token};
use crate::Seats;

/// The body of `POST /api/players` and `POST /api/sessions`. It has no `Debug`, so that no log can take it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Credentials {
    /// The player's name, in any letter case.
    pub name: String,
    /// Their password.
    pub password: String,
}

/// The answer to signing up or in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SignedIn {
    /// The secret that stands for the player on this device.
    pub token: Token,
    /// Their name, as they first wrote it.
    pub name: String,
}

/// The answer to `GET /api/server`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Site {
    /// Whether anyone can make an account.
    pub sign_ups: bool,
}

/// A player's own account: the answer to `GET /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me {
    /// Their name.
    pub name: String,
    /// The players whom they have blocked.
    pub blocked: Vec<String>,
    /// Their time off from slow games.
    pub vacation: Vacation,
}

/// A player's time off from slow games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Vacation {
    /// How many more days they can take in this calendar year.
    pub days_left: u32,
    /// When they will be back, if they are away.
    pub until: Option<String>,
}

/// A seat that was taken as a guest, in the body of `POST /api/me/claims`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claim {
    /// The room.
    pub code: RoomCode,
    /// The guest's token there.
    pub token: Token,
}

/// The answer to `GET /api/players/{name}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Profile {
    /// Their name.
    pub name: String,
    /// When they signed up.
    pub joined: String,
    /// By the id of each game in which they have a rating.
    pub ratings: BTreeMap<String, Rating>,
    /// Their scores against those whom they have played most.
    pub rivals: Vec<Rival>,
    /// When they will be back, if they are on vacation.
    pub away_until: Option<String>,
    /// Whether the server's host has banned them.
    pub banned: bool,
}

/// A player's strength at one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    /// The estimate, which starts at 1500.
    pub rating: f64,
    /// How far off that may be.
    pub deviation: f64,
    /// How many rated games it comes from.
    pub games: u32,
    /// Whether it comes from too few to mean much.
    pub provisional: bool,
}

/// A player's score against one other, in games for two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rival {
    /// The other's name.
    pub name: String,
    /// How many of their games the player won.
    pub won: u32,
    /// How many were drawn.
    pub drawn: u32,
    /// How many the player lost.
    pub lost: u32,
}

/// The answer to `GET /api/players/{name}/ratings/{game}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingHistory {
    /// The rating after each of the latest rated games, oldest first.
    pub points: Vec<RatingPoint>,
}

/// A rating as it once stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingPoint {
    /// When.
    pub time: String,
    /// The rating, to the nearest point.
    pub rating: i32,
}

/// The answer to `GET /api/leaderboards/{game}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leaderboard {
    /// The highest ratings, best first.
    pub players: Vec<Leader>,
}

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leader {
    /// The player's name.
    pub name: String,
    /// Their rating.
    #[serde(flatten)]
    pub rating: Rating,
}

/// The answer to `GET /api/me/games`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sittings {
    /// First those that wait for the player, with the least time left at the top.
    pub games: Vec<Sitting>,
}

/// A game in which a player has a seat, or to which they are challenged, and which is not over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sitting {
    /// The room's code.
    pub code: RoomCode,
    /// The game's id.
    pub game: String,
    /// The game's name.
    pub name: String,
    /// Its options, in words.
    pub settings: String,
    /// One for each seat.
    pub players: Vec<Player>,
    /// The player's own seats. They have none yet in a game to which they are challenged.
    pub seats: Seats,
    /// Whether the game is waiting for their move, or for their answer to its challenge.
    pub your_turn: bool,
    /// The milliseconds until the running clock runs out: their own, if that is running.
    pub left: Option<u64>,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Whether the result will change their rating.
    pub rated: bool,
    /// Who was challenged to it, if anyone was.
    pub challenge: Option<Challenge>,
}
