//! Who is connected to a room, on this server and the others, and who has been away for how long.

use boardroom_shared::room::{ABSENCE, Viewer};
use boardroom_shared::{Seat, Seats};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

/// Who is connected. Servers tell each other this as JSON.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    seats: Seats,
    host: bool,
}

impl Presence {
    pub fn union(self, other: Self) -> Self {
        Self { seats: self.seats.union(other.seats), host: self.host || other.host }
    }
}

impl From<Viewer> for Presence {
    fn from(viewer: Viewer) -> Self {
        Self { seats: viewer.seats, host: viewer.is_host }
    }
}

pub struct Attendance {
    here: Presence,
    elsewhere: Presence,
    /// When each seat's holder, and the host, last left. Loading the room counts, so that they have time to return.
    left: Vec<Instant>,
    host_left: Instant,
}

impl Attendance {
    pub fn new(seats: usize) -> Self {
        let now = Instant::now();
        Self { here: Presence::default(), elsewhere: Presence::default(), left: vec![now; seats], host_left: now }
    }

    pub fn here(&self) -> Presence {
        self.here
    }

    pub fn elsewhere(&self) -> Presence {
        self.elsewhere
    }

    /// The seats that have a connection to any server.
    pub fn present(&self) -> Seats {
        self.anywhere().seats
    }

    /// The seats that have had no connection for a while.
    pub fn gone(&self, now: Instant) -> Seats {
        self.absent().filter(|seat| self.left[seat.index()] + ABSENCE <= now).collect()
    }

    pub fn is_host_gone(&self, now: Instant) -> bool {
        !self.anywhere().host && self.host_left + ABSENCE <= now
    }

    /// The next time after `now` at which someone who is away will count as gone.
    pub fn next_loss(&self, now: Instant) -> Option<Instant> {
        let host = Some(self.host_left).filter(|_| !self.anywhere().host);
        let departures = self.absent().map(|seat| self.left[seat.index()]).chain(host);
        departures.map(|left| left + ABSENCE).filter(|&loss| loss > now).min()
    }

    pub fn set(&mut self, here: Presence, elsewhere: Presence) {
        let before = self.anywhere();
        self.here = here;
        self.elsewhere = elsewhere;
        let after = self.anywhere();
        if before.host && !after.host {
            self.host_left = Instant::now();
        }
        for seat in before.seats.without(after.seats).iter() {
            self.left[seat.index()] = Instant::now();
        }
    }

    fn anywhere(&self) -> Presence {
        self.here.union(self.elsewhere)
    }

    fn absent(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.left.len()).filter(|&seat| !self.present().contains(seat))
    }
}
