//! Deciding on play: moves, going back and forth, resigning and chat. Nothing here changes the room.

use super::{Event, Instruction, Room, Viewer};
use crate::protocol::{ChatLine, OfferKind, Refusal, UndoRule};
use crate::view::Pick;
use crate::{MoveError, Seat, Seats, Status};

impl Viewer {
    /// The viewer's first seat, which speaks for all of them.
    pub(super) fn seat(self) -> Result<Seat, Refusal> {
        self.seats.first().ok_or(Refusal::Watching)
    }
}

impl Room {
    /// Refuses a command that answers another revision than this one.
    pub(super) fn ensure_current(&self, rev: Option<u64>) -> Result<(), Refusal> {
        if rev.is_none_or(|rev| rev == self.rev) { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// Refuses someone who neither plays nor steers.
    pub(super) fn ensure_say(&self, viewer: Viewer) -> Result<(), Refusal> {
        if viewer.seats.is_empty() && !self.steers(viewer) { Err(Refusal::Watching) } else { Ok(()) }
    }

    pub(super) fn ensure_turn(&self, viewer: Viewer) -> Result<(), Refusal> {
        match self.game.status() {
            Status::Over(_) => Err(MoveError::GameOver.into()),
            Status::Turn(seat) if viewer.seats.contains(seat) => Ok(()),
            Status::Turn(seat) => Err(Refusal::NotYourTurn(seat)),
        }
    }

    pub(super) fn play(&self, viewer: Viewer, rev: Option<u64>, text: &str, careful: bool) -> Result<Event, Refusal> {
        viewer.seat()?;
        self.ensure_current(rev)?;
        self.ensure_turn(viewer)?;
        let checked = self.game.check(text)?;
        if careful && checked.loses {
            let reason = self.game.ending_after(&checked.text).map_or("you had lost".into(), |end| end.reason.into());
            return Err(Refusal::WouldLose { name: self.game.about().call(&checked.text), reason });
        }
        Ok(Event::Moved(checked.text))
    }

    /// Why pointing at these makes no move.
    pub(super) fn explain(&self, viewer: Viewer, rev: Option<u64>, picks: &[Pick]) -> Refusal {
        let may_move = viewer.seat().and(self.ensure_current(rev)).and(self.ensure_turn(viewer));
        may_move.err().unwrap_or_else(|| self.game.explain(picks).into())
    }

    pub(super) fn resign(&self, viewer: Viewer, seat: Option<Seat>) -> Result<Event, Refusal> {
        viewer.seat()?;
        self.game.ensure_on()?;
        self.own_seat(viewer, seat).map(Event::Resigned)
    }

    pub(super) fn resume(&self, viewer: Viewer) -> Result<Event, Refusal> {
        self.ensure_say(viewer)?;
        if self.is_paused() { Ok(Event::Resumed) } else { Err(Refusal::NotPaused) }
    }

    pub(super) fn say(&self, mut line: ChatLine) -> Result<Instruction, Refusal> {
        if self.chat.has(&line) {
            return Ok(Instruction::Nothing);
        }
        self.chat.ensure_space(&line)?;
        // Someone who has come by their seat's link has joined with no name.
        let holder = line.seat.and_then(|seat| self.chairs[seat.index()].holder.as_ref());
        if let Some(holder) = holder.filter(|_| line.name.is_empty()) {
            line.name.clone_from(&holder.name);
        }
        Ok(Instruction::Store(Event::Said(line)))
    }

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
        self.travel(viewer, OfferKind::Seek, ply)
    }

    /// Refuses someone who may not go to any other ply.
    fn ensure_travel(&self, viewer: Viewer, rev: Option<u64>) -> Result<(), Refusal> {
        self.ensure_say(viewer)?;
        self.ensure_current(rev)?;
        if self.undo == UndoRule::Off {
            return Err(Refusal::UndoOff);
        }
        match self.game.result() {
            Some(result) => Err(Refusal::Final(result.reason.to_string())),
            None => Ok(()),
        }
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

    fn undo_target(&self, mine: Seats) -> Result<usize, Refusal> {
        let fixed = self.game.fixed();
        match self.game.ply() {
            0 => Err(Refusal::NothingToUndo),
            ply if ply == fixed => Err(Refusal::Fixed(fixed)),
            _ if mine.is_empty() => Ok(fixed),
            ply => Ok((fixed..ply).rfind(|&index| mine.contains(self.game.mover(index))).unwrap_or(fixed)),
        }
    }

    fn redo_target(&self) -> Result<usize, Refusal> {
        if self.game.undone() == 0 {
            return Err(Refusal::NothingToRedo);
        }
        let end = self.game.length();
        let is_a_persons = |&index: &usize| !self.chairs[self.game.mover(index).index()].kind.is_bot();
        Ok((self.game.ply() + 1..end).find(is_a_persons).unwrap_or(end))
    }
}
