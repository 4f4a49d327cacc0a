//! What can be asked about a game, and the answers: the bodies of `POST /api/analysis`.

use serde::{Deserialize, Serialize};

use super::{Point, Subject};
use crate::protocol::{Message, RoomCode, Snapshot, Standing};
use crate::view::{Pick, View};
use crate::{Heading, Save, SetupError};

/// A question, and the game that it is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// The game.
    pub game: Source,
    /// The question.
    pub ask: Question,
}

impl Request {
    /// Reads a request's body.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        serde_json::from_slice(bytes).map_err(|error| SetupError::Request(crate::text::printable(&error.to_string())))
    }
}

/// Where a game is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// In a room, where it must be over.
    Room(RoomCode),
    /// In the request itself.
    Save(#[serde(deserialize_with = "boxed_save")] Box<Save>),
}

fn boxed_save<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Box<Save>, D::Error> {
    Save::from_json_field(deserializer).map(Box::new)
}

/// A question about a game. Where it has a `ply`, it is about the position after so many of the game's moves, and then
/// those that have been `tried` in place of the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Question {
    /// The game with its script, to analyse elsewhere.
    Subject,
    /// The players, the moves and the board.
    Outline,
    /// Some of the positions that the analysis examines, `from` this one on, counting from 0.
    Review { from: usize },
    /// A position, perhaps with one more move to `play` and the chance that follows it.
    Position {
        ply: usize,
        #[serde(default)]
        tried: Vec<String>,
        play: Option<String>,
    },
    /// The chances and the best move in a position.
    Chances {
        ply: usize,
        #[serde(default)]
        tried: Vec<String>,
    },
    /// How a position would look after the first `picks` of a move that is built in steps.
    Draft {
        ply: usize,
        #[serde(default)]
        tried: Vec<String>,
        picks: Vec<Pick>,
    },
    /// The refusal of `picks` that make no move.
    Explain {
        ply: usize,
        #[serde(default)]
        tried: Vec<String>,
        picks: Vec<Pick>,
    },
}

impl Question {
    /// Whether the answer takes a search, rather than only a replay.
    pub fn needs_search(&self) -> bool {
        matches!(self, Self::Review { .. } | Self::Chances { .. })
    }
}

/// The answer to a [`Question`].
#[derive(Serialize)]
#[serde(untagged)]
#[expect(missing_docs, reason = "each is named after its question")]
pub enum Answer {
    Subject(Box<Subject>),
    Outline(Box<Outline>),
    Review(Review),
    Position(Box<Variation>),
    Chances(Point),
    Draft(Box<Message>),
}

/// A game as a whole.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outline {
    /// The game at its end, as a watcher of a room would see it.
    pub room: Snapshot,
    /// Who played it.
    pub heading: Heading,
    /// The plies at which a seat had a move to make, and the last. Where seats move together there is one for them all.
    pub stops: Vec<usize>,
}

/// A part of a game's analysis.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// As many positions as there was time for.
    pub points: Vec<Point>,
    /// How many there are in all.
    pub total: usize,
}

/// A position of the game, or one that other moves lead to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variation {
    /// The moves that have been tried, each in its canonical spelling and followed by its chance.
    pub tried: Vec<String>,
    /// Where the game stands.
    pub standing: Standing,
    /// The position with nothing hidden, and the moves of the lowest seat that is to move.
    pub view: View,
}
