//! Deciding what needs consent: a draw, a rematch, and the answers to any offer.

use super::{Chair, Event, Instruction, Moment, OpenOffer, Opening, Room, Viewer};
use crate::Save;
use crate::protocol::{Message, OfferKind, Refusal, RoomCode};

impl Room {
    /// The new room is made first, so that it is there whenever the offer is accepted. If that is never, it expires.
    pub(super) fn rematch(&self, viewer: Viewer, moment: &Moment) -> Result<Instruction, Refusal> {
        if let Some(code) = self.rematch {
            return Ok(Instruction::Reply(Message::Rematch { code }));
        }
        self.ensure_say(viewer)?;
        if !self.game.is_over() {
            return Err(Refusal::GameOn);
        }
        if let Some(open) = &self.offer {
            return self.meet(viewer, open, OfferKind::Rematch).map(Instruction::Store);
        }
        let opening = Box::new(self.rotated());
        Ok(match &moment.opened {
            // The seating may have changed while the room was being made.
            Some((opened, code)) if *opened == opening => Instruction::Store(self.offer_rematch(viewer, *code)),
            _ => Instruction::OpenRoom(opening),
        })
    }

    fn offer_rematch(&self, viewer: Viewer, code: RoomCode) -> Event {
        match viewer.seats.first() {
            Some(by) if self.has_other_people(viewer) => {
                Event::Offered { kind: OfferKind::Rematch, by, ply: self.game.ply(), code: Some(code) }
            }
            _ => Event::Rematched(code),
        }
    }

    /// A new game with the same settings, in which everyone has moved up a seat and the first has gone last.
    fn rotated(&self) -> Opening {
        let chairs = || self.chairs[1..].iter().chain(&self.chairs[..1]);
        let mut save = Save::new(&self.game.about().id, self.game.options().clone());
        save.seats = chairs().map(|chair| chair.kind).collect();
        Opening {
            save,
            undo: self.undo,
            hints: self.hints,
            clock: self.time_control(),
            public: self.public,
            host: self.host.clone(),
            seated: chairs().map(|chair| chair.holder.clone()).collect(),
        }
    }

    pub(super) fn draw(&self, viewer: Viewer, rev: Option<u64>) -> Result<Event, Refusal> {
        let by = viewer.seat()?;
        self.ensure_current(rev)?;
        self.game.ensure_on()?;
        if let Some(open) = &self.offer {
            return self.meet(viewer, open, OfferKind::Draw);
        }
        if self.chairs.iter().any(Chair::is_free) {
            return Err(Refusal::NoDraw("a seat is free"));
        }
        if self.has_bots() {
            return Err(Refusal::NoDraw("bots play to the end"));
        }
        if self.has_other_people(viewer) {
            return Ok(Event::Offered { kind: OfferKind::Draw, by, ply: self.game.ply(), code: None });
        }
        Ok(Event::Drawn)
    }

    pub(super) fn accept(&self, viewer: Viewer, id: Option<u64>) -> Result<Event, Refusal> {
        viewer.seat()?;
        self.agree(viewer, self.answered(id)?)
    }

    pub(super) fn decline(&self, viewer: Viewer, id: Option<u64>) -> Result<Event, Refusal> {
        let first = viewer.seat()?;
        let asker = self.answered(id)?.by;
        Ok(Event::Declined(if viewer.seats.contains(asker) { asker } else { first }))
    }

    /// Asking for what is already on offer accepts it. Anything else must wait.
    fn meet(&self, viewer: Viewer, open: &OpenOffer, wish: OfferKind) -> Result<Event, Refusal> {
        if open.kind == wish { self.agree(viewer, open) } else { Err(Refusal::OfferOpen(open.by)) }
    }

    /// The open offer, if it is the one that an answer means.
    fn answered(&self, id: Option<u64>) -> Result<&OpenOffer, Refusal> {
        match (&self.offer, id) {
            (Some(open), id) if id.is_none_or(|id| id == self.offers) => Ok(open),
            (_, Some(_)) => Err(Refusal::NoSuchOffer("that offer is no longer open")),
            (_, None) => Err(Refusal::NoSuchOffer("there is no offer to answer")),
        }
    }

    fn agree(&self, viewer: Viewer, offer: &OpenOffer) -> Result<Event, Refusal> {
        let waiting = self.waiting(offer.agreed);
        let seat = viewer.seats.first().filter(|&seat| waiting.contains(seat)).ok_or(Refusal::AlreadyAgreed)?;
        if waiting != viewer.seats {
            return Ok(Event::Accepted(seat));
        }
        Ok(match offer.code {
            Some(code) => Event::Rematched(code),
            None if offer.kind == OfferKind::Draw => Event::Drawn,
            None => Event::Sought { ply: offer.ply, by: Some(offer.by) },
        })
    }

    /// Whether anyone but the viewer is seated.
    pub(super) fn has_other_people(&self, viewer: Viewer) -> bool {
        !self.waiting(viewer.seats).is_empty()
    }

    pub(super) fn has_bots(&self) -> bool {
        self.chairs.iter().any(|chair| chair.kind.is_bot())
    }
}
