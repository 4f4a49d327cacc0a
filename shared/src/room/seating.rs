//! Deciding who sits where: sitting down, standing up, and taking a seat from someone who has gone.

use std::time::Duration;

use super::{Chair, Event, Moment, Person, Room};
use crate::protocol::Refusal;
use crate::{MoveError, Seat, SeatKind, Seats};

/// How long a player must have been disconnected before their seat can be taken from them.
pub const ABSENCE: Duration = Duration::from_secs(60);
/// How long a connected player must have left their turn unplayed, with no clock running, for the same.
const IDLENESS: Duration = Duration::from_secs(600);

impl Chair {
    pub(super) fn is_free(&self) -> bool {
        !self.kind.is_bot() && self.holder.is_none()
    }
}

impl Room {
    /// The event that seats a newcomer, unless they hold a seat already or none is free.
    pub fn admit(&self, who: &Person) -> Option<Event> {
        let seat = self.seats_where(Chair::is_free).first().filter(|_| self.seats_of(&who.key).is_empty())?;
        Some(Event::Sat { seat, key: who.key.clone(), name: who.name.clone() })
    }

    fn chair(&self, seat: Seat) -> Result<&Chair, Refusal> {
        self.chairs.get(seat.index()).ok_or(Refusal::NoSuchSeat { seat, seats: self.chairs.len() })
    }

    pub(super) fn sit(&self, who: &Person, seat: Seat, name: &str) -> Result<Event, Refusal> {
        let event = || Event::Sat { seat, key: who.key.clone(), name: name.into() };
        self.chair(seat)?.is_free().then(event).ok_or(Refusal::SeatTaken(seat))
    }

    pub(super) fn stand(&self, mine: Seats, seat: Option<Seat>) -> Result<Event, Refusal> {
        self.own_seat(mine, seat).map(|seat| Event::Vacated { seat, kind: SeatKind::Human })
    }

    /// The seat that a command names, or by default the sender's that is next to move.
    pub(super) fn own_seat(&self, mine: Seats, seat: Option<Seat>) -> Result<Seat, Refusal> {
        let next = || mine.iter().find(|&seat| Some(seat) >= self.game.turn()).or(mine.first());
        match seat.or_else(next).ok_or(Refusal::Watching)? {
            seat if mine.contains(seat) => Ok(seat),
            seat => Err(Refusal::NotYourSeat(seat)),
        }
    }

    pub(super) fn free(&self, who: &Person, seat: Seat, kind: SeatKind, moment: &Moment) -> Result<Event, Refusal> {
        let (chair, mine) = (self.chair(seat)?, self.seats_of(&who.key));
        let turn = self.game.turn().ok_or(MoveError::GameOver)?;
        // The players stand in for a host who has gone or is the one stalling, or nobody could mend that.
        let is_hosts = chair.holder.as_ref().is_some_and(|holder| self.is_host(&holder.key));
        if !self.is_host(&who.key) && (mine.is_empty() || !(moment.is_host_gone || is_hosts)) {
            return Err(Refusal::NotHost);
        }
        // The room must have been waiting for this very player, with no clock to put an end to that.
        let has_waited = |time| turn == seat && self.deadline().is_none() && moment.now >= self.stirred + time;
        let is_stalling = has_waited(IDLENESS) || moment.gone.contains(seat) && (self.rev == 0 || has_waited(ABSENCE));
        // Or the host could have a bot make a move for them, and then sit down again.
        let is_final = chair.kind.is_bot() && self.rev > 0 && mine.is_empty() && !self.waiting(mine).is_empty();
        match &chair.holder {
            None if chair.kind == kind => Err(Refusal::SeatUnchanged(seat)),
            None if is_final => Err(Refusal::SeatTaken(seat)),
            Some(_) if !mine.contains(seat) && !is_stalling => Err(Refusal::SeatInUse(seat)),
            _ => Ok(Event::Vacated { seat, kind }),
        }
    }
}
