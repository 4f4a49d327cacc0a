//! The data folder, and the tables in its database.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rusqlite::{Connection, TransactionBehavior};

/// `MIGRATIONS[n]` takes the schema from version `n` to `n + 1`. A `time` is in seconds from 1970, and an uptime in
/// milliseconds.
///
/// `events` has no index, so a commit writes only its last page however many rooms share it. `places` is its index,
/// and is brought up to date in bulk: `service.placed` is the last event that it covers. A room's log is what `places`
/// points to, and whatever it has among the few events after that.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rooms (
        code   TEXT    NOT NULL UNIQUE,
        game   TEXT    NOT NULL,
        played INTEGER NOT NULL,
        card   TEXT
    ) STRICT;
    CREATE INDEX lobby ON rooms (game) WHERE card IS NOT NULL;
    CREATE INDEX unplayed ON rooms (code) WHERE NOT played;
    CREATE TABLE events (
        id     INTEGER PRIMARY KEY,
        room   TEXT    NOT NULL,
        seq    INTEGER NOT NULL,
        time   INTEGER NOT NULL,
        uptime INTEGER NOT NULL,
        entry  TEXT    NOT NULL
    ) STRICT;
    CREATE TABLE places (
        code TEXT    NOT NULL,
        id   INTEGER NOT NULL,
        PRIMARY KEY (code, id)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE service (uptime INTEGER NOT NULL, placed INTEGER NOT NULL, rooms INTEGER NOT NULL) STRICT;
    INSERT INTO service VALUES (0, 0, 0);
    CREATE TRIGGER room_made AFTER INSERT ON rooms BEGIN UPDATE service SET rooms = rooms + 1; END;
    CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN UPDATE service SET rooms = rooms - 1; END;
"];

pub fn database(folder: &Path) -> PathBuf {
    folder.join("boardroom.db")
}

/// Makes a folder that only its owner can read, as the rooms' codes admit people to them.
pub fn make_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// SQLite would let two servers write one file, each blind to the other's moves. The lock ends with the process.
pub fn lock(folder: &Path) -> Result<File> {
    let shown = folder.display();
    let file = make_folder(folder).and_then(|()| File::create(folder.join("boardroom.lock")));
    match file.map_err(TryLockError::Error).and_then(|file| file.try_lock().map(|()| file)) {
        Ok(file) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another server is already using the data folder {shown}; stop it, or choose another with --data")
        }
        Err(TryLockError::Error(error)) => bail!("cannot keep rooms in {shown}: {error}; choose a folder with --data"),
    }
}

pub fn open_writer(path: &Path) -> Result<Connection> {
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
