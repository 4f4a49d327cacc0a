//! Giving a player back the time that their move spent on the network.

use std::time::Duration;

use super::{Event, Room};
use crate::Seats;

/// The most that one move gets back, and so the most that a client can gain by seeming further away than it is.
const LONGEST_LAG: Duration = Duration::from_millis(500);
/// A smaller change in someone's delay is not worth an event.
pub const LAG_STEP: Duration = Duration::from_millis(40);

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
