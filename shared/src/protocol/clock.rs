//! A room's time control, and the readings of its clocks.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::json::{self, Fields};
use crate::text::quote;
use crate::{Seat, Seats};

const DAY: u32 = 24 * 3600;
/// The most time that a clock can be given, in seconds.
const LONGEST: u32 = 30 * DAY;
const MOST_PERIODS: u32 = 30;

/// How much time the players have, in seconds. It is written `5+3` (minutes, then seconds a move), `30/move`, `5d3`
/// (minutes, then a delay), `10+5x30` (minutes, then periods of byo-yomi) or `3days` (for each move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(as = "Terms"))]
#[serde(try_from = "Terms", into = "Terms")]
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
    /// Time for the whole game, which begins to run only after a wait at each move.
    #[non_exhaustive]
    Delay {
        /// What each player starts with.
        bank: u32,
        /// The wait.
        delay: u32,
    },
    /// Time for the whole game, and then periods. One is lost only by using it all up.
    #[non_exhaustive]
    ByoYomi {
        /// What each player starts with.
        bank: u32,
        /// How many periods follow that.
        periods: u32,
        /// How long each is.
        period: u32,
    },
}

/// How much time the players have, in seconds: `per_move`, or a `bank` with an `increment`, a `delay` or `periods`.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
struct Terms {
    /// What each player starts with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bank: Option<u32>,
    /// What each move adds. It comes with every bank, as older clients need it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
    /// What each move may take, if there is no bank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    per_move: Option<u32>,
    /// The wait at each move before the bank begins to run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    delay: Option<u32>,
    /// How many periods of byo-yomi follow the bank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    periods: Option<u32>,
    /// How long each is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    period: Option<u32>,
}

impl From<TimeControl> for Terms {
    fn from(control: TimeControl) -> Self {
        let with_bank = |bank, increment| Self { bank: Some(bank), increment: Some(increment), ..Self::default() };
        match control {
            TimeControl::Bank { bank, increment } => with_bank(bank, increment),
            TimeControl::PerMove { per_move } => Self { per_move: Some(per_move), ..Self::default() },
            TimeControl::Delay { bank, delay } => Self { delay: Some(delay), ..with_bank(bank, 0) },
            TimeControl::ByoYomi { bank, periods, period } => {
                Self { periods: Some(periods), period: Some(period), ..with_bank(bank, 0) }
            }
        }
    }
}

impl TryFrom<Terms> for TimeControl {
    type Error = &'static str;

    fn try_from(Terms { bank, increment, per_move, delay, periods, period }: Terms) -> Result<Self, Self::Error> {
        match (bank, increment.unwrap_or(0), per_move, delay, periods, period) {
            (Some(bank), increment, None, None, None, None) => Ok(Self::Bank { bank, increment }),
            (None, 0, Some(per_move), None, None, None) => Ok(Self::PerMove { per_move }),
            (Some(bank), 0, None, Some(delay), None, None) => Ok(Self::Delay { bank, delay }),
            (Some(bank), 0, None, None, Some(periods), Some(period)) => Ok(Self::ByoYomi { bank, periods, period }),
            _ => Err("these parts make no clock"),
        }
    }
}

impl TimeControl {
    /// Reads the `clock` of a request: an object, or the written form.
    pub(super) fn from_json(text: &str) -> Result<Self, String> {
        const SHAPES: &str = r#"{"bank":300,"increment":3} or {"per_move":30}, or a bank with "delay" or with "periods" and "period", in seconds"#;
        if let Ok(written) = serde_json::from_str::<String>(text) {
            return written.parse();
        }
        let wrong = json::wrong("clock", SHAPES, text);
        let fields = Fields::parse(text).map_err(|_| &wrong)?;
        let terms = Terms {
            bank: fields.whole("bank")?,
            increment: fields.whole("increment")?,
            per_move: fields.whole("per_move")?,
            delay: fields.whole("delay")?,
            periods: fields.whole("periods")?,
            period: fields.whole("period")?,
        };
        Self::try_from(terms).map_err(|_| wrong)?.checked()
    }

    /// Whether it gives a day or more for each move, so that the players need not be there together.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::PerMove { per_move: DAY.. })
    }

    /// How a clock with so much left in all is read: the time to show, and the periods that it has if it is in them.
    pub fn reading(self, left: Duration) -> (Duration, Option<u32>) {
        let Self::ByoYomi { periods, period, .. } = self else { return (left, None) };
        let period = Duration::from_secs(period.into());
        match left.checked_sub(period.saturating_mul(periods)).filter(|main| !main.is_zero()) {
            Some(main) => (main, None),
            None => {
                let periods = left.div_duration_f64(period).ceil() as u32;
                (left.saturating_sub(period.saturating_mul(periods.saturating_sub(1))), Some(periods))
            }
        }
    }

    fn checked(self) -> Result<Self, String> {
        match self {
            Self::Bank { bank: 1..=LONGEST, increment: ..=LONGEST }
            | Self::PerMove { per_move: 1..=LONGEST }
            | Self::Delay { bank: 1..=LONGEST, delay: ..=LONGEST }
            | Self::ByoYomi { bank: ..=LONGEST, periods: 1..=MOST_PERIODS, period: 1..=LONGEST } => Ok(self),
            Self::ByoYomi { periods, .. } if !(1..=MOST_PERIODS).contains(&periods) => {
                Err(format!("a clock must have from 1 to {MOST_PERIODS} periods"))
            }
            _ => Err("a clock must have from 1 second to 30 days".into()),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = |bank: &u32| (f64::from(*bank) / 0.6).round() / 100.0;
        match self {
            Self::Bank { bank, increment } => write!(f, "{}+{increment}", minutes(bank)),
            Self::PerMove { per_move: DAY } => f.write_str("1day"),
            Self::PerMove { per_move } if per_move.is_multiple_of(DAY) => write!(f, "{}days", per_move / DAY),
            Self::PerMove { per_move } => write!(f, "{per_move}/move"),
            Self::Delay { bank, delay } => write!(f, "{}d{delay}", minutes(bank)),
            Self::ByoYomi { bank, periods, period } => write!(f, "{}+{periods}x{period}", minutes(bank)),
        }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.to_lowercase().replace(' ', "").replace("delay", "d");
        let seconds = |text: &str| text.trim_end_matches('s').parse().ok();
        let read = || {
            if let Some(per_move) = days_a_move(&plain) {
                return Some(Self::PerMove { per_move });
            }
            if let Some(per_move) = plain.strip_suffix("/move") {
                return Some(Self::PerMove { per_move: seconds(per_move)? });
            }
            let (minutes, rest) = plain.split_once(['+', 'd'])?;
            let bank = (minutes.parse::<f64>().ok().filter(|minutes| *minutes >= 0.0)? * 60.0).round() as u32;
            Some(match rest.split_once(['x', '×']) {
                _ if plain.contains('d') => Self::Delay { bank, delay: seconds(rest)? },
                Some((periods, period)) => {
                    Self::ByoYomi { bank, periods: periods.parse().ok()?, period: seconds(period)? }
                }
                None => Self::Bank { bank, increment: seconds(rest)? },
            })
        };
        let advice = "write 5+3 for 5 minutes and 3 seconds more with each move, 30/move for 30 seconds a move, 5d3 \
                      for a delay of 3 seconds, 10+5x30 for 10 minutes and then 5 periods of 30 seconds, or 3days \
                      for 3 days a move";
        read().ok_or_else(|| format!("{} is not a clock; {advice}", quote(text)))?.checked()
    }
}

/// The seconds of `3days`, `1day/move` or `2daysamove`.
fn days_a_move(plain: &str) -> Option<u32> {
    let time = ["/move", "amove", "permove"].iter().find_map(|end| plain.strip_suffix(end)).unwrap_or(plain);
    let days: f64 = ["days", "day", "d"].iter().find_map(|unit| time.strip_suffix(unit))?.parse().ok()?;
    Some((days * f64::from(DAY)).round() as u32)
}

/// The clocks as they stood when a message was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clocks {
    /// Each seat's time, in milliseconds, with all its periods of byo-yomi. A bot's never runs.
    pub left: Vec<u64>,
    /// The seat whose time is running.
    pub running: Option<Seat>,
    /// The higher seats whose clocks are running too, where several move at once.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub also_running: Seats,
    /// With a delay or a vacation, the milliseconds until the running clocks begin to count down.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub delay: u64,
    /// Each seat's own `delay`, if the running clocks differ in it.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub delays: Vec<u64>,
    /// The seats whose holders are on vacation.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub on_vacation: Seats,
    /// While the game is paused, the milliseconds until any one player may end the pause.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub pause: Option<u64>,
}

impl Clocks {
    /// Whether a seat's clock is running.
    pub fn is_running(&self, seat: Seat) -> bool {
        self.running == Some(seat) || self.also_running.contains(seat)
    }

    /// The milliseconds until a running clock begins to count down.
    pub fn delay_of(&self, seat: Seat) -> u64 {
        self.delays.get(seat.index()).copied().unwrap_or(self.delay)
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
            (json!("5 delay 3"), "5d3"),
            (json!("1 Day/move"), "1day"),
            (json!("2 days a move"), "2days"),
            (json!({"per_move": 259_200}), "3days"),
            (json!("1.5days"), "129600/move"),
            (json!({"bank": 0, "periods": 5, "period": 30}), "0+5x30"),
        ] {
            let control = TimeControl::from_json(&given.to_string()).unwrap();
            assert_eq!((control.to_string().as_str(), written.parse()), (written, Ok(control)));
        }
        for days in ["0days", "31days", "-1day", "nandays", "days"] {
            assert!(days.parse::<TimeControl>().is_err(), "{days}");
        }
        for given in
            [json!(5), json!({}), json!({"bank": 1, "per_move": 1}), json!("0+3"), json!("nan+1"), json!("1e99+0")]
        {
            assert!(TimeControl::from_json(&given.to_string()).is_err(), "{given}");
        }
    }
}
