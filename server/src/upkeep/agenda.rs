//! What the store says is due, though nobody has asked: rooms whose clock has run out or whose server died before it
//! filed them, and the errands of accounts that have changed.
//!
//! A server takes an item by putting it off. If the server then fails, the item falls due again.

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Refusal, RoomCode, TokenHash};
use futures_util::future::join_all;
use tokio::time::sleep;

use super::conductor;
use crate::limits::Peer;
use crate::players::{Status, accounts};
use crate::rooms::{Errand, Rooms};
use crate::store::{REMIND, sql};

const PAUSE: Duration = Duration::from_secs(1);
/// A long backlog, as after an upgrade, is worked through so many rooms at a time, with a shorter pause.
const BATCH: usize = 16;
const BACKLOG_PAUSE: Duration = Duration::from_millis(50);
/// By how many milliseconds a room is put off. That doubles with each failure, up to so many times.
const LEASE: i64 = 15_000;
const MOST_DOUBLINGS: u32 = 12;
const ERRAND_LEASE: i64 = 60_000;

pub async fn keep_filing(rooms: Arc<Rooms>) {
    loop {
        let has_more = file_due_rooms(&rooms).await == Ok(BATCH);
        sleep(if has_more { BACKLOG_PAUSE } else { PAUSE }).await;
    }
}

pub async fn keep_running_errands(rooms: Arc<Rooms>) {
    loop {
        sleep(PAUSE).await;
        let due = sql!("SELECT player FROM errands WHERE due <= $1 LIMIT $2", now(&rooms), BATCH);
        for player in rooms.services.ledger.column(due).await.unwrap_or_default() {
            let _ = run_errand(&rooms, &player).await;
        }
    }
}

/// Returns how many were due. The latest go first, so that a backlog holds up no deadline.
async fn file_due_rooms(rooms: &Arc<Rooms>) -> Result<usize, Refusal> {
    let ledger = &rooms.services.ledger;
    let now = now(rooms);
    let due = sql!("SELECT room, due, tries FROM agenda WHERE due <= $1 ORDER BY due DESC LIMIT $2", now, BATCH);
    let file = async |(code, due, tries): (RoomCode, i64, u32)| {
        let take = "UPDATE agenda SET due = $3, tries = tries + 1 WHERE room = $1 AND due = $2";
        let later = now + (LEASE << tries.min(MOST_DOUBLINGS));
        if ledger.change_agenda(code, sql!(take, code, due, later).changing(1)).await? {
            // The room has logged why it failed.
            let _ = rooms.run_errand(code, &Errand::File, Peer::SERVER).await;
        }
        Ok(())
    };
    let filed: Result<Vec<()>, Refusal> =
        join_all(ledger.all(due).await?.into_iter().map(file)).await.into_iter().collect();
    Ok(filed?.len())
}

/// Files a player's rooms, if their errand is due and no other server takes it first.
pub async fn run_errand(rooms: &Arc<Rooms>, player: &TokenHash) -> Result<(), Refusal> {
    let ledger = &rooms.services.ledger;
    let later = now(rooms) + ERRAND_LEASE;
    let take = sql!("UPDATE errands SET due = $3 WHERE player = $1 AND due <= $2", player, now(rooms), later);
    if !ledger.change([take.changing(1)]).await? {
        return Ok(());
    }
    let is_deleted = accounts::with_key(ledger, player).await?.is_some_and(|account| account.status == Status::Deleted);
    if is_deleted {
        conductor::forget(&rooms.services, player).await?;
    }
    let table = if is_deleted { "mentions" } else { "sittings" };
    let codes: Vec<RoomCode> =
        ledger.column(sql!(format!("SELECT room FROM {table} WHERE player = $1"), player)).await?;
    let mut last_steps = vec![sql!("DELETE FROM errands WHERE player = $1 AND due = $2", player, later)];
    last_steps.extend(is_deleted.then(|| sql!("DELETE FROM ratings WHERE player = $1", player)));
    for batch in codes.chunks(BATCH) {
        let file = async |&code: &RoomCode| match rooms.run_errand(code, &Errand::File, Peer::SERVER).await {
            Ok(_) => Ok(()),
            // The room's own place on the agenda has it tried again, however long that takes.
            Err(_) => ledger.change_agenda(code, sql!(REMIND, code, later)).await.map(drop),
        };
        join_all(batch.iter().map(file)).await.into_iter().collect::<Result<(), _>>()?;
    }
    ledger.change(last_steps).await.map(drop)
}

fn now(rooms: &Rooms) -> i64 {
    rooms.services.uptime.now().as_millis() as i64
}
