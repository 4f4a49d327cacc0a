//! What a room says of each change to its position.

use serde::{Deserialize, Serialize};

use super::Clocks;
use crate::json::is_default;
use crate::view::Change;
use crate::{Outcome, Seat, Seats};

/// How far a game has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standing {
    /// Starts at 0, and rises by one each time the position or the outcome changes.
    pub rev: u64,
    /// The number of moves on the board.
    pub ply: usize,
    /// The number of moves that can be redone.
    pub undone: usize,
    /// The seat to move, or the lowest of several. Only `outcome` says whether the game is over.
    pub turn: Option<Seat>,
    /// Where seats move at once, all those that have yet to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_move: Seats,
    /// Whether the seat to move has no choice, and the room is about to play for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forced: bool,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// Whether a bot is to move but is waiting for `resume`, since its move would drop the undone ones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
}

impl Standing {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The seats that the game is waiting for.
    pub fn awaited(&self) -> Seats {
        self.to_move.union(self.turn.into_iter().collect())
    }

    /// The number of moves on the board or undone.
    pub fn length(&self) -> usize {
        self.ply.saturating_add(self.undone)
    }
}

/// One revision of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Update {
    /// Where the game now stands.
    #[serde(flatten)]
    pub standing: Standing,
    /// The move that led to this position, but for any chance that followed it. There is none at the start.
    #[serde(rename = "move")]
    pub last_move: Option<String>,
    /// What happened. A move, the usual cause, is left out of JSON.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cause: Cause,
    /// Who moved, sought, resigned or ran out of time. The host of a room of bots has no seat.
    pub by: Option<Seat>,
    /// The readings of the clocks, if the room has any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clocks: Option<Clocks>,
    /// What changed in the view.
    pub view: Change,
    /// How the list of moves changed, if not just by `move` being added or by the undone ones being dropped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splice: Option<Splice>,
}

/// A new end for the list of moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Splice {
    /// How many of its first entries stay.
    pub keep: usize,
    /// The entries that follow them.
    pub add: Vec<Entry>,
}

/// One move, as the receiver may hear of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Entry {
    /// The move.
    #[serde(rename = "move")]
    pub text: String,
    /// Who made it. An outcome of chance has nobody.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<Seat>,
}

/// What brought about an update.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// A new move, which drops any undone ones.
    #[default]
    Move,
    /// An undo, a redo or a seek.
    Seek,
    /// An end off the board, such as a resignation. It is final.
    Result,
    /// A seat chose its move, which stays hidden until the others have chosen theirs.
    Seal,
    /// A cause that this version does not know.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}
