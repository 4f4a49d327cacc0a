//! What becomes of a player who runs out of time.

use std::time::Duration;

use super::{Event, Room};
use crate::protocol::TimeoutRule;
use crate::{Outcome, Seat, SeatKind};

/// The bot that plays for them. With a strong one, it could pay to run out.
const STAND_IN: SeatKind = SeatKind::Easy;

impl Room {
    /// The event that ends the game or brings in a bot, if someone's time has run out. It must come before any other.
    pub fn flag(&self, now: Duration) -> Option<Event> {
        if let Some(forfeit) = self.forfeit(now) {
            return Some(forfeit);
        }
        let (seat, deadline) = self.clock.as_ref()?.deadline()?;
        // A conditional move was made in time, however late the room is to play it.
        if now < deadline || self.planned_move().is_some() {
            return None;
        }
        Some(match self.timeout {
            TimeoutRule::Lose => Event::Flagged(seat),
            TimeoutRule::Bot => Self::stand_in(seat),
        })
    }

    pub(super) fn stand_in(seat: Seat) -> Event {
        Event::TimedOut { seat, kind: STAND_IN }
    }

    pub(super) fn end_on_time(&mut self, seat: Seat) {
        let seats = self.chairs.len();
        self.clock.iter_mut().for_each(|clock| clock.flag(seat));
        let is_lost = Seat::all(seats).any(|other| other != seat && self.game.could_win(other));
        self.end(match is_lost || seats == 1 {
            true => Outcome::loss(seat, seats, format!("{seat} ran out of time")),
            false => Outcome::draw(format!("{seat} ran out of time, but the other side could not have won")),
        });
    }

    pub(super) fn bring_in_bot(&mut self, seat: Seat, kind: SeatKind) {
        self.clock.iter_mut().for_each(|clock| clock.refill(seat));
        let has_never_come = self.awaited().contains(seat);
        let chair = &mut self.chairs[seat.index()];
        chair.secrets.iter_mut().filter(|_| has_never_come).for_each(|secrets| secrets.holders.clear());
        let holder = chair.holder.clone();
        chair.vacate(kind);
        if holder.is_some() {
            chair.ousted = holder;
            chair.timed_out_at = Some(self.position_rev);
        }
        self.offer = None;
    }

    /// Whether a bot has yet to make the move that a seat ran out of time for. To come back sooner would only buy time.
    pub(super) fn owes_move(&self, seat: Seat) -> bool {
        self.chairs[seat.index()].timed_out_at == Some(self.position_rev) && self.game.to_move().contains(seat)
    }
}
