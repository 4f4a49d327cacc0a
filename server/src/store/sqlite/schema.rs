//! The tables in the database of a data folder.

use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::store::schema::{LATEST, REFILE, VERSION_2, announce_upgrade, ensure_known};

/// How many statements a connection keeps ready.
const STATEMENTS: usize = 128;

/// A `time` is in seconds from 1970, and an uptime in milliseconds.
///
/// `events` has no index, so a commit writes only its last page however many rooms share it. `places` is its index,
/// and is brought up to date in bulk: `service.placed` is the last event that it covers. A room's log is what `places`
/// points to, and whatever it has among the few events after that.
const VERSION_1: &str = "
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
";

/// Counting the records would mean reading them all.
const ARCHIVE_SIZE: &str = "
    CREATE TABLE archive (games INTEGER NOT NULL) STRICT;
    INSERT INTO archive VALUES (0);
    CREATE TRIGGER game_filed AFTER INSERT ON records BEGIN UPDATE archive SET games = games + 1; END;
    CREATE TRIGGER game_withdrawn AFTER DELETE ON records BEGIN UPDATE archive SET games = games - 1; END;
";

/// Number `n` takes the schema from version `n` to `n + 1`.
fn migrations() -> [String; LATEST] {
    let tables = VERSION_2.replace("{text}", "text").replace("{end}", "WITHOUT ROWID");
    [VERSION_1.into(), format!("{tables} {ARCHIVE_SIZE} {REFILE}")]
}

pub fn open_reader(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open(path).inspect(|db| db.set_prepared_statement_cache_capacity(STATEMENTS))
}

/// Opens a database, and makes or upgrades its tables.
pub fn open_writer(path: &Path) -> Result<Connection> {
    let mut db = open_reader(path)?;
    // In WAL mode only FULL syncs every commit, and on macOS only `fullfsync` reaches the disk itself.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    db.pragma_update(None, "foreign_keys", true)?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = version(&transaction)?;
    ensure_known(version)?;
    for (index, migration) in migrations().iter().enumerate().skip(version) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", index + 1)?;
    }
    transaction.commit()?;
    announce_upgrade(version);
    Ok(db)
}

/// It is 0 if there are no tables.
pub fn version(db: &Connection) -> rusqlite::Result<usize> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Whether an error means that the file itself is damaged.
pub fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}
