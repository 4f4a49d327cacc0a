//! Noticing that a peer has vanished.

use std::time::Duration;

use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

/// The time between pings. A peer that has said nothing through two whole rounds has vanished.
const ROUND: Duration = Duration::from_secs(15);
const SILENT_ROUNDS: u32 = 2;

pub struct Heartbeat {
    rounds: Interval,
    silent_rounds: u32,
}

impl Heartbeat {
    pub fn new() -> Self {
        let mut rounds = interval_at(Instant::now() + ROUND, ROUND);
        rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { rounds, silent_rounds: 0 }
    }

    pub fn note_life(&mut self) {
        self.silent_rounds = 0;
    }

    /// Waits until a ping is due, and says whether the peer is still worth one.
    pub async fn tick(&mut self) -> bool {
        self.rounds.tick().await;
        self.silent_rounds += 1;
        self.silent_rounds <= SILENT_ROUNDS
    }
}
