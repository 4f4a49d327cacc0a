//! The connections in one room, and who has been away for how long.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use boardroom_shared::protocol::{Message, TokenHash};
use boardroom_shared::room::{ABSENCE, Person};
use boardroom_shared::{Seat, Seats};
use prometheus_client::metrics::counter::Counter;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::outbox::{Outbox, Sender};
use crate::limits::{Bucket, Peer};

/// A room writes to this many sockets itself. More would keep its thread from the other rooms.
const FEW: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ConnectionId(u64);

impl ConnectionId {
    pub fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

pub struct Member {
    pub person: Person,
    pub peer: Peer,
    pub seats: Seats,
    pub is_host: bool,
    pub messages: Bucket,
    pub chat: Bucket,
    pub told_legal: Option<u64>,
    /// Taken from a member who falls behind. They stay a member until they leave, so that their commands still run.
    pub outbox: Option<Outbox>,
}

impl Member {
    fn presence(&self) -> Presence {
        Presence { seats: self.seats, host: self.is_host }
    }

    fn is_player(&self) -> bool {
        self.is_host || !self.seats.is_empty()
    }

    fn queue(&mut self, frame: Utf8Bytes, sender: Sender, dropped: &Counter) {
        if let Some(outbox) = &self.outbox
            && !outbox.push(frame, sender)
        {
            self.outbox = None;
            dropped.inc();
        }
    }
}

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

pub struct Audience {
    members: HashMap<ConnectionId, Member>,
    /// How many of them hold a seat or are the host.
    players: usize,
    /// Who is connected to this server, and to the others.
    here: Presence,
    elsewhere: Presence,
    /// When each seat's holder, and the host, last left. Loading the room counts, so that they have time to return.
    left: Vec<Instant>,
    host_left: Instant,
    dropped: Counter,
}

impl Audience {
    pub fn new(seats: usize, dropped: Counter) -> Self {
        let (now, (here, elsewhere)) = (Instant::now(), Default::default());
        Self { members: HashMap::new(), players: 0, here, elsewhere, left: vec![now; seats], host_left: now, dropped }
    }

    pub fn watchers(&self) -> usize {
        self.members.len() - self.players
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn present(&self) -> Seats {
        self.anywhere().seats
    }

    pub fn here(&self) -> Presence {
        self.here
    }

    pub fn set_elsewhere(&mut self, elsewhere: Presence) {
        self.set_presence(self.here, elsewhere);
    }

    /// The seats that have had no connection for a while.
    pub fn gone(&self) -> Seats {
        let long_ago = |seat: &Seat| self.left[seat.index()].elapsed() >= ABSENCE;
        Seat::all(self.left.len()).filter(long_ago).collect::<Seats>().without(self.present())
    }

    pub fn is_host_gone(&self) -> bool {
        self.host_left.elapsed() >= ABSENCE && !self.anywhere().host
    }

    pub fn member(&mut self, connection: ConnectionId) -> &mut Member {
        self.members.get_mut(&connection).expect("a connection sends commands between its join and its leave")
    }

    /// Tells the others of a newcomer, who has yet to be sent anything.
    pub fn add(&mut self, connection: ConnectionId, member: Member) {
        self.set_presence(self.here.union(member.presence()), self.elsewhere);
        self.players += usize::from(member.is_player());
        self.members.insert(connection, member);
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        // Watchers come and go in constant time, however many there are.
        if self.members.remove(&connection).is_some_and(|member| member.is_player()) {
            self.count_present();
        }
    }

    /// Tells each connection whose seats have changed.
    pub fn reseat(&mut self, seats_of: impl Fn(&TokenHash) -> Seats) {
        for member in self.members.values_mut() {
            let seats = seats_of(&member.person.key);
            if std::mem::replace(&mut member.seats, seats) != seats {
                member.queue(Message::YourSeats { seats }.to_json().into(), Sender::Room, &self.dropped);
            }
        }
        self.count_present();
    }

    pub fn send(&mut self, connection: ConnectionId, message: &Message) {
        if let Some(member) = self.members.get_mut(&connection).filter(|member| member.outbox.is_some()) {
            member.queue(message.to_json().into(), Sender::Room, &self.dropped);
        }
    }

    /// Encodes a message once, and queues it for everyone.
    pub fn broadcast(&mut self, message: &Message) {
        let frame = Utf8Bytes::from(message.to_json());
        let sender = if self.members.len() <= FEW { Sender::Room } else { Sender::Connection };
        self.members.values_mut().for_each(|member| member.queue(frame.clone(), sender, &self.dropped));
    }

    fn anywhere(&self) -> Presence {
        self.here.union(self.elsewhere)
    }

    fn count_present(&mut self) {
        self.players = self.members.values().filter(|member| member.is_player()).count();
        let here = self.members.values().map(Member::presence).fold(Presence::default(), Presence::union);
        self.set_presence(here, self.elsewhere);
    }

    fn set_presence(&mut self, here: Presence, elsewhere: Presence) {
        let before = self.anywhere();
        (self.here, self.elsewhere) = (here, elsewhere);
        let Presence { seats: present, host } = self.anywhere();
        if before.host && !host {
            self.host_left = Instant::now();
        }
        if before.seats != present {
            before.seats.without(present).iter().for_each(|seat| self.left[seat.index()] = Instant::now());
            self.broadcast(&Message::Presence { present });
        }
    }
}
