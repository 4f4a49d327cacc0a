//! Deciding on play: moves, resigning and chat. Nothing here changes the room.

use rand::Rng;

use super::{Event, Instruction, Room, Viewer};
use crate::protocol::{ChatLine, Message, Refusal};
use crate::view::Pick;
use crate::{MoveError, Seat};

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

    /// The viewer's seat that is to move, or the lowest of several.
    pub(super) fn seat_to_move(&self, viewer: Viewer) -> Result<Seat, Refusal> {
        if self.awaits_players() && !self.game.is_over() {
            return Err(Refusal::Rated("a rated game with dice or cards begins when every seat is taken"));
        }
        self.ensure_no_pause()?;
        let to_move = self.game.to_move();
        let refusal = || to_move.first().map_or(MoveError::GameOver.into(), Refusal::NotYourTurn);
        to_move.intersection(viewer.seats).first().ok_or_else(refusal)
    }

    /// The same, for a command that answers a revision. What others have sealed since does not make it stale.
    pub(super) fn mover(&self, viewer: Viewer, rev: Option<u64>) -> Result<Seat, Refusal> {
        viewer.seat()?;
        if let Some(rev) = rev.filter(|&rev| rev != self.rev) {
            let sealings = viewer.seats.iter().filter_map(|seat| self.chairs[seat.index()].secrets.as_ref());
            let earliest = sealings.map(|secrets| secrets.sealed_at).fold(self.position_rev, u64::max);
            if !(earliest..self.rev).contains(&rev) {
                return Err(Refusal::Stale);
            }
        }
        self.seat_to_move(viewer)
    }

    /// The event of a legal move, with the chance that follows it.
    pub(crate) fn move_event(&self, seat: Seat, text: String, rng: &mut dyn Rng) -> Result<Event, MoveError> {
        let chance = self.game.rehearse(Some((seat, &text)), rng)?;
        Ok(if self.game.about().is_uncertain() { Event::Played { seat, text, chance } } else { Event::Moved(text) })
    }

    pub(super) fn play(&self, seat: Seat, text: &str, careful: bool, rng: &mut dyn Rng) -> Result<Event, Refusal> {
        let checked = self.game.check(Some(seat), text)?;
        if careful && checked.loses {
            let reason = self.game.ending_after(&checked.text).map_or("you had lost".into(), |end| end.reason.into());
            return Err(Refusal::WouldLose { name: self.game.about().call(&checked.text), reason });
        }
        Ok(self.move_event(seat, checked.text, rng)?)
    }

    pub(super) fn draft(&self, seat: Seat, picks: &[Pick]) -> Result<Message, Refusal> {
        let (view, text) = self.game.draft(seat, picks, self.sight(seat.into()))?;
        Ok(Message::Drafted { picks: picks.to_vec(), view: view.into(), text })
    }

    pub(super) fn resign(&self, viewer: Viewer, seat: Option<Seat>) -> Result<Event, Refusal> {
        viewer.seat()?;
        self.game.ensure_on()?;
        self.own_seat(viewer, seat).map(Event::Resigned)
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
}
