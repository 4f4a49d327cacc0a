//! The one thread that writes. Whatever arrives during one sync shares the next.

use std::collections::HashMap;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use boardroom_shared::protocol::RoomCode;
use rusqlite::{CachedStatement, Connection, OptionalExtension, TransactionBehavior};
use tokio::sync::broadcast;

use super::{CHANGED, schema, seconds, tables};
use crate::store::pace::Pace;
use crate::store::{Change, ChangeHint, Entry, Expiry, LogChange, REMIND, Reply, StoreError, Write};

/// How many events may be missing from `places` after a beat. Loading a room reads through them all.
const UNPLACED: usize = 4096;
/// And how many between beats. Placing rewrites a page for each busy room, so under load it is done seldom.
const MOST_UNPLACED: usize = 8 * UNPLACED;
/// How many rooms' lengths are kept in memory before they are all looked up afresh.
const REMEMBERED: usize = 100_000;

pub enum Task {
    Write(Write),
    Change(Box<Change>),
    Beat {
        uptime: Duration,
    },
    Place,
    /// Ends the thread, and answers once the database holds all that was in the WAL.
    Close,
}

type Outcome = Result<(), StoreError>;
pub type Job = (Task, Reply<()>);

/// What the thread knows of the database, so that a move need not look anything up.
#[derive(Default)]
struct Known {
    /// SQLite's `data_version`, which changes only when another connection commits. None if nothing is known.
    version: Option<i64>,
    /// The lengths of some logs, and of all those that have an event which is not in `places`.
    lengths: HashMap<RoomCode, u64>,
    unplaced: usize,
    unplaced_at_beat: usize,
}

impl Task {
    fn as_write(&self) -> Option<&Write> {
        if let Self::Write(write) = self { Some(write) } else { None }
    }
}

pub fn run(mut db: Connection, queue: &Receiver<Job>, hints: &broadcast::Sender<ChangeHint>) {
    let mut known = Known::default();
    let mut pace = Pace::default();
    while let Ok(first) = queue.recv() {
        let batch = Vec::from_iter(std::iter::once(first).chain(queue.try_iter()));
        let now = Instant::now();
        let next = now + pace.gap(batch.iter().filter_map(|(task, _)| task.as_write()), now);
        let outcomes = attempt(&mut db, &batch, &mut known, hints);
        if batch.iter().any(|(task, _)| matches!(task, Task::Close)) {
            // Closing would do this too, but not while a command such as `backup` has the database open.
            let _ = db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            drop(db);
            return answer(batch, outcomes);
        }
        answer(batch, outcomes);
        std::thread::sleep(next.saturating_duration_since(Instant::now()));
    }
}

fn answer(batch: Vec<Job>, outcomes: Vec<Outcome>) {
    for ((_, reply), outcome) in batch.into_iter().zip(outcomes) {
        let _ = reply.send(outcome);
    }
}

/// A damaged page fails only the jobs that need it.
fn attempt(
    db: &mut Connection,
    batch: &[Job],
    known: &mut Known,
    hints: &broadcast::Sender<ChangeHint>,
) -> Vec<Outcome> {
    commit(db, batch, known, hints).unwrap_or_else(|error| {
        known.version = None;
        if batch.len() > 1 && schema::is_damage(&error) {
            return batch.chunks(1).flat_map(|job| attempt(db, job, known, hints)).collect();
        }
        vec![Err(error.into()); batch.len()]
    })
}

fn commit(
    db: &mut Connection,
    batch: &[Job],
    known: &mut Known,
    hints: &broadcast::Sender<ChangeHint>,
) -> rusqlite::Result<Vec<Outcome>> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = db.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))?;
    if known.version.is_some_and(|known| known != version) {
        let _ = hints.send(ChangeHint::Everything);
    }
    let insert = db.prepare_cached("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?)")?;
    let mut commit = Commit { db: &db, insert, time: seconds(SystemTime::now()), known };
    if commit.known.version != Some(version) || commit.known.lengths.len() > REMEMBERED {
        *commit.known = Known { version: Some(version), ..Known::default() };
        commit.place()?;
    }
    let outcomes = batch.iter().map(|(task, _)| commit.execute(task)).collect::<rusqlite::Result<_>>()?;
    if commit.known.unplaced >= MOST_UNPLACED {
        commit.place()?;
    }
    drop(commit);
    db.commit().map(|()| outcomes)
}

/// An open transaction. An outer error fails all of it, and an inner one a single write.
struct Commit<'a> {
    db: &'a Connection,
    insert: CachedStatement<'a>,
    time: u64,
    known: &'a mut Known,
}

impl Commit<'_> {
    fn execute(&mut self, task: &Task) -> rusqlite::Result<Outcome> {
        match task {
            Task::Write(write) => return self.write(write),
            Task::Change(change) => return self.change(change),
            Task::Beat { uptime } => {
                self.run("UPDATE service SET uptime = ?", [uptime.as_millis() as u64])?;
                let unplaced = self.known.unplaced;
                let is_lull = std::mem::replace(&mut self.known.unplaced_at_beat, unplaced) == unplaced;
                if is_lull || unplaced >= UNPLACED {
                    self.place()?;
                }
            }
            Task::Place => self.place()?,
            Task::Close => {}
        }
        Ok(Ok(()))
    }

    fn write(&mut self, write: &Write) -> rusqlite::Result<Outcome> {
        match write {
            Write::Create { room, game, first, is_played } => {
                if self.run("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, NULL)", (room.as_str(), game, is_played))?
                    == 0
                {
                    return Ok(Err(StoreError::Taken));
                }
                self.insert(*room, 0, first)?;
            }
            Write::Append { room, seq, entry, starts_play, file_by } => {
                match self.length(*room)? {
                    None => return Ok(Err(StoreError::Gone)),
                    Some(length) if length != *seq => return Ok(Err(StoreError::Taken)),
                    Some(_) => self.insert(*room, *seq, entry)?,
                }
                if *starts_play {
                    self.run("UPDATE rooms SET played = 1 WHERE code = ?", [room.as_str()])?;
                }
                if let Some(due) = file_by {
                    self.run(REMIND, (room.as_str(), due.as_millis() as u64))?;
                }
            }
            Write::Advertise { room, card } => {
                if self.run("UPDATE rooms SET card = ? WHERE code = ?", (card, room.as_str()))? == 0 {
                    return Ok(Err(StoreError::Gone));
                }
            }
            Write::Delete { room, expiry } => return self.delete(*room, *expiry),
            // No other server can be using the folder.
            Write::Attend { .. } => {}
        }
        Ok(Ok(()))
    }

    fn change(&mut self, Change { room, log, statements }: &Change) -> rusqlite::Result<Outcome> {
        if let Some(room) = *room {
            let Some(length) = self.length(room)? else { return Ok(Err(StoreError::Gone)) };
            if log.as_ref().is_some_and(|log| log.length != length) {
                return Ok(Err(StoreError::Taken));
            }
        }
        let outcome = tables::run_together(self.db, statements)?;
        if let (Ok(()), Some(room), Some(LogChange { length, entry, rewrites })) = (&outcome, room, log) {
            self.rewrite(*room, rewrites)?;
            entry.iter().try_for_each(|entry| self.insert(*room, *length, entry))?;
        }
        Ok(outcome)
    }

    fn rewrite(&mut self, room: RoomCode, rewrites: &[(u64, String)]) -> rusqlite::Result<()> {
        if rewrites.is_empty() {
            return Ok(());
        }
        self.place()?;
        let mut select = self.db.prepare_cached("SELECT id FROM places WHERE code = ? ORDER BY id")?;
        let ids: Vec<i64> = select.query_map([room.as_str()], |row| row.get(0))?.collect::<Result<_, _>>()?;
        for (seq, text) in rewrites {
            self.run("UPDATE events SET entry = ? WHERE id = ? AND seq = ?", (text, ids.get(*seq as usize), seq))?;
        }
        Ok(())
    }

    fn run(&self, statement: &str, values: impl rusqlite::Params) -> rusqlite::Result<usize> {
        self.db.prepare_cached(statement)?.execute(values)
    }

    fn length(&self, room: RoomCode) -> rusqlite::Result<Option<u64>> {
        if let Some(&length) = self.known.lengths.get(&room) {
            return Ok(Some(length));
        }
        let select = "SELECT seq + 1 FROM events WHERE id = (SELECT max(id) FROM places WHERE code = ?)";
        self.db.prepare_cached(select)?.query_one([room.as_str()], |row| row.get(0)).optional()
    }

    fn insert(&mut self, room: RoomCode, seq: u64, Entry { at, text }: &Entry) -> rusqlite::Result<()> {
        self.insert.execute((room.as_str(), seq, self.time, at.as_millis() as u64, text))?;
        self.known.lengths.insert(room, seq + 1);
        self.known.unplaced += 1;
        Ok(())
    }

    /// Brings `places` up to date. The mark can also move back, as the id of a deleted last event is used again.
    fn place(&mut self) -> rusqlite::Result<()> {
        self.run(
            "INSERT INTO places SELECT room, id FROM events WHERE id > (SELECT placed FROM service) ORDER BY 1, 2",
            [],
        )?;
        self.run("UPDATE service SET placed = (SELECT coalesce(max(id), 0) FROM events)", [])?;
        self.known.unplaced = 0;
        Ok(())
    }

    fn delete(&mut self, room: RoomCode, expiry: Option<Expiry>) -> rusqlite::Result<Outcome> {
        self.place()?;
        let unplayed = expiry.map(|expiry| seconds(expiry.unplayed));
        let played = expiry.and_then(|expiry| expiry.played).map(seconds);
        let delete = format!("DELETE FROM rooms WHERE code = ?1 AND (?2 IS NULL OR {CHANGED} < iif(played, ?3, ?2))");
        if self.run(&delete, (room.as_str(), unplayed, played))? == 0 {
            return Ok(Err(StoreError::Gone));
        }
        self.run("DELETE FROM events WHERE id IN (SELECT id FROM places WHERE code = ?)", [room.as_str()])?;
        self.run("DELETE FROM places WHERE code = ?", [room.as_str()])?;
        self.known.lengths.remove(&room);
        self.place().map(Ok)
    }
}
