//! The time that a room's maker gives the players, and what becomes of someone who runs out of it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::TimeControl;
use crate::Seat;
use crate::text::quote;

/// One time control for everyone, or one for each seat. It is written `5+3`, or `5+3,1+0`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<TimeControl>")]
pub struct Timing(Vec<TimeControl>);

impl Timing {
    /// The timing of a room with this `clock` and these `seat_clocks`, if it has any.
    pub fn of(clock: Option<TimeControl>, seat_clocks: &[TimeControl]) -> Option<Self> {
        if seat_clocks.is_empty() { clock.map(Self::from) } else { Some(Self(seat_clocks.to_vec())) }
    }

    /// The first seat's control, which is a room's `clock`.
    pub fn first(&self) -> TimeControl {
        self.0[0]
    }

    /// A room's `seat_clocks`, which are none if one control is for everyone.
    pub fn seat_clocks(&self) -> Vec<TimeControl> {
        if self.0.len() > 1 { self.0.clone() } else { Vec::new() }
    }

    /// Reads the `clock` of a request: a control, a list of them, or the written form.
    pub(super) fn from_json(text: &str) -> Result<Self, String> {
        match serde_json::from_str(text) {
            Ok(Value::String(written)) => written.parse(),
            Ok(Value::Array(controls)) => {
                let controls = controls.iter().map(|control| TimeControl::from_json(&control.to_string()));
                controls.collect::<Result<Vec<_>, _>>()?.try_into()
            }
            _ => TimeControl::from_json(text).map(Self::from),
        }
    }
}

impl From<TimeControl> for Timing {
    fn from(control: TimeControl) -> Self {
        Self(vec![control])
    }
}

impl TryFrom<Vec<TimeControl>> for Timing {
    type Error = String;

    fn try_from(controls: Vec<TimeControl>) -> Result<Self, String> {
        if !(1..=Seat::LIMIT).contains(&controls.len()) {
            return Err("give one clock for everyone, or one for each seat".into());
        }
        if controls.iter().any(|control| control.is_slow() != controls[0].is_slow()) {
            return Err("if one seat has days for each move, every seat must".into());
        }
        Ok(Self(controls))
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(TimeControl::to_string)).join(","))
    }
}

impl FromStr for Timing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(str::parse).collect::<Result<Vec<_>, _>>()?.try_into()
    }
}

/// What becomes of a player who runs out of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TimeoutRule {
    /// They lose, and the game is over.
    #[default]
    Lose,
    /// A bot plays for them until they take their seat back.
    Bot,
}

impl FromStr for TimeoutRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "lose" => Ok(Self::Lose),
            "bot" => Ok(Self::Bot),
            _ => Err(format!("timeout must be lose or bot, not {}", quote(text))),
        }
    }
}
