//! What a room tells each viewer that they may do, so that no client need know its rules.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::json::is_default;
use crate::{Seat, Seats};

/// What one viewer may do now. The room still judges every command, and says why it refuses one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Permissions {
    /// The commands that the room would take.
    pub now: Vec<CommandKind>,
    /// Those of them that would make an offer, and not take effect at once.
    pub needs_consent: Vec<CommandKind>,
    /// The commands that the room's settings or its seating rule out, however the game goes.
    pub never: Vec<CommandKind>,
    /// The seat that a `resign` or a `stand` means if it names none.
    pub default_seat: Option<Seat>,
    /// The seats that a `sit` may name.
    pub sit: Seats,
    /// The seats that a `free` may leave free for a person.
    pub free: Seats,
    /// The seats that a `free` may give to a bot.
    pub give_to_bot: Seats,
    /// The seats that a `free` may name later, if nothing happens meanwhile.
    pub free_later: Vec<Countdown>,
    /// The seats that were taken from the viewer. Those that are also in `sit` can be taken back.
    pub lost: Seats,
    /// Those of them that a bot has because the viewer ran out of time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub timed_out: Seats,
}

/// How long it is until a player can be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Countdown {
    /// Their seat.
    pub seat: Seat,
    /// The time left when this was sent, in milliseconds.
    pub left: u64,
}

impl Permissions {
    /// Whether these say only what `earlier` ones did so long ago, give or take a second on each countdown.
    pub fn repeats(&self, earlier: &Self, ago: Duration) -> bool {
        let untimed = |permissions: &Self| Self { free_later: Vec::new(), ..permissions.clone() };
        let agree = |(new, old): (&Countdown, &Countdown)| {
            new.seat == old.seat && old.left.abs_diff(new.left + ago.as_millis() as u64) <= 1000
        };
        self.free_later.len() == earlier.free_later.len()
            && self.free_later.iter().zip(&earlier.free_later).all(agree)
            && untimed(self) == untimed(earlier)
    }
}

/// A command that a viewer may or may not be allowed, by its `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named after its command")]
pub enum CommandKind {
    Move,
    Hint,
    Undo,
    Redo,
    Seek,
    Resume,
    Accept,
    Decline,
    Resign,
    Draw,
    Rematch,
    Pause,
    Plan,
    /// A command that this version does not know.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}
