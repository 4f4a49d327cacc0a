//! One connection's life as a server: its lease, its channel of notifications, and its commits.

use std::collections::HashSet;
use std::time::{Duration, Instant, SystemTime};

use boardroom_shared::protocol::RoomCode;
use deadpool_postgres::ClientWrapper;
use futures_util::FutureExt;
use futures_util::future::{join3, join4, maybe_done};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Error, Row, Statement};

use super::connect::{self, Object, Pool};
use super::{code, is_expired};
use crate::store::uptime::LEASE;
use crate::store::{StoreError, Write, failed};

/// How much uptime may pass without a server's beat before its players count as gone.
const LAPSE: Duration = Duration::from_secs(4);

/// Every commit begins with this. In key order it cannot deadlock, and it makes a server's first [`Write::Attend`]
/// either come before a commit and be notified of it, or come after and read it.
pub const LOCK: &str = "SELECT code FROM rooms WHERE code = ANY($1) ORDER BY code FOR UPDATE";

/// Other servers hold a room's row only for a commit. A longer wait is not shared with the other rooms of this one.
pub const BEGIN: &str = "BEGIN; SET LOCAL lock_timeout = '250ms'";
pub const COMMIT: &str = "SET LOCAL lock_timeout = '5s'; COMMIT";

const LOCKED: &str = "
    SELECT code FROM rooms WHERE code = ANY($1) EXCEPT
    SELECT code FROM (SELECT code FROM rooms WHERE code = ANY($1) FOR UPDATE SKIP LOCKED) AS free";

const CREATE: &str = "
    WITH made AS (INSERT INTO rooms (code, game, played) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING code)
    INSERT INTO events (room, seq, uptime, entry) SELECT code, 0, $4, $5 FROM made";

const APPEND: &str = "
    WITH added AS (
        INSERT INTO events (room, seq, uptime, entry)
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[]) AS new (room, seq, uptime, entry)
        WHERE (SELECT true FROM events WHERE room = new.room AND seq = new.seq - 1)
        ON CONFLICT DO NOTHING RETURNING room, seq
    ), started AS (
        UPDATE rooms SET played = true WHERE code = ANY(ARRAY(SELECT room FROM added WHERE room = ANY($5)))
    ), reminded AS (
        INSERT INTO agenda SELECT room, min(due), 0 FROM unnest($6::text[], $7::bigint[]) AS new (room, due)
        WHERE room IN (SELECT room FROM added) AND (SELECT true FROM agenda WHERE room = new.room AND due <= new.due) IS NULL
        GROUP BY room ON CONFLICT (room) DO UPDATE SET due = excluded.due
    )
    SELECT room, seq FROM added";

const ATTEND: &str = "
    INSERT INTO presence (room, server, who) VALUES ($1, $2, $3) ON CONFLICT (room, server) DO UPDATE SET who = $3";

/// A gap in all the servers' beats is an outage, and adds no more than one lease to the uptime.
const BEAT: &str = "
    WITH clock AS (
        UPDATE service SET beat = clock_timestamp(),
            uptime = uptime + least(greatest(1000 * date_part('epoch', clock_timestamp() - beat), 0), $2)
        RETURNING uptime
    )
    UPDATE servers SET seen = (SELECT uptime FROM clock) WHERE id = $1 RETURNING seen";

/// A process that is waiting does not notice that its connection has closed, so it is ended. But if it is waiting for a
/// standby, that would show its commit before the standby has it.
const END: &str = "
    SELECT CASE WHEN wait_event = 'SyncRep' THEN false ELSE pg_terminate_backend(pid) IS NOT NULL END
    FROM pg_stat_activity WHERE pid = $1 AND backend_start = $2";

/// Notifies the servers of the rows of `presence` that pass a test. A notification holds under 8,000 bytes.
pub fn notify(test: &str) -> String {
    format!(
        "SELECT pg_notify('boardroom_' || server, string_agg(room, ' '))
         FROM (SELECT server, room, row_number() OVER () / 800 AS part FROM presence WHERE {test}) AS told
         GROUP BY server, part"
    )
}

type Values<'a> = &'a [&'a (dyn ToSql + Sync)];

/// The database's process behind a connection.
pub struct Backend {
    id: i32,
    start: SystemTime,
}

pub struct Session {
    pub id: i64,
    /// When the lease was last renewed, or a little before.
    renewed: Instant,
    client: ClientWrapper,
    lock: Statement,
    create: Statement,
    append: Statement,
    advertise: Statement,
    attend: Statement,
    leave: Statement,
    delete: Statement,
    notify: Statement,
    beat: Statement,
    reap: Statement,
}

impl Session {
    /// Takes over from the `last` session, and becomes it.
    pub async fn begin(pool: &Pool, last: &mut Option<Backend>) -> Result<Self, StoreError> {
        let client = Object::take(connect::open(pool).await?);
        let renewed = Instant::now();
        if let Some(Backend { id, start }) = last {
            let ended = client.query_opt(END, &[id, start]).await?.map_or(Ok(true), |row| row.try_get(0))?;
            if !ended {
                return Err(failed("a commit is still waiting for the database's synchronous standby"));
            }
        }
        let own = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()";
        let own = client.query_one(own, &[]).await?;
        *last = Some(Backend { id: own.try_get(0)?, start: own.try_get(1)? });
        let enrol = "INSERT INTO servers (seen) SELECT uptime FROM service RETURNING id";
        let id = client.query_one(enrol, &[]).await?.try_get(0)?;
        client.batch_execute(&format!("LISTEN boardroom_{id}")).await?;
        let delete = format!(
            "WITH gone AS (DELETE FROM rooms WHERE code = $3 AND ($1::timestamptz IS NULL OR {}) RETURNING code),
                  log AS (DELETE FROM events WHERE room = (SELECT code FROM gone))
             SELECT FROM gone",
            is_expired()
        );
        let reap = format!(
            "WITH lapsed AS (DELETE FROM servers WHERE seen < $1 RETURNING id) {}",
            notify("room = ANY(ARRAY(SELECT room FROM presence WHERE server = ANY(ARRAY(SELECT id FROM lapsed))))")
        );
        Ok(Self {
            id,
            renewed,
            lock: client.prepare(LOCK).await?,
            create: client.prepare(CREATE).await?,
            append: client.prepare(APPEND).await?,
            advertise: client.prepare("UPDATE rooms SET card = $2 WHERE code = $1").await?,
            attend: client.prepare(ATTEND).await?,
            leave: client.prepare("DELETE FROM presence WHERE room = $1 AND server = $2").await?,
            delete: client.prepare(&delete).await?,
            notify: client.prepare(&notify("room = ANY($1) AND server <> $2")).await?,
            beat: client.prepare(BEAT).await?,
            reap: client.prepare(&reap).await?,
            client,
        })
    }

    /// Whether it is still connected, and its lease cannot have lapsed.
    pub fn is_live(&self) -> bool {
        !self.client.is_closed() && self.renewed.elapsed() < LAPSE
    }

    /// Renews this server's lease, and ends those of servers that have stopped. Returns the uptime.
    pub async fn beat(&mut self) -> Result<Duration, StoreError> {
        self.renewed = Instant::now();
        let renewed = self.client.query_opt(&self.beat, &[&self.id, &(LEASE.as_millis() as f64)]).await?;
        let uptime: f64 = renewed.ok_or_else(|| failed("this server was silent until its lease lapsed"))?.try_get(0)?;
        self.client.execute(&self.reap, &[&(uptime - LAPSE.as_millis() as f64)]).await?;
        Ok(Duration::from_millis(uptime as u64))
    }

    /// Those of some rooms whose rows someone else has locked.
    pub async fn locked(&self, rooms: &[RoomCode]) -> Result<HashSet<RoomCode>, StoreError> {
        let rooms = Vec::from_iter(rooms.iter().map(RoomCode::as_str));
        self.client.query(LOCKED, &[&rooms]).await?.iter().map(code).collect()
    }

    /// Makes the writes in one transaction, or none if a room is [`StoreError::Locked`]. The statements are all sent at
    /// once, in the order that they are first polled, so none of them may wait for anything before it is sent.
    pub async fn commit(&self, writes: &[&Write]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        let client = &self.client;
        let rooms = Vec::from_iter(writes.iter().map(|write| write.room().as_str()));
        let to_lock: Values = &[&rooms];
        let to_notify: Values = &[&rooms, &self.id];
        let others = in_turn(writes.iter().filter(|write| !write.is_append()).map(|write| self.execute(write)));
        let work = join4(
            client.query(&self.lock, to_lock),
            self.append(writes),
            others,
            client.execute(&self.notify, to_notify),
        );
        let (begun, (existing, added, others, notified), committed) =
            join3(client.batch_execute(BEGIN), work, client.batch_execute(COMMIT)).await;
        begun?;
        if existing.as_ref().is_err_and(|error| error.code() == Some(&SqlState::LOCK_NOT_AVAILABLE)) {
            client.batch_execute("ROLLBACK").await?;
            return Err(StoreError::Locked);
        }

        let existing: HashSet<RoomCode> = existing?.iter().map(code).collect::<Result<_, _>>()?;
        let key = |row: &Row| Ok((code(row)?, row.try_get::<_, i64>(1)? as u64));
        let mut added = added?.iter().map(key).collect::<Result<HashSet<_>, StoreError>>()?;
        let mut others = others?.into_iter();
        notified?;
        committed?;
        let outcome = |write: &Write| match *write {
            Write::Append { room, seq, .. } if added.remove(&(room, seq)) => Ok(()),
            Write::Append { room, .. } if existing.contains(&room) => Err(StoreError::Taken),
            Write::Append { .. } => Err(StoreError::Gone),
            _ => others.next().expect("each has been executed"),
        };
        Ok(writes.iter().copied().map(outcome).collect())
    }

    /// Adds all the entries in one statement, and returns the keys of those that were added.
    async fn append(&self, writes: &[&Write]) -> Result<Vec<Row>, Error> {
        let mut columns = <(Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();
        let mut started = Vec::new();
        let mut reminders = <(Vec<_>, Vec<_>)>::default();
        for write in writes {
            if let Write::Append { room, seq, entry, starts_play, file_by } = write {
                columns.extend([(room.as_str(), *seq as i64, entry.at.as_millis() as i64, &entry.text)]);
                started.extend(starts_play.then_some(room.as_str()));
                reminders.extend(file_by.map(|due| (room.as_str(), due.as_millis() as i64)));
            }
        }
        let values: Values = &[&columns.0, &columns.1, &columns.2, &columns.3, &started, &reminders.0, &reminders.1];
        self.client.query(&self.append, values).await
    }

    async fn execute(&self, write: &Write) -> Result<Result<(), StoreError>, Error> {
        let client = &self.client;
        let room = write.room().as_str();
        let (rows, otherwise) = match write {
            Write::Create { game, first, is_played, .. } => {
                let values: Values = &[&room, game, is_played, &(first.at.as_millis() as i64), &first.text];
                (client.execute(&self.create, values).await?, Err(StoreError::Taken))
            }
            Write::Advertise { card, .. } => {
                (client.execute(&self.advertise, &[&room, card]).await?, Err(StoreError::Gone))
            }
            Write::Attend { presence: Some(who), .. } => {
                (client.execute(&self.attend, &[&room, &self.id, who]).await?, Ok(()))
            }
            Write::Attend { presence: None, .. } => (client.execute(&self.leave, &[&room, &self.id]).await?, Ok(())),
            Write::Delete { expiry, .. } => {
                let unplayed = expiry.map(|expiry| expiry.unplayed);
                let played = expiry.and_then(|expiry| expiry.played);
                (client.execute(&self.delete, &[&unplayed, &played, &room]).await?, Err(StoreError::Gone))
            }
            Write::Append { .. } => unreachable!("entries are added together"),
        };
        Ok(if rows > 0 { Ok(()) } else { otherwise })
    }
}

/// Starts every statement, in order, before it waits for any. `try_join_all` does not promise that of a long list.
async fn in_turn<T>(statements: impl Iterator<Item = impl Future<Output = Result<T, Error>>>) -> Result<Vec<T>, Error> {
    let mut started = Vec::from_iter(statements.map(|statement| Box::pin(maybe_done(statement))));
    started.iter_mut().for_each(|statement| _ = statement.now_or_never());
    let mut answers = Vec::new();
    for mut statement in started {
        statement.as_mut().await;
        answers.push(statement.as_mut().take_output().expect("it has finished")?);
    }
    Ok(answers)
}
