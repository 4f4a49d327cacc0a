//! When an entrant goes to their board, and when they come back from it.
//!
//! Each room calls them once, so someone who leaves their game on purpose is not sent straight back to it.

use std::time::Duration;

use boardroom_shared::protocol::{RoomCode, Token};
use tokio::time::Instant;
use uuid::Uuid;

use super::Attendance;
use crate::account::usual_name;
use crate::server::Ticket;
use crate::visit::{Plan, Visit};

/// How long a result stays on show.
const LINGER: Duration = Duration::from_secs(5);
/// How long after a board could not be reached it is tried again.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Usher {
    /// The room in which the entrant was last wanted.
    wanted: Option<RoomCode>,
    /// When to go there, unless that has been done.
    due: Option<Instant>,
    /// The last such room that they reached.
    reached: Option<RoomCode>,
    should_ring: bool,
}

impl Usher {
    pub(super) fn note(&mut self, room: Option<RoomCode>) {
        if room.is_some() && room != self.wanted {
            self.wanted = room;
            self.due = Some(Instant::now());
            self.should_ring = true;
        }
    }
}

impl Attendance {
    /// The room in which the entrant should be playing now.
    pub fn own_room(&self) -> Option<RoomCode> {
        self.part.as_ref()?.room
    }

    /// When to take the entrant to their board, if they have yet to be taken.
    pub fn call_time(&self) -> Option<Instant> {
        self.own_room().and(self.usher.due)
    }

    /// Whether they have been called since this was last asked.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.usher.should_ring)
    }

    /// The way to the entrant's own board.
    pub fn play(&mut self) -> Option<Plan> {
        let room = self.own_room()?;
        self.usher.due = None;
        Some(Plan::Follow(Ticket { watch: false, ..self.ticket(room) }))
    }

    /// The way to any game of the tournament.
    pub fn watch(&mut self, room: RoomCode) -> Plan {
        let own = if self.own_room() == Some(room) { self.play() } else { None };
        own.unwrap_or_else(|| Plan::Follow(self.ticket(room)))
    }

    /// Call this when a game could not be opened, so that the entrant's own is tried again.
    pub fn miss(&mut self) {
        if self.usher.wanted != self.usher.reached {
            self.usher.due = Some(Instant::now() + RETRY);
        }
    }

    /// Call this with each game that is opened.
    pub fn escort(&mut self, visit: &mut Visit) {
        let is_own = room_of(visit).is_some() && room_of(visit) == self.usher.wanted;
        let is_first_time = is_own && self.usher.reached != self.usher.wanted;
        if is_own {
            self.usher.reached = self.usher.wanted;
            self.usher.due = None;
        }
        visit.come_from_hall(is_first_time);
    }

    /// When to leave a game for the tournament: a while after its end, or for the entrant's next.
    pub fn recall_time(&self, visit: &Visit) -> Option<Instant> {
        // The tournament hears of a result before the room does, so the next call can come before the end.
        let is_own = room_of(visit).is_some() && room_of(visit) == self.usher.reached;
        let call = self.call_time().map(|time| if is_own { time + LINGER } else { time });
        call.into_iter().chain(visit.ended_at().map(|time| time + LINGER)).min()
    }

    fn ticket(&self, code: RoomCode) -> Ticket {
        let own = self.pass().filter(|pass| pass.entrant.is_some());
        let (name, token) = match own {
            Some(pass) => (pass.name, pass.token),
            None => (usual_name(), Some(Token::new(Uuid::new_v4()))),
        };
        let link = self.tournament.link.replace(&format!("/t/{}", self.address.code), &format!("/r/{code}"));
        Ticket { link, watch: true, ..Ticket::new(self.address.server.clone(), code, name, token) }
    }
}

fn room_of(visit: &Visit) -> Option<RoomCode> {
    visit.ticket().map(|ticket| ticket.code)
}
