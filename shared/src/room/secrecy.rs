//! Who may see what. Whatever a client is sent of the game is drawn or told with a [`Sight`] from here.

use std::ops::Range;

use super::{Room, Viewer};
use crate::play::sight::Sight;
use crate::protocol::{Entry, HIDDEN, Message, Refusal, Splice};
use crate::{Save, Seat, Seats};

impl Room {
    /// Whether anything is hidden from anyone now.
    pub fn has_secrets(&self) -> bool {
        self.game.about().secrets && !self.is_open && !self.game.is_over()
    }

    /// Shows every hand from now on, as a replay does.
    pub fn reveal(&mut self) {
        self.is_open = true;
    }

    /// The save, if anyone may have it.
    ///
    /// # Errors
    /// While the game has secrets.
    pub fn public_save(&self) -> Result<Save, Refusal> {
        if self.has_secrets() {
            return Err(Refusal::Secret("a save would show every hand, so there is none until the game is over"));
        }
        Ok(self.save())
    }

    /// What tells a person who has taken or lost a seat.
    pub fn your_seats(&self, seats: Seats) -> Message {
        let has_secrets = self.has_secrets();
        Message::YourSeats {
            seats,
            splice: has_secrets.then(|| self.splice(0, seats)),
            view: has_secrets.then(|| self.game.view_for(self.sight(seats)).into()),
            plans: self.plans_of(seats),
        }
    }

    /// What the holder of some seats sees. People who share a screen see a hand only while it is to be played.
    pub(super) fn sight(&self, seats: Seats) -> Sight {
        if !self.has_secrets() {
            return Sight::Everything;
        }
        if self.awaits_players() {
            return Sight::Public;
        }
        let shown = if seats.len() > 1 { seats.intersection(self.game.to_move()) } else { seats };
        shown.first().map_or(Sight::Public, Sight::Seat)
    }

    /// What they hear of the moves. The list stays on a shared screen, so there it has only what is public.
    pub(super) fn hearing(&self, seats: Seats) -> Sight {
        self.sight(if seats.len() > 1 { Seats::NONE } else { seats })
    }

    /// The seats of each person, and none for the watchers. With nothing hidden there is no need to tell them apart.
    pub(super) fn parties(&self) -> impl Iterator<Item = Option<Seats>> {
        let has_secrets = self.game.about().secrets;
        let seats = Seat::all(if has_secrets { self.chairs.len() } else { 0 });
        let people = seats.filter_map(|seat| {
            let held = self.seats_of(&self.chairs[seat.index()].holder.as_ref()?.key);
            (held.first() == Some(seat)).then_some(held)
        });
        people.map(Some).chain([has_secrets.then_some(Seats::NONE)])
    }

    /// Some of the moves, as the holder of some seats may hear of them. An undone move may never have been seen.
    pub(super) fn entries(&self, range: Range<usize>, seats: Seats) -> impl Iterator<Item = Entry> {
        let hearing = self.hearing(seats);
        let known = if self.has_secrets() { self.game.ply() } else { self.game.length() };
        range.map(move |index| match index < known {
            true => Entry { text: self.game.told(index, hearing), by: self.game.mover(index) },
            false => Entry { text: HIDDEN.into(), by: None },
        })
    }

    /// All the moves after the first so many.
    pub(super) fn splice(&self, keep: usize, seats: Seats) -> Splice {
        Splice { keep, add: self.entries(keep..self.game.length(), seats).collect() }
    }

    /// Refuses a seat to someone who would then know more hands than they play, or one that was another player's.
    pub(super) fn ensure_may_see(&self, viewer: Viewer, seat: Seat) -> Result<(), Refusal> {
        if !self.has_secrets() {
            return Ok(());
        }
        if !viewer.seen.without(viewer.seats).without(seat.into()).is_empty() {
            return Err(Refusal::Secret("you have seen the hand of another seat, so you can go back only to that one"));
        }
        if !viewer.seats.is_empty() && !self.chairs[seat.index()].witnesses().is_empty() {
            return Err(Refusal::Secret("that hand was another player's, so it is not for someone who has a seat"));
        }
        Ok(())
    }

    /// Refuses to let someone give up a hand that they have seen, and play on with another.
    pub(super) fn ensure_may_leave(&self, viewer: Viewer) -> Result<(), Refusal> {
        if self.has_secrets() && viewer.seats.len() > 1 {
            return Err(Refusal::Secret("this screen has seen several hands, so it keeps them until the game is over"));
        }
        Ok(())
    }
}
