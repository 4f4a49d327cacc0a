//! The way from a room to one connection. It never makes the room wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use boardroom_shared::protocol::Message;
use bytes::Bytes;
use tokio::sync::mpsc;

use crate::limits::Peer;
use crate::memory::{ALLOWANCE, Memory, Reservation};

/// How many messages a connection may fall behind before it is dropped. It then rejoins, for a fresh snapshot.
pub const BACKLOG: usize = 1024;

/// One message as JSON. Its copies share their bytes.
#[derive(Clone)]
pub struct Frame {
    json: Bytes,
    /// Whether those carry a reservation of their own.
    is_reserved: bool,
}

impl Frame {
    /// A long one is reserved for now if it can be, so that it is counted once however many connections it goes to.
    pub fn new(message: &Message, memory: &Memory, recipient: Option<Peer>) -> Self {
        let json = message.to_json().into_bytes();
        let reservation = if json.len() > ALLOWANCE { memory.try_for_transit(recipient, json.len()) } else { None };
        match reservation {
            Some(reservation) => Self { json: reservation.hold(json), is_reserved: true },
            None => Self { json: json.into(), is_reserved: false },
        }
    }

    /// One that was reserved for before it was made, unless it was expected to be short.
    pub fn reserved(message: &Message, reservation: Reservation) -> Self {
        let is_reserved = reservation.bytes() > 0;
        Self { json: reservation.hold(message.to_json().into_bytes()), is_reserved }
    }
}

/// The room's end. Dropping it closes the connection, once what is queued has been sent.
pub struct Outbox {
    frames: mpsc::Sender<Frame>,
    /// The bytes that are waiting with no reservation.
    unreserved: Arc<AtomicUsize>,
    peer: Peer,
}

/// The connection's end.
pub struct Wire {
    frames: mpsc::Receiver<Frame>,
    unreserved: Arc<AtomicUsize>,
}

pub fn outbox(peer: Peer) -> (Outbox, Wire) {
    let (sender, receiver) = mpsc::channel(BACKLOG);
    let unreserved = Arc::<AtomicUsize>::default();
    (Outbox { frames: sender, unreserved: unreserved.clone(), peer }, Wire { frames: receiver, unreserved })
}

impl Outbox {
    /// Whether there was room for the frame. Past the connection's allowance, that takes some of the server's memory.
    pub fn push(&self, mut frame: Frame, memory: &Memory) -> bool {
        let length = frame.json.len();
        if !frame.is_reserved && self.unreserved.load(Ordering::Relaxed) + length > ALLOWANCE {
            let Some(reservation) = memory.try_for_transit(Some(self.peer), length) else { return false };
            frame = Frame { json: reservation.hold(frame.json.into()), is_reserved: true };
        }
        if !frame.is_reserved {
            self.unreserved.fetch_add(length, Ordering::Relaxed);
        }
        // A connection that has ended is about to leave, and has not fallen behind.
        self.frames.try_send(frame).is_ok() || self.frames.is_closed()
    }
}

impl Wire {
    /// The next message, unless the room has let the connection go. Nothing is lost if the wait is dropped.
    pub async fn next(&mut self) -> Option<Bytes> {
        let frame = self.frames.recv().await?;
        if !frame.is_reserved {
            self.unreserved.fetch_sub(frame.json.len(), Ordering::Relaxed);
        }
        Some(frame.json)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[tokio::test]
    async fn what_an_address_leaves_unread_is_bounded_however_it_is_spread() {
        let memory = Memory::new(16 << 20);
        let peer = IpAddr::from([192, 0, 2, 1]).into();
        let frame = Frame::new(&Message::Pong { id: Some("x".repeat(20_000).into()) }, &memory, None);
        let ends = Vec::from_iter((0..10).map(|_| outbox(peer)));
        let fill =
            |(outbox, _): &(Outbox, Wire)| (0..BACKLOG).take_while(|_| outbox.push(frame.clone(), &memory)).count();
        assert_eq!(Vec::from_iter(ends.iter().map(fill)), [104, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
        drop(ends);
        assert_eq!(memory.used(), 0);
    }
}
