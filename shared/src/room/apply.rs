//! From a stored event to a changed room, and the messages that announce it.

use std::time::Duration;

use super::clock::Tick;
use super::{Asked, Chair, Event, OpenOffer, Person, Room};
use crate::protocol::{Cause, Message, Offer, OfferEnd, Update};
use crate::view::Canvas;
use crate::{Outcome, Seat, SeatKind};

/// An event that could not have happened at that point of the room's log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an event does not fit the room: {0}")]
pub struct BadEvent(String);

/// What an update needs to know of the room before its event.
struct Revision {
    cause: Cause,
    by: Option<Seat>,
    /// The position, drawn without the moves that the event leaves alone, which on a huge board are many.
    before: Canvas,
}

impl Room {
    /// Applies an event that happened `at` some time, and returns what everyone in the room must be told, in order.
    ///
    /// # Errors
    /// As [`Self::replay`].
    pub fn apply(&mut self, event: &Event, at: Duration) -> Result<Vec<Message>, BadEvent> {
        let offer_before = self.offer();
        let revision = self.revision_by(event);
        self.replay(event, at)?;

        let mut messages = Vec::from_iter(offer_change(offer_before, self.offer(), event));
        match revision {
            Some(revision) => messages.push(Message::Update(Box::new(self.update(revision, at)))),
            None => messages.extend(self.messages_of(event)),
        }
        if may_switch_clock(event) {
            messages.extend(self.clocks(at).map(Message::Clocks));
        }
        Ok(messages)
    }

    /// The revision that an event is about to make, if it changes the position or the outcome.
    fn revision_by(&self, event: &Event) -> Option<Revision> {
        let ply = self.game.ply();
        let revision = |cause, by, settled| Revision { cause, by, before: self.game.draw(settled, false) };
        match *event {
            Event::Moved(_) => Some(revision(Cause::Move, self.game.turn(), ply)),
            Event::Sought { ply: to, by, .. } => Some(revision(Cause::Seek, by, ply.min(to))),
            Event::Resigned(seat) | Event::Flagged(seat) => Some(revision(Cause::Result, Some(seat), ply)),
            Event::Drawn => Some(revision(Cause::Result, None, ply)),
            _ => None,
        }
    }

    fn update(&self, Revision { cause, by, before }: Revision, at: Duration) -> Update {
        let after = self.game.draw(before.settled(), true);
        Update {
            standing: self.standing(),
            last_move: self.game.last_move(),
            cause,
            by,
            clocks: self.clocks(at),
            view: before.change_to(after),
        }
    }

    /// What tells of an event that leaves the position alone.
    fn messages_of(&self, event: &Event) -> Vec<Message> {
        let seated = |seat: Seat| {
            let player = self.chairs[seat.index()].player();
            Message::Seated { seat, name: player.name.unwrap_or_default(), shared: player.shared }
        };
        let vacated = |seat: Seat, kind| Message::Vacated {
            seat,
            kind,
            paused: self.is_paused(),
            shared: self.chairs[seat.index()].is_shared(),
        };
        match event {
            Event::Sat { seat, .. } => vec![seated(*seat)],
            Event::Vacated { seat, kind, .. } => vec![vacated(*seat, *kind)],
            Event::Reclaimed(seat) => vec![vacated(*seat, SeatKind::Human), seated(*seat)],
            Event::Said(line) => vec![Message::Chat(line.clone())],
            Event::Recalled(lines) => lines.iter().cloned().map(Message::Chat).collect(),
            Event::Rematched(code) => vec![Message::Rematch { code: *code }],
            Event::Resumed => vec![Message::Resumed],
            _ => Vec::new(),
        }
    }

    /// Applies an event without working out its messages, as when a log is read back.
    ///
    /// # Errors
    /// If the event could not have come from [`Self::handle`] at this point. The room is then unchanged.
    pub fn replay(&mut self, event: &Event, at: Duration) -> Result<(), BadEvent> {
        let rev = self.rev;
        let was_agreed = self.offer.is_some() && matches!(event, Event::Sought { .. });
        self.change(event)?;
        let is_arrival = match event {
            Event::Sat { seat, .. } | Event::Reclaimed(seat) => self.chairs[seat.index()].has_newcomer(rev),
            _ => false,
        };
        if self.rev != rev || is_arrival {
            self.stirred = at;
        }
        if self.clock.is_some() && (self.rev != rev || may_switch_clock(event)) {
            let tick = self.tick(at, matches!(event, Event::Moved(_)), was_agreed);
            self.clock.iter_mut().for_each(|clock| clock.follow(tick));
        }
        Ok(())
    }

    fn tick(&self, at: Duration, was_move: bool, was_agreed: bool) -> Tick {
        let is_a_persons = |seat: &Seat| !self.chairs[seat.index()].kind.is_bot();
        Tick {
            at,
            ply: self.game.ply(),
            was_move,
            was_agreed,
            is_full: !self.chairs.iter().any(Chair::is_free),
            waiting_for: if self.is_paused() { self.browser } else { self.game.turn() }.filter(is_a_persons),
            charged_ply: if self.is_paused() { self.game.length() } else { self.game.ply() },
        }
    }

    fn change(&mut self, event: &Event) -> Result<(), BadEvent> {
        let seats = self.chairs.len();
        let is_on = !self.game.is_over();
        let exists = |seat: Seat| seat.index() < seats;
        match (event, &mut self.offer) {
            (Event::Moved(text), _) => self.make_move(text)?,
            (&Event::Sought { ply, by, on_clock }, _) if by.is_none_or(exists) => {
                self.game.seek(ply).then_some(()).ok_or_else(|| BadEvent(format!("ply {ply} cannot be reached")))?;
                self.next_revision();
                self.browser = by.filter(|_| on_clock);
            }
            (&Event::Resigned(seat), _) if exists(seat) && is_on => {
                self.end(Outcome::loss(seat, seats, format!("{seat} resigned")));
            }
            (&Event::Flagged(seat), _) if exists(seat) && is_on => {
                self.clock.iter_mut().for_each(|clock| clock.flag(seat));
                self.end(Outcome::loss(seat, seats, format!("{seat} ran out of time")));
            }
            (Event::Drawn, _) if is_on => self.end(Outcome::draw("the players agreed")),
            (Event::Sat { seat, key, name }, _) if exists(*seat) && self.chairs[seat.index()].is_free() => {
                self.chairs[seat.index()].seat(Person { key: key.clone(), name: name.clone() });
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
                *offer = None;
            }
            (&Event::Offered { kind, by, ply, code, stands }, offer @ None) if exists(by) => {
                *offer = Some(OpenOffer { kind, by, ply, code, stands, agreed: by.into() });
                self.offers += 1;
            }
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
            _ => return Err(BadEvent("its seat or offer is not as it expects".into())),
        }
        Ok(())
    }

    fn make_move(&mut self, text: &str) -> Result<(), BadEvent> {
        self.game.play(text).map_err(|error| BadEvent(error.to_string()))?;
        let mover = self.game.mover(self.game.ply() - 1);
        self.chairs[mover.index()].has_acted = true;
        let outlasts = |offer: &OpenOffer| offer.stands && !self.waiting(offer.agreed).contains(mover);
        let is_kept = self.offer.as_ref().is_some_and(outlasts) && !self.game.is_over();
        let kept = self.offer.take().filter(|_| is_kept);
        self.next_revision();
        self.offer = kept;
        Ok(())
    }

    fn end(&mut self, result: Outcome) {
        self.game.end(result);
        self.next_revision();
    }

    fn next_revision(&mut self) {
        self.rev += 1;
        self.offer = None;
        self.asked.clear();
        self.resumed = false;
        self.browser = None;
        if self.game.is_over() {
            self.chairs.iter_mut().for_each(|chair| chair.has_acted = true);
        }
    }
}

/// Whether an event may start or stop a clock though the position stays as it is.
fn may_switch_clock(event: &Event) -> bool {
    event.is_seating() || *event == Event::Resumed
}

/// What `event` did to the open offer, if anything.
fn offer_change(before: Option<Offer>, after: Option<Offer>, event: &Event) -> Option<Message> {
    match (before, after) {
        (None, after) => after.map(Message::Offer),
        (Some(old), Some(new)) => (old != new).then_some(Message::OfferWaiting { id: new.id, waiting: new.waiting }),
        (Some(old), None) => {
            let result = match *event {
                Event::Sought { .. } | Event::Drawn | Event::Rematched(_) => OfferEnd::Accepted,
                Event::Declined(seat) if seat == old.by => OfferEnd::Withdrawn,
                Event::Declined(_) => OfferEnd::Declined,
                _ => OfferEnd::Lapsed,
            };
            Some(Message::OfferClosed { id: old.id, result })
        }
    }
}
