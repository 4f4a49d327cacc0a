//! Time off from a slow game, in which a player's clock stands still.

use std::time::Duration;

use super::{Event, Room};
use crate::Seat;
use crate::protocol::{TimeControl, TokenHash};

/// The room's clock is not the calendar, so the two may differ by this much before the room is put right.
const DRIFT: Duration = Duration::from_secs(60);

impl Room {
    /// Whether the players have a day or more for each move.
    pub fn is_slow(&self) -> bool {
        self.time_control().is_some_and(TimeControl::is_slow)
    }

    /// What a seat has for each move, in a slow game.
    pub(super) fn slow_allowance(&self, seat: Seat) -> Option<Duration> {
        match self.clock.as_ref().filter(|_| self.is_slow())?.controls[seat.index()] {
            TimeControl::PerMove { per_move } => Some(Duration::from_secs(per_move.into())),
            _ => None,
        }
    }

    /// The event that gives someone so much more vacation from `now`, unless the room knows of it, or has no use for it.
    pub fn vacation(&self, key: &TokenHash, left: Duration, now: Duration) -> Option<Event> {
        let clock = self.clock.as_ref().filter(|_| self.is_slow() && !self.game.is_over())?;
        // A vacation cannot save someone whose time ran out before the room heard of it.
        if self.flag(now).is_some() {
            return None;
        }
        let is_wrong = |&seat: &_| clock.vacation_left(seat, now).abs_diff(left) > DRIFT;
        let seat = self.seats_of(key).iter().find(is_wrong)?;
        Some(Event::Away { seat, seconds: left.as_secs() })
    }
}
