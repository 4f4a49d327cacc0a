//! The bodies of `/api/seek`, by which a player is paired with strangers.

use serde::{Deserialize, Serialize};

use super::{RoomCode, TimeControl, clean_name};
use crate::SetupError;
use crate::json::{self, Fields};

/// What someone would like to play. They are paired only with others who ask for the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewSeek {
    /// The game's id. It is played with its default options.
    pub game: String,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Whether the result is to change their ratings.
    pub rated: bool,
    /// What a guest is called.
    pub name: String,
}

impl NewSeek {
    /// Reads a request, of which only `game` is required.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        let read = |fields: Fields| {
            Ok(Self {
                game: fields.required("game", "a game's id")?,
                clock: fields.text("clock").map(TimeControl::from_json).transpose()?,
                rated: fields.optional("rated", "true or false")?.unwrap_or(false),
                name: clean_name(&fields.optional::<String>("name", "text")?.unwrap_or_default())?,
            })
        };
        Fields::parse(&json::decode(bytes)).and_then(read).map_err(SetupError::Request)
    }
}

/// How a search for a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Seeking {
    /// Nobody has been found yet. Ask again at once, or the search is dropped.
    Waiting,
    /// The game is ready, and the token holds a seat in it.
    Paired {
        /// Its room.
        code: RoomCode,
    },
    /// There is no search: it was cancelled, or nobody asked after it for too long.
    Stopped,
}
