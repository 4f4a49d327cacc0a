//! What is chosen for a room, besides its game and its clock.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::TimeControl;
use crate::json::is_default;
use crate::text::quote;
use crate::{Seat, SeatKind, Seats};

/// Whether a room allows undo, redo and seek.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum UndoRule {
    /// Once every other seated person accepts.
    #[default]
    Ask,
    /// At once.
    Free,
    /// Never.
    Off,
}

impl UndoRule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Ask, Self::Free, Self::Off];
}

impl fmt::Display for UndoRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for UndoRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rule = Self::ALL.iter().copied().find(|rule| rule.to_string().eq_ignore_ascii_case(text.trim()));
        rule.ok_or_else(|| format!("undo must be ask, free or off, not {}", quote(text)))
    }
}

/// What can be done about a player who has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AbsenceRule {
    /// Nothing: the seat stays theirs.
    Wait,
    /// They can be replaced once the game has waited for them.
    Replace,
    /// The same, but not while their clock is running, and never in a slow game.
    #[default]
    ReplaceIfUntimed,
}

impl AbsenceRule {
    /// What the clients ask for unless told otherwise: two people wait for each other, and more need not.
    pub fn usual(seats: &[SeatKind]) -> Self {
        if seats.iter().filter(|kind| !kind.is_bot()).count() > 2 { Self::Replace } else { Self::Wait }
    }

    /// The same for a room with this clock. In a slow game everyone is away for most of the time.
    pub fn usual_with(seats: &[SeatKind], clock: Option<TimeControl>) -> Self {
        if clock.is_some_and(TimeControl::is_slow) { Self::Wait } else { Self::usual(seats) }
    }
}

impl FromStr for AbsenceRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "wait" => Ok(Self::Wait),
            "replace" => Ok(Self::Replace),
            "replace_if_untimed" => Ok(Self::ReplaceIfUntimed),
            _ => Err(format!("absent must be wait, replace or replace_if_untimed, not {}", quote(text))),
        }
    }
}

/// A game's place in a pair, of which the second has the seats swapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pair {
    /// In the second game, the seats that the winners of the first now have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_winners: Option<Seats>,
}

impl Pair {
    /// The place of the rematch of a game that had these winners. After the second game a new pair begins.
    #[must_use]
    pub fn next(self, winners: Seats) -> Self {
        let swapped = winners.iter().map(Seat::other).collect();
        Self { first_winners: self.first_winners.is_none().then_some(swapped) }
    }
}

/// The registered players for whom a room keeps seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Challenge {
    /// Who made it.
    pub by: String,
    /// Those who have yet to sit down.
    pub waiting: Vec<String>,
    /// Those who have said no. Their seats are free for anyone who has the link.
    pub declined: Vec<String>,
}
