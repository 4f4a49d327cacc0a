//! The options that a game declares, and the values chosen for them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value};

use crate::text::{count, list, printable, quote, suggest};
use crate::{About, SetupError, json};

/// The most characters of an option that is text, which is enough to name every point of a Go board.
const LONGEST_TEXT: usize = 2000;

/// One option of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct OptionSpec {
    /// The option's name, in lower case.
    pub key: String,
    /// What it does, in a few words.
    pub help: String,
    /// The values that it takes.
    #[serde(flatten)]
    pub allowed: Allowed,
    /// Whether its value is the number of seats.
    #[serde(default, skip_serializing_if = "json::is_default")]
    #[doc(hidden)]
    pub sets_seats: bool,
    /// Whether its value is the side of a square board, which people also write as `7x7`.
    #[serde(default, skip_serializing_if = "json::is_default")]
    #[doc(hidden)]
    pub is_side: bool,
    /// Whether any value but its default favours a seat, as a handicap does. A rated game keeps to the default.
    #[serde(default, skip_serializing_if = "json::is_default")]
    #[doc(hidden)]
    pub gives_odds: bool,
    /// What people are shown in place of some of its values.
    #[serde(default, skip_serializing_if = "json::is_default")]
    #[doc(hidden)]
    pub labels: BTreeMap<String, String>,
    /// What a form calls it, if not by its key.
    #[serde(default, skip_serializing_if = "json::is_default")]
    #[doc(hidden)]
    pub title: String,
}

/// The values that an option takes. It prints as a phrase: "a whole number from 2 to 100".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Allowed {
    /// A whole number.
    #[non_exhaustive]
    Number {
        /// The least value.
        min: u32,
        /// The greatest value.
        max: u32,
        /// The value when none is given.
        default: u32,
    },
    /// One of a few words.
    #[non_exhaustive]
    Choice {
        /// The words, in lower case.
        values: Vec<String>,
        /// The word when none is given.
        default: String,
    },
    /// A number with up to two decimal places.
    #[non_exhaustive]
    Decimal {
        /// The least.
        min: i32,
        /// The greatest.
        max: i32,
        /// The value if none is given.
        #[cfg_attr(test, ts(type = "number"))]
        default: Number,
    },
    /// A line of text, which is left out if it is empty.
    #[non_exhaustive]
    Text {
        /// What is said of a game that has it: "from a set position".
        summary: String,
    },
    /// A kind of option of a newer server, which is left at its default.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip), ts(skip))]
    Unknown,
}

impl OptionSpec {
    fn new(key: &str, help: &str, allowed: Allowed) -> Self {
        Self {
            key: key.into(),
            help: help.into(),
            allowed,
            sets_seats: false,
            is_side: false,
            gives_odds: false,
            labels: BTreeMap::new(),
            title: String::new(),
        }
    }

    /// Says that any value but the default favours a seat, as a handicap does, and so is not for a rated game.
    #[must_use]
    pub fn giving_odds(self) -> Self {
        Self { gives_odds: true, ..self }
    }

    /// An option that takes a whole number.
    pub fn number(key: &str, help: &str, range: RangeInclusive<u32>, default: u32) -> Self {
        let allowed = Allowed::Number { min: *range.start(), max: *range.end(), default };
        Self::new(key, help, allowed)
    }

    /// The option that sets the number of seats, which forms and commands keep in step with the list of players.
    pub fn seats(key: &str, help: &str, range: RangeInclusive<u32>, default: u32) -> Self {
        Self { sets_seats: true, ..Self::number(key, help, range, default) }
    }

    /// An option that sets the number of squares along each side of the board.
    pub fn side(key: &str, help: &str, range: RangeInclusive<u32>, default: u32) -> Self {
        Self { is_side: true, ..Self::number(key, help, range, default) }
    }

    /// An option that takes one of `values`, by default the first.
    pub fn choice(key: &str, help: &str, values: &[&str]) -> Self {
        let values: Vec<_> = values.iter().map(|&value| value.to_owned()).collect();
        let allowed = Allowed::Choice { default: values[0].clone(), values };
        Self::new(key, help, allowed)
    }

    /// Gives a value a few words that make sense by themselves, for forms and lists of rooms.
    #[must_use]
    pub fn label(mut self, value: &str, words: &str) -> Self {
        self.labels.insert(value.into(), words.into());
        self
    }

    /// A number in a range, with up to two decimal places.
    pub fn decimal(key: &str, help: &str, range: RangeInclusive<i32>, default: f64) -> Self {
        Self::new(key, help, Allowed::Decimal { min: *range.start(), max: *range.end(), default: decimal(default) })
    }

    /// A line of text, empty by default. `summary` is what is said of a game that has any.
    pub fn text(key: &str, help: &str, summary: &str) -> Self {
        Self::new(key, help, Allowed::Text { summary: summary.into() })
    }

    /// Says what a form calls it.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// This option's value among `options`, in words.
    pub(super) fn describe(&self, options: &Options) -> Option<String> {
        let value = options.0.get(&self.key)?;
        if let Allowed::Text { summary } = &self.allowed {
            return Some(summary.clone());
        }
        let text = value.as_str().map_or_else(|| value.to_string(), String::from);
        Some(match self.labels.get(&text) {
            Some(label) => label.clone(),
            None if self.is_side => format!("{text} by {text}"),
            None if self.sets_seats => count(json::whole(value)?, "player"),
            None => format!("{} {text}", self.key),
        })
    }

    /// The canonical form of `given`, if it is allowed.
    fn admit(&self, given: &Value) -> Option<Value> {
        match given.as_str().and_then(|text| text.split_once(['x', 'X', '×'])).filter(|_| self.is_side) {
            Some((across, down)) if across.trim() == down.trim() => self.allowed.admit(&across.trim().into()),
            _ => self.allowed.admit(given),
        }
    }
}

impl Allowed {
    /// The value when none is given.
    #[doc(hidden)]
    pub fn default_value(&self) -> Value {
        match self {
            Self::Number { default, .. } => (*default).into(),
            Self::Choice { default, .. } => default.as_str().into(),
            Self::Decimal { default, .. } => default.clone().into(),
            Self::Text { .. } => "".into(),
            Self::Unknown => Value::Null,
        }
    }

    /// The canonical form of `given`, if it is allowed. Numbers may come as text, and words in any case.
    fn admit(&self, given: &Value) -> Option<Value> {
        match self {
            Self::Number { min, max, .. } => json::whole(given).filter(|n| (*min..=*max).contains(n)).map(Value::from),
            Self::Choice { values, .. } => {
                let word = given.as_str().map_or_else(|| given.to_string(), |word| word.trim().into());
                values.iter().find(|value| value.eq_ignore_ascii_case(&word)).map(|value| value.as_str().into())
            }
            Self::Decimal { min, max, .. } => {
                let number = given.as_f64().or_else(|| given.as_str()?.trim().replace(',', ".").parse().ok())?;
                (f64::from(*min)..=f64::from(*max)).contains(&number).then(|| decimal(number).into())
            }
            Self::Text { .. } => {
                let words = given.as_str().filter(|text| text.chars().count() <= LONGEST_TEXT)?.split_whitespace();
                Some(printable(&Vec::from_iter(words).join(" ")).into())
            }
            Self::Unknown => None,
        }
    }
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { min, max, .. } => write!(f, "a whole number from {min} to {max}"),
            Self::Choice { values, .. } => f.write_str(&list(values, "or")),
            Self::Decimal { min, max, .. } => write!(f, "a number from {min} to {max}"),
            Self::Text { .. } => write!(f, "text of up to {LONGEST_TEXT} characters"),
            Self::Unknown => f.write_str("a value that this version does not know"),
        }
    }
}

/// Values for a game's options. Those that a [`Game`](crate::Game) or a [`Match`](crate::Match) holds have been
/// checked and completed with the defaults. They print as they are typed: `size=8 players=2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(type = "Record<string, string | number>"))]
#[cfg_attr(test, schemars(description = "The values of a game's options.", extend("additionalProperties" = {"type": ["number", "string"]})))]
pub struct Options(Map<String, Value>);

impl Options {
    /// Sets one option.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0.insert(key.into(), value.into());
        self
    }

    /// Whether an option has been given, in any letter case.
    #[doc(hidden)]
    pub fn has(&self, key: &str) -> bool {
        self.0.keys().any(|given| names(given, key))
    }

    /// The value of a number option.
    ///
    /// # Panics
    /// If the game did not declare it, or its range does not fit in `T`.
    pub fn number<T: TryFrom<u64>>(&self, key: &str) -> T {
        let number = self.0.get(key).and_then(Value::as_u64).and_then(|number| T::try_from(number).ok());
        number.unwrap_or_else(|| panic!("the game declares no number option {key} of this size"))
    }

    /// The value of a choice option.
    ///
    /// # Panics
    /// If the game did not declare it.
    pub fn choice(&self, key: &str) -> &str {
        self.0.get(key).and_then(Value::as_str).unwrap_or_else(|| panic!("the game declares no choice option {key}"))
    }

    /// The value of a decimal option.
    ///
    /// # Panics
    /// If the game did not declare it.
    pub fn decimal(&self, key: &str) -> f64 {
        self.0.get(key).and_then(Value::as_f64).unwrap_or_else(|| panic!("the game declares no decimal option {key}"))
    }

    /// The value of a text option, which is empty if it was not given.
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).and_then(Value::as_str).unwrap_or_default()
    }

    /// Whether a completed option has another value than its default.
    pub(crate) fn departs_from(&self, spec: &OptionSpec) -> bool {
        self.0.get(&spec.key).is_some_and(|value| *value != spec.allowed.default_value())
    }

    /// Checks these values against a game's declarations, and fills in the defaults.
    pub(crate) fn complete(&self, about: &About) -> Result<Self, SetupError> {
        let keys = about.options.iter().map(|spec| spec.key.as_str());
        if let Some(unknown) = self.0.keys().find(|given| !keys.clone().any(|key| names(given, key))) {
            let advice = if about.options.is_empty() { "it takes none".into() } else { suggest(unknown, keys) };
            return Err(SetupError::Option(format!("{} has no option {}; {advice}", about.id, quote(unknown))));
        }
        let settle = |spec: &OptionSpec| {
            let OptionSpec { key, allowed, .. } = spec;
            let value = match self.0.iter().rfind(|(given, value)| names(given, key) && !value.is_null()) {
                None => allowed.default_value(),
                Some((_, given)) => spec
                    .admit(given)
                    .ok_or_else(|| SetupError::Option(format!("{key} must be {allowed}, not {}", json::show(given))))?,
            };
            Ok::<_, SetupError>((key.clone(), value))
        };
        let mut values: Map<_, _> = about.options.iter().map(settle).collect::<Result<_, _>>()?;
        values.retain(|_, value| value != "");
        Ok(Self(values))
    }
}

fn names(given: &str, key: &str) -> bool {
    given.trim().eq_ignore_ascii_case(key)
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |(key, value): (&String, &Value)| match value {
            Value::String(word) => format!("{key}={word}"),
            other => format!("{key}={other}"),
        };
        f.write_str(&self.0.iter().map(pair).collect::<Vec<_>>().join(" "))
    }
}

/// A number rounded to two places, which is written with no point if it is whole.
#[doc(hidden)]
pub fn decimal(number: f64) -> Number {
    let rounded = (number * 100.0).round() / 100.0;
    Number::from_f64(rounded).filter(|_| rounded.fract() != 0.0).unwrap_or_else(|| (rounded as i64).into())
}
