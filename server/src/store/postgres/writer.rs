//! The task that writes. Whatever arrives during one commit shares the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use tokio::sync::{broadcast, mpsc};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::PATIENCE;
use super::backlog::{Backlog, Job};
use super::connect::{PAUSE, Pool, within};
use super::session::Session;
use crate::store::ChangeHint;
use crate::store::pace::Pace;

const BATCH: usize = 1000;

/// Any failure ends the session. The next has a new id, and so hears of a commit of the old one that lands late.
pub async fn run(
    pool: Pool,
    mut queue: mpsc::UnboundedReceiver<Job>,
    server: Arc<AtomicI64>,
    hints: broadcast::Sender<ChangeHint>,
) {
    let mut session = None;
    let mut backend = None;
    let mut pace = Pace::default();
    let mut backlog = Backlog::default();
    let mut jobs = Vec::new();
    loop {
        if backlog.has_writes() {
            // Their rooms are locked, and are tried again whether or not more comes.
            let _ = timeout(PAUSE, queue.recv_many(&mut jobs, BATCH)).await;
        } else if queue.recv_many(&mut jobs, BATCH).await == 0 {
            return;
        }
        backlog.add(jobs.drain(..));
        let now = Instant::now();
        let next = now + pace.gap(backlog.writes(), now.into_std());
        let attempt = async {
            let mut current = match session.take().filter(Session::is_live) {
                Some(current) => current,
                None => Session::begin(&pool, &mut backend).await.inspect(|new| {
                    server.store(new.id, Ordering::Relaxed);
                    let _ = hints.send(ChangeHint::Everything);
                })?,
            };
            backlog.run(&mut current).await.map(|()| current)
        };
        match within(PATIENCE, attempt).await {
            Ok(current) => session = Some(current),
            Err(error) => {
                backlog.add(std::iter::from_fn(|| queue.try_recv().ok()));
                backlog.fail(&error);
                sleep(PAUSE).await;
            }
        }
        // A timer rings at the next millisecond at the soonest.
        if next > Instant::now() {
            sleep_until(next).await;
        }
    }
}
