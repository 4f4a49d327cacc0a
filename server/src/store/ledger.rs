//! The way to the store's tables: rows as types, and failures as what a player is told.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use boardroom_shared::protocol::{Refusal, RoomCode};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::{Change, Statement, Store, StoreError, Tables};

const FAILED: Refusal = Refusal::Unavailable("the server could not use its records of players; try again in a moment");

pub struct Ledger {
    tables: Arc<dyn Tables>,
    /// Only the first failure of a spell is logged, since a store that is down fails everything.
    is_failing: AtomicBool,
}

/// A column that holds JSON.
pub struct Json<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Json<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

impl Ledger {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { tables: store, is_failing: AtomicBool::new(false) }
    }

    /// A row is read into a tuple, or into a struct whose fields are in the order of its columns.
    pub async fn all<Row: DeserializeOwned>(&self, query: Statement) -> Result<Vec<Row>, Refusal> {
        let read = |rows| serde_json::from_value(serde_json::json!(rows));
        let unfit = |_| StoreError::Damaged("a row of a table does not fit its columns".into());
        self.note(self.tables.select(query).await.and_then(|rows| read(rows).map_err(unfit)))
    }

    pub async fn first<Row: DeserializeOwned>(&self, query: Statement) -> Result<Option<Row>, Refusal> {
        Ok(self.all(query).await?.into_iter().next())
    }

    /// The values of a query that has one column.
    pub async fn column<T: DeserializeOwned>(&self, query: Statement) -> Result<Vec<T>, Refusal> {
        Ok(self.all::<(T,)>(query).await?.into_iter().map(|(value,)| value).collect())
    }

    /// Commits the statements together, unless one does not find what it expects. Says whether it did.
    pub async fn change(&self, statements: impl Into<Vec<Statement>>) -> Result<bool, Refusal> {
        self.commit(Change { statements: statements.into(), ..Change::default() }).await
    }

    /// The same, for a statement about one room's place on the agenda.
    pub async fn change_agenda(&self, room: RoomCode, statement: Statement) -> Result<bool, Refusal> {
        self.commit(Change { room: Some(room), log: None, statements: vec![statement] }).await
    }

    async fn commit(&self, change: Change) -> Result<bool, Refusal> {
        self.note(match self.tables.change(change).await {
            Err(StoreError::Taken | StoreError::Gone) => Ok(false),
            made => made.map(|()| true),
        })
    }

    fn note<T>(&self, result: Result<T, StoreError>) -> Result<T, Refusal> {
        let was_failing = self.is_failing.swap(result.is_err(), Ordering::Relaxed);
        result.map_err(|error| {
            if !was_failing {
                tracing::warn!(cause = ?error.to_string(), "cannot use the records of players");
            }
            FAILED
        })
    }
}
