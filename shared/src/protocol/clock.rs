//! A room's time control, and the readings of its clocks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::json::{self, Fields};
use crate::text::quote;
use crate::{Seat, Seats};

/// The most time that a clock can be given, in seconds: 30 days.
const LONGEST: u32 = 30 * 24 * 3600;

/// How much time the players have, in seconds. It is written `5+3` (minutes, then seconds a move) or `30/move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum TimeControl {
    /// Time for the whole game.
    Bank {
        /// What each player starts with.
        bank: u32,
        /// What each move adds.
        increment: u32,
    },
    /// Time that cannot be saved up.
    PerMove {
        /// What each move may take.
        per_move: u32,
    },
}

impl TimeControl {
    /// Reads the `clock` of a request: an object, or the written form.
    pub(super) fn from_json(text: &str) -> Result<Self, String> {
        const SHAPES: &str = r#"{"bank":300,"increment":3} or {"per_move":30}, in seconds"#;
        if let Ok(written) = serde_json::from_str::<String>(text) {
            return written.parse();
        }
        let wrong = json::wrong("clock", SHAPES, text);
        let fields = Fields::parse(text).map_err(|_| &wrong)?;
        match (fields.whole("bank")?, fields.whole("increment")?, fields.whole("per_move")?) {
            (Some(bank), increment, None) => Self::Bank { bank, increment: increment.unwrap_or(0) }.checked(),
            (None, None, Some(per_move)) => Self::PerMove { per_move }.checked(),
            _ => Err(wrong),
        }
    }

    fn checked(self) -> Result<Self, String> {
        match self {
            Self::Bank { bank: 1..=LONGEST, increment: ..=LONGEST } | Self::PerMove { per_move: 1..=LONGEST } => {
                Ok(self)
            }
            _ => Err("a clock must have from 1 second to 30 days".into()),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bank { bank, increment } => write!(f, "{}+{increment}", (f64::from(*bank) / 0.6).round() / 100.0),
            Self::PerMove { per_move } => write!(f, "{per_move}/move"),
        }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.to_lowercase().replace(' ', "");
        let read = || match plain.strip_suffix("/move") {
            Some(seconds) => Some(Self::PerMove { per_move: seconds.trim_end_matches('s').parse().ok()? }),
            None => {
                let (minutes, increment) = plain.split_once('+')?;
                Some(Self::Bank {
                    bank: (minutes.parse::<f64>().ok()? * 60.0).round() as u32,
                    increment: increment.parse().ok()?,
                })
            }
        };
        let advice = "write 5+3 for 5 minutes and 3 seconds more with each move, or 30/move for 30 seconds a move";
        read().ok_or_else(|| format!("{} is not a clock; {advice}", quote(text)))?.checked()
    }
}

/// The clocks as they stood when a message was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clocks {
    /// Each seat's time, in milliseconds. A bot's never runs.
    pub left: Vec<u64>,
    /// The seat whose time is running.
    pub running: Option<Seat>,
    /// The higher seats whose clocks are running too, where several move at once.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub also_running: Seats,
}

impl Clocks {
    /// Whether a seat's clock is running.
    pub fn is_running(&self, seat: Seat) -> bool {
        self.running == Some(seat) || self.also_running.contains(seat)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_control_is_an_object_or_its_written_form() {
        for (given, written) in [
            (json!({"bank": 300, "increment": 3}), "5+3"),
            (json!({"bank": 30}), "0.5+0"),
            (json!(" 10 + 5"), "10+5"),
            (json!("30s/Move"), "30/move"),
        ] {
            let control = TimeControl::from_json(&given.to_string()).unwrap();
            assert_eq!((control.to_string().as_str(), written.parse()), (written, Ok(control)));
        }
        for given in
            [json!(5), json!({}), json!({"bank": 1, "per_move": 1}), json!("0+3"), json!("nan+1"), json!("1e99+0")]
        {
            assert!(TimeControl::from_json(&given.to_string()).is_err(), "{given}");
        }
    }
}
