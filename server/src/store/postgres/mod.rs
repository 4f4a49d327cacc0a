//! The store in a PostgreSQL database, which any number of servers share with no leader.
//!
//! The key `(room, seq)` settles who writes an entry. Each server holds a lease, and has a row in `presence` for every
//! room that it has loaded. A commit notifies just the servers that have its rooms, which then read their logs.

mod adopt;
mod backlog;
mod connect;
mod database;
mod options;
mod reader;
mod schema;
mod session;
mod tables;
#[cfg(test)]
mod tests;
mod tls;
mod verifier;
mod writer;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::time::Duration;

use anyhow::Context;
use boardroom_shared::protocol::RoomCode;
use futures_util::FutureExt;
use tokio::sync::{broadcast, mpsc};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

pub use self::adopt::{Adopted, Adoptee, RecordRow};
use self::backlog::Job;
use self::connect::{Connector, Pool, Unreachable, query};
pub use self::database::Database;
use self::reader::Reader;
use super::{Answer, ChangeHint, Expiry, Store, StoreError, Stored, Tail, Write, delegate, failed};

/// When a row of `rooms` last had an event.
const CHANGED: &str = "(SELECT time FROM events WHERE room = code ORDER BY seq DESC LIMIT 1)";
/// How long the database has to answer something that should be quick.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long it may take to load rooms, and to look through them all.
const LOAD_LIMIT: Duration = Duration::from_secs(15);
const SCAN_LIMIT: Duration = Duration::from_secs(300);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub struct Postgres {
    jobs: mpsc::UnboundedSender<Job>,
    /// Whole logs are read apart from the latest entries, which a player is waiting to see.
    loads: Reader,
    catch_ups: Reader,
    scans: Pool,
    table_readers: Pool,
    table_writers: Pool,
    hints: broadcast::Sender<ChangeHint>,
}

impl Postgres {
    /// Connects, and makes or upgrades the tables.
    pub async fn open(database: &Database) -> anyhow::Result<Self> {
        let hints = ChangeHint::channel();
        let connector = Connector::new(database, hints.clone());
        let first = async { schema::migrate(&mut *connector.connect().await?).await };
        first.await.with_context(|| format!("cannot use {database}"))?;
        Ok(Self::start(&connector, hints))
    }

    /// The same, but it waits for a database that is down, as one may be when a machine has just started.
    pub async fn open_when_up(database: &Database) -> anyhow::Result<Self> {
        let mut last_cause = String::new();
        loop {
            match Self::open(database).await {
                Err(error) if error.downcast_ref().is_some_and(|error: &Unreachable| error.may_pass) => {
                    let cause = format!("{error:#}");
                    if cause != last_cause {
                        tracing::warn!(?cause, "waiting for the database");
                    }
                    last_cause = cause;
                    tokio::time::sleep(RETRY_PAUSE).await;
                }
                opened => return opened,
            }
        }
    }

    /// Connects, and leaves the tables as they are. Returns the version of their schema too.
    pub async fn open_to_read(database: &Database) -> anyhow::Result<(Self, usize)> {
        let hints = ChangeHint::channel();
        let connector = Connector::new(database, hints.clone());
        let first = async { schema::version(&*connector.connect().await?).await };
        let version = first.await.with_context(|| format!("cannot use {database}"))?;
        Ok((Self::start(&connector, hints), version))
    }

    /// Each part connects when it is first used.
    fn start(connector: &Connector, hints: broadcast::Sender<ChangeHint>) -> Self {
        let id = Arc::new(AtomicI64::new(0));
        let (jobs, queue) = mpsc::unbounded_channel();
        tokio::spawn(writer::run(connector.pool(1), queue, id.clone(), hints.clone()));
        Self {
            jobs,
            loads: Reader::start(connector.pool(1), id.clone(), LOAD_LIMIT),
            catch_ups: Reader::start(connector.pool(1), id, PATIENCE),
            scans: connector.pool(2),
            table_readers: connector.pool(2),
            table_writers: connector.pool(2),
            hints,
        }
    }

    async fn count_rows(&self, sql: &str) -> Result<u64, StoreError> {
        Ok(self.scan(sql, &[], |row| Ok(row.try_get::<_, i64>(0)? as u64)).await?.into_iter().sum())
    }

    async fn scan<T>(
        &self,
        sql: &str,
        values: &[&(dyn ToSql + Sync)],
        read: impl Fn(&Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        query(&self.scans, SCAN_LIMIT, sql, values).await?.iter().map(read).collect()
    }
}

impl Store for Postgres {
    fn is_shared(&self) -> bool {
        true
    }

    fn write(&self, write: Write) -> Answer<'_, ()> {
        delegate(|reply| drop(self.jobs.send(Job::Write(write, reply))))
    }

    fn read_up_to(&self, room: RoomCode, from: u64, most: usize) -> Answer<'_, Tail> {
        if from == 0 { &self.loads } else { &self.catch_ups }.read(room, from, most)
    }

    fn beat(&self) -> Answer<'_, Duration> {
        delegate(|reply| drop(self.jobs.send(Job::Beat(reply))))
    }

    fn hints(&self) -> &broadcast::Sender<ChangeHint> {
        &self.hints
    }

    fn lobby(&self, game: Option<String>, skip: u64, take: u64) -> Answer<'_, Vec<(RoomCode, String)>> {
        let select = format!(
            "SELECT code, card FROM rooms
             WHERE card IS NOT NULL AND game = coalesce($1, game) AND {CHANGED} > now() - interval '1 day'
             ORDER BY number DESC LIMIT $2 OFFSET $3"
        );
        Box::pin(async move {
            let rows = query(&self.scans, LOAD_LIMIT, &select, &[&game, &(take as i64), &(skip as i64)]).await?;
            rows.iter().map(|row| Ok((code(row)?, row.try_get(1)?))).collect()
        })
    }

    fn count(&self) -> Answer<'_, u64> {
        self.count_rows("SELECT count(*) FROM rooms").boxed()
    }

    fn count_finished(&self) -> Answer<'_, u64> {
        self.count_rows("SELECT count(*) FROM records").boxed()
    }

    fn list(&self) -> Answer<'_, Vec<Stored>> {
        let stored = |row: &Row| {
            Ok(Stored {
                code: code(row)?,
                game: row.try_get(1)?,
                is_played: row.try_get(2)?,
                card: row.try_get(3)?,
                changed: row.try_get(4)?,
            })
        };
        let select = format!("SELECT code, game, played, card, {CHANGED} FROM rooms ORDER BY number");
        async move { self.scan(&select, &[], stored).await }.boxed()
    }

    fn expired(&self, Expiry { unplayed, played }: Expiry) -> Answer<'_, Vec<RoomCode>> {
        let among = if played.is_some() { "true" } else { "NOT played" };
        let select = format!("SELECT code FROM rooms WHERE {among} AND {} ORDER BY code", is_expired());
        async move { self.scan(&select, &[&unplayed, &played], code).await }.boxed()
    }
}

/// Whether a row of `rooms` has outlived `$1` if it is unplayed, or `$2` if it is played.
fn is_expired() -> String {
    format!(
        "{CHANGED} < CASE WHEN played THEN $2::timestamptz ELSE $1::timestamptz END
         AND (SELECT true FROM presence WHERE room = code LIMIT 1) IS NULL"
    )
}

/// The room's code in a row's first column.
fn code(row: &Row) -> Result<RoomCode, StoreError> {
    row.try_get::<_, &str>(0)?.parse().map_err(failed)
}
