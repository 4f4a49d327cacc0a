//! The entries of a room's log. These are stored, so a change here is a change of format.

use serde::{Deserialize, Serialize};

use crate::protocol::{NewRoom, OfferKind, TokenHash, UndoRule};
use crate::{Save, Seat};

/// The first entry of a room's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// The game that the room began with.
    pub save: Save,
    /// Whether moves can be taken back.
    pub undo: UndoRule,
    /// Whether the room may be listed.
    pub public: bool,
    /// Whether people who play each other may ask for hints.
    #[serde(default)]
    pub hints: bool,
    /// Who made the room.
    pub host: TokenHash,
}

impl Opening {
    /// The room that `host` asked for.
    pub fn new(NewRoom { save, undo, public, hints }: NewRoom, host: TokenHash) -> Self {
        Self { save, undo, public, hints, host }
    }
}

/// Something that happened in a room: every entry of its log after the [`Opening`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A person took a seat.
    Sat {
        /// The seat.
        seat: Seat,
        /// Who they are.
        key: TokenHash,
        /// What they are called.
        name: String,
    },
    /// The seat whose turn it was made this move.
    Moved(String),
    /// Moves were undone or redone, with all the consent that was needed.
    Sought {
        /// The new ply.
        ply: usize,
        /// Who asked for it.
        by: Option<Seat>,
    },
    /// Someone asked to undo or redo, and needs consent.
    Offered {
        /// The command.
        kind: OfferKind,
        /// Who asked.
        by: Seat,
        /// The ply asked for.
        ply: usize,
    },
    /// A seat accepted the open offer, but others have yet to.
    Accepted(Seat),
    /// A seat declined or withdrew the open offer.
    Declined(Seat),
    /// The paused bot was let go.
    Resumed,
    /// A seat gave up.
    Resigned(Seat),
}
