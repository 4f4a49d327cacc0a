//! What a server does by itself: it beats, and it clears away what has expired.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::room::Visit;
use crate::rooms::Rooms;
use crate::services::Services;
use crate::store::{Expiry, StoreError};
use crate::uptime::BEAT;

const LONGEST_PAUSE: Duration = Duration::from_secs(600);
/// How many rooms are deleted in one commit, which the moves of other rooms have to wait for.
const BATCH: usize = 32;

/// Writes to the store, which keeps the uptime moving and shows that moves can be stored.
/// Returns whether the rooms should look at it again.
pub async fn beat(services: &Services) -> Result<bool, StoreError> {
    let start = Instant::now();
    let beat = services.store.beat().await.inspect_err(|error| services.cannot_store(error))?;
    services.uptime.set(beat.uptime);
    services.metrics.beat_seconds.observe(start.elapsed().as_secs_f64());
    let has_recovered = services.metrics.ready.set(1) == 0 && services.metrics.store_failures.get() > 0;
    if has_recovered {
        tracing::info!("storing works again");
    }
    Ok(beat.is_disturbed || has_recovered)
}

pub async fn keep_beating(rooms: Arc<Rooms>) {
    loop {
        sleep(BEAT).await;
        if beat(&rooms.services).await == Ok(true) {
            let rooms = rooms.clone();
            tokio::spawn(async move { rooms.tell_all(|| Visit::Recheck).await });
        }
    }
}

pub async fn keep_sweeping(rooms: Arc<Rooms>) {
    let settings = &rooms.services.settings;
    let pause = settings.retain.unwrap_or(LONGEST_PAUSE).min(settings.expire_after).min(LONGEST_PAUSE);
    // A server that has just started is busy with everyone coming back.
    sleep(pause / 10).await;
    loop {
        rooms.services.limits.tidy();
        if let Err(error) = sweep(&rooms).await {
            tracing::warn!(cause = ?error.to_string(), "cannot clear away expired rooms");
        }
        sleep(pause).await;
    }
}

pub async fn count_rooms(services: &Services) -> Result<(), StoreError> {
    services.metrics.rooms_stored.set(services.store.count().await? as i64);
    Ok(())
}

async fn sweep(rooms: &Rooms) -> Result<(), StoreError> {
    let (Services { settings, store, .. }, now) = (&*rooms.services, SystemTime::now());
    let expiry = Expiry { unplayed: now - settings.expire_after, played: settings.retain.map(|period| now - period) };
    let mut deleted = 0;
    for batch in store.expired(expiry).await?.chunks(BATCH) {
        let unused = batch.iter().filter(|&&code| !rooms.is_loaded(code));
        deleted += join_all(unused.map(|&code| store.delete(code, Some(expiry)))).await.into_iter().flatten().count();
    }
    if deleted > 0 {
        tracing::info!(rooms = deleted, "deleted expired rooms");
    }
    count_rooms(&rooms.services).await
}
