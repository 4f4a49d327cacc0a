//! Reading logs. Whatever is asked for during one query shares the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use boardroom_shared::protocol::RoomCode;
use tokio::sync::mpsc;
use tokio_postgres::Row;

use super::connect::{PAUSE, Pool, query};
use crate::store::{Answer, Reply, StoreError, Tail, delegate, in_order};

const BATCH: usize = 256;

/// A row for each room that is asked for, in order. A log that is too long is only measured.
const READ: &str = "
    SELECT (SELECT true FROM rooms WHERE code = wanted.room), log.*,
           ARRAY(SELECT who FROM presence WHERE room = wanted.room AND server <> $4), bytes, changed
    FROM unnest($1::text[], $2::bigint[], $3::bigint[]) WITH ORDINALITY AS wanted (room, start, most, place),
    LATERAL (SELECT coalesce(sum(octet_length(entry)), 0) AS bytes, max(time) AS changed
             FROM events WHERE room = wanted.room AND seq >= start) AS size,
    LATERAL (SELECT array_agg(seq), array_agg(uptime), array_agg(entry)
             FROM (SELECT * FROM events WHERE room = wanted.room AND seq >= start AND bytes <= most ORDER BY seq) AS tail
    ) AS log
    ORDER BY place";

struct Job {
    room: RoomCode,
    from: u64,
    most: usize,
    reply: Reply<Tail>,
}

pub struct Reader(mpsc::UnboundedSender<Job>);

impl Reader {
    /// `server` holds the id of this server's lease.
    pub fn start(pool: Pool, server: Arc<AtomicI64>, limit: Duration) -> Self {
        let (jobs, mut queue) = mpsc::unbounded_channel::<Job>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, BATCH).await > 0 {
                let rooms = Vec::from_iter(batch.iter().map(|job| job.room.as_str()));
                let starts = Vec::from_iter(batch.iter().map(|job| job.from as i64));
                let limits = Vec::from_iter(batch.iter().map(|job| i64::try_from(job.most).unwrap_or(i64::MAX)));
                match query(&pool, limit, READ, &[&rooms, &starts, &limits, &server.load(Ordering::Relaxed)]).await {
                    Ok(rows) => {
                        for (job, row) in batch.drain(..).zip(rows) {
                            let _ = job.reply.send(tail(&row, job.from, job.most));
                        }
                    }
                    Err(error) => {
                        let waiting = batch.drain(..).chain(std::iter::from_fn(|| queue.try_recv().ok()));
                        waiting.for_each(|job| drop(job.reply.send(Err(error.clone()))));
                        tokio::time::sleep(PAUSE).await;
                    }
                }
            }
        });
        Self(jobs)
    }

    pub fn read(&self, room: RoomCode, from: u64, most: usize) -> Answer<'static, Tail> {
        delegate(|reply| drop(self.0.send(Job { room, from, most, reply })))
    }
}

fn tail(row: &Row, from: u64, most: usize) -> Result<Tail, StoreError> {
    row.try_get::<_, Option<bool>>(0)?.ok_or(StoreError::Gone)?;
    let bytes = row.try_get::<_, i64>(5)? as usize;
    if bytes > most {
        return Err(StoreError::Longer(bytes));
    }
    let numbers = |column| row.try_get::<_, Option<Vec<i64>>>(column).map(Option::unwrap_or_default);
    let texts = row.try_get::<_, Option<Vec<String>>>(3)?.unwrap_or_default();
    let rows = numbers(1)?.into_iter().zip(numbers(2)?).zip(texts).map(|((seq, at), text)| (seq, at, text));
    Ok(Tail { entries: in_order(rows, from)?, changed: row.try_get(6)?, elsewhere: row.try_get(4)? })
}
