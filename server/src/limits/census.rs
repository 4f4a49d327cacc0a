//! Counting what each address has open.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use boardroom_shared::protocol::Refusal;

use super::Peer;

/// The connections from one address: enough for a hall of players behind one router.
const CONNECTIONS: usize = 2048;
/// How many of them may watch, or wait for another request. The rest are kept for players.
pub const BYSTANDERS: usize = 512;

/// What a refusal says to wait, as nobody can know when another connection will close.
const RETRY_SECONDS: usize = 10;

pub struct Census {
    most: usize,
    refusal: &'static str,
    counts: Mutex<HashMap<Peer, usize>>,
}

/// One thing that an address has open, counted until this is dropped.
pub struct Counted {
    census: Arc<Census>,
    peer: Peer,
}

impl Census {
    pub fn of_connections(is_limited: bool) -> Arc<Self> {
        Self::new(CONNECTIONS, is_limited, "your address has too many connections open")
    }

    pub fn of_watchers(is_limited: bool) -> Arc<Self> {
        Self::new(BYSTANDERS, is_limited, "too many people at your address are watching games")
    }

    fn new(most: usize, is_limited: bool, refusal: &'static str) -> Arc<Self> {
        Arc::new(Self { most: if is_limited { most } else { usize::MAX }, refusal, counts: Mutex::default() })
    }

    pub fn add(self: &Arc<Self>, peer: Peer) -> Result<Counted, Refusal> {
        let mut counts = self.counts();
        let count = counts.entry(peer).or_default();
        if *count >= self.most {
            return Err(Refusal::RateLimited { what: self.refusal, seconds: RETRY_SECONDS });
        }
        *count += 1;
        Ok(Counted { census: self.clone(), peer })
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<Peer, usize>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Counted {
    /// How many its address has open.
    pub fn total(&self) -> usize {
        self.census.counts()[&self.peer]
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.census.counts().entry(self.peer) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
