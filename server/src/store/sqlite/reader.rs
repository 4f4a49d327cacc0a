//! The connections that only read, and reading a log with one.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::RoomCode;
use futures_util::FutureExt;
use rusqlite::Connection;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::store::{Answer, StoreError, Tail, failed, in_order, stopped};

/// A connection that only reads. There is none once the store has been closed.
pub type Reader = Arc<Mutex<Option<Connection>>>;

pub fn ask<T: Send + 'static>(
    db: &Reader,
    query: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
) -> Answer<'static, T> {
    // Waiting for the connection here, rather than on a thread, keeps a crowd of readers from starting a crowd of those.
    let run = |db: OwnedMutexGuard<Option<Connection>>| {
        tokio::task::spawn_blocking(move || query(db.as_ref().ok_or_else(stopped)?))
    };
    db.clone().lock_owned().then(run).map(|joined| joined.map_err(failed)?).boxed()
}

/// The rows of `events` that are room `?1`'s from entry `?2` on.
const TAIL: &str = "
    SELECT seq, uptime, entry, time FROM places JOIN events USING (id) WHERE code = ?1 AND seq >= ?2 UNION ALL
    SELECT seq, uptime, entry, time FROM events WHERE id > (SELECT placed FROM service) AND room = ?1 AND seq >= ?2";

pub fn read(db: &Connection, room: RoomCode, from: u64, most: usize) -> Result<Tail, StoreError> {
    if !db.prepare_cached("SELECT 1 FROM rooms WHERE code = ?")?.exists([room.as_str()])? {
        return Err(StoreError::Gone);
    }
    let mut select = db.prepare_cached(TAIL)?;
    let mut found = select.query((room.as_str(), from))?;
    let mut rows: Vec<(i64, i64, String)> = Vec::new();
    let mut bytes = 0;
    let mut latest = None;
    while let Some(row) = found.next()? {
        bytes += row.get_ref(2)?.as_bytes().map_or(0, <[u8]>::len);
        if bytes <= most {
            rows.push(row.try_into()?);
            latest = latest.max(Some(row.get(3)?));
        }
    }
    if bytes > most {
        return Err(StoreError::Longer(bytes));
    }
    rows.sort_unstable_by_key(|(seq, ..)| *seq);
    let changed = latest.map(|seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
    Ok(Tail { entries: in_order(rows, from)?, changed, elsewhere: Vec::new() })
}
