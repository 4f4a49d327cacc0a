//! From a stored event to a changed room, and the messages that announce it.

use std::time::Duration;

use super::clock::Tick;
use super::{CHAT_SHOWN, Chair, Event, OpenOffer, Person, Room};
use crate::protocol::{Cause, Message, Offer, OfferEnd, Update};
use crate::view::Canvas;
use crate::{Outcome, Seat};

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

        let mut messages = Vec::from_iter(offer_news(offer_before, self.offer(), event));
        match revision {
            Some(revision) => messages.push(Message::Update(Box::new(self.update(revision, at)))),
            None => messages.extend(self.other_news(event)),
        }
        if is_seating(event) {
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
            Event::Sought { ply: to, by } => Some(revision(Cause::Seek, by, ply.min(to))),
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

    fn other_news(&self, event: &Event) -> Option<Message> {
        Some(match event {
            Event::Sat { seat, name, .. } => Message::Seated { seat: *seat, name: name.clone() },
            &Event::Vacated { seat, kind } => Message::Vacated { seat, kind, paused: self.is_paused() },
            Event::Said(line) => Message::Chat(line.clone()),
            &Event::Rematched(code) => Message::Rematch { code },
            Event::Resumed => Message::Resumed,
            _ => return None,
        })
    }

    /// Applies an event without working out its messages, as when a log is read back.
    ///
    /// # Errors
    /// If the event could not have come from [`Self::handle`] at this point. The room is then unchanged.
    pub fn replay(&mut self, event: &Event, at: Duration) -> Result<(), BadEvent> {
        let rev = self.rev;
        let was_agreed = self.offer.is_some() && matches!(event, Event::Sought { .. });
        self.change(event)?;
        if self.rev != rev || matches!(event, Event::Sat { .. }) {
            self.stirred = at;
        }
        if let Some(clock) = self.clock.as_mut().filter(|_| self.rev != rev || is_seating(event)) {
            clock.follow(Tick {
                at,
                ply: self.game.ply(),
                was_move: matches!(event, Event::Moved(_)),
                was_agreed,
                is_full: !self.chairs.iter().any(Chair::is_free),
                waiting_for: self.game.turn().filter(|seat| !self.chairs[seat.index()].kind.is_bot()),
            });
        }
        Ok(())
    }

    fn change(&mut self, event: &Event) -> Result<(), BadEvent> {
        let seats = self.chairs.len();
        let is_on = !self.game.is_over();
        let exists = |seat: Seat| seat.index() < seats;
        match (event, &mut self.offer) {
            (Event::Moved(text), _) => {
                self.game.play(text).map_err(|error| BadEvent(error.to_string()))?;
                self.next_revision();
            }
            (&Event::Sought { ply, .. }, _) => {
                self.game.seek(ply).then_some(()).ok_or_else(|| BadEvent(format!("ply {ply} cannot be reached")))?;
                self.next_revision();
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
                self.chairs[seat.index()].holder = Some(Person { key: key.clone(), name: name.clone() });
            }
            // An offer was made to the people who were seated, so it goes when one of them does.
            (&Event::Vacated { seat, kind }, offer) if exists(seat) => {
                self.chairs[seat.index()] = Chair { kind, holder: None };
                *offer = None;
            }
            (&Event::Offered { kind, by, ply, code }, offer @ None) if exists(by) => {
                *offer = Some(OpenOffer { kind, by, ply, code, agreed: by.into() });
                self.offers += 1;
            }
            (&Event::Accepted(seat), Some(offer)) if exists(seat) => offer.agreed = offer.agreed.union(seat.into()),
            (Event::Declined(_), offer @ Some(_)) => *offer = None,
            (&Event::Rematched(code), offer) => {
                self.rematch = Some(code);
                *offer = None;
            }
            (Event::Resumed, _) => self.resumed = true,
            (Event::Said(line), _) => {
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_SHOWN - 1));
                self.chat.push(line.clone());
                match line.seat {
                    Some(_) => self.player_lines += 1,
                    None => self.watcher_lines += 1,
                }
            }
            _ => return Err(BadEvent("its seat or offer is not as it expects".into())),
        }
        Ok(())
    }

    fn end(&mut self, result: Outcome) {
        self.game.end(result);
        self.next_revision();
    }

    fn next_revision(&mut self) {
        self.rev += 1;
        self.offer = None;
        self.resumed = false;
    }
}

fn is_seating(event: &Event) -> bool {
    matches!(event, Event::Sat { .. } | Event::Vacated { .. })
}

/// What `event` did to the open offer, if anything.
fn offer_news(before: Option<Offer>, after: Option<Offer>, event: &Event) -> Option<Message> {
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
