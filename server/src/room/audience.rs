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

struct Member {
    person: Person,
    seats: Seats,
    /// Taken from a member who falls behind. They stay a member until they leave, so that their commands still run.
    outbox: Option<Outbox>,
}

impl Member {
    fn queue(&mut self, frame: Utf8Bytes) {
        self.outbox.take_if(|outbox| outbox.try_send(frame).is_err());
    }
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

    pub fn present(&self) -> Seats {
        self.present
    }

    pub fn person(&self, connection: ConnectionId) -> &Person {
        &self.members.get(&connection).expect("a connection sends commands between its join and its leave").person
    }

    /// Tells the others of a newcomer, who has yet to be sent anything.
    pub fn add(&mut self, connection: ConnectionId, person: Person, seats: Seats, outbox: Outbox) {
        self.set_present(self.present.union(seats));
        self.members.insert(connection, Member { person, seats, outbox: Some(outbox) });
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        // Watchers come and go in constant time, however many there are.
        if self.members.remove(&connection).is_some_and(|member| !member.seats.is_empty()) {
            self.count_present();
        }
    }

    /// Tells each of a person's connections which seats they now hold.
    pub fn reseat(&mut self, key: &TokenHash, seats: Seats) {
        for member in self.members.values_mut().filter(|member| member.person.key == *key) {
            member.seats = seats;
            member.queue(Message::YourSeats { seats }.to_json().into());
        }
        self.count_present();
    }

    pub fn send(&mut self, connection: ConnectionId, message: &Message) {
        if let Some(member) = self.members.get_mut(&connection) {
            member.queue(message.to_json().into());
        }
    }

    /// Encodes a message once, and queues it for everyone.
    pub fn broadcast(&mut self, message: &Message) {
        let frame = Utf8Bytes::from(message.to_json());
        self.members.values_mut().for_each(|member| member.queue(frame.clone()));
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
