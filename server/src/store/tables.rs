//! The tables beside the logs: players, ratings, the archive, tournaments, and what else is not one room's own.
//!
//! Their SQL is written once, in what SQLite and PostgreSQL have in common. Every column is a whole number or text, and
//! none is null. Nothing is locked while it is being decided on: a [`Change`] says what it expects to find, and is made
//! whole or not at all.

use std::borrow::Cow;

use boardroom_shared::protocol::RoomCode;
use serde_json::Value;

use super::{Answer, Entry};

/// Makes a [`Statement`] of its text and the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement::new($text, vec![$($crate::store::Cell::of(&$value)),*])
    };
}
pub(crate) use sql;

pub trait Tables: Send + Sync {
    /// The rows that a query finds.
    fn select(&self, query: Statement) -> Answer<'_, Vec<Vec<Cell>>>;

    /// Makes a change, which will then survive a power cut. If it finds something other than it expects, or would break a
    /// key, nothing is written and it is [`StoreError::Taken`](super::StoreError::Taken).
    fn change(&self, change: Change) -> Answer<'_, ()>;
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Cell {
    Number(i64),
    Text(String),
}

impl Cell {
    /// A flag is stored as 0 or 1, and anything with parts as its JSON.
    pub fn of(value: &impl serde::Serialize) -> Self {
        match serde_json::to_value(value).expect("a table holds plain data") {
            Value::Bool(flag) => Self::Number(flag.into()),
            Value::Number(number) => Self::Number(number.as_i64().expect("a table's numbers are whole")),
            Value::String(text) => Self::Text(text),
            parts => Self::Text(parts.to_string()),
        }
    }
}

#[derive(Clone)]
pub struct Statement {
    pub text: Cow<'static, str>,
    pub values: Vec<Cell>,
    /// How many rows it must change, if that matters.
    pub rows: Option<u64>,
}

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, values: Vec<Cell>) -> Self {
        Self { text: text.into(), values, rows: None }
    }

    #[must_use]
    pub fn changing(self, rows: usize) -> Self {
        Self { rows: Some(rows as u64), ..self }
    }

    /// Adds to its text. Each `?` in that stands for the next of `values`.
    pub fn push(&mut self, text: &str, values: impl IntoIterator<Item = Cell>) {
        let mut text = text.to_owned();
        for value in values {
            self.values.push(value);
            text = text.replacen('?', &format!("${}", self.values.len()), 1);
        }
        self.text.to_mut().push_str(&text);
    }

    pub(super) fn is_met_by(&self, rows: u64) -> bool {
        self.rows.is_none_or(|expected| expected == rows)
    }
}

/// Statements for one commit.
#[derive(Default)]
pub struct Change {
    /// The room that it is about, which must exist. Whatever writes to `agenda` has to name it.
    pub room: Option<RoomCode>,
    /// What it expects of that room's log.
    pub log: Option<LogChange>,
    pub statements: Vec<Statement>,
}

pub struct LogChange {
    /// How many entries the log must have.
    pub length: u64,
    /// What is added to them.
    pub entry: Option<Entry>,
    /// New texts for some of those that it has, by their numbers.
    pub rewrites: Vec<(u64, String)>,
}

/// Notes that room `$1` must be looked at by uptime `$2`, unless it will be sooner.
pub const REMIND: &str = "
    INSERT INTO agenda VALUES ($1, $2, 0) ON CONFLICT (room) DO UPDATE SET due = excluded.due WHERE agenda.due > excluded.due";
