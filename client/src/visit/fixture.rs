//! What is different about a game that is part of a tournament.

use std::time::Duration;

use boardroom_shared::Seats;
use boardroom_shared::protocol::{Command, Message, Snapshot};
use tokio::time::Instant;

use super::{Visit, words};

pub(super) struct Outing {
    /// Whether leaving the game leads back to the tournament, rather than to the menu.
    has_hall: bool,
    /// When the game ended, unless the player has chosen to stay at it.
    ended_at: Option<Instant>,
    /// When the room last said how long those who are awaited have.
    heard_at: Instant,
    /// The seats of those whose first coming has yet to be announced.
    pub(super) unseen: Seats,
    /// Whether the player has come to find a bot in their seat, and is yet to have it back.
    pub(super) is_reclaiming: bool,
}

impl Outing {
    pub(super) fn of(room: &Snapshot) -> Self {
        Self {
            has_hall: false,
            ended_at: None,
            heard_at: Instant::now(),
            unseen: words::awaited(room),
            is_reclaiming: room.tournament.is_some() && !room.lost_seats().is_empty() && !room.standing.is_over(),
        }
    }
}

impl Visit {
    /// A game that the player was called to may be over already, and they are brought back from it all the same.
    pub fn come_from_hall(&mut self, was_called: bool) {
        self.outing.has_hall = true;
        self.outing.ended_at = (was_called && self.room.standing.is_over()).then(Instant::now);
    }

    pub fn has_hall(&self) -> bool {
        self.outing.has_hall
    }

    /// When the game ended, if the player is to be brought back from it.
    pub fn ended_at(&self) -> Option<Instant> {
        self.outing.ended_at
    }

    /// Stays at a game that is over, until the entrant's next.
    pub fn stay(&mut self) {
        self.outing.ended_at = None;
    }

    /// How long those who are awaited have to come.
    pub fn time_to_come(&self) -> Option<Duration> {
        let left = self.room.tournament.as_ref()?.left.filter(|_| !words::awaited(&self.room).is_empty())?;
        Some(Duration::from_millis(left).saturating_sub(self.outing.heard_at.elapsed()))
    }

    pub(super) fn follow_fixture(&mut self, message: &Message, was_over: bool) {
        if matches!(message, Message::Welcome(_) | Message::Tournament(_)) {
            self.outing.heard_at = Instant::now();
        }
        if self.room.standing.is_over() && !was_over && self.outing.has_hall && self.room.tournament.is_some() {
            self.outing.ended_at = Some(Instant::now());
        }
        self.outing.is_reclaiming &= self.room.seats.is_empty();
        if matches!(message, Message::Welcome(_) | Message::Permissions(_)) {
            self.reclaim();
        }
    }

    /// Takes the seat back from a bot as soon as the room allows it.
    pub(super) fn reclaim(&mut self) {
        let is_due = self.outing.is_reclaiming && words::can_take_seat_back(&self.room) && !self.line.is_busy();
        if let Some(seat) = self.room.lost_seats().first().filter(|_| is_due) {
            self.line.send(Command::Sit { seat, name: None });
        }
    }
}
