//! From a stored event to a changed room, and the messages that announce it.

use super::{Event, OpenOffer, Person, Room};
use crate::protocol::{Cause, Message, Offer, OfferEnd, Update};
use crate::{Outcome, Seat};

/// An event that could not have happened at that point of the room's log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an event does not fit the room: {0}")]
pub struct BadEvent(String);

impl Room {
    /// Applies an event, and returns what everyone in the room must be told, in order.
    ///
    /// # Errors
    /// As [`Self::replay`].
    pub fn apply(&mut self, event: &Event) -> Result<Vec<Message>, BadEvent> {
        let (open, ply, turn) = (self.offer(), self.game.ply(), self.game.turn());
        let news = match event {
            Event::Moved(_) => Some(self.revise(event, Cause::Move, turn, ply)?),
            Event::Sought { ply: to, by } => Some(self.revise(event, Cause::Seek, *by, ply.min(*to))?),
            Event::Resigned(seat) => Some(self.revise(event, Cause::Result, Some(*seat), ply)?),
            Event::Sat { seat, name, .. } => {
                self.replay(event)?;
                Some(Message::Seated { seat: *seat, name: name.clone() })
            }
            Event::Resumed => self.replay(event).map(|()| Some(Message::Resumed))?,
            Event::Offered { .. } | Event::Accepted(_) | Event::Declined(_) => self.replay(event).map(|()| None)?,
        };
        Ok(offer_news(open, self.offer(), event).into_iter().chain(news).collect())
    }

    /// Applies an event without working out its messages, as when a log is read back.
    ///
    /// # Errors
    /// If the event could not have come from [`Self::decide`] at this point. The room is then unchanged.
    pub fn replay(&mut self, event: &Event) -> Result<(), BadEvent> {
        let seats = self.chairs.len();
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
            (&Event::Resigned(seat), _) if exists(seat) && self.game.turn().is_some() => {
                self.game.end(Outcome::loss(seat, seats, format!("{seat} resigned")));
                self.next_revision();
            }
            (Event::Sat { seat, key, name }, _) if exists(*seat) && self.chairs[seat.index()].is_free() => {
                self.chairs[seat.index()].holder = Some(Person { key: key.clone(), name: name.clone() });
            }
            (&Event::Offered { kind, by, ply }, offer @ None) if exists(by) => {
                *offer = Some(OpenOffer { kind, by, ply, agreed: by.into() });
                self.offers += 1;
            }
            (&Event::Accepted(seat), Some(offer)) if exists(seat) => offer.agreed = offer.agreed.union(seat.into()),
            (Event::Declined(_), offer @ Some(_)) => *offer = None,
            (Event::Resumed, _) => self.resumed = true,
            _ => return Err(BadEvent("its seat or offer is not as it expects".into())),
        }
        Ok(())
    }

    fn next_revision(&mut self) {
        self.rev += 1;
        self.offer = None;
        self.resumed = false;
    }

    /// Applies an event that makes a new revision, and that leaves the first `settled` moves alone.
    fn revise(&mut self, event: &Event, cause: Cause, by: Option<Seat>, settled: usize) -> Result<Message, BadEvent> {
        let before = self.game.draw(settled);
        self.replay(event)?;
        let view = before.change_to(self.game.draw(settled));
        let (standing, last_move) = (self.standing(), self.game.last_move());
        Ok(Message::Update(Box::new(Update { standing, last_move, cause, by, view })))
    }
}

/// What `event` did to the open offer, if anything.
fn offer_news(before: Option<Offer>, after: Option<Offer>, event: &Event) -> Option<Message> {
    match (before, after) {
        (None, after) => after.map(Message::Offer),
        (Some(old), Some(new)) => (old != new).then_some(Message::OfferWaiting { id: new.id, waiting: new.waiting }),
        (Some(old), None) => {
            let result = match *event {
                Event::Sought { .. } => OfferEnd::Accepted,
                Event::Declined(seat) if seat == old.by => OfferEnd::Withdrawn,
                Event::Declined(_) => OfferEnd::Declined,
                _ => OfferEnd::Lapsed,
            };
            Some(Message::OfferClosed { id: old.id, result })
        }
    }
}
