//! The task that writes. Whatever arrives during one commit shares the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use deadpool_postgres::Pool;
use tokio::sync::{broadcast, mpsc};
use tokio::time::{Instant, sleep, sleep_until};

use super::connect::{PATIENCE, PAUSE, within};
use super::session::Session;
use crate::store::pace::Pace;
use crate::store::{ChangeHint, Reply, StoreError, Write};

const BATCH: usize = 1000;

pub enum Job {
    Write(Write, Reply<()>),
    Beat(Reply<Duration>),
}

#[derive(Default)]
struct Batch {
    writes: Vec<Write>,
    replies: Vec<Reply<()>>,
    beats: Vec<Reply<Duration>>,
}

impl Batch {
    fn take(&mut self, jobs: impl Iterator<Item = Job>) {
        for job in jobs {
            match job {
                Job::Write(write, reply) => {
                    self.writes.push(write);
                    self.replies.push(reply);
                }
                Job::Beat(reply) => self.beats.push(reply),
            }
        }
    }

    /// Answers each job that succeeds, and leaves the others.
    async fn run(&mut self, session: &mut Session) -> Result<(), StoreError> {
        if !self.writes.is_empty() {
            let outcomes = session.commit(&self.writes).await?;
            self.replies.drain(..).zip(outcomes).for_each(|(reply, outcome)| drop(reply.send(outcome)));
        }
        if !self.beats.is_empty() {
            let uptime = session.beat().await?;
            self.beats.drain(..).for_each(|reply| drop(reply.send(Ok(uptime))));
        }
        Ok(())
    }

    fn fail(self, error: &StoreError) {
        self.replies.into_iter().for_each(|reply| drop(reply.send(Err(error.clone()))));
        self.beats.into_iter().for_each(|reply| drop(reply.send(Err(error.clone()))));
    }
}

/// Any failure ends the session. The next has a new id, and so hears of a commit of the old one that lands late.
pub async fn run(
    pool: Pool,
    mut queue: mpsc::UnboundedReceiver<Job>,
    server: Arc<AtomicI64>,
    news: broadcast::Sender<ChangeHint>,
) {
    let (mut session, mut backend, mut pace, mut jobs) = (None, None, Pace::default(), Vec::new());
    while queue.recv_many(&mut jobs, BATCH).await > 0 {
        let mut batch = Batch::default();
        batch.take(jobs.drain(..));
        let next = Instant::now() + pace.gap(batch.writes.iter());
        let attempt = async {
            let mut current = match session.take().filter(Session::is_live) {
                Some(current) => current,
                None => Session::begin(&pool, &mut backend).await.inspect(|new| {
                    server.store(new.id, Ordering::Relaxed);
                    let _ = news.send(ChangeHint::Everything);
                })?,
            };
            batch.run(&mut current).await.map(|()| current)
        };
        match within(PATIENCE, attempt).await {
            Ok(current) => session = Some(current),
            Err(error) => {
                batch.take(std::iter::from_fn(|| queue.try_recv().ok()));
                batch.fail(&error);
                sleep(PAUSE).await;
            }
        }
        // A timer rings at the next millisecond at the soonest.
        if next > Instant::now() {
            sleep_until(next).await;
        }
    }
}
