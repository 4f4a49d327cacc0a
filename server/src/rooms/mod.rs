//! The rooms of a server. This file finds or starts the task of each.
//!
//! - A `task` owns one loaded room, and answers each `call` on it.
//! - Its `replica` is kept equal to its `log`, and its `audience` is the connections in it.
//! - `filing` brings the tables up to date with a room, and `work` makes way for what a long game costs.
//! - `create` makes a room, `matchmaking` makes one for people who seek opponents, and `lobby` lists the public ones.

mod audience;
mod call;
mod create;
mod filing;
pub mod lobby;
mod log;
pub mod matchmaking;
mod replica;
mod task;
#[cfg(test)]
mod tests;
mod work;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use boardroom_shared::Seats;
use boardroom_shared::protocol::{Glimpse, Refusal, RoomCode, Summary};
use boardroom_shared::room::Randomness;
use bytes::Bytes;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

pub use self::audience::ConnectionId;
pub use self::audience::outbox::{Shortcut, Wire};
pub use self::call::{Arrival, Call, Errand};
use self::call::{Declined, Inquiry};
pub use self::create::{create, create_as, file_soon};
pub use self::log::format::replay;
pub use self::log::{CANNOT_READ, Loaded, Log, is_lost};
use self::task::RoomTask;
pub use self::work::MOVE_BYTES;
use crate::limits::memory::Reservation;
use crate::limits::{Cost, Peer};
use crate::services::Services;
use crate::tournaments;

/// How many calls may wait for a room. Beyond that, its connections are not read until it catches up.
const QUEUE: usize = 32;

/// How often a room is asked: it may be ending, and may then want memory to be reserved, and may have grown since.
const TRIES: usize = 5;

pub type Inbox = mpsc::Sender<Call>;

pub struct Rooms {
    pub services: Arc<Services>,
    loaded: Mutex<HashMap<RoomCode, Inbox>>,
    /// Gives each room its dice.
    rng: Mutex<Randomness>,
}

impl Rooms {
    pub fn new(services: Arc<Services>, rng: Randomness) -> Arc<Self> {
        Arc::new(Self { services, loaded: Mutex::default(), rng: Mutex::new(rng) })
    }

    pub fn is_loaded(&self, code: RoomCode) -> bool {
        self.loaded().contains_key(&code)
    }

    /// Tells those of these rooms that are loaded.
    pub fn tell(&self, codes: &[RoomCode], call: fn() -> Call) {
        let loaded = self.loaded();
        codes.iter().filter_map(|code| loaded.get(code)).for_each(|inbox| post(inbox, call()));
    }

    pub fn tell_all(&self, call: fn() -> Call) {
        self.loaded().values().for_each(|inbox| post(inbox, call()));
    }

    /// Brings a connection into a room, and returns where to send its commands and what to send it, welcome first.
    pub async fn join(self: &Arc<Self>, code: RoomCode, arrival: &Arrival) -> Result<(Inbox, Wire), Refusal> {
        self.ask(code, arrival.peer, |inquiry| Call::Join(Box::new((arrival.clone(), inquiry)))).await
    }

    pub async fn summary(self: &Arc<Self>, code: RoomCode, peer: Peer) -> Result<Summary, Refusal> {
        self.services.limits.ensure_may_guess(peer)?;
        let (_, summary) = self.ask(code, peer, |inquiry| Call::Summary(Box::new(inquiry))).await?;
        Ok(summary)
    }

    pub async fn glimpse(self: &Arc<Self>, code: RoomCode) -> Result<Glimpse, Refusal> {
        let (_, glimpse) = self.ask(code, Peer::SERVER, |inquiry| Call::Glimpse(Box::new(inquiry))).await?;
        Ok(glimpse)
    }

    /// The room's game as a save file.
    pub async fn save(self: &Arc<Self>, code: RoomCode, saved_by: Seats, peer: Peer) -> Result<Bytes, Refusal> {
        self.services.limits.ensure_may_guess(peer)?;
        let (_, file) = self.ask(code, peer, |inquiry| Call::Save(Box::new((saved_by, inquiry)))).await?;
        Ok(file)
    }

    /// Says whether the errand changed the room.
    pub async fn run_errand(self: &Arc<Self>, code: RoomCode, errand: &Errand, peer: Peer) -> Result<bool, Refusal> {
        let (_, is_changed) = self.ask(code, peer, |inquiry| Call::Errand(Box::new((errand.clone(), inquiry)))).await?;
        Ok(is_changed)
    }

    /// Any wait for memory is done here, so that the room goes on with its game meanwhile.
    async fn ask<T>(
        self: &Arc<Self>,
        code: RoomCode,
        peer: Peer,
        call: impl Fn(Inquiry<T>) -> Call,
    ) -> Result<(Inbox, T), Refusal> {
        let mut transit = Reservation::default();
        for _ in 0..TRIES {
            let inbox = self.inbox(code, peer);
            let (reply, answer) = oneshot::channel();
            let inquiry = Inquiry { peer, transit: std::mem::take(&mut transit), reply };
            // A call that arrives just as the room's task ends is dropped. The next try starts a new task.
            let _ = inbox.send(call(inquiry)).await;
            match answer.await {
                Ok(Ok(value)) => return Ok((inbox, value)),
                Ok(Err(Declined::NeedsTransit(bytes))) => {
                    transit = self.services.memory.for_transit(peer, bytes).await?
                }
                Ok(Err(Declined::Refused(refusal @ Refusal::NoSuchRoom(_)))) => {
                    self.count_guess(code, peer).await?;
                    return Err(refusal);
                }
                Ok(Err(Declined::Refused(refusal))) => return Err(refusal),
                Err(_) => {}
            }
        }
        Err(Refusal::Unavailable("this room is not answering; try again in a moment"))
    }

    /// Charges for a code that is no room's. A tournament's is no guess, as a whole class may type it into the same box.
    async fn count_guess(&self, code: RoomCode, peer: Peer) -> Result<(), Refusal> {
        if self.services.limits.ensure_may_guess(peer).is_ok()
            && tournaments::log::exists(&self.services.ledger, code).await == Ok(true)
        {
            return Err(Refusal::IsTournament(code));
        }
        self.services.limits.charge(peer, Cost::WrongCode, 1)
    }

    /// If the room has to be loaded, `peer` pays for that.
    fn inbox(self: &Arc<Self>, code: RoomCode, peer: Peer) -> Inbox {
        let start = || {
            let (inbox, calls) = mpsc::channel(QUEUE);
            tokio::spawn(self.clone().keep(code, peer, calls));
            inbox
        };
        self.loaded().entry(code).or_insert_with(start).clone()
    }

    /// The life of one room in memory.
    async fn keep(self: Arc<Self>, code: RoomCode, payer: Peer, mut calls: mpsc::Receiver<Call>) {
        let loaded = LoadedRoom { rooms: &self, code };
        self.services.metrics.rooms_loaded.inc();
        let rng = self.rng.lock().unwrap_or_else(PoisonError::into_inner).split();
        match Box::pin(RoomTask::load(self.services.clone(), code, payer, rng)).await {
            Ok(mut task) => task.run(&mut calls).await,
            Err(refusal) => {
                // Whoever it was loaded for is sure to get an answer, and so is anyone else who is already waiting.
                let first = calls.recv().await;
                drop(loaded);
                calls.close();
                let waiting = first.into_iter().chain(std::iter::from_fn(|| calls.try_recv().ok()));
                // The payer's limit is nobody else's, so the others try again.
                let is_payers_own = matches!(refusal, Refusal::RateLimited { .. });
                for call in waiting.filter(|call| !is_payers_own || call.peer() == Some(payer)) {
                    call.refuse(refusal.clone());
                }
            }
        }
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<RoomCode, Inbox>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sends a call without waiting for a busy room.
fn post(inbox: &Inbox, call: Call) {
    if let Err(TrySendError::Full(call)) = inbox.try_send(call) {
        let inbox = inbox.clone();
        tokio::spawn(async move { inbox.send(call).await.is_ok() });
    }
}

/// Takes a room off the list when its task ends, even by a panic.
struct LoadedRoom<'a> {
    rooms: &'a Rooms,
    code: RoomCode,
}

impl Drop for LoadedRoom<'_> {
    fn drop(&mut self) {
        self.rooms.loaded().remove(&self.code);
        self.rooms.services.metrics.rooms_loaded.dec();
    }
}
