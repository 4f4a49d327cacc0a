//! What a save or a record says of its game, besides the moves.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::json::is_default;
use crate::text::printable;

/// The most characters that are kept of a name or an event.
const LONGEST: usize = 200;

/// Who played a game, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Heading {
    /// A name for each seat. One that is not known is empty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub players: Vec<String>,
    /// As much of `2026-12-31` as is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub date: String,
    /// The tournament or the like.
    #[serde(default, skip_serializing_if = "is_default")]
    pub event: String,
    /// Its round, and perhaps its board, as in `2.3`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: String,
    /// What the reader should be told of how the file was read, in sentences.
    #[serde(skip)]
    #[doc(hidden)]
    pub notes: Vec<String>,
}

impl Heading {
    /// Whether a file would have nothing to say of it.
    #[doc(hidden)]
    pub fn is_blank(&self) -> bool {
        self.title().is_none()
    }

    /// The game in a line, for choosing it from a list: "Ann - Bob, Club night, 2026-12-31".
    #[doc(hidden)]
    pub fn title(&self) -> Option<String> {
        let names = self.players.iter().map(|name| if name.is_empty() { "?" } else { name });
        let parts = [Vec::from_iter(names).join(" - "), self.event.clone(), self.date.clone()];
        Some(Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ")).filter(|it| !it.is_empty())
    }

    pub(crate) fn player(&self, seat: usize) -> &str {
        self.players.get(seat).map_or("", String::as_str)
    }

    /// Each part as one short line, with nothing where a file has only a question mark.
    #[must_use]
    pub(crate) fn cleaned(self) -> Self {
        let clean = |text: &String| {
            let line = printable(&Vec::from_iter(text.split_whitespace()).join(" "));
            if line == "?" { String::new() } else { line.chars().take(LONGEST).collect() }
        };
        let mut players = Vec::from_iter(self.players.iter().take(Seat::LIMIT).map(clean));
        if players.iter().all(String::is_empty) {
            players.clear();
        }
        let parts = self.date.trim().split(['.', '-', '/', ',', ' ']).zip([4, 2, 2]);
        let known = parts.map_while(|(part, width)| Some(format!("{:0width$}", part.parse::<u16>().ok()?)));
        let date = Vec::from_iter(known).join("-");
        Self { players, date, event: clean(&self.event), round: clean(&self.round), notes: self.notes }
    }
}
