//! What a server does by itself: it beats, listens to the store, and clears away what has expired.
//!
//! The `agenda` files the rooms that are due, and the `conductor` keeps tournaments going.

pub mod agenda;
pub mod conductor;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use boardroom_luau::Folder;
use futures_util::future::join_all;
use tokio::time::sleep;

use crate::players::seeks::Seeks;
use crate::rooms::{Call, Rooms};
use crate::services::Services;
use crate::store::uptime::BEAT;
use crate::store::{ChangeHint, Expiry, StoreError, Write, time};
use crate::tournaments;

const LONGEST_PAUSE: Duration = Duration::from_secs(600);
const SESSION_PAUSE: Duration = Duration::from_secs(3);
const SCRIPT_PAUSE: Duration = Duration::from_millis(500);
/// How many rooms are deleted in one commit, which the moves of other rooms have to wait for.
const BATCH: usize = 32;

pub async fn keep_beating(services: Arc<Services>) {
    loop {
        sleep(BEAT).await;
        let _ = services.beat().await;
    }
}

/// Closes the connections of whoever has been signed out by another server, or by the host.
pub async fn keep_checking_sessions(services: Arc<Services>) {
    loop {
        sleep(SESSION_PAUSE).await;
        let _ = services.sessions.check(&services.ledger).await;
    }
}

/// Follows the folder of games until the server stops. This takes a thread of its own.
pub fn keep_reading_scripts(services: &Services, mut folder: Folder) {
    let mut was_readable = true;
    while !services.stopping.is_cancelled() {
        std::thread::sleep(SCRIPT_PAUSE);
        // A panic has been logged, and must not end the reading for good.
        let Ok(refreshed) = catch_unwind(AssertUnwindSafe(|| folder.refresh())) else { continue };
        match &refreshed {
            Ok(true) => services.games.publish(Some(&folder), &services.search_pool.engines),
            Err(cause) if was_readable => {
                tracing::warn!(%cause, "cannot read the folder of games, which stay as they were")
            }
            _ => {}
        }
        was_readable = refreshed.is_ok();
    }
}

/// Passes the store's hints to the rooms that they are about.
pub fn keep_listening(rooms: Arc<Rooms>) -> impl Future<Output = ()> {
    let mut hints = rooms.services.store.hints().subscribe();
    async move {
        loop {
            // A hint that was missed could have been about any room.
            match hints.recv().await.unwrap_or(ChangeHint::Everything) {
                ChangeHint::Rooms(codes) => rooms.tell(&codes, || Call::Changed),
                ChangeHint::Everything => rooms.tell_all(|| Call::Recheck),
            }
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
        rooms.services.memory.tidy();
        rooms.services.guesses.tidy();
        let _ = Seeks::at(&rooms.services.ledger, rooms.services.uptime.now()).clear_away().await;
        if let Some(period) = settings.retain {
            let _ = tournaments::log::clear_away(&rooms.services.ledger, time::of(SystemTime::now() - period)).await;
        }
        if let Err(error) = sweep(&rooms).await {
            tracing::warn!(cause = ?error.to_string(), "cannot clear away expired rooms");
        }
        sleep(pause).await;
    }
}

pub async fn count_rooms(services: &Services) -> Result<(), StoreError> {
    services.metrics.rooms_stored.set(services.store.count().await? as i64);
    services.metrics.games_finished.set(services.store.count_finished().await? as i64);
    Ok(())
}

async fn sweep(rooms: &Rooms) -> Result<(), StoreError> {
    let Services { settings, store, .. } = &*rooms.services;
    let now = SystemTime::now();
    let expiry = Expiry { unplayed: now - settings.expire_after, played: settings.retain.map(|period| now - period) };
    let mut deleted = 0;
    for batch in store.expired(expiry).await?.chunks(BATCH) {
        let unused = batch.iter().filter(|&&code| !rooms.is_loaded(code));
        deleted += join_all(unused.map(|&room| store.write(Write::Delete { room, expiry: Some(expiry) })))
            .await
            .into_iter()
            .flatten()
            .count();
    }
    if deleted > 0 {
        tracing::info!(rooms = deleted, "deleted expired rooms");
    }
    count_rooms(&rooms.services).await
}
