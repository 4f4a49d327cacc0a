//! Where the host keeps the store, and opening it for a command, beside any server that is using it.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::schema::{WITH_LOGS, WITH_TABLES};
use super::{Database, Ledger, Postgres, Sqlite, Store};

/// Which store the host has chosen.
pub enum Place {
    Folder(PathBuf),
    Database(Box<Database>),
}

/// What there is to read in a store that has not been upgraded.
pub struct Contents {
    /// None if no server has used it yet.
    pub logs: Option<Arc<dyn Store>>,
    /// None if it is from before there were accounts and tournaments.
    pub ledger: Option<Ledger>,
}

impl Place {
    /// Upgrades the store if it is of an earlier version.
    pub async fn open_to_change(&self) -> Result<Arc<dyn Store>> {
        Ok(match self {
            Self::Folder(folder) => Arc::new(Sqlite::open_to_change(folder)?),
            Self::Database(database) => Arc::new(Postgres::open(database).await?),
        })
    }

    /// Leaves the store as it is, so that the version of Boardroom which wrote it can still open it.
    pub async fn open_to_read(&self) -> Result<Contents> {
        Ok(match self {
            Self::Folder(folder) => {
                let (store, version) = Sqlite::open_to_read(folder)?;
                Contents::of(Arc::new(store), version)
            }
            Self::Database(database) => {
                let (store, version) = Postgres::open_to_read(database).await?;
                Contents::of(Arc::new(store), version)
            }
        })
    }
}

impl Contents {
    fn of(store: Arc<dyn Store>, version: usize) -> Self {
        let ledger = (version >= WITH_TABLES).then(|| Ledger::new(store.clone()));
        Self { logs: (version >= WITH_LOGS).then_some(store), ledger }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(f),
            Self::Database(database) => database.fmt(f),
        }
    }
}
