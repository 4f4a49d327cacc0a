//! Playing again, in a new room.

use super::{Event, Instruction, Moment, Opening, Room, Viewer};
use crate::protocol::{ChatLine, Message, OfferKind, Refusal, RoomCode};
use crate::{Save, Seat, SeatKind, Seats};

impl Room {
    /// The new room is made first, so that it is there whenever the offer is accepted. If that is never, it expires.
    pub(super) fn rematch(&self, viewer: Viewer, moment: &Moment) -> Result<Instruction, Refusal> {
        if let Some(code) = self.rematch {
            return Ok(Instruction::Reply(Message::Rematch { code }));
        }
        self.ensure_say(viewer)?;
        self.ensure_no_tournament("a tournament's game has no rematch")?;
        if !self.game.is_over() {
            return Err(Refusal::GameOn);
        }
        if self.has_deleted_player() {
            return Err(Refusal::Forbidden("there can be no rematch, as a player has deleted their account".into()));
        }
        if let Some(open) = &self.offer {
            return self.meet(viewer, open, OfferKind::Rematch).map(Instruction::Store);
        }
        if let Some(by) = viewer.seats.first().filter(|_| self.has_other_people(viewer)) {
            self.ensure_may_ask(by, OfferKind::Rematch)?;
        }
        let opening = Box::new(self.sequel());
        Ok(match &moment.opened {
            // The seating may have changed while the room was being made.
            Some((opened, code)) if *opened == opening => Instruction::Store(self.offer_rematch(viewer, *code)),
            _ => Instruction::OpenRoom(opening),
        })
    }

    fn offer_rematch(&self, viewer: Viewer, code: RoomCode) -> Event {
        match viewer.seats.first() {
            Some(by) if self.has_other_people(viewer) => {
                Event::Offered { kind: OfferKind::Rematch, by, ply: self.game.ply(), code: Some(code), stands: false }
            }
            _ => Event::Rematched(code),
        }
    }

    /// A new game with the same settings, in which everyone has moved up a seat and the first has gone last.
    pub fn sequel(&self) -> Opening {
        let chairs = || self.chairs[1..].iter().chain(&self.chairs[..1]);
        let mut save = Save::new(&self.game.about().id, self.game.options().clone());
        save.seats = chairs().map(|chair| chair.owner().map_or(chair.kind, |_| SeatKind::Human)).collect();
        let mut seat_clocks = self.seat_clocks();
        if !seat_clocks.is_empty() {
            seat_clocks.rotate_left(1);
        }
        let winners = self.game.outcome().map_or(Seats::NONE, |outcome| outcome.winners);
        Opening {
            absent: self.absent,
            pair: self.pair.map(|pair| pair.next(winners)),
            follows: None,
            dealt: Vec::new(),
            script: self.game.script().cloned(),
            rated: self.rated,
            invitation: None,
            booking: None,
            save,
            undo: self.undo,
            hints: self.hints,
            clock: seat_clocks.first().copied().or(self.time_control()),
            seat_clocks,
            timeout: self.timeout,
            public: self.public,
            host: self.host.clone(),
            seated: chairs().map(|chair| chair.owner().cloned()).collect(),
        }
    }

    /// The event that brings this room's chat into the rematch, if there is any.
    pub fn chat_for_sequel(&self) -> Option<Event> {
        let seats = self.chairs.len();
        let moved_up = |seat: Seat| Seat::new((seat.index() + seats - 1) % seats);
        let recall = |line: &ChatLine| ChatLine { seat: line.seat.map(moved_up), room: None, ..line.clone() };
        (!self.chat.lines.is_empty()).then(|| Event::Recalled(self.chat.lines.iter().map(recall).collect()))
    }
}
