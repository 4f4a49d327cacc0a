//! Requests that need the consent of the other players.

use serde::{Deserialize, Serialize};

use super::RoomCode;
use crate::json::is_default;
use crate::{Seat, Seats};

/// A request that is waiting for consent. It lapses when the revision changes, but a draw or a pause outlasts the
/// moves of those who want it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Offer {
    /// Tells this offer from the room's others.
    pub id: u64,
    /// What was asked for.
    pub kind: OfferKind,
    /// Who asked.
    pub by: Seat,
    /// The ply that the game would go to.
    pub ply: usize,
    /// The room that a rematch would be played in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub code: Option<RoomCode>,
    /// For how long nobody could end a pause alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub minutes: Option<u32>,
    /// The seats that have yet to accept.
    pub waiting: Seats,
}

/// The command that an offer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferKind {
    /// To take moves back.
    Undo,
    /// To replay undone moves.
    Redo,
    /// To go to an exact ply.
    Seek,
    /// To end the game as a draw.
    Draw,
    /// To play again in a new room.
    Rematch,
    /// To stop the clocks.
    Pause,
    /// To end a pause early.
    Resume,
    /// A kind that this version does not know.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferEnd {
    /// Everyone agreed.
    Accepted,
    /// Someone said no.
    Declined,
    /// The person who asked took it back.
    Withdrawn,
    /// The game moved on first, or someone left a seat.
    #[serde(other)]
    Lapsed,
}
