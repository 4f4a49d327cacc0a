//! Where the rooms' logs are kept.

#[cfg(test)]
pub mod flaky;
mod sqlite;

use boardroom_shared::protocol::RoomCode;
use futures_util::future::BoxFuture;

pub use self::sqlite::Sqlite;

/// An append-only log of text entries for each room, numbered from 0.
pub trait Store: Send + Sync {
    /// Writes entry `seq` of a room. Success means that it will survive a power cut.
    fn append(&self, room: RoomCode, seq: u64, entry: String) -> BoxFuture<'_, Result<(), StoreError>>;

    /// A room's entries from number `from` on, in order. A room that does not exist has none.
    fn read(&self, room: RoomCode, from: u64) -> BoxFuture<'_, Result<Vec<String>, StoreError>>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("that entry of the log exists already")]
    Taken,
    /// An append that fails so may have been written all the same.
    #[error("{0}")]
    Failed(String),
}
