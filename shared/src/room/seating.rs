//! Deciding who sits where: sitting down, standing up, and taking a seat from someone who has gone.

use std::time::Duration;

use super::{Chair, Event, Moment, Person, Room, Viewer};
use crate::protocol::Refusal;
use crate::{Seat, SeatKind};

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
        if !self.chair(seat)?.is_free() {
            return Err(Refusal::SeatTaken(seat));
        }
        Ok(Event::Sat { seat, key: who.key.clone(), name: name.into() })
    }

    pub(super) fn stand(&self, viewer: Viewer, seat: Option<Seat>) -> Result<Event, Refusal> {
        self.own_seat(viewer, seat).map(|seat| Event::Vacated { seat, kind: SeatKind::Human })
    }

    /// The seat that a command names, or by default the sender's that is next to move.
    pub(super) fn own_seat(&self, viewer: Viewer, named: Option<Seat>) -> Result<Seat, Refusal> {
        let first = viewer.seat()?;
        match named {
            Some(seat) if viewer.seats.contains(seat) => Ok(seat),
            Some(seat) => Err(Refusal::NotYourSeat(seat)),
            None => Ok(viewer.seats.iter().find(|&seat| Some(seat) >= self.game.turn()).unwrap_or(first)),
        }
    }

    pub(super) fn free(&self, viewer: Viewer, seat: Seat, kind: SeatKind, moment: &Moment) -> Result<Event, Refusal> {
        let chair = self.chair(seat)?;
        self.game.ensure_on()?;
        // The players stand in for a host who has gone or is the one stalling, or nobody could mend that.
        let is_hosts = chair.holder.as_ref().is_some_and(|holder| holder.key == self.host);
        let stands_in = !viewer.seats.is_empty() && (moment.is_host_gone || is_hosts);
        if !viewer.is_host && !stands_in {
            return Err(Refusal::NotHost);
        }
        // Or the host could have a bot make a move for them, and then sit down again.
        let is_final =
            || chair.kind.is_bot() && self.rev > 0 && viewer.seats.is_empty() && self.has_other_people(viewer);
        match &chair.holder {
            None if chair.kind == kind => Err(Refusal::SeatUnchanged(seat)),
            None if is_final() => Err(Refusal::SeatTaken(seat)),
            Some(_) if !viewer.seats.contains(seat) && !self.is_stalling(seat, moment) => Err(Refusal::SeatInUse(seat)),
            _ => Ok(Event::Vacated { seat, kind }),
        }
    }

    /// Whether the room has been waiting for this very player, with no clock to put an end to that.
    fn is_stalling(&self, seat: Seat, moment: &Moment) -> bool {
        let is_awaited = self.game.turn() == Some(seat) && self.deadline().is_none();
        let has_waited = |time| is_awaited && moment.now >= self.stirred + time;
        let is_gone = moment.gone.contains(seat);
        has_waited(IDLENESS) || is_gone && (self.rev == 0 || has_waited(ABSENCE))
    }

    /// The next time after `now` at which waiting alone may let someone take the seat that is to move.
    pub fn patience_ends(&self, now: Duration) -> Option<Duration> {
        let ends = [self.stirred + ABSENCE, self.stirred + IDLENESS];
        ends.into_iter().find(|&end| end > now).filter(|_| !self.game.is_over())
    }
}
