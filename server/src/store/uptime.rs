//! The time that games are played on: how long, in all, the rooms have been open for play.
//!
//! It moves only while beats reach the store, and a new server goes on from the last one. So no player's clock is
//! charged while the server is stopped, asleep or unable to write, and setting the system's clock changes nothing.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// The time between beats.
pub const BEAT: Duration = Duration::from_secs(1);
/// With no beat for this long, time stands still.
pub const LEASE: Duration = Duration::from_secs(2);

/// The latest beat: when it was, and the uptime then.
pub struct Uptime(Mutex<(Instant, Duration)>);

impl Uptime {
    pub fn at(uptime: Duration) -> Self {
        Self(Mutex::new((Instant::now(), uptime)))
    }

    /// In whole milliseconds, as it is stored.
    pub fn now(&self) -> Duration {
        let (beat, uptime) = *self.latest();
        Duration::from_millis((uptime + beat.elapsed().min(LEASE)).as_millis() as u64)
    }

    pub fn at_last_beat(&self) -> Duration {
        self.latest().1
    }

    /// Whether it is standing still for want of a beat. Other servers' time may have gone on.
    pub fn is_stalled(&self) -> bool {
        self.latest().0.elapsed() >= LEASE
    }

    /// Notes a beat of this clock.
    pub fn renew(&self) {
        let mut latest = self.latest();
        let now = Instant::now();
        *latest = (now, latest.1 + (now - latest.0).min(LEASE));
    }

    /// Notes a beat of the store's clock, which this one follows.
    pub fn set(&self, uptime: Duration) {
        *self.latest() = (Instant::now(), uptime);
    }

    fn latest(&self) -> MutexGuard<'_, (Instant, Duration)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
