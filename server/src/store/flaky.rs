//! A store in memory that fails when a test tells it to.

use std::collections::HashMap;
use std::sync::Mutex;

use boardroom_shared::protocol::RoomCode;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, ready};

use super::{Store, StoreError};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Working,
    /// Appends fail, and write nothing.
    Full,
    /// Appends are written, but say that they failed. Reads fail.
    Unsure,
}

#[derive(Default)]
pub struct Flaky {
    pub health: Mutex<Health>,
    pub logs: Mutex<HashMap<RoomCode, Vec<String>>>,
}

impl Flaky {
    pub fn set(&self, health: Health) {
        *self.health.lock().unwrap() = health;
    }

    fn answer<T: Send + 'static>(&self, value: T, failing: &[Health]) -> BoxFuture<'_, Result<T, StoreError>> {
        let fails = failing.contains(&self.health.lock().unwrap());
        ready(if fails { Err(StoreError::Failed("as the test asked".into())) } else { Ok(value) }).boxed()
    }
}

impl Store for Flaky {
    fn append(&self, room: RoomCode, seq: u64, entry: String) -> BoxFuture<'_, Result<(), StoreError>> {
        if *self.health.lock().unwrap() != Health::Full {
            let mut logs = self.logs.lock().unwrap();
            let log = logs.entry(room).or_default();
            assert_eq!(seq, log.len() as u64, "the room is behind its log");
            log.push(entry);
        }
        self.answer((), &[Health::Full, Health::Unsure])
    }

    fn read(&self, room: RoomCode, from: u64) -> BoxFuture<'_, Result<Vec<String>, StoreError>> {
        let entries = self.logs.lock().unwrap().get(&room).map(|log| log[from as usize..].to_vec());
        self.answer(entries.unwrap_or_default(), &[Health::Unsure])
    }
}
