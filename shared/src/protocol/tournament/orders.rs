//! What entrants and organisers ask of a tournament once it has been made.

use serde::{Deserialize, Serialize};

use crate::SeatKind;
use crate::json::is_default;
use crate::protocol::Token;

/// The body of `POST /api/tournaments/{code}/entries`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewEntry {
    /// What a guest is to be called. A player who has signed in needs none.
    #[serde(default)]
    pub name: String,
}

/// The body of `POST /api/tournaments/{code}/slips`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewSlips {
    /// Those to enter. Blank ones are skipped.
    pub names: Vec<String>,
}

/// The body of `POST /api/tournaments/{code}/bots`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewBot {
    /// One of the game's bots.
    pub bot: SeatKind,
}

/// What holds an entrant's seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slip {
    /// Their `id`.
    pub entrant: usize,
    /// What they are called.
    pub name: String,
    /// A guest's private code, such as `7GQ2-M9XD-41AB`, or the token of a player who has signed in.
    pub token: Token,
}

/// The answer to [`NewSlips`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slips {
    /// One for each name.
    pub slips: Vec<Slip>,
}

/// The body of `PATCH /api/tournaments/{code}/entries/{id}`. Whatever it leaves out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct EntryChange {
    /// Whether they are left out of the rounds to come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdrawn: Option<bool>,
    /// All the rounds to come that they ask to sit out, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub byes: Option<Vec<usize>>,
    /// A guest's new name, which only the organiser can give.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
}

/// The body of `POST /api/tournaments/{code}/rounds`, which may also have none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRound {
    /// The round that is meant, from 1. A request that is sent twice then starts only that one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<usize>,
}

/// The organiser's word on a pairing: the body of `PUT /api/tournaments/{code}/rounds/{round}/boards/{board}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Decision {
    /// This is its result. With no winners, those who came have drawn, unless only one did.
    Result {
        /// The `id` of each entrant who won.
        #[serde(default)]
        winners: Vec<usize>,
        /// That of each who forfeited.
        #[serde(default)]
        absent: Vec<usize>,
    },
    /// It is played on a real board, and its result will be typed in.
    RealBoard,
    /// It is played afresh, in a new room.
    Replay,
}
