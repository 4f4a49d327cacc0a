//! From a command to an event or a refusal. Nothing here changes the room.

use super::{Event, Moment, Person, Room};
use crate::protocol::{ChatLine, Command, OfferKind, Refusal, UndoRule};
use crate::{MoveError, Seats};

/// The most lines of chat that a room takes from its players, and from its watchers.
const CHAT_KEPT: usize = 10_000;

impl Room {
    /// Judges a command from someone who has joined. A question, such as a peek, makes no event, so the owner answers those, and
    /// a rematch goes to [`Self::rematch`].
    ///
    /// # Errors
    /// With the rule that the command breaks.
    pub fn decide(&self, who: &Person, command: &Command, moment: &Moment) -> Result<Event, Refusal> {
        let mine = self.seats_of(&who.key);
        let steers =
            matches!(command, Command::Undo { .. } | Command::Redo { .. } | Command::Seek { .. } | Command::Resume)
                && self.steers(who);
        match command {
            Command::Join { .. } => Err(Refusal::BadMessage("you have already joined".into())),
            Command::Peek { .. } | Command::Ping | Command::Hint { .. } | Command::Legal | Command::Rematch => {
                Err(Refusal::BadMessage("that asks for no change".into()))
            }
            Command::Sit { seat, name } => self.sit(who, *seat, name.as_ref().unwrap_or(&who.name)),
            Command::Free { seat, to } => self.free(who, *seat, *to, moment),
            Command::Chat { .. } if self.lines[usize::from(!mine.is_empty())] >= CHAT_KEPT => {
                Err(Refusal::Full("this room's chat is full"))
            }
            Command::Chat { text } => {
                Ok(Event::Said(ChatLine { name: who.name.clone(), seat: mine.first(), text: text.clone() }))
            }
            _ if mine.is_empty() && !steers => Err(Refusal::Watching),
            _ if command.rev().is_some_and(|rev| rev != self.rev) => Err(Refusal::Stale),
            Command::Move { text, careful, .. } => self.play(mine, text, *careful),
            Command::Undo { .. } => self.travel(mine, OfferKind::Undo, || self.undo_target(mine)),
            Command::Redo { .. } => self.travel(mine, OfferKind::Redo, || self.redo_target()),
            Command::Seek { ply, .. } => self.travel(mine, OfferKind::Seek, || self.seek_target(*ply)),
            Command::Resume => self.is_paused().then_some(Event::Resumed).ok_or(Refusal::NotPaused),
            Command::Accept { offer } => self.accept(mine, self.answered(*offer)?),
            Command::Decline { offer } => self.decline(mine, self.answered(*offer)?),
            Command::Resign { .. } if self.game.turn().is_none() => Err(MoveError::GameOver.into()),
            Command::Resign { seat } => self.own_seat(mine, *seat).map(Event::Resigned),
            Command::Draw { .. } => self.draw(mine),
            Command::Stand { seat } => self.stand(mine, *seat),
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
                Ok(Event::Offered { kind, by, ply, code: None })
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
}
