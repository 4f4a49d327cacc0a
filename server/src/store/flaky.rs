//! A store in memory that is slow, or fails, when a test tells it to.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_shared::protocol::RoomCode;
use tokio::sync::broadcast;
use tokio::time::sleep;

use super::sqlite::{open_writer, run_together, select};
use super::uptime::Uptime;
use super::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Working,
    /// Writes fail, and write nothing.
    Full,
    /// Writes are made, but say that they failed. Reads fail.
    Unsure,
    /// Writes wait until that changes, both before they are made and before they are confirmed.
    Stalled,
}

#[derive(Default)]
pub struct Flaky {
    pub health: Mutex<Health>,
    /// How long a write takes to land, and as long again to be confirmed.
    pub delay: Mutex<Duration>,
    pub logs: Mutex<HashMap<RoomCode, Vec<Entry>>>,
    tables: MemoryTables,
    /// The uptime of the latest beat, and the clock of the server that made it.
    uptime: Mutex<(Duration, Option<Uptime>)>,
    /// Where each server hears hints, and who each has in the rooms that it attends.
    servers: Mutex<Vec<broadcast::Sender<ChangeHint>>>,
    presence: Mutex<BTreeMap<(String, usize), String>>,
    /// Whether hints are dropped.
    pub is_mute: Mutex<bool>,
}

struct MemoryTables(Mutex<rusqlite::Connection>);

impl Default for MemoryTables {
    fn default() -> Self {
        Self(Mutex::new(open_writer(":memory:".as_ref()).unwrap()))
    }
}

impl MemoryTables {
    fn run(&self, statements: &[Statement]) -> Result<(), StoreError> {
        run_together(&self.0.lock().unwrap(), statements).unwrap()
    }
}

/// One server's way to the store.
pub struct FlakyConnection {
    store: Arc<Flaky>,
    server: usize,
    is_shared: bool,
    hints: broadcast::Sender<ChangeHint>,
}

impl Flaky {
    pub fn set(&self, health: Health) {
        *self.health.lock().unwrap() = health;
    }

    /// Forgets what a server that is killed would.
    pub fn restart(&self) {
        self.uptime.lock().unwrap().1 = None;
        self.presence.lock().unwrap().clear();
    }

    pub fn connect(self: &Arc<Self>, is_shared: bool) -> Arc<FlakyConnection> {
        let mut servers = self.servers.lock().unwrap();
        let hints = ChangeHint::channel();
        servers.push(hints.clone());
        Arc::new(FlakyConnection { store: self.clone(), server: servers.len() - 1, is_shared, hints })
    }

    async fn pause(&self) {
        let delay = *self.delay.lock().unwrap();
        if !delay.is_zero() {
            sleep(delay).await;
        }
        while *self.health.lock().unwrap() == Health::Stalled {
            sleep(Duration::from_millis(20)).await;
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

impl FlakyConnection {
    /// The other servers in a room, with their presence.
    fn others(&self, room: RoomCode) -> Vec<(usize, String)> {
        let presence = self.store.presence.lock().unwrap().clone().into_iter();
        let others = presence.filter(|((code, server), _)| code == room.as_str() && *server != self.server);
        others.map(|((_, server), who)| (server, who)).collect()
    }

    fn execute(&self, write: Write) -> Result<(), StoreError> {
        let mut logs = self.store.logs.lock().unwrap();
        let room = *write.room();
        match write {
            Write::Create { first, .. } => {
                self.store.tables.run(&[sql!("INSERT INTO rooms VALUES ($1, '', 0, NULL)", room)])?;
                logs.insert(room, vec![first]);
            }
            Write::Append { seq, entry, file_by, .. } => {
                let log = logs.get_mut(&room).ok_or(StoreError::Gone)?;
                // The chat of a rematch is offered to its log whether or not that has begun.
                let may_be_late = self.is_shared || entry.text.starts_with(r#"{"recalled""#);
                if may_be_late && seq < log.len() as u64 {
                    return Err(StoreError::Taken);
                }
                assert_eq!(seq, log.len() as u64, "the room is behind its log");
                log.push(entry);
                self.store.tables.run(file_by.map(|due| sql!(REMIND, room, due.as_millis() as u64)).as_slice())?;
            }
            Write::Advertise { .. } => return Ok(()),
            Write::Attend { presence, .. } => {
                let mut all = self.store.presence.lock().unwrap();
                let key = (room.to_string(), self.server);
                all.remove(&key);
                all.extend(presence.map(|who| (key, who)));
            }
            Write::Delete { .. } => {
                logs.remove(&room).ok_or(StoreError::Gone)?;
                self.store.tables.run(&[sql!("DELETE FROM rooms WHERE code = $1", room)])?;
            }
        }
        for (server, _) in self.others(room).into_iter().filter(|_| !*self.store.is_mute.lock().unwrap()) {
            let _ = self.store.servers.lock().unwrap()[server].send(ChangeHint::Rooms(vec![room]));
        }
        Ok(())
    }
}

impl Tables for FlakyConnection {
    fn select(&self, query: Statement) -> Answer<'_, Vec<Vec<Cell>>> {
        Box::pin(std::future::ready(match *self.store.health.lock().unwrap() {
            Health::Unsure => Err(super::failed("as the test asked")),
            _ => Ok(select(&self.store.tables.0.lock().unwrap(), &query).unwrap()),
        }))
    }

    fn change(&self, Change { room, log, statements }: Change) -> Answer<'_, ()> {
        self.store.write(move || {
            let Some(room) = room else { return self.store.tables.run(&statements) };
            let length = self.store.logs.lock().unwrap().get(&room).ok_or(StoreError::Gone)?.len() as u64;
            if log.as_ref().is_some_and(|log| log.length != length) {
                return Err(StoreError::Taken);
            }
            self.store.tables.run(&statements)?;
            for (seq, text) in log.iter().flat_map(|log| log.rewrites.clone()) {
                self.store.logs.lock().unwrap().get_mut(&room).unwrap()[seq as usize].text = text;
            }
            let append = |entry| Write::Append { room, seq: length, entry, starts_play: false, file_by: None };
            log.and_then(|log| log.entry).map_or(Ok(()), |entry| self.execute(append(entry)))
        })
    }
}

impl Store for FlakyConnection {
    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn write(&self, write: Write) -> Answer<'_, ()> {
        // Nobody waits for this one.
        if matches!(write, Write::Attend { presence: None, .. }) {
            return Box::pin(std::future::ready(self.execute(write)));
        }
        self.store.write(move || self.execute(write))
    }

    fn read_up_to(&self, room: RoomCode, from: u64, most: usize) -> Answer<'_, Tail> {
        let entries = self.store.logs.lock().unwrap().get(&room).map(|log| log[from as usize..].to_vec());
        let bytes = entries.iter().flatten().map(|entry| entry.text.len()).sum();
        let elsewhere = self.others(room).into_iter().map(|(_, who)| who).collect();
        Box::pin(std::future::ready(match *self.store.health.lock().unwrap() {
            Health::Unsure => Err(super::failed("as the test asked")),
            _ if bytes > most => Err(StoreError::Longer(bytes)),
            _ => entries.map(|entries| Tail { entries, changed: None, elsewhere }).ok_or(StoreError::Gone),
        }))
    }

    fn beat(&self) -> Answer<'_, Duration> {
        self.store.write(|| {
            let (stored, running) = &mut *self.store.uptime.lock().unwrap();
            let running = running.get_or_insert_with(|| Uptime::at(*stored));
            running.renew();
            *stored = running.now();
            Ok(*stored)
        })
    }

    fn hints(&self) -> &broadcast::Sender<ChangeHint> {
        &self.hints
    }

    fn count(&self) -> Answer<'_, u64> {
        Box::pin(async { Ok(self.store.logs.lock().unwrap().len() as u64) })
    }

    fn count_finished(&self) -> Answer<'_, u64> {
        unreachable!("a room does not count the archive")
    }

    fn list(&self) -> Answer<'_, Vec<Stored>> {
        unreachable!("a room does not list the others")
    }

    fn lobby(&self, _: Option<String>, _: u64, _: u64) -> Answer<'_, Vec<(RoomCode, String)>> {
        unreachable!("a room does not read the lobby")
    }

    fn expired(&self, _: Expiry) -> Answer<'_, Vec<RoomCode>> {
        unreachable!("a room does not look for expired ones")
    }
}
