//! Who is connected to a room, on this server and the others, and who has been away for how long.

use std::time::Duration;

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
    /// All that the other servers have said, as JSON.
    pub fn read(reports: &[String]) -> Self {
        reports.iter().flat_map(|who| serde_json::from_str(who)).fold(Self::default(), Self::union)
    }

    pub fn seats(self) -> Seats {
        self.seats
    }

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

    /// The seats that have none, each with how long it has had none.
    pub fn away(&self, now: Instant) -> Vec<(Seat, Duration)> {
        self.absent().map(|seat| (seat, now - self.left[seat.index()])).collect()
    }

    pub fn host_away(&self, now: Instant) -> Option<Duration> {
        (!self.anywhere().host).then(|| now - self.host_left)
    }

    /// When a host who is away will count as gone, if that is after `now`.
    pub fn loss_of_host(&self, now: Instant) -> Option<Instant> {
        Some(self.host_left + ABSENCE).filter(|&loss| loss > now && !self.anywhere().host)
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
