//! Deciding what needs consent: making an offer, and answering one.

use super::{Chair, Event, Room, Viewer};
use crate::protocol::{OfferKind, Refusal, RoomCode};
use crate::{Seat, Seats};

/// How often someone may make one offer in one position. A draw that was declined may not be offered again at all.
const TRIES: usize = 3;

pub(super) struct OpenOffer {
    pub(super) kind: OfferKind,
    pub(super) by: Seat,
    pub(super) ply: usize,
    pub(super) code: Option<RoomCode>,
    /// The length of a pause.
    pub(super) minutes: Option<u32>,
    /// Whether it outlasts the moves of those who have agreed to it.
    pub(super) stands: bool,
    /// A seat of each person who has agreed, starting with the one who asked.
    pub(super) agreed: Seats,
}

/// An offer that was declined or withdrawn.
pub(super) struct Asked {
    pub(super) kind: OfferKind,
    pub(super) by: Seat,
    pub(super) was_declined: bool,
}

impl Room {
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
            self.ensure_may_ask(by, OfferKind::Draw)?;
            return Ok(Event::Offered { kind: OfferKind::Draw, by, ply: self.game.ply(), code: None, stands: true });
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

    /// Refuses to put the same question again in the same position. A `seek` is the same question as an `undo`.
    pub(super) fn ensure_may_ask(&self, by: Seat, kind: OfferKind) -> Result<(), Refusal> {
        let is_travel = |kind| matches!(kind, OfferKind::Undo | OfferKind::Redo | OfferKind::Seek);
        let is_same =
            |asked: &&Asked| asked.by == by && (asked.kind == kind || is_travel(asked.kind) && is_travel(kind));
        let earlier = Vec::from_iter(self.asked.iter().filter(is_same));
        let was_declined = kind == OfferKind::Draw && earlier.iter().any(|asked| asked.was_declined);
        if !was_declined && earlier.len() < TRIES {
            return Ok(());
        }
        Err(Refusal::AskedAlready(match kind {
            OfferKind::Rematch => "you have asked for a rematch often enough; now it is for someone else to ask",
            OfferKind::Resume => "you have asked often enough; once the agreed time is up you can resume alone",
            _ if was_declined => "a draw was declined; you can offer it again after the next move",
            _ => "you have asked often enough; you can ask again after the next move",
        }))
    }

    /// Asking for what is already on offer accepts it. Anything else must wait.
    pub(super) fn meet(&self, viewer: Viewer, open: &OpenOffer, wish: OfferKind) -> Result<Event, Refusal> {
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
        Ok(match *offer {
            OpenOffer { code: Some(code), .. } => Event::Rematched(code),
            OpenOffer { minutes: Some(minutes), .. } => Event::Paused(minutes),
            OpenOffer { kind: OfferKind::Resume, .. } => Event::Unpaused,
            OpenOffer { kind: OfferKind::Draw, .. } => Event::Drawn,
            OpenOffer { ply, by, .. } => Event::Sought { ply, by: Some(by), on_clock: false },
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
