//! Where the rooms' logs are kept.

#[cfg(test)]
pub mod flaky;
mod sqlite;

use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::RoomCode;
use futures_util::future::BoxFuture;
use tokio::sync::broadcast;

pub use self::sqlite::Sqlite;

pub type Answer<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

/// An append-only log of entries for each room, numbered from 0. A write that succeeds will survive a power cut.
pub trait Store: Send + Sync {
    /// Begins a room's log.
    fn create(&self, room: RoomCode, game: String, first: Entry, is_played: bool) -> Answer<'_, ()>;

    /// Writes entry `seq` of a room, which must be its next. If it `starts_play`, the room is marked as played in the same commit.
    fn append(&self, room: RoomCode, seq: u64, entry: Entry, starts_play: bool) -> Answer<'_, ()>;

    /// A room's entries from number `from` on, in order.
    fn read(&self, room: RoomCode, from: u64) -> Answer<'_, Vec<Entry>>;

    /// Puts a room's card in the lobby, or takes it out.
    fn advertise(&self, room: RoomCode, card: Option<String>) -> Answer<'_, ()>;

    /// Some cards of the rooms that have changed in the last day, newest first.
    fn lobby(&self, game: Option<String>, skip: u64, take: u64) -> Answer<'_, Vec<(RoomCode, String)>>;

    /// Records that this server is up and can store, and returns for how long in all some server has been.
    fn beat(&self) -> Answer<'_, Duration>;

    /// Where it tells of what others have written.
    fn news(&self) -> &broadcast::Sender<News>;

    /// The number of rooms.
    fn count(&self) -> Answer<'_, u64>;

    /// The rooms that have outlived their time.
    fn expired(&self, expiry: Expiry) -> Answer<'_, Vec<RoomCode>>;

    /// Deletes a room. With an `expiry`, only if it has still outlived its time, and otherwise it is [`StoreError::Gone`].
    fn delete(&self, room: RoomCode, expiry: Option<Expiry>) -> Answer<'_, ()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The [uptime](crate::uptime) at which it happened.
    pub at: Duration,
    pub text: String,
}

/// A hint to read the store again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Any room may have changed or gone.
    Everything,
}

impl News {
    fn channel() -> broadcast::Sender<Self> {
        broadcast::Sender::new(1024)
    }
}

/// Spaces out a writer's commits while several rooms are busy, so that each sync serves more moves.
#[derive(Default)]
struct Pace {
    last_room: Option<RoomCode>,
}

impl Pace {
    const SPACING: Duration = Duration::from_millis(3);

    /// The least time from the start of a commit to these rooms' logs to the start of the next.
    fn gap(&mut self, rooms: impl Iterator<Item = RoomCode>) -> Duration {
        // A room that is playing alone would wait for nobody.
        let has_company = rooms.filter(|&room| self.last_room.replace(room) != Some(room)).count() > 0;
        if has_company { Self::SPACING } else { Duration::ZERO }
    }
}

/// Rooms whose latest entry is older than these are expired.
#[derive(Clone, Copy)]
pub struct Expiry {
    pub unplayed: SystemTime,
    pub played: Option<SystemTime>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("that code is in use")]
    Taken,
    /// Nothing was written.
    #[error("there is no such room")]
    Gone,
    /// A write that fails so may have been made all the same.
    #[error("{0}")]
    Failed(String),
}

fn failed(cause: impl ToString) -> StoreError {
    StoreError::Failed(cause.to_string())
}
