//! A store in memory that is slow, or fails, when a test tells it to.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use boardroom_shared::protocol::RoomCode;
use tokio::sync::broadcast;
use tokio::time::sleep;

use super::{Answer, Entry, Expiry, News, Store, StoreError};
use crate::uptime::Uptime;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Working,
    /// Writes fail, and write nothing.
    Full,
    /// Writes are made, but say that they failed. Reads fail.
    Unsure,
}

#[derive(Default)]
pub struct Flaky {
    pub health: Mutex<Health>,
    /// How long a write takes to land, and as long again to be confirmed.
    pub delay: Mutex<Duration>,
    pub logs: Mutex<HashMap<RoomCode, Vec<Entry>>>,
    /// The uptime of the latest beat, and the clock of the server that made it.
    uptime: Mutex<(Duration, Option<Uptime>)>,
    news: OnceLock<broadcast::Sender<News>>,
}

impl Flaky {
    pub fn set(&self, health: Health) {
        *self.health.lock().unwrap() = health;
    }

    /// Forgets what a server that is killed would.
    pub fn restart(&self) {
        self.uptime.lock().unwrap().1 = None;
    }

    async fn pause(&self) {
        let delay = *self.delay.lock().unwrap();
        if !delay.is_zero() {
            sleep(delay).await;
        }
    }

    fn write<'a, T: Send>(&'a self, write: impl FnOnce() -> Result<T, StoreError> + Send + 'a) -> Answer<'a, T> {
        Box::pin(async {
            self.pause().await;
            let health = *self.health.lock().unwrap();
            let written = (health != Health::Full).then(write);
            self.pause().await;
            written.filter(|_| health == Health::Working).unwrap_or(Err(super::failed("as the test asked")))
        })
    }
}

impl Store for Flaky {
    fn create(&self, room: RoomCode, _: String, first: Entry, _: bool) -> Answer<'_, ()> {
        self.write(move || {
            self.logs.lock().unwrap().insert(room, vec![first]);
            Ok(())
        })
    }

    fn append(&self, room: RoomCode, seq: u64, entry: Entry, _: bool) -> Answer<'_, ()> {
        self.write(move || {
            let mut logs = self.logs.lock().unwrap();
            let log = logs.get_mut(&room).ok_or(StoreError::Gone)?;
            assert_eq!(seq, log.len() as u64, "the room is behind its log");
            log.push(entry);
            Ok(())
        })
    }

    fn read(&self, room: RoomCode, from: u64) -> Answer<'_, Vec<Entry>> {
        let entries = self.logs.lock().unwrap().get(&room).map(|log| log[from as usize..].to_vec());
        let fails = *self.health.lock().unwrap() == Health::Unsure;
        Box::pin(async move {
            if fails { Err(super::failed("as the test asked")) } else { entries.ok_or(StoreError::Gone) }
        })
    }

    fn advertise(&self, _: RoomCode, _: Option<String>) -> Answer<'_, ()> {
        self.write(|| Ok(()))
    }

    fn beat(&self) -> Answer<'_, Duration> {
        self.write(|| {
            let (stored, running) = &mut *self.uptime.lock().unwrap();
            let running = running.get_or_insert_with(|| Uptime::at(*stored));
            running.renew();
            *stored = running.now();
            Ok(*stored)
        })
    }

    fn news(&self) -> &broadcast::Sender<News> {
        self.news.get_or_init(News::channel)
    }

    fn count(&self) -> Answer<'_, u64> {
        Box::pin(async { Ok(self.logs.lock().unwrap().len() as u64) })
    }

    fn delete(&self, room: RoomCode, _: Option<Expiry>) -> Answer<'_, ()> {
        self.write(move || self.logs.lock().unwrap().remove(&room).map(drop).ok_or(StoreError::Gone))
    }

    fn lobby(&self, _: Option<String>, _: u64, _: u64) -> Answer<'_, Vec<(RoomCode, String)>> {
        unreachable!("a room does not read the lobby")
    }

    fn expired(&self, _: Expiry) -> Answer<'_, Vec<RoomCode>> {
        unreachable!("a room does not look for expired ones")
    }
}
