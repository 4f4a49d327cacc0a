//! The store in a data folder: one SQLite file, written by one thread.

mod backup;
mod damage;
mod folder;
mod reader;
mod salvage;
mod schema;
mod tables;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use boardroom_shared::protocol::RoomCode;
use futures_util::{FutureExt, TryFutureExt};
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use tokio::sync::{Mutex, broadcast};

pub use self::backup::{back_up, repair, restore};
use self::damage::REMEDIES;
use self::folder::Draft;
use self::reader::{Reader, ask, read};
pub use self::salvage::Salvage;
use self::writer::{Job, Task};
#[cfg(test)]
pub use self::{
    schema::open_writer,
    tables::{run_together, select},
};
use super::schema::ensure_known;
use super::uptime::Uptime;
use super::{
    Answer, Cell, Change, ChangeHint, Expiry, Statement, Store, StoreError, Stored, Tables, Tail, Write, delegate,
    failed,
};

/// When a row of `rooms` last had an event, as far as `places` knows.
const CHANGED: &str = "(SELECT time FROM events WHERE id = (SELECT max(id) FROM places WHERE code = rooms.code))";

/// The fields are dropped in order. The writer closes last, and so moves the WAL into the database.
pub struct Sqlite {
    reader: Reader,
    /// Long reads have a connection of their own, so that they do not hold up the loading of rooms.
    scanner: Reader,
    /// And so have the tables beside the logs.
    table_reader: Reader,
    uptime: Uptime,
    hints: broadcast::Sender<ChangeHint>,
    /// Its closing is what ends the thread.
    writes: mpsc::Sender<Job>,
    _writer: Writer,
    _lock: Option<File>,
}

/// Waits for the writing thread when dropped, so that the folder is not unlocked under it.
struct Writer(Option<JoinHandle<()>>);

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

impl Sqlite {
    /// Opens the store in `folder`, which is made if need be, and keeps other servers out of it.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let lock = folder::lock(folder)?;
        if !folder::is_used(folder) {
            create(folder).with_context(|| format!("cannot make a database in {}", folder.display()))?;
        }
        explained(folder, |path| Self::start_to_change(path, Some(lock)))
    }

    /// Opens a store that exists, beside any server that is using it.
    pub fn open_to_change(folder: &Path) -> anyhow::Result<Self> {
        explained(existing(folder)?, |path| Self::start_to_change(path, None))
    }

    /// The same, but nothing is upgraded and every write fails. Returns the version of its schema too.
    pub fn open_to_read(folder: &Path) -> anyhow::Result<(Self, usize)> {
        explained(existing(folder)?, |path| Self::start_to_read(path, None))
    }

    /// Opens a store [to read](Self::open_to_read), and keeps servers out of it.
    pub fn open_to_copy(folder: &Path) -> anyhow::Result<(Self, usize)> {
        let lock = folder::lock(existing(folder)?)?;
        explained(folder, |path| Self::start_to_read(path, Some(lock)))
    }

    pub fn uptime(&self) -> Duration {
        self.uptime.at_last_beat()
    }

    fn start_to_change(path: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        damage::check(path)?;
        Self::start(path, schema::open_writer(path)?, lock)
    }

    fn start_to_read(path: &Path, lock: Option<File>) -> anyhow::Result<(Self, usize)> {
        damage::check(path)?;
        let db = folder::inspect(path)?;
        db.pragma_update(None, "query_only", true)?;
        let version = schema::version(&db)?;
        ensure_known(version)?;
        Ok((Self::start(path, db, lock)?, version))
    }

    /// The writing thread takes `db`.
    fn start(path: &Path, db: Connection, lock: Option<File>) -> anyhow::Result<Self> {
        let uptime = db.query_one("SELECT uptime FROM service", [], |row| row.get(0))?;
        let open_reader = || schema::open_reader(path).map(|db| Arc::new(Mutex::new(Some(db))));
        let reader = open_reader()?;
        let scanner = open_reader()?;
        let hints = ChangeHint::channel();
        let (writes, queue) = mpsc::channel();
        let writer_hints = hints.clone();
        let write = move || writer::run(db, &queue, &writer_hints);
        let thread = std::thread::Builder::new().name("store".into()).spawn(write)?;
        Ok(Self {
            reader,
            scanner,
            table_reader: open_reader()?,
            uptime: Uptime::at(Duration::from_millis(uptime)),
            hints,
            writes,
            _writer: Writer(Some(thread)),
            _lock: lock,
        })
    }

    fn queue(&self, task: Task) -> Answer<'_, ()> {
        delegate(|reply| drop(self.writes.send((task, reply))))
    }
}

impl Tables for Sqlite {
    fn select(&self, query: Statement) -> Answer<'_, Vec<Vec<Cell>>> {
        ask(&self.table_reader, move |db| Ok(tables::select(db, &query)?))
    }

    fn change(&self, change: Change) -> Answer<'_, ()> {
        self.queue(Task::Change(change.into()))
    }
}

impl Store for Sqlite {
    fn is_shared(&self) -> bool {
        false
    }

    fn write(&self, write: Write) -> Answer<'_, ()> {
        self.queue(Task::Write(write))
    }

    fn read_up_to(&self, room: RoomCode, from: u64, most: usize) -> Answer<'_, Tail> {
        ask(&self.reader, move |db| read(db, room, from, most))
    }

    fn lobby(&self, game: Option<String>, skip: u64, take: u64) -> Answer<'_, Vec<(RoomCode, String)>> {
        let query = format!(
            "SELECT code, card FROM rooms INDEXED BY lobby
             WHERE card IS NOT NULL AND game = coalesce(?, game) AND coalesce({CHANGED} > unixepoch() - 86400, true)
             ORDER BY rowid DESC LIMIT ? OFFSET ?"
        );
        ask(&self.scanner, move |db| {
            let mut select = db.prepare_cached(&query)?;
            Ok(select.query_map((game, take, skip), |row| Ok((code(row)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
        })
    }

    fn beat(&self) -> Answer<'_, Duration> {
        Box::pin(async {
            self.queue(Task::Beat { uptime: self.uptime.now() }).await?;
            self.uptime.renew();
            Ok(self.uptime.now())
        })
    }

    fn close(&self) -> Answer<'_, ()> {
        Box::pin(async {
            for reader in [&self.reader, &self.scanner, &self.table_reader] {
                *reader.lock().await = None;
            }
            self.queue(Task::Close).await
        })
    }

    fn hints(&self) -> &broadcast::Sender<ChangeHint> {
        &self.hints
    }

    fn count(&self) -> Answer<'_, u64> {
        ask(&self.scanner, |db| Ok(db.query_one("SELECT rooms FROM service", [], |row| row.get(0))?))
    }

    fn count_finished(&self) -> Answer<'_, u64> {
        ask(&self.scanner, |db| Ok(db.query_one("SELECT games FROM archive", [], |row| row.get(0))?))
    }

    fn expired(&self, Expiry { unplayed, played }: Expiry) -> Answer<'_, Vec<RoomCode>> {
        let among = if played.is_some() { "true" } else { "NOT played" };
        let query = format!("SELECT code FROM rooms WHERE {among} AND {CHANGED} < iif(played, ?2, ?1)");
        let find = move |db: &Connection| {
            Ok(db
                .prepare(&query)?
                .query_map((seconds(unplayed), played.map(seconds)), code)?
                .collect::<Result<_, _>>()?)
        };
        self.queue(Task::Place).and_then(|()| ask(&self.scanner, find)).boxed()
    }

    fn list(&self) -> Answer<'_, Vec<Stored>> {
        // Bringing `places` up to date would be a write.
        let query = format!(
            "SELECT code, game, played, card, coalesce(latest, {CHANGED}, unixepoch()) FROM rooms LEFT JOIN (
                 SELECT room, max(time) AS latest FROM events WHERE id > (SELECT placed FROM service) GROUP BY room
             ) ON room = code ORDER BY rooms.rowid"
        );
        let stored = |row: &Row| {
            let changed = SystemTime::UNIX_EPOCH + Duration::from_secs(row.get(4)?);
            Ok(Stored { code: code(row)?, game: row.get(1)?, is_played: row.get(2)?, card: row.get(3)?, changed })
        };
        let find = move |db: &Connection| Ok(db.prepare(&query)?.query_map([], stored)?.collect::<Result<_, _>>()?);
        ask(&self.scanner, find)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        if schema::is_damage(&error) {
            return Self::Damaged(format!("the database is damaged ({error}); {REMEDIES}"));
        }
        failed(error)
    }
}

/// Opens a folder's database, and has any failure name the file and say what can be done about damage.
fn explained<T>(folder: &Path, open: impl FnOnce(&Path) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let path = folder::database(folder);
    let explain = |error: anyhow::Error| match error.downcast::<rusqlite::Error>() {
        Ok(error) => StoreError::from(error).into(),
        Err(error) => error,
    };
    open(&path).map_err(explain).with_context(|| format!("cannot use {}", path.display()))
}

fn create(folder: &Path) -> anyhow::Result<()> {
    let draft = Draft::new(folder)?;
    drop(schema::open_writer(draft.path())?);
    draft.install().map(drop)
}

fn existing(folder: &Path) -> anyhow::Result<&Path> {
    folder::database(folder).try_exists().with_context(|| format!("cannot read {}", folder.display()))?;
    ensure!(folder::is_used(folder), "no rooms are kept in {}; name the folder with --data", folder.display());
    Ok(folder)
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// The room's code in a row's first column.
fn code(row: &Row) -> rusqlite::Result<RoomCode> {
    let text: String = row.get(0)?;
    text.parse().map_err(|why: String| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, why.into()))
}
