//! From a command to an event or a refusal. Nothing here changes the room.

use super::{Chair, Event, OpenOffer, Person, Room};
use crate::protocol::{Command, OfferKind, Refusal, UndoRule};
use crate::{MoveError, Seat, Seats};

impl Chair {
    pub(super) fn is_free(&self) -> bool {
        !self.kind.is_bot() && self.holder.is_none()
    }
}

impl Room {
    /// The event that seats a newcomer, unless they hold a seat already or none is free.
    pub fn admit(&self, who: &Person) -> Option<Event> {
        let seat = self.seats_where(Chair::is_free).first().filter(|_| self.seats_of(&who.key).is_empty())?;
        Some(Event::Sat { seat, key: who.key.clone(), name: who.name.clone() })
    }

    /// Judges a command from someone who has joined. A question, such as a peek, makes no event, so the owner answers those.
    ///
    /// # Errors
    /// With the rule that the command breaks.
    pub fn decide(&self, who: &Person, command: &Command) -> Result<Event, Refusal> {
        let mine = self.seats_of(&who.key);
        // Nobody can sit in a room of bots, so its host steers it.
        let steers =
            matches!(command, Command::Undo { .. } | Command::Redo { .. } | Command::Seek { .. } | Command::Resume)
                && who.key == self.host
                && self.has_only_bots();
        match command {
            Command::Join { .. } => Err(Refusal::BadMessage("you have already joined".into())),
            Command::Peek { .. } | Command::Ping | Command::Hint { .. } | Command::Legal => {
                Err(Refusal::BadMessage("that asks for no change".into()))
            }
            Command::Sit { seat, name } => self.sit(who, *seat, name.as_ref().unwrap_or(&who.name)),
            _ if mine.is_empty() && !steers => Err(Refusal::Watching),
            _ if command.rev().is_some_and(|rev| rev != self.rev) => Err(Refusal::Stale),
            Command::Move { text, careful, .. } => self.play(mine, text, *careful),
            Command::Undo { .. } => self.travel(mine, OfferKind::Undo, || self.undo_target(mine)),
            Command::Redo { .. } => self.travel(mine, OfferKind::Redo, || self.redo_target()),
            Command::Seek { ply, .. } => self.travel(mine, OfferKind::Seek, || self.seek_target(*ply)),
            Command::Resume => self.is_paused().then_some(Event::Resumed).ok_or(Refusal::NotPaused),
            Command::Accept { offer } => self.accept(mine, self.answered(*offer)?),
            Command::Decline { offer } => self.decline(mine, self.answered(*offer)?),
            Command::Resign { seat } => self.resign(mine, *seat),
        }
    }

    fn sit(&self, who: &Person, seat: Seat, name: &str) -> Result<Event, Refusal> {
        match self.chairs.get(seat.index()) {
            Some(chair) if chair.is_free() => Ok(Event::Sat { seat, key: who.key.clone(), name: name.into() }),
            Some(_) => Err(Refusal::SeatTaken(seat)),
            None => Err(Refusal::NoSuchSeat { seat, seats: self.chairs.len() }),
        }
    }

    fn play(&self, mine: Seats, text: &str, careful: bool) -> Result<Event, Refusal> {
        let turn = self.game.turn().ok_or(MoveError::GameOver)?;
        if !mine.contains(turn) {
            return Err(Refusal::NotYourTurn(turn));
        }
        let checked = self.game.check(text)?;
        if careful && checked.loses { Err(Refusal::WouldLose(checked.text)) } else { Ok(Event::Moved(checked.text)) }
    }

    /// Goes to another ply, at once or by way of an offer.
    fn travel(
        &self,
        mine: Seats,
        kind: OfferKind,
        target: impl FnOnce() -> Result<usize, Refusal>,
    ) -> Result<Event, Refusal> {
        if self.undo == UndoRule::Off {
            return Err(Refusal::UndoOff);
        }
        if let Some(result) = self.game.result() {
            return Err(Refusal::Final(result.reason.to_string()));
        }
        let ply = target()?;
        match (&self.offer, mine.first()) {
            (Some(open), _) => Err(Refusal::OfferOpen(open.by)),
            (None, Some(by)) if self.undo == UndoRule::Ask && !self.waiting(mine).is_empty() => {
                Ok(Event::Offered { kind, by, ply })
            }
            (None, by) => Ok(Event::Sought { ply, by }),
        }
    }

    fn undo_target(&self, mine: Seats) -> Result<usize, Refusal> {
        match (self.game.fixed(), self.game.ply()) {
            (_, 0) => Err(Refusal::NothingToUndo),
            (fixed, ply) if fixed == ply => Err(Refusal::Fixed(fixed)),
            (fixed, ply) => Ok((fixed..ply).rfind(|&index| mine.contains(self.game.mover(index))).unwrap_or(fixed)),
        }
    }

    fn redo_target(&self) -> Result<usize, Refusal> {
        let (ply, end) = (self.game.ply(), self.game.ply() + self.game.undone());
        if ply == end {
            return Err(Refusal::NothingToRedo);
        }
        Ok((ply + 1..end).find(|&index| !self.chairs[self.game.mover(index).index()].kind.is_bot()).unwrap_or(end))
    }

    fn seek_target(&self, ply: usize) -> Result<usize, Refusal> {
        let end = self.game.ply() + self.game.undone();
        if ply == self.game.ply() {
            Err(Refusal::AlreadyThere)
        } else if ply < self.game.fixed() {
            Err(Refusal::Fixed(self.game.fixed()))
        } else if ply > end {
            Err(Refusal::BeyondLastMove(end))
        } else {
            Ok(ply)
        }
    }

    /// The open offer, if it is the one that an answer means.
    fn answered(&self, id: Option<u64>) -> Result<&OpenOffer, Refusal> {
        match (&self.offer, id) {
            (Some(open), id) if id.is_none_or(|id| id == self.offers) => Ok(open),
            (_, Some(_)) => Err(Refusal::NoSuchOffer("that offer is no longer open")),
            (_, None) => Err(Refusal::NoSuchOffer("there is no offer to answer")),
        }
    }

    fn accept(&self, mine: Seats, offer: &OpenOffer) -> Result<Event, Refusal> {
        let waiting = self.waiting(offer.agreed);
        let seat = mine.first().filter(|&seat| waiting.contains(seat)).ok_or(Refusal::AlreadyAgreed)?;
        Ok(if waiting == mine { Event::Sought { ply: offer.ply, by: Some(offer.by) } } else { Event::Accepted(seat) })
    }

    fn decline(&self, mine: Seats, offer: &OpenOffer) -> Result<Event, Refusal> {
        let seat = if mine.contains(offer.by) { Some(offer.by) } else { mine.first() };
        seat.map(Event::Declined).ok_or(Refusal::Watching)
    }

    fn resign(&self, mine: Seats, seat: Option<Seat>) -> Result<Event, Refusal> {
        let turn = self.game.turn().ok_or(MoveError::GameOver)?;
        let next = || mine.iter().find(|&seat| seat >= turn).or(mine.first());
        match seat.or_else(next).ok_or(Refusal::Watching)? {
            seat if mine.contains(seat) => Ok(Event::Resigned(seat)),
            seat => Err(Refusal::NotYourSeat(seat)),
        }
    }
}
