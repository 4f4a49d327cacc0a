//! Where the rooms' logs are kept, and the tables beside them.

#[cfg(test)]
pub mod flaky;
mod ledger;
mod pace;
mod place;
mod postgres;
pub mod schema;
pub mod sqlite;
mod tables;
#[cfg(test)]
mod tests;
pub mod time;
pub mod transfer;
pub mod uptime;

use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::RoomCode;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::{broadcast, oneshot};

pub use self::ledger::{Json, Ledger};
pub use self::place::{Contents, Place};
pub use self::postgres::{Adopted, Adoptee, Database, Postgres, RecordRow};
pub use self::sqlite::Sqlite;
pub(crate) use self::tables::sql;
pub use self::tables::{Cell, Change, LogChange, REMIND, Statement, Tables};

pub type Answer<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

/// An append-only log of entries for each room, numbered from 0.
pub trait Store: Tables {
    /// Whether other servers may be using it too, so that a room can be behind its log.
    fn is_shared(&self) -> bool;

    /// Queues a write, which is made whether or not the answer is awaited. One that succeeds will survive a power cut.
    fn write(&self, write: Write) -> Answer<'_, ()>;

    /// A room's log from entry number `from` on, unless its text is [`StoreError::Longer`] than `most` bytes.
    fn read_up_to(&self, room: RoomCode, from: u64, most: usize) -> Answer<'_, Tail>;

    /// The same, however long it is.
    fn read(&self, room: RoomCode, from: u64) -> Answer<'_, Tail> {
        self.read_up_to(room, from, usize::MAX)
    }

    /// Records that this server is up and can store, and returns for how long in all some server has been.
    fn beat(&self) -> Answer<'_, Duration>;

    /// Leaves the store tidy for whoever comes next. Whatever is asked of it afterwards may fail.
    fn close(&self) -> Answer<'_, ()> {
        Box::pin(async { Ok(()) })
    }

    /// Where it tells of what others have written.
    fn hints(&self) -> &broadcast::Sender<ChangeHint>;

    /// Some cards of the rooms that have changed in the last day, newest first.
    fn lobby(&self, game: Option<String>, skip: u64, take: u64) -> Answer<'_, Vec<(RoomCode, String)>>;

    /// The number of rooms.
    fn count(&self) -> Answer<'_, u64>;

    /// How many of them are in the archive.
    fn count_finished(&self) -> Answer<'_, u64>;

    /// Every room, oldest first.
    fn list(&self) -> Answer<'_, Vec<Stored>>;

    /// The rooms that have outlived their time.
    fn expired(&self, expiry: Expiry) -> Answer<'_, Vec<RoomCode>>;
}

pub enum Write {
    /// Begins a room's log.
    Create { room: RoomCode, game: String, first: Entry, is_played: bool },
    /// Adds entry `seq` to a log, if that is its next, and otherwise it is [`StoreError::Taken`].
    /// If it `starts_play`, the room is marked as played in the same commit. So is the uptime by which it must
    /// be filed put on the agenda, so that the tables catch up with the log whatever becomes of this server.
    Append { room: RoomCode, seq: u64, entry: Entry, starts_play: bool, file_by: Option<Duration> },
    /// Puts a room's card in the lobby, or takes it out.
    Advertise { room: RoomCode, card: Option<String> },
    /// Tells the other servers who is in a room here, and asks for hints of it. With `None`, the room has left memory.
    Attend { room: RoomCode, presence: Option<String> },
    /// Deletes a room. With an `expiry`, only if it has still outlived its time, and otherwise it is [`StoreError::Gone`].
    Delete { room: RoomCode, expiry: Option<Expiry> },
}

impl Write {
    fn room(&self) -> &RoomCode {
        let (Self::Create { room, .. }
        | Self::Append { room, .. }
        | Self::Advertise { room, .. }
        | Self::Attend { room, .. }
        | Self::Delete { room, .. }) = self;
        room
    }

    fn is_append(&self) -> bool {
        matches!(self, Self::Append { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The [`uptime`] at which it happened.
    pub at: Duration,
    pub text: String,
}

/// The end of a room's log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tail {
    pub entries: Vec<Entry>,
    /// When the last of them was stored, if there are any.
    pub changed: Option<SystemTime>,
    /// The presence of each other server that [attends](Write::Attend) the room.
    pub elsewhere: Vec<String>,
}

/// What is kept of a room besides its log.
pub struct Stored {
    pub code: RoomCode,
    pub game: String,
    pub is_played: bool,
    pub card: Option<String>,
    pub changed: SystemTime,
}

/// A hint that another program has written to the store, which should be read again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChangeHint {
    /// These rooms, which this server attends, have changed or gone.
    Rooms(Vec<RoomCode>),
    /// Any room may have, and the store may have forgotten which are attended.
    Everything,
}

impl ChangeHint {
    fn channel() -> broadcast::Sender<Self> {
        broadcast::Sender::new(1024)
    }
}

/// Rooms whose latest entry is older than these are expired, unless they are attended.
#[derive(Clone, Copy)]
pub struct Expiry {
    pub unplayed: SystemTime,
    pub played: Option<SystemTime>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("someone else has written there first")]
    Taken,
    /// Nothing was written.
    #[error("there is no such room")]
    Gone,
    /// What is stored cannot be read, and trying again will not help. Nothing was written.
    #[error("{0}")]
    Damaged(String),
    #[error("the log is {0} bytes long")]
    Longer(usize),
    /// Nothing was written, and other rooms can be.
    #[error("another program has locked this room's row in the database")]
    Locked,
    /// A write that fails so may have been made all the same.
    #[error("{0}")]
    Failed(String),
}

fn failed(cause: impl ToString) -> StoreError {
    StoreError::Failed(cause.to_string())
}

fn stopped() -> StoreError {
    failed("the store has stopped")
}

type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

/// Hands a reply to the thread or task that does the work, and waits for it.
fn delegate<T: Send + 'static>(send: impl FnOnce(Reply<T>)) -> Answer<'static, T> {
    let (reply, answer) = oneshot::channel();
    send(reply);
    answer.map(|answer| answer.unwrap_or_else(|_| Err(stopped()))).boxed()
}

/// Makes entries of rows of a number, an uptime in milliseconds and a text, which must count up from `from`.
fn in_order(rows: impl IntoIterator<Item = (i64, i64, String)>, from: u64) -> Result<Vec<Entry>, StoreError> {
    let entry = |((seq, at, text), expected)| match seq as u64 == expected {
        true => Ok(Entry { at: Duration::from_millis(at as u64), text }),
        false => Err(StoreError::Damaged(format!("entry {expected} of the log is missing"))),
    };
    rows.into_iter().zip(from..).map(entry).collect()
}
