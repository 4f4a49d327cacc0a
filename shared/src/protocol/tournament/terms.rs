//! What an organiser asks for: the terms that are fixed when a tournament is made, and those that can be changed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::json::{self, Fields, is_default};
use crate::protocol::{TimeControl, Timing};
use crate::text::{printable, quote};
use crate::{Options, SetupError};

const LONGEST_NAME: usize = 80;
const MOST_ROUNDS: usize = 400;
/// In seconds: 60 days.
const LONGEST_WAIT: u32 = 60 * 24 * 3600;

/// How a tournament is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Those with equal scores meet.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// Whoever loses is out.
    Knockout,
}

impl FromStr for System {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().replace([' ', '_'], "-").as_str() {
            "swiss" => Ok(Self::Swiss),
            "round-robin" => Ok(Self::RoundRobin),
            "knockout" => Ok(Self::Knockout),
            _ => Err(format!("the system must be swiss, round-robin or knockout, not {}", quote(text))),
        }
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Swiss => "Swiss",
            Self::RoundRobin => "round robin",
            Self::Knockout => "knockout",
        })
    }
}

/// The body of `POST /api/tournaments`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewTournament {
    /// The game's id.
    pub game: String,
    /// Its options.
    pub options: Options,
    /// How it is played.
    pub system: System,
    /// Whether a round robin goes round twice.
    pub double: bool,
    /// Whether each pairing is two games, with the seats swapped for the second.
    pub pair: bool,
    /// Whether the games change the players' ratings.
    pub rated: bool,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// The rest, which must have a name.
    #[serde(flatten)]
    pub arrangements: Arrangements,
}

/// The body of `PATCH /api/tournaments/{code}`. Whatever it leaves out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Arrangements {
    /// The tournament's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// How many rounds a Swiss has, and the most that another system may. With 0 that is left to the server.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: Option<usize>,
    /// Whether each round after the first starts by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto: Option<bool>,
    /// How many seconds after the last result it then does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub interval: Option<u32>,
    /// In how many seconds the first round starts by itself. With 0 it waits for the organiser.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts_in: Option<u32>,
    /// How many seconds a player has to come to their board. With 0 there is no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_show: Option<u32>,
    /// Whether only the organiser can add entrants.
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed: Option<bool>,
}

impl NewTournament {
    /// Reads a request.
    ///
    /// # Errors
    /// If it is malformed. Whether the game and its options make sense is checked later.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        let text = json::decode(bytes);
        Fields::parse(&text).and_then(|fields| Self::read(&fields)).map_err(SetupError::Request)
    }

    fn read(fields: &Fields) -> Result<Self, String> {
        let flag = |name| fields.optional(name, "true or false").map(Option::unwrap_or_default);
        let timing = fields.text("clock").map(Timing::from_json).transpose()?;
        if timing.as_ref().is_some_and(|timing| !timing.seat_clocks().is_empty()) {
            return Err("in a tournament every seat has the same clock".into());
        }
        fields.required::<String>("name", "the tournament's name")?;
        Ok(Self {
            game: fields.required("game", "a game's id")?,
            options: fields.optional("options", "an object")?.unwrap_or_default(),
            system: fields.required::<String>("system", "swiss, round-robin or knockout")?.parse()?,
            double: flag("double")?,
            pair: flag("pair")?,
            rated: flag("rated")?,
            clock: timing.as_ref().map(Timing::first),
            arrangements: Arrangements::read(fields)?,
        })
    }
}

impl Arrangements {
    /// Reads a request.
    ///
    /// # Errors
    /// If it is malformed, or past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        let text = json::decode(bytes);
        Fields::parse(&text).and_then(|fields| Self::read(&fields)).map_err(SetupError::Request)
    }

    fn read(fields: &Fields) -> Result<Self, String> {
        let wait = |name| match fields.whole::<u32>(name)? {
            Some(seconds) if seconds > LONGEST_WAIT => Err(format!("\"{name}\" may be 60 days at most")),
            seconds => Ok(seconds),
        };
        let rounds = fields.whole("rounds")?;
        if rounds > Some(MOST_ROUNDS) {
            return Err(format!("a tournament may have {MOST_ROUNDS} rounds at most"));
        }
        Ok(Self {
            name: fields.optional::<String>("name", "the tournament's name")?.as_deref().map(clean).transpose()?,
            rounds,
            auto: fields.optional("auto", "true or false")?,
            interval: wait("interval")?,
            starts_in: wait("starts_in")?,
            no_show: wait("no_show")?,
            closed: fields.optional("closed", "true or false")?,
        })
    }
}

fn clean(name: &str) -> Result<String, String> {
    let name = printable(name).trim().to_owned();
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    fits.then_some(name).ok_or_else(|| format!("a tournament's name must have from 1 to {LONGEST_NAME} characters"))
}
