//! What a search concludes about a position.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A result for the seat to move, under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// The same result, for the other seat of two.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What a search thinks of a position in a game for two.
pub(crate) struct Opinion<M> {
    pub(crate) best: M,
    /// The chance of the seat to move.
    pub(crate) chance: f32,
    pub(crate) error: f32,
    pub(crate) is_proved: bool,
}

impl<M> Opinion<M> {
    pub(crate) fn proved(best: M, chance: f32) -> Self {
        Self { best, chance, error: 0.0, is_proved: true }
    }

    /// From a lead, of which so much makes a chance of 73%.
    pub(crate) fn of_lead(best: M, lead: f32, scale: f32) -> Self {
        Self { best, chance: 1.0 / (1.0 + (-lead / scale).exp()), error: 0.0, is_proved: false }
    }

    /// From the share that was won of so many games.
    pub(crate) fn of_games(best: M, chance: f32, games: f32) -> Self {
        Self { best, chance, error: error_of(games), is_proved: false }
    }
}

/// The most that the standard error can be, of the share won of so many games.
pub(crate) fn error_of(games: f32) -> f32 {
    0.5 / games.max(1.0).sqrt()
}
