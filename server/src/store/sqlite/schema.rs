//! The tables in the database of a data folder.

use std::path::Path;

use anyhow::{Result, ensure};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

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

/// Opens a database, and makes or upgrades its tables.
pub fn open_writer(path: &Path) -> Result<Connection> {
    let mut db = Connection::open(path)?;
    // In WAL mode only FULL syncs every commit, and on macOS only `fullfsync` reaches the disk itself.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = version(&transaction)?;
    accept_version(version)?;
    for (index, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", index + 1)?;
    }
    transaction.commit()?;
    Ok(db)
}

pub fn accept_version(version: usize) -> Result<()> {
    let latest = MIGRATIONS.len();
    ensure!(
        version <= latest,
        "its schema is version {version}, and this Boardroom knows up to version {latest}; upgrade it"
    );
    Ok(())
}

/// It is 0 if there are no tables.
pub fn version(db: &Connection) -> rusqlite::Result<usize> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Whether an error means that the file itself is damaged.
pub fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}
