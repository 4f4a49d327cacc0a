//! The store in a data folder: one SQLite file, written by one thread.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;

use anyhow::{Context, bail};
use boardroom_shared::protocol::RoomCode;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::{Store, StoreError};

/// `MIGRATIONS[n]` takes the schema from version `n` to `n + 1`.
///
/// The table keeps its rowid so that the index holds only keys. Otherwise each comparison with a first entry, which
/// may hold a save of many megabytes, would read all of it.
const MIGRATIONS: &[&str] = &["CREATE TABLE events (
    room  TEXT    NOT NULL,
    seq   INTEGER NOT NULL,
    entry TEXT    NOT NULL,
    UNIQUE (room, seq)
) STRICT"];

pub struct Sqlite {
    appends: mpsc::Sender<Append>,
    reader: Arc<Mutex<Connection>>,
    /// Declared after `appends`, whose closing is what ends the thread.
    _writer: Writer,
    _lock: File,
}

struct Append {
    room: RoomCode,
    seq: u64,
    entry: String,
    done: oneshot::Sender<Result<(), StoreError>>,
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
        let lock = lock(folder)?;
        let path = folder.join("boardroom.db");
        let open = || anyhow::Ok((open_writer(&path)?, Connection::open(&path)?));
        let (writer, reader) = open().with_context(|| format!("cannot use {}", path.display()))?;
        let (appends, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().name("store".into()).spawn(move || write_all(writer, &queue))?;
        Ok(Self { appends, reader: Arc::new(Mutex::new(reader)), _writer: Writer(Some(thread)), _lock: lock })
    }
}

impl Store for Sqlite {
    fn append(&self, room: RoomCode, seq: u64, entry: String) -> BoxFuture<'_, Result<(), StoreError>> {
        let (done, answer) = oneshot::channel();
        // If the writer has stopped, `done` is dropped here and the answer says so.
        let _ = self.appends.send(Append { room, seq, entry, done });
        answer.map(|answer| answer.unwrap_or_else(|_| Err(failed("the writing thread has stopped")))).boxed()
    }

    fn read(&self, room: RoomCode, from: u64) -> BoxFuture<'_, Result<Vec<String>, StoreError>> {
        let reader = self.reader.clone();
        let read = move || read(&reader.lock().unwrap_or_else(PoisonError::into_inner), room, from);
        tokio::task::spawn_blocking(read).map(|joined| joined.map_err(failed)?).boxed()
    }
}

fn failed(cause: impl ToString) -> StoreError {
    StoreError::Failed(cause.to_string())
}

/// SQLite would let two servers write one file, each blind to the other's moves. The lock ends with the process.
fn lock(folder: &Path) -> anyhow::Result<File> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let shown = folder.display();
    let file = builder.recursive(true).create(folder).and_then(|()| File::create(folder.join("boardroom.lock")));
    match file.map_err(TryLockError::Error).and_then(|file| file.try_lock().map(|()| file)) {
        Ok(file) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another server is already using the data folder {shown}; stop it, or choose another with --data")
        }
        Err(TryLockError::Error(error)) => bail!("cannot keep rooms in {shown}: {error}; choose a folder with --data"),
    }
}

fn open_writer(path: &Path) -> anyhow::Result<Connection> {
    let mut db = Connection::open(path)?;
    // In WAL mode only FULL syncs every commit, and on macOS only `fullfsync` reaches the disk itself.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let (version, latest): (usize, _) =
        (transaction.pragma_query_value(None, "user_version", |row| row.get(0))?, MIGRATIONS.len());
    if version > latest {
        bail!("its schema is version {version}, and this Boardroom knows up to version {latest}; upgrade it");
    }
    for (index, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", index + 1)?;
    }
    transaction.commit()?;
    Ok(db)
}

/// Whatever arrives during one sync shares the next.
fn write_all(mut db: Connection, queue: &mpsc::Receiver<Append>) {
    while let Ok(first) = queue.recv() {
        let batch: Vec<_> = std::iter::once(first).chain(queue.try_iter()).collect();
        let results = commit(&mut db, &batch).unwrap_or_else(|error| vec![Err(failed(error)); batch.len()]);
        for (append, result) in batch.into_iter().zip(results) {
            let _ = append.done.send(result);
        }
    }
}

fn commit(db: &mut Connection, batch: &[Append]) -> rusqlite::Result<Vec<Result<(), StoreError>>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut insert = transaction.prepare_cached("INSERT INTO events VALUES (?, ?, ?) ON CONFLICT DO NOTHING")?;
    let mut results = Vec::with_capacity(batch.len());
    for Append { room, seq, entry, .. } in batch {
        let inserted = insert.execute((room.as_str(), seq, entry))?;
        results.push(if inserted == 1 { Ok(()) } else { Err(StoreError::Taken) });
    }
    drop(insert);
    transaction.commit()?;
    Ok(results)
}

fn read(db: &Connection, room: RoomCode, from: u64) -> Result<Vec<String>, StoreError> {
    let query = "SELECT seq, entry FROM events WHERE room = ? AND seq >= ? ORDER BY seq";
    let mut select = db.prepare_cached(query).map_err(failed)?;
    let rows = select.query_map((room.as_str(), from), |row| <(u64, String)>::try_from(row)).map_err(failed)?;
    let in_order = |(row, expected): (rusqlite::Result<_>, u64)| match row.map_err(failed)? {
        (seq, entry) if seq == expected => Ok(entry),
        _ => Err(failed(format!("entry {expected} of the log is missing"))),
    };
    rows.zip(from..).map(in_order).collect()
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    fn code(text: &str) -> RoomCode {
        format!("{text:0>8}").parse().unwrap()
    }

    #[tokio::test]
    async fn entries_outlive_the_store_and_are_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path()).unwrap();
        let appends = [("A", 0, "a0"), ("A", 0, "again"), ("B", 0, "b0"), ("A", 1, "a1")];
        let results = join_all(appends.map(|(room, seq, entry)| store.append(code(room), seq, entry.into()))).await;
        assert_eq!(results, [Ok(()), Err(StoreError::Taken), Ok(()), Ok(())]);
        drop(store);

        let store = Sqlite::open(folder.path()).unwrap();
        assert_eq!(store.read(code("A"), 0).await.unwrap(), ["a0", "a1"]);
        assert_eq!(store.read(code("A"), 1).await.unwrap(), ["a1"]);
        assert!(store.read(code("C"), 0).await.unwrap().is_empty());
    }

    #[tokio::test]
    async fn a_gap_in_a_log_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let store = Sqlite::open(folder.path()).unwrap();
        join_all([0, 2].map(|seq| store.append(code("A"), seq, "entry".into()))).await;
        assert_eq!(store.read(code("A"), 0).await, Err(failed("entry 1 of the log is missing")));
    }

    /// Queues one append for each of `rooms` before the writer starts.
    fn write_together(db: Connection, rooms: &[&str]) -> Vec<Result<(), StoreError>> {
        let (appends, queue) = mpsc::channel();
        let queued = |room: &&str| {
            let (done, answer) = oneshot::channel();
            appends.send(Append { room: code(room), seq: 0, entry: "entry".into(), done }).unwrap();
            answer
        };
        let answers: Vec<_> = rooms.iter().map(queued).collect();
        drop(appends);
        write_all(db, &queue);
        answers.into_iter().map(|answer| answer.blocking_recv().unwrap()).collect()
    }

    #[test]
    fn waiting_rooms_share_one_synced_commit_and_none_succeeds_if_it_fails() {
        let folder = tempfile::tempdir().unwrap();
        let open = || open_writer(&folder.path().join("test.db")).unwrap();
        let db = open();
        assert_eq!(db.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(2), "FULL");
        let fault = "CREATE TRIGGER fault BEFORE INSERT ON events WHEN NEW.room LIKE '%C'
                     BEGIN SELECT RAISE(ABORT, 'disk on fire'); END";
        db.execute_batch(fault).unwrap();

        assert_eq!(write_together(db, &["A", "B", "C"]), vec![Err(failed("disk on fire")); 3]);
        assert_eq!(write_together(open(), &["A", "B"]), [Ok(()), Ok(())]);
    }

    #[test]
    fn a_newer_schema_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        Connection::open(folder.path().join("boardroom.db")).unwrap().pragma_update(None, "user_version", 99).unwrap();
        let said = format!("{:#}", Sqlite::open(folder.path()).err().unwrap());
        assert!(said.contains("its schema is version 99, and this Boardroom knows up to version 1"), "{said}");
    }
}
