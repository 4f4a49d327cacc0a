//! Giving a player back the time that their move spent on the network.

use std::time::Duration;

use super::{Event, Room};
use crate::Seats;
use crate::protocol::TimeControl;

/// The most that one move gets back.
const LONGEST_LAG: Duration = Duration::from_millis(500);
/// A smaller change in someone's delay is not worth an event.
pub const LAG_STEP: Duration = Duration::from_millis(40);
/// What a seat's quota starts with, which is also the most that it holds.
const FULL_QUOTA: Duration = Duration::from_secs(2);
/// How many moves a player is taken to make in a game.
const USUAL_MOVES: u32 = 40;

/// What one seat's moves get back. Nobody can tell a distant player from a client that only seems so, and so the time
/// comes out of a quota. Each move adds to that a tenth of the time that the clock gives for a move.
#[derive(Clone, Copy)]
pub(super) struct Lag {
    /// The seat's delay, there and back.
    pub(super) measured: Duration,
    quota: Duration,
    refill: Duration,
}

impl Lag {
    pub(super) fn new(control: TimeControl) -> Self {
        let (bank, each_move) = match control {
            TimeControl::Bank { bank, increment } => (bank, increment),
            TimeControl::PerMove { per_move } => (0, per_move),
            TimeControl::Delay { bank, delay } => (bank, delay),
            TimeControl::ByoYomi { bank, period, .. } => (bank, period),
        };
        let usual_move = Duration::from_secs(bank.into()) / USUAL_MOVES + Duration::from_secs(each_move.into());
        Self { measured: Duration::ZERO, quota: FULL_QUOTA, refill: usual_move / 10 }
    }

    /// The most that the next move can get back.
    pub(super) fn allowed(self) -> Duration {
        self.measured.min(self.quota)
    }

    /// What to charge for a move that arrived after so long.
    pub(super) fn charge(&mut self, elapsed: Duration) -> Duration {
        let refund = self.allowed().min(elapsed);
        self.quota = (self.quota - refund + self.refill).min(FULL_QUOTA);
        elapsed - refund
    }
}

impl Room {
    /// Whether its clocks are fast enough for a player's delay to matter.
    pub fn minds_lag(&self) -> bool {
        self.time_control().is_some_and(|control| !control.is_slow()) && !self.game.is_over()
    }

    /// The event that notes the delay of whoever holds these seats, there and back, unless the room has it already.
    pub fn note_lag(&self, seats: Seats, lag: Duration) -> Option<Event> {
        let clock = self.clock.as_ref().filter(|_| self.minds_lag())?;
        let lag = lag.min(LONGEST_LAG);
        let is_news = seats.iter().any(|seat| clock.lag(seat).abs_diff(lag) >= LAG_STEP);
        is_news.then_some(Event::Lagged { seats, milliseconds: lag.as_millis() as u64 })
    }
}
