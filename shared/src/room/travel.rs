//! Deciding on going back and forth through the game. Nothing here changes the room.

use super::{Event, Room, Viewer};
use crate::Seats;
use crate::protocol::{OfferKind, Refusal, UndoRule};

impl Room {
    pub(super) fn undo(&self, viewer: Viewer, rev: Option<u64>) -> Result<Event, Refusal> {
        self.ensure_travel(viewer, rev)?;
        self.travel(viewer, OfferKind::Undo, self.undo_target(viewer.seats)?)
    }

    pub(super) fn redo(&self, viewer: Viewer, rev: Option<u64>) -> Result<Event, Refusal> {
        self.ensure_travel(viewer, rev)?;
        self.travel(viewer, OfferKind::Redo, self.redo_target()?)
    }

    pub(super) fn seek(&self, viewer: Viewer, rev: Option<u64>, ply: usize) -> Result<Event, Refusal> {
        self.ensure_travel(viewer, rev)?;
        if ply == self.game.ply() {
            return Err(Refusal::AlreadyThere);
        }
        if ply < self.game.fixed() {
            return Err(Refusal::Fixed(self.game.fixed()));
        }
        if ply > self.game.length() {
            return Err(Refusal::BeyondLastMove(self.game.length()));
        }
        let stop = if ply < self.game.ply() { self.game.stop_up_to(ply) } else { self.game.stop_from(ply) };
        if stop == self.game.ply() {
            return Err(Refusal::NothingToUndo);
        }
        self.travel(viewer, OfferKind::Seek, stop)
    }

    /// Refuses someone who may not go to any other ply.
    fn ensure_travel(&self, viewer: Viewer, rev: Option<u64>) -> Result<(), Refusal> {
        self.ensure_say(viewer)?;
        self.ensure_current(rev)?;
        if self.undo == UndoRule::Off {
            return Err(Refusal::UndoOff);
        }
        self.ensure_no_pause()?;
        if let Some(result) = self.game.result() {
            return Err(Refusal::Final(result.reason.to_string()));
        }
        if self.game.about().secrets && !self.is_open && self.game.is_over() {
            return Err(Refusal::Final("every hand has been shown".into()));
        }
        // Going back would let someone roll again, or look again, behind the back of whoever has left a seat or
        // will take it.
        let unasked = self.seats_where(|chair| {
            let is_anothers = chair.holder.as_ref().is_some_and(|holder| self.seats_of(&holder.key) != viewer.seats);
            chair.is_free() || (!is_anothers && chair.witnesses().iter().any(|key| self.seats_of(key).is_empty()))
        });
        unasked
            .first()
            .filter(|_| self.game.about().is_uncertain())
            .map_or(Ok(()), |seat| Err(Refusal::CannotAsk(seat)))
    }

    /// Goes to another ply, at once or by way of an offer.
    fn travel(&self, viewer: Viewer, kind: OfferKind, ply: usize) -> Result<Event, Refusal> {
        if let Some(open) = &self.offer {
            return Err(Refusal::OfferOpen(open.by));
        }
        let is_alone = !self.has_other_people(viewer);
        match viewer.seats.first() {
            Some(by) if self.undo == UndoRule::Ask && !is_alone => {
                self.ensure_may_ask(by, kind)?;
                Ok(Event::Offered { kind, by, ply, code: None, stands: false })
            }
            by => Ok(Event::Sought { ply, by, on_clock: self.clock.is_some() }),
        }
    }

    /// Just before the last move that one of these seats chose. A sealed one is taken back by staying at this ply.
    fn undo_target(&self, mine: Seats) -> Result<usize, Refusal> {
        let game = &self.game;
        if game.sealed().iter().any(|(seat, _)| mine.contains(*seat)) {
            return Ok(game.ply());
        }
        let earliest = game.stop_from(game.fixed());
        if game.ply() <= earliest {
            return Err(if game.fixed() == 0 { Refusal::NothingToUndo } else { Refusal::Fixed(game.fixed()) });
        }
        if mine.is_empty() {
            return Ok(earliest);
        }
        let is_mine = |&index: &usize| game.chooser(index).is_some_and(|seat| mine.contains(seat));
        Ok((earliest..game.ply()).rfind(is_mine).map_or(earliest, |index| game.stop_up_to(index)))
    }

    fn redo_target(&self) -> Result<usize, Refusal> {
        let game = &self.game;
        if game.undone() == 0 {
            return Err(Refusal::NothingToRedo);
        }
        let is_a_persons =
            |&index: &usize| game.chooser(index).is_some_and(|seat| !self.chairs[seat.index()].kind.is_bot());
        let next = (game.stop_from(game.ply() + 1)..game.length()).find(is_a_persons);
        Ok(next.map_or(game.length(), |index| game.stop_up_to(index)))
    }
}
