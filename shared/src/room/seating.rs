//! Deciding who sits where: sitting down, standing up, and taking a seat from someone who has gone.

use std::time::Duration;

use super::{Chair, Event, Moment, Person, Room, Viewer};
use crate::protocol::{AbsenceRule, Refusal};
use crate::{Seat, SeatKind, Seats};

/// How long a player must have been disconnected before their seat can be taken from them.
pub const ABSENCE: Duration = Duration::from_secs(60);
/// How long a connected player must have left their turn unplayed, with no clock running, for the same.
const IDLENESS: Duration = Duration::from_secs(600);

impl Room {
    /// The event that seats a newcomer, unless they hold a seat already, have one to take back, or none is free. In a
    /// tournament's game it notes that they have come.
    pub fn admit(&self, who: &Person) -> Option<Event> {
        let viewer = self.viewer(&who.key);
        if self.tournament().is_some() {
            return self.arrival(viewer.seats);
        }
        if !viewer.seats.is_empty() || viewer.lost.iter().any(|seat| self.may_reclaim(viewer, seat)) {
            return None;
        }
        let free: Seats = self.seats_where(Chair::is_free).iter().filter(|&seat| self.may_sit(viewer, seat)).collect();
        let seat = viewer.lost.iter().find(|&seat| free.contains(seat)).or(free.first())?;
        Some(who.clone().sitting_at(seat))
    }

    /// Whether a bot has a seat that was taken from the viewer.
    pub(super) fn may_reclaim(&self, viewer: Viewer, seat: Seat) -> bool {
        viewer.lost.contains(seat) && self.chairs[seat.index()].kind.is_bot() && !self.game.is_over()
    }

    pub(super) fn may_sit(&self, viewer: Viewer, seat: Seat) -> bool {
        let is_free = self.chairs[seat.index()].is_free() && self.ensure_may_take(viewer, seat).is_ok();
        is_free || (self.may_reclaim(viewer, seat) && !self.owes_move(seat))
    }

    /// Refuses a seat that is free, but not for this viewer.
    fn ensure_may_take(&self, viewer: Viewer, seat: Seat) -> Result<(), Refusal> {
        self.ensure_may_be_rated(viewer)?;
        if !viewer.is_challenged {
            self.ensure_seat_to_spare()?;
        }
        self.ensure_may_see(viewer, seat)
    }

    fn chair(&self, seat: Seat) -> Result<&Chair, Refusal> {
        self.chairs.get(seat.index()).ok_or(Refusal::NoSuchSeat { seat, seats: self.chairs.len() })
    }

    pub(super) fn sit(&self, who: &Person, seat: Seat, name: &str) -> Result<Event, Refusal> {
        let viewer = self.viewer(&who.key);
        if self.may_reclaim(viewer, seat) {
            return if self.owes_move(seat) { Err(Refusal::BotIsMoving) } else { Ok(Event::Reclaimed(seat)) };
        }
        if !self.chair(seat)?.is_free() {
            return Err(Refusal::SeatTaken(seat));
        }
        self.ensure_may_take(viewer, seat)?;
        // Someone else may share the screen of a player who has signed in, but their first seat is their own.
        let is_own = name == who.name || (who.registered && viewer.seats.is_empty());
        Ok(if is_own { who.clone() } else { Person::guest(who.key.clone(), name) }.sitting_at(seat))
    }

    pub(super) fn stand(&self, viewer: Viewer, seat: Option<Seat>) -> Result<Event, Refusal> {
        let seat = self.own_seat(viewer, seat)?;
        self.ensure_seats_may_change()?;
        self.ensure_may_leave(viewer)?;
        Ok(Event::Vacated { seat, kind: SeatKind::Human, ousts: false })
    }

    /// The seat that a command names, or by default the sender's that is next to move.
    pub(super) fn own_seat(&self, viewer: Viewer, named: Option<Seat>) -> Result<Seat, Refusal> {
        let first = viewer.seat()?;
        match named {
            Some(seat) if viewer.seats.contains(seat) => Ok(seat),
            Some(seat) => Err(Refusal::NotYourSeat(seat)),
            None => {
                let next = viewer.seats.iter().find(|&seat| Some(seat) >= self.game.turn());
                Ok(self.seat_to_move(viewer).ok().or(next).unwrap_or(first))
            }
        }
    }

    pub(super) fn free(&self, viewer: Viewer, seat: Seat, kind: SeatKind, moment: &Moment) -> Result<Event, Refusal> {
        let chair = self.chair(seat)?;
        self.game.ensure_on()?;
        self.ensure_seats_may_change()?;
        if self.rated && kind.is_bot() {
            return Err(Refusal::Rated("a rated game has no bots"));
        }
        if self.wait_for_authority(viewer, seat, moment) != Some(Duration::ZERO) {
            return Err(Refusal::NotHost);
        }
        // Or the host could have a bot make a move for them, and then sit down again.
        let is_final =
            || chair.kind.is_bot() && self.rev > 0 && viewer.seats.is_empty() && self.has_other_people(viewer);
        match &chair.holder {
            None if chair.kind == kind => Err(Refusal::SeatUnchanged(seat)),
            None if chair.is_free()
                && let Err(refusal) = self.ensure_seat_to_spare() =>
            {
                Err(refusal)
            }
            None if is_final() => Err(Refusal::SeatTaken(seat)),
            None if kind == SeatKind::Human && self.has_secrets() => {
                Err(Refusal::Secret("whoever took that seat would see the bot's hand, so the bot keeps it"))
            }
            Some(_) if !viewer.seats.contains(seat) => match self.wait_for_holder(viewer, seat, moment)? {
                Duration::ZERO => Ok(Event::Vacated { seat, kind, ousts: true }),
                left => Err(Refusal::SeatInUse { seat, seconds: left.as_millis().div_ceil(1000) as usize }),
            },
            Some(_) => self.ensure_may_leave(viewer).map(|()| Event::Vacated { seat, kind, ousts: false }),
            None => Ok(Event::Vacated { seat, kind, ousts: false }),
        }
    }

    /// How long it is until the viewer may take a seat from its holder, if waiting is enough.
    pub(super) fn wait_to_oust(&self, viewer: Viewer, seat: Seat, moment: &Moment) -> Option<Duration> {
        if self.chairs[seat.index()].holder.is_none() || viewer.seats.contains(seat) || self.game.is_over() {
            return None;
        }
        self.ensure_seats_may_change().ok()?;
        Some(self.wait_for_authority(viewer, seat, moment)?.max(self.wait_for_holder(viewer, seat, moment).ok()?))
    }

    /// The players stand in for a host who has gone or is the one stalling, or nobody could mend that.
    fn wait_for_authority(&self, viewer: Viewer, seat: Seat, moment: &Moment) -> Option<Duration> {
        let is_hosts = self.chairs[seat.index()].holder.as_ref().is_some_and(|holder| holder.key == self.host);
        let is_seated = !viewer.seats.is_empty();
        if viewer.is_host || (is_seated && is_hosts) {
            return Some(Duration::ZERO);
        }
        moment.host_away.filter(|_| is_seated).map(|away| ABSENCE.saturating_sub(away))
    }

    /// How much longer the room will wait for a seat's holder.
    fn wait_for_holder(&self, viewer: Viewer, seat: Seat, moment: &Moment) -> Result<Duration, Refusal> {
        let kept = |until| Refusal::SeatKept { seat, until };
        if self.is_on_pause() {
            return Err(kept("while the game is paused"));
        }
        if self.clock.as_ref().is_some_and(|clock| !clock.vacation_left(seat, moment.now).is_zero()) {
            return Err(kept("while they are on vacation"));
        }
        let away = moment.away.iter().find(|(absent, _)| *absent == seat);
        let until_gone = away.map(|(_, away)| ABSENCE.saturating_sub(*away));
        // The players of a slow game are not expected to stay, so the first move gets as long as any other.
        let until_begun = self.slow_allowance(seat).map(|time| (self.stirred + time).saturating_sub(moment.now));
        let until_begun = until_begun.filter(|_| self.position_rev == 0);
        if self.absent == AbsenceRule::Wait {
            // Someone who looked in and left before play began has nothing to lose.
            let is_passer_by =
                viewer.is_host && self.position_rev == 0 && self.game.length() == self.dealt && !self.is_rematch;
            let left = until_begun.or(until_gone).filter(|_| is_passer_by);
            return left.ok_or(kept("because this room waits for absent players"));
        }
        if let Some(left) = until_begun {
            return Ok(left);
        }
        if let Some(left) = until_gone.filter(|_| self.position_rev == 0) {
            return Ok(left.min(self.until_idle(seat, moment).unwrap_or(left)));
        }
        if !self.game.to_move().contains(seat) {
            return Err(kept("until the game has waited for their turn"));
        }
        let until_missed = until_gone.map(|left| left.max((self.stirred + ABSENCE).saturating_sub(moment.now)));
        let until_missed = until_missed.filter(|_| self.deadline().is_none() || self.absent == AbsenceRule::Replace);
        until_missed.into_iter().chain(self.until_idle(seat, moment)).min().ok_or(kept("while their clock is running"))
    }

    /// How long a seat's turn may yet go unplayed, if no clock will put an end to that.
    fn until_idle(&self, seat: Seat, moment: &Moment) -> Option<Duration> {
        let is_awaited = self.game.to_move().contains(seat) && self.deadline().is_none();
        let patience = self.slow_allowance(seat).unwrap_or(IDLENESS);
        is_awaited.then(|| (self.stirred + patience).saturating_sub(moment.now))
    }
}
