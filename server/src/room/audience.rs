//! The connections in one room.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::Utf8Bytes;
use boardroom_shared::Seats;
use boardroom_shared::protocol::{Message, TokenHash};
use boardroom_shared::room::Person;
use tokio::sync::mpsc;

/// How many messages a connection may fall behind before it is dropped. It then rejoins, for a fresh snapshot.
pub const BACKLOG: usize = 1024;

/// The queue of frames for one connection. Dropping it closes the connection.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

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
    pub seats: Seats,
    pub outbox: Outbox,
}

/// Sending never waits, so no reader can hold up the room.
#[derive(Default)]
pub struct Audience {
    members: HashMap<ConnectionId, Member>,
    /// The seats that everyone was last told are present.
    present: Seats,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn person(&self, connection: ConnectionId) -> Option<&Person> {
        self.members.get(&connection).map(|member| &member.person)
    }

    /// Adds a member, whose first message is made from the seats that are then present.
    pub fn add(&mut self, connection: ConnectionId, member: Member, welcome: impl FnOnce(Seats) -> Message) {
        self.set_present(self.present.union(member.seats));
        let frame = welcome(self.present).to_json().into();
        let (seats, queued) = (member.seats, member.outbox.try_send(frame));
        self.members.insert(connection, member);
        match queued {
            // This changes nothing, unless telling the others dropped one of them and so caused a recount.
            Ok(()) => self.set_present(self.present.union(seats)),
            Err(_) => self.remove(connection),
        }
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        // Watchers come and go in constant time, however many there are.
        if self.members.remove(&connection).is_some_and(|member| !member.seats.is_empty()) {
            self.count_present();
        }
    }

    /// Tells each of a person's connections which seats they now hold.
    pub fn reseat(&mut self, key: &TokenHash, seats: Seats) {
        let mut theirs = Vec::new();
        for (&connection, member) in self.members.iter_mut().filter(|(_, member)| member.person.key == *key) {
            member.seats = seats;
            theirs.push(connection);
        }
        for connection in theirs {
            self.send(connection, &Message::YourSeats { seats });
        }
        self.count_present();
    }

    pub fn send(&mut self, connection: ConnectionId, message: &Message) {
        if self.members.get(&connection).is_some_and(|member| member.outbox.try_send(message.to_json().into()).is_err())
        {
            self.remove(connection);
        }
    }

    /// Encodes a message once, and queues it for everyone.
    pub fn broadcast(&mut self, message: &Message) {
        let (frame, before) = (Utf8Bytes::from(message.to_json()), self.members.len());
        self.members.retain(|_, member| member.outbox.try_send(frame.clone()).is_ok());
        if self.members.len() < before {
            self.count_present();
        }
    }

    fn count_present(&mut self) {
        self.set_present(self.members.values().map(|member| member.seats).fold(Seats::NONE, Seats::union));
    }

    fn set_present(&mut self, present: Seats) {
        if self.present != present {
            self.present = present;
            self.broadcast(&Message::Presence { present });
        }
    }
}
