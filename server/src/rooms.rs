//! The rooms of a server: finding or starting the task of each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use boardroom_shared::protocol::{Refusal, RoomCode};
use boardroom_shared::room::Room;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::limits::{Cost, Peer};
use crate::room::{Arrival, RoomTask, Visit, Wire};
use crate::services::Services;

/// How many visits may wait for a room. Beyond that, its connections are not read until it catches up.
const QUEUE: usize = 32;

pub type Inbox = mpsc::Sender<Visit>;

pub struct Rooms {
    pub services: Arc<Services>,
    loaded: Mutex<HashMap<RoomCode, Inbox>>,
    /// Seeds each room's bots.
    rng: Mutex<Xoshiro256PlusPlus>,
}

impl Rooms {
    pub fn new(services: Arc<Services>, rng: Xoshiro256PlusPlus) -> Arc<Self> {
        Arc::new(Self { services, loaded: Mutex::default(), rng: Mutex::new(rng) })
    }

    pub fn is_loaded(&self, code: RoomCode) -> bool {
        self.loaded().contains_key(&code)
    }

    /// Tells those of these rooms that are loaded.
    pub fn tell(&self, codes: &[RoomCode], visit: fn() -> Visit) {
        let loaded = self.loaded();
        codes.iter().filter_map(|code| loaded.get(code)).for_each(|inbox| post(inbox, visit()));
    }

    pub fn tell_all(&self, visit: fn() -> Visit) {
        self.loaded().values().for_each(|inbox| post(inbox, visit()));
    }

    /// Brings a connection into a room, and returns where to send its commands and what to send it, welcome first.
    pub async fn join(self: &Arc<Self>, code: RoomCode, arrival: &Arrival) -> Result<(Inbox, Wire), Refusal> {
        let visit = |answer| Visit::Join(Box::new(arrival.clone()), answer);
        self.ask(code, arrival.peer, visit).await
    }

    /// Looks at a room, between two of its commands.
    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        code: RoomCode,
        peer: Peer,
        look: impl FnOnce(&Room) -> Result<T, Refusal> + Clone + Send + 'static,
    ) -> Result<T, Refusal> {
        // Once an address has guessed too often, a right guess must look like a wrong one.
        self.services.limits.check(peer, Cost::WrongCode)?;
        let visit = |answer: oneshot::Sender<_>| {
            let look = look.clone();
            Visit::Read(Box::new(move |room| drop(answer.send(room.and_then(look)))))
        };
        self.ask(code, peer, visit).await.map(|(_, seen)| seen)
    }

    async fn ask<T>(
        self: &Arc<Self>,
        code: RoomCode,
        peer: Peer,
        visit: impl Fn(oneshot::Sender<Result<T, Refusal>>) -> Visit,
    ) -> Result<(Inbox, T), Refusal> {
        // A visit that arrives just as the room's task ends is dropped. The next try starts a new task.
        for _ in 0..3 {
            let (inbox, (answer, answered)) = (self.inbox(code), oneshot::channel());
            if inbox.send(visit(answer)).await.is_ok()
                && let Ok(result) = answered.await
            {
                if let Err(Refusal::NoSuchRoom(_)) = result {
                    self.services.limits.charge(peer, Cost::WrongCode, 1)?;
                }
                return result.map(|value| (inbox, value));
            }
        }
        Err(Refusal::Unavailable("this room is not answering; try again in a moment"))
    }

    fn inbox(self: &Arc<Self>, code: RoomCode) -> Inbox {
        let start = || {
            let (inbox, visits) = mpsc::channel(QUEUE);
            tokio::spawn(self.clone().keep(code, visits));
            inbox
        };
        self.loaded().entry(code).or_insert_with(start).clone()
    }

    /// The life of one room in memory.
    async fn keep(self: Arc<Self>, code: RoomCode, mut visits: mpsc::Receiver<Visit>) {
        let listing = Listing { rooms: &self, code };
        self.services.metrics.rooms_loaded.inc();
        let rng = Xoshiro256PlusPlus::from_rng(&mut self.rng.lock().unwrap_or_else(PoisonError::into_inner));
        match Box::pin(RoomTask::load(self.services.clone(), code, rng)).await {
            Ok(mut task) => task.run(&mut visits).await,
            Err(refusal) => {
                // Whoever it was loaded for is sure to get an answer, and so is anyone else who is already waiting.
                let first = visits.recv().await;
                drop(listing);
                visits.close();
                for visit in first.into_iter().chain(std::iter::from_fn(|| visits.try_recv().ok())) {
                    visit.refuse(refusal.clone());
                }
            }
        }
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<RoomCode, Inbox>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sends a visit without waiting for a busy room.
fn post(inbox: &Inbox, visit: Visit) {
    if let Err(TrySendError::Full(visit)) = inbox.try_send(visit) {
        let inbox = inbox.clone();
        tokio::spawn(async move { inbox.send(visit).await.is_ok() });
    }
}

/// Takes a room off the list when its task ends, even by a panic.
struct Listing<'a> {
    rooms: &'a Rooms,
    code: RoomCode,
}

impl Drop for Listing<'_> {
    fn drop(&mut self) {
        self.rooms.loaded().remove(&self.code);
        self.rooms.services.metrics.rooms_loaded.dec();
    }
}
