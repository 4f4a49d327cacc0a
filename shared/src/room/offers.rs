//! Deciding what needs consent: a draw, a rematch, and the answers to any offer.

use super::{Chair, Event, OpenOffer, Opening, Person, Room};
use crate::protocol::{OfferKind, Refusal, RoomCode};
use crate::{MoveError, Save, Seats};

/// What a `rematch` comes to.
pub enum Rematch {
    /// It was agreed already. Tell the sender again.
    Agreed(RoomCode),
    /// Someone else had offered one, so this accepts it.
    Accept(Event),
    /// Make this room, and give its code to [`Room::offer_rematch`].
    Open(Box<Opening>),
}

impl Room {
    /// Judges a `rematch`.
    ///
    /// # Errors
    /// If the game is not over, the sender has no say, or another offer is open.
    pub fn rematch(&self, who: &Person) -> Result<Rematch, Refusal> {
        let mine = self.seats_of(&who.key);
        match (self.rematch, &self.offer) {
            (Some(code), _) => Ok(Rematch::Agreed(code)),
            _ if mine.is_empty() && !self.steers(who) => Err(Refusal::Watching),
            _ if self.game.turn().is_some() => Err(Refusal::GameOn),
            (_, Some(open)) if open.kind == OfferKind::Rematch => self.accept(mine, open).map(Rematch::Accept),
            (_, Some(open)) => Err(Refusal::OfferOpen(open.by)),
            (None, None) => Ok(Rematch::Open(self.rotated().into())),
        }
    }

    /// The event that follows from [`Rematch::Open`], once that room exists.
    pub fn offer_rematch(&self, who: &Person, code: RoomCode) -> Event {
        let mine = self.seats_of(&who.key);
        match mine.first().filter(|_| !self.waiting(mine).is_empty()) {
            Some(by) => Event::Offered { kind: OfferKind::Rematch, by, ply: self.game.ply(), code: Some(code) },
            None => Event::Rematched(code),
        }
    }

    /// A new game with the same settings, in which everyone has moved up a seat and the first has gone last.
    fn rotated(&self) -> Opening {
        let chairs = || self.chairs[1..].iter().chain(&self.chairs[..1]);
        let mut save = Save::new(&self.game.about().id, self.game.options().clone());
        save.seats = chairs().map(|chair| chair.kind).collect();
        let seated = chairs().map(|chair| chair.holder.clone()).collect();
        let (undo, hints, public, clock) = (self.undo, self.hints, self.public, self.time_control());
        Opening { save, undo, hints, clock, public, host: self.host.clone(), seated }
    }

    pub(super) fn draw(&self, mine: Seats) -> Result<Event, Refusal> {
        self.game.turn().ok_or(MoveError::GameOver)?;
        match (&self.offer, mine.first().ok_or(Refusal::Watching)?) {
            (Some(open), _) if open.kind == OfferKind::Draw => self.accept(mine, open),
            (Some(open), _) => Err(Refusal::OfferOpen(open.by)),
            _ if self.chairs.iter().any(Chair::is_free) => Err(Refusal::NoDraw("a seat is free")),
            _ if self.chairs.iter().any(|chair| chair.kind.is_bot()) => Err(Refusal::NoDraw("bots play to the end")),
            _ if self.waiting(mine).is_empty() => Ok(Event::Drawn),
            (None, by) => Ok(Event::Offered { kind: OfferKind::Draw, by, ply: self.game.ply(), code: None }),
        }
    }

    /// The open offer, if it is the one that an answer means.
    pub(super) fn answered(&self, id: Option<u64>) -> Result<&OpenOffer, Refusal> {
        match (&self.offer, id) {
            (Some(open), id) if id.is_none_or(|id| id == self.offers) => Ok(open),
            (_, Some(_)) => Err(Refusal::NoSuchOffer("that offer is no longer open")),
            (_, None) => Err(Refusal::NoSuchOffer("there is no offer to answer")),
        }
    }

    pub(super) fn accept(&self, mine: Seats, offer: &OpenOffer) -> Result<Event, Refusal> {
        let waiting = self.waiting(offer.agreed);
        let seat = mine.first().filter(|&seat| waiting.contains(seat)).ok_or(Refusal::AlreadyAgreed)?;
        Ok(match (offer.kind, offer.code) {
            _ if waiting != mine => Event::Accepted(seat),
            (_, Some(code)) => Event::Rematched(code),
            (OfferKind::Draw, _) => Event::Drawn,
            _ => Event::Sought { ply: offer.ply, by: Some(offer.by) },
        })
    }

    pub(super) fn decline(&self, mine: Seats, offer: &OpenOffer) -> Result<Event, Refusal> {
        let seat = if mine.contains(offer.by) { Some(offer.by) } else { mine.first() };
        seat.map(Event::Declined).ok_or(Refusal::Watching)
    }
}
