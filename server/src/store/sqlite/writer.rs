//! The one thread that writes. Whatever arrives during one sync shares the next.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use boardroom_shared::protocol::RoomCode;
use rusqlite::{Connection, ErrorCode, Statement, TransactionBehavior};
use tokio::sync::oneshot;

use super::{CHANGED, seconds};
use crate::store::{Entry, Expiry, StoreError, failed};

/// While several rooms are busy, commits start at least this far apart, so that each sync serves more moves.
const SPACING: Duration = Duration::from_millis(3);
/// How many events may be missing from `places`. Loading a room reads through them all.
const UNPLACED: i64 = 4096;

pub enum Write {
    Create { room: RoomCode, game: String, first: Entry, is_played: bool },
    Append { room: RoomCode, seq: u64, entry: Entry, starts_play: bool },
    Advertise { room: RoomCode, card: Option<String> },
    Delete { room: RoomCode, expiry: Option<Expiry> },
    Beat { uptime: Duration },
    Place,
}

type Outcome = Result<(), StoreError>;
pub type Job = (Write, oneshot::Sender<Outcome>);

/// Each beat sets `version` to a number that changes only when another connection commits.
pub fn run(mut db: Connection, queue: &Receiver<Job>, version: &AtomicI64) {
    let mut last_room = None;
    while let Ok(first) = queue.recv() {
        let (batch, started) = (Vec::from_iter(std::iter::once(first).chain(queue.try_iter())), Instant::now());
        // A room that is playing alone would wait for nobody.
        let rooms = batch.iter().filter_map(|(write, _)| write.room());
        let has_company = rooms.filter(|&room| last_room.replace(room) != Some(room)).count() > 0;
        let outcomes = commit(&mut db, &batch, version).unwrap_or_else(|error| vec![Err(failed(error)); batch.len()]);
        for ((_, done), outcome) in batch.into_iter().zip(outcomes) {
            let _ = done.send(outcome);
        }
        if has_company {
            std::thread::sleep(SPACING.saturating_sub(started.elapsed()));
        }
    }
}

impl Write {
    fn room(&self) -> Option<RoomCode> {
        if let Self::Append { room, .. } = self { Some(*room) } else { None }
    }
}

fn commit(db: &mut Connection, batch: &[Job], version: &AtomicI64) -> rusqlite::Result<Vec<Outcome>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // For a room that has gone the code is null, so no row is written.
    let insert = "INSERT OR IGNORE INTO events VALUES (NULL, (SELECT code FROM rooms WHERE code = ?), ?, ?, ?, ?)";
    let (mut insert, time) = (transaction.prepare_cached(insert)?, seconds(SystemTime::now()));
    let attempt = |(write, _): &Job| match execute(&transaction, &mut insert, write, time, version) {
        Ok(0) => Ok(Err(StoreError::Gone)),
        Ok(_) => Ok(Ok(())),
        // A code that is in use fails only its own statement, so the rest of the batch can still commit.
        Err(error)
            if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation)
                && matches!(write, Write::Create { .. }) =>
        {
            Ok(Err(StoreError::Taken))
        }
        Err(error) => Err(error),
    };
    let outcomes = batch.iter().map(attempt).collect::<rusqlite::Result<_>>()?;
    drop(insert);
    let placed: i64 = transaction.prepare_cached("SELECT placed FROM service")?.query_one([], |row| row.get(0))?;
    if transaction.last_insert_rowid() >= placed + UNPLACED {
        place(&transaction)?;
    }
    transaction.commit()?;
    Ok(outcomes)
}

/// Returns the number of rows that changed.
fn execute(
    db: &Connection,
    insert: &mut Statement,
    write: &Write,
    time: u64,
    version: &AtomicI64,
) -> rusqlite::Result<usize> {
    let mut insert = |room: &RoomCode, seq: u64, Entry { at, text }: &Entry| {
        insert.execute((room.as_str(), seq, time, at.as_millis() as u64, text))
    };
    match write {
        Write::Create { room, game, first, is_played } => {
            db.prepare_cached("INSERT INTO rooms VALUES (?, ?, ?, NULL)")?.execute((room.as_str(), game, is_played))?;
            insert(room, 0, first)
        }
        Write::Append { room, seq, entry, starts_play } => {
            if *starts_play {
                db.prepare_cached("UPDATE rooms SET played = 1 WHERE code = ?")?.execute([room.as_str()])?;
            }
            insert(room, *seq, entry)
        }
        Write::Advertise { room, card } => {
            db.prepare_cached("UPDATE rooms SET card = ? WHERE code = ?")?.execute((card, room.as_str()))
        }
        Write::Delete { room, expiry } => delete(db, room.as_str(), *expiry),
        Write::Beat { uptime } => {
            version.store(db.pragma_query_value(None, "data_version", |row| row.get(0))?, Ordering::Relaxed);
            db.prepare_cached("UPDATE service SET uptime = ?")?.execute([uptime.as_millis() as u64])
        }
        Write::Place => place(db),
    }
}

/// Brings `places` up to date. The mark can also move back, as the id of a deleted last event is used again.
fn place(db: &Connection) -> rusqlite::Result<usize> {
    db.prepare_cached(
        "INSERT OR IGNORE INTO places SELECT room, id FROM events WHERE id > (SELECT placed FROM service)",
    )?
    .execute([])?;
    db.prepare_cached("UPDATE service SET placed = (SELECT coalesce(max(id), 0) FROM events)")?.execute([])
}

fn delete(db: &Connection, code: &str, expiry: Option<Expiry>) -> rusqlite::Result<usize> {
    place(db)?;
    let (unplayed, played) = expiry.map(|expiry| (seconds(expiry.unplayed), expiry.played.map(seconds))).unzip();
    let query = format!("DELETE FROM rooms WHERE code = ?1 AND (?2 IS NULL OR {CHANGED} < iif(played, ?3, ?2))");
    if db.prepare_cached(&query)?.execute((code, unplayed, played.flatten()))? == 0 {
        return Ok(0);
    }
    db.prepare_cached("DELETE FROM events WHERE id IN (SELECT id FROM places WHERE code = ?)")?.execute([code])?;
    db.prepare_cached("DELETE FROM places WHERE code = ?")?.execute([code])?;
    place(db)
}
