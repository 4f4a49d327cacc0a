//! The rooms of a server: making them, and finding or starting the task of each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{NewRoom, Refusal, RoomCode, Token};
use boardroom_shared::room::{Opening, Room};
use tokio::sync::{mpsc, oneshot};

use crate::room::{Arrival, Log, RoomTask, Visit};
use crate::store::Store;
use crate::thinkers::Thinkers;

/// How many visits may wait for a room. Beyond that, its connections are not read until it catches up.
const QUEUE: usize = 32;

pub type Inbox = mpsc::Sender<Visit>;

pub struct Rooms {
    catalogue: Arc<Catalogue>,
    store: Arc<dyn Store>,
    thinkers: Arc<Thinkers>,
    loaded: Mutex<HashMap<RoomCode, Inbox>>,
}

impl Rooms {
    pub fn new(catalogue: Catalogue, store: Arc<dyn Store>) -> Arc<Self> {
        Arc::new(Self { catalogue: Arc::new(catalogue), store, thinkers: Thinkers::new(), loaded: Mutex::default() })
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// Stores a new room. It is loaded when it is first used.
    pub async fn create(&self, request: NewRoom, host: &Token) -> Result<RoomCode, Refusal> {
        Log::create(&*self.store, self.catalogue.clone(), Opening::new(request, host.hash())).await
    }

    /// Brings a connection into a room, and returns where to send its commands. Its welcome is in its outbox.
    pub async fn join(self: &Arc<Self>, code: RoomCode, arrival: &Arrival) -> Result<Inbox, Refusal> {
        let visit = |answer| Visit::Join(Box::new(arrival.clone()), answer);
        self.ask(code, visit).await.map(|(inbox, ())| inbox)
    }

    /// Looks at a room, between two of its commands.
    pub async fn read<T: Send + 'static>(self: &Arc<Self>, code: RoomCode, look: fn(&Room) -> T) -> Result<T, Refusal> {
        let visit = |answer: oneshot::Sender<_>| Visit::Read(Box::new(move |room| drop(answer.send(room.map(look)))));
        self.ask(code, visit).await.map(|(_, seen)| seen)
    }

    async fn ask<T>(
        self: &Arc<Self>,
        code: RoomCode,
        visit: impl Fn(oneshot::Sender<Result<T, Refusal>>) -> Visit,
    ) -> Result<(Inbox, T), Refusal> {
        // A visit that arrives just as the room's task ends is dropped. The next try starts a new task.
        for _ in 0..3 {
            let (inbox, (answer, answered)) = (self.inbox(code), oneshot::channel());
            if inbox.send(visit(answer)).await.is_ok()
                && let Ok(result) = answered.await
            {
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
        match Log::load(self.store.clone(), self.catalogue.clone(), code).await {
            Ok((log, room)) => RoomTask::new(log, room, self.thinkers.clone()).run(&mut visits).await,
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

    #[cfg(test)]
    pub fn loaded_count(&self) -> usize {
        self.loaded().len()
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
    }
}
