//! Measuring how long a connection's messages take there and back, by the websocket's own pings.

use std::time::Duration;

use boardroom_shared::room::LAG_STEP;
use tokio::time::Instant;

/// The delay is the least of so many of the latest, since a busy moment at either end only ever adds to one.
const SAMPLES: usize = 3;

#[derive(Default)]
pub struct Meter {
    /// When the ping that is on its way left.
    sent: Option<Instant>,
    samples: Vec<Duration>,
    reported: Option<Duration>,
}

impl Meter {
    /// Whether a ping should be sent now, without waiting for the heartbeat's.
    pub fn is_short_of_samples(&self) -> bool {
        self.sent.is_none() && self.samples.len() < SAMPLES
    }

    pub fn note_ping(&mut self) {
        self.sent.get_or_insert_with(Instant::now);
    }

    /// Returns the delay, if that is known and has changed.
    pub fn note_pong(&mut self) -> Option<Duration> {
        self.samples.push(self.sent.take()?.elapsed());
        self.samples.drain(..self.samples.len().checked_sub(SAMPLES)?);
        let lag = *self.samples.iter().min()?;
        if self.reported.is_some_and(|reported| reported.abs_diff(lag) < LAG_STEP) {
            return None;
        }
        self.reported = Some(lag);
        self.reported
    }
}
