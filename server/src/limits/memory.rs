//! One budget for all the memory that grows with the length of a game.
//!
//! It has three parts, which are always taken in this order, so that nobody waits for someone who is waiting for them:
//! bytes in transit, loaded rooms, and work. What is [small](ALLOWANCE) needs no part of it, so ordinary games never
//! wait for memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use bytes::Bytes;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::Peer;

/// What one connection, or one room that has any, may hold without asking. The limits on connections bound those.
pub const ALLOWANCE: usize = 32 << 10;

pub const BUSY: Refusal = Refusal::Full("the server is busy with other long games; try again in a moment");

/// How long anyone waits in line for memory that others may keep for long.
const PATIENCE: Duration = Duration::from_secs(30);
/// Memory is counted in units of this many bytes.
const UNIT: usize = 256;
/// Work up to this size has a line of its own, and so much memory.
const LIGHT_WORK: usize = 512 << 10;
const LIGHT_WORK_POOL: usize = 4 << 20;
/// How many rooms may have a thread of their own for work on a long game.
pub const THREADS: usize = 8;

pub struct Memory {
    /// Uploads, downloads and frames, which are held for as long as a visitor takes over them.
    transit: Pool,
    /// Each address's part of that, while it has any.
    shares: Mutex<HashMap<Peer, Weak<Semaphore>>>,
    rooms: Pool,
    /// Asks the rooms that nobody is in to leave memory.
    shortage: Notify,
    /// What replaying or encoding needs while it runs.
    work: Pool,
    light_work: Pool,
    threads: Arc<Semaphore>,
}

/// Memory that is spoken for until this is dropped.
#[derive(Default)]
pub struct Reservation {
    permits: Vec<OwnedSemaphorePermit>,
    bytes: usize,
}

/// First come, first served. Whatever is larger than the whole pool takes the whole pool.
struct Pool {
    free: Arc<Semaphore>,
    units: usize,
}

impl Pool {
    fn new(bytes: usize) -> Self {
        Self { free: Arc::new(Semaphore::new(bytes / UNIT)), units: bytes / UNIT }
    }

    fn units_for(&self, bytes: usize) -> u32 {
        bytes.div_ceil(UNIT).min(self.units).try_into().unwrap_or(u32::MAX)
    }

    fn try_take(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        self.free.clone().try_acquire_many_owned(self.units_for(bytes)).ok()
    }

    async fn take(&self, bytes: usize) -> OwnedSemaphorePermit {
        self.free.clone().acquire_many_owned(self.units_for(bytes)).await.expect("a pool is never closed")
    }

    fn used(&self) -> usize {
        (self.units - self.free.available_permits()) * UNIT
    }
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self {
            transit: Pool::new(bytes / 4),
            shares: Mutex::default(),
            rooms: Pool::new(bytes / 8 * 3),
            shortage: Notify::new(),
            work: Pool::new(bytes / 8 * 3),
            light_work: Pool::new(LIGHT_WORK_POOL),
            threads: Semaphore::new(THREADS).into(),
        }
    }

    /// How many bytes are spoken for.
    pub fn used(&self) -> usize {
        self.transit.used() + self.rooms.used() + self.work.used()
    }

    /// Waits until so many bytes may be on their way to or from a visitor.
    pub async fn for_transit(&self, peer: Peer, bytes: usize) -> Result<Reservation, Refusal> {
        let take = async { vec![self.share(peer).take(bytes).await, self.transit.take(bytes).await] };
        let permits = timeout(PATIENCE, take).await.map_err(|_| BUSY)?;
        Ok(Reservation { permits, bytes })
    }

    /// The same, but at once or not at all. What is sent to a whole room is no one address's.
    pub fn try_for_transit(&self, peer: Option<Peer>, bytes: usize) -> Option<Reservation> {
        let mut permits = vec![self.transit.try_take(bytes)?];
        if let Some(peer) = peer {
            permits.push(self.share(peer).try_take(bytes)?);
        }
        Some(Reservation { permits, bytes })
    }

    /// Waits until a room of this size may be loaded. Rooms that nobody is in make way.
    pub async fn for_room(&self, bytes: usize) -> Result<Reservation, Refusal> {
        let permit = match self.rooms.try_take(bytes) {
            Some(permit) => permit,
            None => {
                self.shortage.notify_waiters();
                timeout(PATIENCE, self.rooms.take(bytes)).await.map_err(|_| BUSY)?
            }
        };
        Ok(Reservation { permits: vec![permit], bytes })
    }

    /// Makes a room's reservation this size, and says whether it could. If not, rooms that nobody is in make way.
    pub fn resize_room(&self, reservation: &mut Reservation, bytes: usize) -> bool {
        let wanted = self.rooms.units_for(bytes) as usize;
        let held = reservation.permits.first().map_or(0, OwnedSemaphorePermit::num_permits);
        if wanted > held {
            let Some(more) = self.rooms.try_take((wanted - held) * UNIT) else {
                self.shortage.notify_waiters();
                return false;
            };
            match reservation.permits.first_mut() {
                Some(permit) => permit.merge(more),
                None => reservation.permits.push(more),
            }
        }
        reservation.shrink(bytes);
        reservation.bytes = bytes;
        true
    }

    /// Resolves when a room that nobody is in should leave memory.
    pub async fn shortage(&self) {
        let asked = self.shortage.notified();
        // Whoever is waiting in line is given each unit as it comes free.
        if self.rooms.free.available_permits() > 0 {
            asked.await;
        }
    }

    /// Waits until a room may take a thread, with its stack. Whoever needs memory for work too asks for that next.
    pub async fn for_thread(&self) -> OwnedSemaphorePermit {
        self.threads.clone().acquire_owned().await.expect("the line for threads is never closed")
    }

    /// Waits until work that needs so many bytes may run. Whoever holds this must wait for nothing but the store.
    pub async fn for_work(&self, bytes: usize) -> Reservation {
        let pool = if bytes <= LIGHT_WORK { &self.light_work } else { &self.work };
        Reservation { permits: vec![pool.take(bytes).await], bytes }
    }

    /// Forgets the addresses that have nothing in transit.
    pub fn tidy(&self) {
        self.shares.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, share| share.strong_count() > 0);
    }

    /// One address may have half of what is in transit.
    fn share(&self, peer: Peer) -> Pool {
        let units = self.transit.units / 2;
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        let share = shares.entry(peer).or_default();
        let free = share.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(units)));
        *share = Arc::downgrade(&free);
        Pool { free, units }
    }
}

impl Reservation {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether work of this size is in the line for light work.
    pub fn is_light(&self) -> bool {
        self.bytes <= LIGHT_WORK
    }

    /// Whether so many bytes may be held with it.
    pub fn covers(&self, bytes: usize) -> bool {
        bytes <= self.bytes.max(ALLOWANCE)
    }

    /// Gives back all but so many bytes.
    pub fn shrink(&mut self, bytes: usize) {
        for permit in &mut self.permits {
            drop(permit.split(permit.num_permits().saturating_sub(bytes.div_ceil(UNIT))));
        }
        self.bytes = self.bytes.min(bytes);
    }

    /// Makes data that keeps its part of the reservation until the last copy of it has been sent.
    pub fn hold(mut self, mut data: Vec<u8>) -> Bytes {
        data.shrink_to_fit();
        self.shrink(data.len());
        Bytes::from_owner(Held { data, _reservation: self })
    }
}

struct Held {
    data: Vec<u8>,
    _reservation: Reservation,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    const MIB: usize = 1 << 20;

    fn peer(number: u8) -> Peer {
        IpAddr::from([192, 0, 2, number]).into()
    }

    #[tokio::test(start_paused = true)]
    async fn one_address_gets_half_of_the_transit_and_data_gives_it_back_when_dropped() {
        let memory = Memory::new(32 * MIB);
        let sent = memory.for_transit(peer(1), 4 * MIB).await.unwrap().hold(vec![0; 3 * MIB]);
        assert_eq!(memory.used(), 3 * MIB);
        assert_eq!(memory.for_transit(peer(1), 2 * MIB).await.err(), Some(BUSY));
        assert!(memory.try_for_transit(Some(peer(2)), 4 * MIB).is_some());
        drop(sent);
        assert_eq!(memory.used(), 0);
        memory.tidy();
        assert!(memory.shares.lock().unwrap().is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_room_that_needs_memory_asks_the_idle_ones_to_leave() {
        let memory = Memory::new(32 * MIB);
        let mut idle = memory.for_room(4 * MIB).await.unwrap();
        assert!(memory.resize_room(&mut idle, 10 * MIB) && memory.shortage().now_or_never().is_none());
        let leave = async {
            memory.shortage().await;
            drop(idle);
        };
        let ((), loaded) = tokio::join!(leave, memory.for_room(5 * MIB));
        assert_eq!((loaded.is_ok(), memory.used()), (true, 5 * MIB));
    }
}
