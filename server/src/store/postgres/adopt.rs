//! Taking in rooms from another store.

use std::time::Duration;

use boardroom_shared::protocol::FinishedGame;
use deadpool_postgres::Transaction;
use futures_util::future::try_join_all;
use serde::Deserialize;
use tokio_postgres::{Error, Statement};

use super::session::{LOCK, notify};
use super::{Postgres, SCAN_LIMIT, connect};
use crate::store::{Entry, StoreError, Stored};

const CREATE: &str = "
    INSERT INTO rooms (code, game, played) SELECT *, false FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING";

const READ: &str = "SELECT ARRAY(SELECT entry FROM events WHERE room = $1 ORDER BY seq)";

/// Entries that were copied before are shifted anew, so that the gap between two copies is not charged to a clock.
const WRITE: &str = "
    WITH marked AS (UPDATE rooms SET played = $2, card = $3 WHERE code = $1),
         reminded AS (INSERT INTO agenda VALUES ($1, 0, 0) ON CONFLICT (room) DO UPDATE SET due = 0)
    INSERT INTO events (room, seq, time, uptime, entry)
    SELECT $1, place - 1, $4, uptime, entry
    FROM unnest($5::bigint[], $6::text[]) WITH ORDINALITY AS log (uptime, entry, place)
    ON CONFLICT (room, seq) DO UPDATE SET uptime = excluded.uptime";

/// The record will be made again from the log, but the log does not say when its game ended.
const ARCHIVE: &str = "
    INSERT INTO records VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (room, game) DO UPDATE SET ended = excluded.ended, body = excluded.body";

/// All that another store has of a room.
pub struct Adoptee {
    pub room: Stored,
    pub log: Vec<Entry>,
    pub record: Option<RecordRow>,
}

/// A finished game's row of the table `records`, after its room and its game.
#[derive(Deserialize)]
pub struct RecordRow {
    ended: i64,
    listed: i64,
    drawn: i64,
    body: String,
}

impl RecordRow {
    pub fn is_sound(&self) -> bool {
        serde_json::from_str::<FinishedGame>(&self.body).is_ok()
    }
}

struct Statements {
    read: Statement,
    write: Statement,
    archive: Statement,
}

/// What became of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adopted {
    /// It was new here, or it had gone on in the other store alone.
    Copied,
    /// All of it was here already.
    Known,
    /// It has gone on differently here, and is left so.
    Diverged,
}

impl Postgres {
    /// Stores whole rooms in one commit. Their store had reached `uptime`, and their clocks go on from there.
    pub async fn adopt(&self, rooms: &[Adoptee], uptime: Duration) -> Result<Vec<Adopted>, StoreError> {
        let mut client = connect::open(&self.scans).await?;
        let codes = Vec::from_iter(rooms.iter().map(|adoptee| adoptee.room.code.as_str()));
        let commit = async {
            let transaction = client.transaction().await?;
            transaction.execute(LOCK, &[&codes]).await?;
            let now: f64 = transaction.query_one("SELECT uptime FROM service", &[]).await?.try_get(0)?;
            let shift = now as i64 - uptime.as_millis() as i64;
            let games = Vec::from_iter(rooms.iter().map(|adoptee| &adoptee.room.game));
            transaction.execute(CREATE, &[&codes, &games]).await?;
            let statements = Statements {
                read: transaction.prepare(READ).await?,
                write: transaction.prepare(WRITE).await?,
                archive: transaction.prepare(ARCHIVE).await?,
            };
            let fates = try_join_all(rooms.iter().map(|room| fill(&transaction, &statements, room, shift))).await?;
            transaction.execute(&notify("room = ANY($1)"), &[&codes]).await?;
            transaction.commit().await?;
            Ok(fates)
        };
        connect::within(SCAN_LIMIT, commit).await
    }
}

async fn fill(
    transaction: &Transaction<'_>,
    Statements { read, write, archive }: &Statements,
    Adoptee { room, log, record }: &Adoptee,
    shift: i64,
) -> Result<Adopted, Error> {
    let code = room.code.as_str();
    let texts = Vec::from_iter(log.iter().map(|entry| entry.text.as_str()));
    let row = transaction.query_one(read, &[&code]).await?;
    let here: Vec<&str> = row.try_get(0)?;
    if here.starts_with(&texts) {
        return Ok(Adopted::Known);
    } else if !texts.starts_with(&here) {
        return Ok(Adopted::Diverged);
    }
    let uptimes = Vec::from_iter(log.iter().map(|entry| entry.at.as_millis() as i64 + shift));
    transaction.execute(write, &[&code, &room.is_played, &room.card, &room.changed, &uptimes, &texts]).await?;
    if let Some(RecordRow { ended, listed, drawn, body }) = record {
        transaction.execute(archive, &[&code, &room.game, ended, listed, drawn, body]).await?;
    }
    Ok(Adopted::Copied)
}
