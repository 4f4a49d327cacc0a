//! The store in a data folder: one SQLite file, written by one thread.

mod schema;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use boardroom_shared::protocol::RoomCode;
use futures_util::FutureExt;
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use tokio::sync::oneshot;

use self::writer::{Job, Write};
use super::{Answer, Beat, Entry, Expiry, Store, StoreError, failed};
use crate::uptime::Uptime;

/// Whether a row of `rooms` was last written to before `?1` if it is unplayed, or `?2` if it is played.
const EXPIRED: &str = "(SELECT time FROM events WHERE room = code ORDER BY seq DESC LIMIT 1) < iif(played, ?2, ?1)";

pub struct Sqlite {
    writes: mpsc::Sender<Job>,
    reader: Arc<Mutex<Connection>>,
    /// Long reads have a connection of their own, so that they do not hold up the loading of rooms.
    scanner: Arc<Mutex<Connection>>,
    uptime: Uptime,
    version: Arc<AtomicI64>,
    /// Declared after `writes`, whose closing is what ends the thread.
    _writer: Writer,
    _lock: Option<File>,
}

/// One room, as the `list` command shows it.
pub struct Stored {
    pub code: RoomCode,
    pub game: String,
    pub is_played: bool,
    pub changed: SystemTime,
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
        Self::connect(folder, Some(schema::lock(folder)?))
    }

    /// Opens a store that exists, beside any server that is using it.
    pub fn visit(folder: &Path) -> anyhow::Result<Self> {
        ensure!(
            schema::database(folder).is_file(),
            "no rooms are kept in {}; name the folder with --data",
            folder.display()
        );
        Self::connect(folder, None)
    }

    fn connect(folder: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        let path = schema::database(folder);
        let open = || {
            let (db, reader) = (schema::open_writer(&path)?, || Connection::open(&path).map(Mutex::new).map(Arc::new));
            let uptime = db.query_one("SELECT uptime FROM service", [], |row| row.get(0)).map(Duration::from_millis)?;
            let ((writes, queue), version) = (mpsc::channel(), Arc::new(AtomicI64::new(0)));
            let (thread, shared) = (std::thread::Builder::new().name("store".into()), version.clone());
            let (reader, scanner, uptime) = (reader()?, reader()?, Uptime::at(uptime));
            let _writer = Writer(Some(thread.spawn(move || writer::run(db, &queue, &shared))?));
            anyhow::Ok(Self { writes, reader, scanner, uptime, version, _writer, _lock: lock })
        };
        open().with_context(|| format!("cannot use {}", path.display()))
    }

    /// Writes a copy of every room, as of one moment, into a folder that a server can then be started on.
    pub fn back_up(&self, folder: &Path) -> anyhow::Result<()> {
        let (target, partial) = (schema::database(folder), folder.join("partial.db"));
        ensure!(!target.exists(), "it holds a database already; choose a new folder");
        schema::make_folder(folder)?;
        // Only a whole copy gets the name that a server looks for.
        let copy = || {
            File::create(&partial)?;
            lock(&self.scanner).execute("VACUUM INTO ?", [partial.to_str().context("its name is not Unicode")?])?;
            File::options().write(true).open(&partial)?.sync_all()?;
            anyhow::Ok(std::fs::rename(&partial, &target)?)
        };
        copy().inspect_err(|_| drop(std::fs::remove_file(&partial)))
    }

    /// Every room, oldest first.
    pub fn list(&self) -> rusqlite::Result<Vec<Stored>> {
        let query = "SELECT code, game, played, (SELECT time FROM events WHERE room = code ORDER BY seq DESC LIMIT 1) FROM rooms";
        let stored = |row: &Row| {
            let changed = SystemTime::UNIX_EPOCH + Duration::from_secs(row.get::<_, Option<u64>>(3)?.unwrap_or(0));
            Ok(Stored { code: code(row)?, game: row.get(1)?, is_played: row.get(2)?, changed })
        };
        lock(&self.scanner).prepare(query)?.query_map([], stored)?.collect()
    }

    fn write(&self, write: Write) -> Answer<'_, ()> {
        let (done, answer) = oneshot::channel();
        // If the writer has stopped, `done` is dropped here and the answer says so.
        let _ = self.writes.send((write, done));
        answer.map(|answer| answer.unwrap_or_else(|_| Err(failed("the writing thread has stopped")))).boxed()
    }
}

impl Store for Sqlite {
    fn create(&self, room: RoomCode, game: String, first: Entry, is_played: bool) -> Answer<'_, ()> {
        self.write(Write::Create { room, game, first, is_played })
    }

    fn append(&self, room: RoomCode, seq: u64, entry: Entry, starts_play: bool) -> Answer<'_, ()> {
        self.write(Write::Append { room, seq, entry, starts_play })
    }

    fn read(&self, room: RoomCode, from: u64) -> Answer<'_, Vec<Entry>> {
        ask(&self.reader, move |db| read(db, room, from))
    }

    fn advertise(&self, room: RoomCode, card: Option<String>) -> Answer<'_, ()> {
        self.write(Write::Advertise { room, card })
    }

    fn lobby(&self, game: Option<String>, skip: u64, take: u64) -> Answer<'_, Vec<(RoomCode, String)>> {
        let query = "SELECT code, card FROM rooms INDEXED BY lobby WHERE card IS NOT NULL AND game = coalesce(?, game)
                     AND (SELECT time FROM events WHERE room = code ORDER BY seq DESC LIMIT 1) > unixepoch() - 86400
                     ORDER BY rowid DESC LIMIT ? OFFSET ?";
        ask(&self.scanner, move |db| {
            let mut select = db.prepare_cached(query)?;
            Ok(select.query_map((game, take, skip), |row| Ok((code(row)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
        })
    }

    fn beat(&self) -> Answer<'_, Beat> {
        Box::pin(async {
            let (uptime, version) = (self.uptime.now(), self.version.load(Ordering::Relaxed));
            self.write(Write::Beat { uptime }).await?;
            self.uptime.renew();
            Ok(Beat { uptime: self.uptime.now(), is_disturbed: version != self.version.load(Ordering::Relaxed) })
        })
    }

    fn count(&self) -> Answer<'_, u64> {
        ask(&self.scanner, |db| Ok(db.query_one("SELECT count(*) FROM rooms", [], |row| row.get(0))?))
    }

    fn expired(&self, Expiry { unplayed, played }: Expiry) -> Answer<'_, Vec<RoomCode>> {
        let among = if played.is_some() { "true" } else { "NOT played" };
        ask(&self.scanner, move |db| {
            let mut select = db.prepare(&format!("SELECT code FROM rooms WHERE {among} AND {EXPIRED}"))?;
            Ok(select.query_map((seconds(unplayed), played.map(seconds)), code)?.collect::<Result<_, _>>()?)
        })
    }

    fn delete(&self, room: RoomCode, expiry: Option<Expiry>) -> Answer<'_, ()> {
        self.write(Write::Delete { room, expiry })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        failed(error)
    }
}

fn ask<T: Send + 'static>(
    db: &Arc<Mutex<Connection>>,
    query: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
) -> Answer<'static, T> {
    let db = db.clone();
    tokio::task::spawn_blocking(move || query(&lock(&db))).map(|joined| joined.map_err(failed)?).boxed()
}

fn lock(db: &Mutex<Connection>) -> std::sync::MutexGuard<'_, Connection> {
    db.lock().unwrap_or_else(PoisonError::into_inner)
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// The room's code in a row's first column.
fn code(row: &Row) -> rusqlite::Result<RoomCode> {
    let text: String = row.get(0)?;
    text.parse().map_err(|why: String| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, why.into()))
}

fn read(db: &Connection, room: RoomCode, from: u64) -> Result<Vec<Entry>, StoreError> {
    if !db.prepare_cached("SELECT 1 FROM rooms WHERE code = ?")?.exists([room.as_str()])? {
        return Err(StoreError::Gone);
    }
    let mut select =
        db.prepare_cached("SELECT seq, uptime, entry FROM events WHERE room = ? AND seq >= ? ORDER BY seq")?;
    let rows = select.query_map((room.as_str(), from), |row| <(u64, u64, String)>::try_from(row))?;
    let in_order = |(row, expected): (rusqlite::Result<_>, u64)| match row? {
        (seq, at, text) if seq == expected => Ok(Entry { at: Duration::from_millis(at), text }),
        _ => Err(failed(format!("entry {expected} of the log is missing"))),
    };
    rows.zip(from..).map(in_order).collect()
}
