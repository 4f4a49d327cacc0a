//! From a stored event to a changed room.

use std::time::Duration;

use super::clock::Tick;
use super::ending::Finisher;
use super::{Asked, Chair, Event, OpenOffer, Person, Room};
use crate::protocol::OfferKind;
use crate::{MoveError, Outcome, Seat, SeatKind, Seats, Status};

/// An event that could not have happened at that point of the room's log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an event does not fit the room: {0}")]
pub struct BadEvent(String);

impl From<MoveError> for BadEvent {
    fn from(error: MoveError) -> Self {
        Self(error.to_string())
    }
}

impl Room {
    /// Applies an event without working out its messages, as when a log is read back.
    ///
    /// # Errors
    /// If the event could not have come from [`Self::handle`] at this point. The room must then be dropped.
    pub fn replay(&mut self, event: &Event, at: Duration) -> Result<(), BadEvent> {
        let rev = self.rev;
        let mover = match *event {
            Event::Moved(_) => self.game.turn(),
            Event::Played { seat, .. } => Some(seat),
            _ => None,
        };
        let was_agreed = self.offer.is_some() && matches!(event, Event::Sought { .. });
        self.change(event, at)?;
        self.follow_plans(event);
        let comer = match *event {
            Event::Arrived(seat) | Event::Reclaimed(seat) => Some(seat),
            _ => mover.filter(|seat| !self.chairs[seat.index()].kind.is_bot()),
        };
        if let Some((engagement, seat)) = self.engagement.as_mut().zip(comer) {
            engagement.note_arrival(seat);
        }
        let is_arrival = match event {
            Event::Sat { seat, .. } | Event::Reclaimed(seat) => self.chairs[seat.index()].has_newcomer(rev),
            _ => false,
        };
        if self.rev != rev || is_arrival || matches!(event, Event::Unpaused) {
            self.stirred = at;
        }
        if self.clock.is_some() && (self.rev != rev || may_switch_clock(event)) {
            self.follow_clock(at, mover, was_agreed);
        }
        Ok(())
    }

    pub(super) fn follow_clock(&mut self, at: Duration, mover: Option<Seat>, was_agreed: bool) {
        let tick = self.tick(at, mover, was_agreed);
        self.clock.iter_mut().for_each(|clock| clock.follow(tick));
    }

    fn tick(&self, at: Duration, mover: Option<Seat>, was_agreed: bool) -> Tick {
        let is_a_persons = |seat: &Seat| !self.chairs[seat.index()].kind.is_bot();
        let awaited = if self.is_paused() { Seats::from_iter(self.browser) } else { self.game.to_move() };
        Tick {
            at,
            ply: self.game.ply(),
            mover,
            was_sealed: self.position_rev != self.rev,
            is_joint: matches!(self.game.status(), Status::Together(_)),
            was_agreed,
            is_full: !self.chairs.iter().any(Chair::is_free),
            is_due: self.are_clocks_due(),
            waiting_for: awaited.iter().filter(is_a_persons).filter(|_| !self.is_on_pause()).collect(),
            charged_ply: if self.is_paused() { self.game.length() } else { self.game.ply() },
        }
    }

    fn change(&mut self, event: &Event, at: Duration) -> Result<(), BadEvent> {
        let seats = self.chairs.len();
        let is_on = !self.game.is_over();
        let exists = |seat: Seat| seat.index() < seats;
        match (event, &mut self.offer) {
            (Event::Moved(text), _) => {
                let mover = self.game.turn().ok_or(MoveError::GameOver)?;
                self.make_move(mover, text, &[])?;
            }
            (Event::Played { seat, text, chance }, _) => self.make_move(*seat, text, chance)?,
            (&Event::Sought { ply, by, on_clock }, _) if by.is_none_or(exists) => {
                self.game.seek(ply).then_some(()).ok_or_else(|| BadEvent(format!("ply {ply} cannot be reached")))?;
                self.next_revision();
                self.browser = by.filter(|_| on_clock);
                // Whoever takes a seat later inherits the second roll, and is told that the seat changed hands.
                let is_uncertain = self.game.about().is_uncertain();
                self.chairs.iter_mut().for_each(|chair| chair.has_acted |= is_uncertain);
            }
            (&Event::Resigned(seat), _) if exists(seat) && is_on => {
                self.end(Outcome::loss(seat, seats, format!("{seat} resigned")));
            }
            (&Event::Flagged(seat), _) if exists(seat) && is_on => self.end_on_time(seat),
            (&Event::TimedOut { seat, kind }, _) if exists(seat) && is_on => self.bring_in_bot(seat, kind),
            (&Event::Lagged { seats, milliseconds }, _) if seats.iter().all(exists) => {
                self.clock.iter_mut().for_each(|clock| clock.set_lag(seats, Duration::from_millis(milliseconds)));
            }
            (&Event::Arrived(seat), _) if exists(seat) => {}
            (&Event::Forfeited(absent), _) if absent.iter().all(exists) && is_on => self.end_by_forfeit(absent),
            (Event::Ruled(ruling), _) if ruling.outcome.winners.iter().all(exists) && is_on => {
                self.end_by_ruling(ruling)
            }
            (Event::Drawn, _) if is_on => self.end(Outcome::draw("the players agreed")),
            (Event::Sat { seat, key, name, registered }, _) if exists(*seat) && self.chairs[seat.index()].is_free() => {
                self.chairs[seat.index()].seat(Person {
                    key: key.clone(),
                    name: name.clone(),
                    registered: *registered,
                });
                self.invitation.iter_mut().for_each(|invitation| invitation.accept(key));
                self.named.extend(key.is_account().then(|| key.clone()));
            }
            (&Event::Reclaimed(seat), _) if exists(seat) && self.chairs[seat.index()].kind.is_bot() => {
                let chair = &mut self.chairs[seat.index()];
                let person = chair.ousted.clone().ok_or_else(|| BadEvent("nobody has lost that seat".into()))?;
                chair.vacate(SeatKind::Human);
                chair.seat(person);
            }
            // An offer was made to the people who were seated, so it goes when one of them does.
            (&Event::Vacated { seat, kind, ousts }, offer) if exists(seat) => {
                let chair = &mut self.chairs[seat.index()];
                if ousts {
                    chair.ousted = chair.holder.clone();
                } else {
                    chair.note_departure(self.rev);
                }
                chair.vacate(kind);
                // In a rated room nobody who can still leave has been shown a card.
                chair.secrets.iter_mut().filter(|_| self.rated).for_each(|secrets| secrets.holders.clear());
                *offer = None;
                self.clock.iter_mut().for_each(|clock| clock.forget_holder(seat));
            }
            (&Event::Offered { kind, by, ply, code, stands }, offer @ None) if exists(by) => {
                *offer = Some(OpenOffer { kind, by, ply, code, minutes: None, stands, agreed: by.into() });
                self.offers += 1;
            }
            (&Event::PauseOffered { by, minutes }, offer @ None) if exists(by) => {
                let (kind, ply, minutes) = (OfferKind::Pause, self.game.ply(), Some(minutes));
                *offer = Some(OpenOffer { kind, by, ply, code: None, minutes, stands: true, agreed: by.into() });
                self.offers += 1;
            }
            (&Event::Paused(minutes), offer) if is_on => {
                *offer = None;
                self.set_pause_end(Some(at + Duration::from_secs(60) * minutes));
            }
            (Event::Unpaused, offer) => {
                offer.take_if(|offer| offer.kind == OfferKind::Resume);
                self.asked.retain(|asked| asked.kind != OfferKind::Resume);
                self.set_pause_end(None);
            }
            (Event::Planned { seat, lines }, _) if exists(*seat) => self.set_plan(*seat, lines),
            (&Event::Accepted(seat), Some(offer)) if exists(seat) => offer.agreed = offer.agreed.union(seat.into()),
            (&Event::Declined(seat), &mut Some(OpenOffer { kind, by, .. })) => {
                self.asked.push(Asked { kind, by, was_declined: seat != by });
                self.offer = None;
            }
            (&Event::Rematched(code), offer) => {
                self.rematch = Some(code);
                *offer = None;
            }
            (Event::Resumed, _) => self.resumed = true,
            (Event::Said(line), _) => self.chat.add(line),
            (Event::Recalled(lines), _) => lines.iter().for_each(|line| self.chat.add(line)),
            (Event::Rated(changes), _) if !is_on && changes.len() == seats && self.rating_changes.is_empty() => {
                self.rating_changes.clone_from(changes);
            }
            (Event::Claimed { guest, account }, _) => self.hand_down(guest, account),
            (Event::Forgot(key), _) => self.forget(key),
            (Event::Excused(key), _) => self.invitation.iter_mut().for_each(|invitation| invitation.decline(key)),
            (&Event::Away { seat, seconds }, _) if exists(seat) => {
                self.clock.iter_mut().for_each(|clock| clock.excuse(seat, at + Duration::from_secs(seconds)));
            }
            _ => return Err(BadEvent("its seat or offer is not as it expects".into())),
        }
        Ok(())
    }

    fn make_move(&mut self, mover: Seat, text: &str, chance: &[String]) -> Result<(), BadEvent> {
        let ply = self.game.ply();
        let position_rev = self.position_rev;
        self.game.play_for(mover, text)?;
        for outcome in chance {
            if self.game.status() != Status::Chance {
                return Err(BadEvent("no chance is due".into()));
            }
            self.game.play(outcome)?;
        }
        self.chairs[mover.index()].has_acted = true;
        let outlasts = |offer: &OpenOffer| offer.stands && !self.waiting(offer.agreed).contains(mover);
        let is_kept = self.offer.as_ref().is_some_and(outlasts) && !self.game.is_over();
        let kept = self.offer.take().filter(|_| is_kept);
        self.next_revision();
        self.offer = kept;
        if self.game.ply() == ply {
            self.position_rev = position_rev;
            self.chairs[mover.index()].secrets.iter_mut().for_each(|secrets| secrets.sealed_at = self.rev);
        }
        Ok(())
    }

    pub(super) fn end(&mut self, result: Outcome) {
        self.set_pause_end(None);
        self.game.end(result);
        self.next_revision();
    }

    fn next_revision(&mut self) {
        self.rev += 1;
        self.position_rev = self.rev;
        self.offer = None;
        self.asked.clear();
        self.resumed = false;
        self.browser = None;
        self.finishers = None;
        if self.game.is_over() {
            self.chairs.iter_mut().for_each(|chair| chair.has_acted = true);
            self.finishers = Some(self.chairs.iter().map(Finisher::at).collect());
        }
    }
}

/// Whether an event may start or stop a clock though the position stays as it is.
pub(super) fn may_switch_clock(event: &Event) -> bool {
    event.is_seating()
        || matches!(event, Event::Resumed | Event::Away { .. } | Event::Paused(_) | Event::Unpaused | Event::Arrived(_))
}
