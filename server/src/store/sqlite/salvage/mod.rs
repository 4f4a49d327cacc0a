//! Saving the rooms of a damaged database.
//!
//! SQLite reaches a row through the pages above it, so one bad page can hide a whole table, and its own tool for
//! recovery is not part of the library. Here every page is read by itself, and a row's table is told by its shape.

mod archive;
mod pages;
mod players;
mod records;
#[cfg(test)]
mod tests;
mod tournaments;
mod wal;

use std::path::Path;

use anyhow::{Context, Result};
use boardroom_shared::protocol::RoomCode;
use rusqlite::Connection;

use self::pages::{Pages, SCHEMA_VERSION};
use self::records::Field::{Null, Number, Text};
use self::records::{Record, records};
use super::{code, schema};
use crate::store::schema::{LATEST, ensure_known};

/// The header that gives the size may be what is damaged, and Boardroom never uses another.
const PAGE_SIZE: usize = 4096;

/// `mentioned` has each room that anything names, with the id of its latest event that anything names.
const SCRATCH_TABLES: &str = "
    CREATE TEMP TABLE found_events (id, room, seq, time, uptime, entry, PRIMARY KEY (room, seq));
    CREATE TEMP TABLE found_rooms (code PRIMARY KEY, game, played, card);
    CREATE TEMP TABLE mentioned (code PRIMARY KEY, latest)";

/// A log is kept up to its first gap. A room whose own row is lost counts as played, so that it does not expire.
const REBUILD: &str = "
    INSERT OR IGNORE INTO events
    SELECT id, room, seq, time, uptime, entry
    FROM (SELECT *, row_number() OVER (PARTITION BY room ORDER BY seq) - 1 AS place FROM found_events)
    WHERE seq = place ORDER BY id;
    INSERT INTO rooms
    SELECT room, coalesce(game, iif(json_valid(ltrim(entry, '!')), ltrim(entry, '!') ->> '$.save.game', NULL), '?'), coalesce(played, true), card
    FROM events LEFT JOIN found_rooms ON code = room WHERE seq = 0 ORDER BY id;
    INSERT INTO places SELECT room, id FROM events;
    UPDATE service SET
        placed = (SELECT coalesce(max(id), 0) FROM events),
        uptime = max(uptime, (SELECT coalesce(max(uptime), 0) FROM events))";

const LOST: &str = "SELECT code FROM mentioned WHERE code NOT IN (SELECT code FROM rooms) ORDER BY code";
const CUT_SHORT: &str = "
    SELECT code FROM mentioned WHERE latest > (SELECT max(id) FROM places WHERE code = mentioned.code) ORDER BY code";

/// What became of the rooms. One that left no trace at all cannot be named.
#[derive(Debug, PartialEq, Eq)]
pub struct Salvage {
    /// This includes those that are cut short.
    pub saved: usize,
    /// How many accounts were saved too.
    pub players: usize,
    /// These have gone back to an earlier moment.
    pub cut_short: Vec<RoomCode>,
    pub lost: Vec<RoomCode>,
    /// Whether the damaged database had an earlier schema than the new one, or could not say.
    pub may_be_upgraded: bool,
}

/// Damage that must be looked for before SQLite opens a database.
pub fn hidden_damage(database: &Path) -> std::io::Result<Option<&'static str>> {
    let look = || Pages::open(database).map(|pages| pages.hidden_damage());
    // A server may be writing meanwhile, so what is found must be found twice.
    if look()?.is_some() { look() } else { Ok(None) }
}

/// Fills an empty database with what can be read of a damaged one, which is not changed.
pub fn salvage(damaged: &Path, target: &Path) -> Result<Salvage> {
    let pages = Pages::open(damaged).with_context(|| format!("cannot read {}", damaged.display()))?;
    let version = pages.header_field(SCHEMA_VERSION) as usize;
    ensure_known(version)?;
    let mut db = schema::open_writer(target)?;
    let transaction = db.transaction()?;
    for statements in [SCRATCH_TABLES, archive::SCRATCH_TABLES, players::SCRATCH_TABLES, tournaments::SCRATCH_TABLES] {
        transaction.execute_batch(statements)?;
    }
    for record in pages.in_use().flat_map(|number| records(&pages, number)) {
        note(&transaction, &record)?;
        archive::note(&transaction, &record)?;
        players::note(&transaction, &record)?;
        tournaments::note(&transaction, &record)?;
    }
    for statements in [REBUILD, archive::REBUILD, players::REBUILD, tournaments::REBUILD] {
        transaction.execute_batch(statements)?;
    }
    transaction.commit()?;

    let codes = |query| db.prepare(query)?.query_map([], code)?.collect::<Result<Vec<_>, _>>();
    Ok(Salvage {
        saved: db.query_one("SELECT count(*) FROM rooms", [], |row| row.get(0))?,
        players: db.query_one("SELECT count(*) FROM players WHERE status <> 'deleted'", [], |row| row.get(0))?,
        cut_short: codes(CUT_SHORT)?,
        lost: codes(LOST)?,
        may_be_upgraded: version < LATEST,
    })
}

fn note(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let mention = |room: &str, latest: i64| {
        let upsert = "INSERT INTO mentioned VALUES (?1, ?2) ON CONFLICT DO UPDATE SET latest = max(latest, ?2)";
        db.prepare_cached(upsert)?.execute((room, latest))
    };
    match (record.rowid, &record.fields[..]) {
        (Some(id), [Null, Text(room), Number(seq), Number(time), Number(uptime), Text(entry)]) if is_code(room) => {
            let insert = "INSERT OR IGNORE INTO found_events VALUES (?, ?, ?, ?, ?, ?)";
            db.prepare_cached(insert)?.execute((id, room, seq, time, uptime, entry))?;
            mention(room, id)?;
        }
        (Some(_), [Text(room), Text(game), Number(played), card]) if is_code(room) => {
            let card = if let Text(card) = card { Some(card) } else { None };
            let insert = "INSERT OR IGNORE INTO found_rooms VALUES (?, ?, ?, ?)";
            db.prepare_cached(insert)?.execute((room, game, played, card))?;
            mention(room, 0)?;
        }
        (Some(_), [Number(uptime), Number(_), Number(_)]) => {
            db.execute("UPDATE service SET uptime = max(uptime, ?)", [uptime])?;
        }
        // This is from `places`, or from an index of `rooms`, where a room's number is at most its first event's id.
        (None, [Text(room), Number(id)]) if is_code(room) => {
            mention(room, *id)?;
        }
        _ => {}
    }
    Ok(())
}

fn is_code(text: &str) -> bool {
    text.parse::<RoomCode>().is_ok_and(|code| code.as_str() == text)
}

/// The big-endian number at a place that is known to be within the bytes.
fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}
