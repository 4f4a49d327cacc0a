//! The one thread that writes. Whatever arrives during one sync shares the next.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::RoomCode;
use rusqlite::{Connection, TransactionBehavior, ffi};
use tokio::sync::oneshot;

use super::{EXPIRED, seconds};
use crate::store::{Entry, Expiry, StoreError, failed};

pub enum Write {
    Create { room: RoomCode, game: String, first: Entry, is_played: bool },
    Append { room: RoomCode, seq: u64, entry: Entry, starts_play: bool },
    Advertise { room: RoomCode, card: Option<String> },
    Delete { room: RoomCode, expiry: Option<Expiry> },
    Beat { uptime: Duration },
}

type Outcome = Result<(), StoreError>;
pub type Job = (Write, oneshot::Sender<Outcome>);

/// Each beat sets `version` to a number that changes only when another connection commits.
pub fn run(mut db: Connection, queue: &Receiver<Job>, version: &AtomicI64) {
    while let Ok(first) = queue.recv() {
        let batch: Vec<_> = std::iter::once(first).chain(queue.try_iter()).collect();
        let outcomes = commit(&mut db, &batch, version).unwrap_or_else(|error| vec![Err(failed(error)); batch.len()]);
        for ((_, done), outcome) in batch.into_iter().zip(outcomes) {
            let _ = done.send(outcome);
        }
    }
}

fn commit(db: &mut Connection, batch: &[Job], version: &AtomicI64) -> rusqlite::Result<Vec<Outcome>> {
    let (transaction, time) =
        (db.transaction_with_behavior(TransactionBehavior::Immediate)?, seconds(SystemTime::now()));
    // A broken constraint fails only its own statement, so the rest of the batch can still commit.
    let attempt = |(write, _): &Job| match execute(&transaction, write, time, version) {
        Ok(0) => Ok(Err(StoreError::Gone)),
        Ok(_) => Ok(Ok(())),
        Err(error) => match error.sqlite_error().map(|error| error.extended_code.get()) {
            Some(ffi::SQLITE_CONSTRAINT_UNIQUE) => Ok(Err(StoreError::Taken)),
            Some(ffi::SQLITE_CONSTRAINT_FOREIGNKEY) => Ok(Err(StoreError::Gone)),
            _ => Err(error),
        },
    };
    let outcomes = batch.iter().map(attempt).collect::<rusqlite::Result<_>>()?;
    transaction.commit()?;
    Ok(outcomes)
}

/// Returns the number of rows that changed.
fn execute(db: &Connection, write: &Write, time: u64, version: &AtomicI64) -> rusqlite::Result<usize> {
    let insert = |room: &RoomCode, seq: u64, Entry { at, text }: &Entry| {
        let row = (room.as_str(), seq, time, at.as_millis() as u64, text);
        db.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?, ?)")?.execute(row)
    };
    match write {
        Write::Create { room, game, first, is_played } => {
            db.prepare_cached("INSERT INTO rooms VALUES (?, ?, ?, NULL)")?.execute((room.as_str(), game, is_played))?;
            insert(room, 0, first)
        }
        Write::Append { room, seq, entry, starts_play: false } => insert(room, *seq, entry),
        Write::Append { room, seq, entry, starts_play: true } => {
            insert(room, *seq, entry)?;
            db.prepare_cached("UPDATE rooms SET played = 1 WHERE code = ?")?.execute([room.as_str()])
        }
        Write::Advertise { room, card } => {
            db.prepare_cached("UPDATE rooms SET card = ? WHERE code = ?")?.execute((card, room.as_str()))
        }
        Write::Delete { room, expiry: None } => db.execute("DELETE FROM rooms WHERE code = ?", [room.as_str()]),
        Write::Delete { room, expiry: Some(Expiry { unplayed, played }) } => {
            let mut delete = db.prepare_cached(&format!("DELETE FROM rooms WHERE {EXPIRED} AND code = ?3"))?;
            delete.execute((seconds(*unplayed), played.map(seconds), room.as_str()))
        }
        Write::Beat { uptime } => {
            version.store(db.pragma_query_value(None, "data_version", |row| row.get(0))?, Ordering::Relaxed);
            db.prepare_cached("UPDATE service SET uptime = ?")?.execute([uptime.as_millis() as u64])
        }
    }
}
