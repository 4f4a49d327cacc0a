//! The way from a room to one connection. It never makes the room wait.
//!
//! While the connection's task has nothing to do, a room may write to its socket without waking it. That saves about a
//! tenth of a move's CPU time.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use boardroom_shared::protocol::Message;
use bytes::Bytes;
use tokio::sync::Notify;

use crate::limits::Peer;
use crate::limits::memory::{ALLOWANCE, Memory, Reservation};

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
        Self::of_json(message.to_json(), memory, recipient)
    }

    /// The same, in the message's short form if it has one.
    pub fn compact(message: Message, memory: &Memory) -> Self {
        Self::of_json(message.into_compact_json(), memory, None)
    }

    fn of_json(json: String, memory: &Memory, recipient: Option<Peer>) -> Self {
        let json = json.into_bytes();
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

/// A socket that a room can write to itself.
pub trait Shortcut: Send + Sync {
    /// Takes a short message without waiting, and says whether all of it has left. If not, it needs a flush.
    fn send_now(&self, json: Bytes) -> bool;
}

/// Who is to write a frame to the socket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    /// The room, if that can be done at once.
    Room,
    Connection,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Frame>,
    /// The bytes that are waiting with no reservation.
    unreserved: usize,
    shortcut: Option<Arc<dyn Shortcut>>,
    /// Whether the connection's task is waiting for a frame, and so is writing nothing.
    is_awaited: bool,
    is_closed: bool,
}

#[derive(Default)]
struct Channel {
    queue: Mutex<Queue>,
    changed: Notify,
}

/// The room's end. Dropping it closes the connection, once what is queued has been sent.
pub struct Outbox {
    channel: Arc<Channel>,
    peer: Peer,
}

/// The connection's end.
pub struct Wire {
    channel: Arc<Channel>,
    /// Whether the room wants to hear how far away the connection is.
    pub minds_lag: bool,
}

pub fn outbox(peer: Peer, minds_lag: bool) -> (Outbox, Wire) {
    let channel = Arc::new(Channel::default());
    (Outbox { channel: channel.clone(), peer }, Wire { channel, minds_lag })
}

impl Channel {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Outbox {
    /// Whether there was room for the frame. Past the connection's allowance, that takes some of the server's memory.
    pub fn push(&self, mut frame: Frame, writer: Writer, memory: &Memory) -> bool {
        let mut queue = self.channel.lock();
        // A connection that has ended is about to leave, and has not fallen behind.
        if queue.is_closed {
            return true;
        }
        let may_write = writer == Writer::Room && queue.is_awaited && frame.json.len() <= ALLOWANCE;
        if let Some(socket) = queue.shortcut.as_ref().filter(|_| may_write) {
            if socket.send_now(frame.json) {
                return true;
            }
            frame = Frame { json: Bytes::new(), is_reserved: false };
        }
        if queue.frames.len() >= BACKLOG {
            return false;
        }
        let length = frame.json.len();
        if !frame.is_reserved && queue.unreserved + length > ALLOWANCE {
            let Some(reservation) = memory.try_for_transit(Some(self.peer), length) else { return false };
            frame = Frame { json: reservation.hold(frame.json.into()), is_reserved: true };
        }
        if !frame.is_reserved {
            queue.unreserved += length;
        }
        queue.frames.push_back(frame);
        queue.is_awaited = false;
        self.channel.changed.notify_one();
        true
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.channel.lock().is_closed = true;
        self.channel.changed.notify_one();
    }
}

impl Wire {
    /// Lets the room write to the socket whenever [`Self::next`] is waiting.
    pub fn offer(&self, shortcut: Arc<dyn Shortcut>) {
        self.channel.lock().shortcut = Some(shortcut);
    }

    /// The next message, unless the room has let the connection go. An empty one only asks for a flush.
    /// Nothing is lost if the wait is dropped.
    pub async fn next(&mut self) -> Option<Bytes> {
        let _wait = Wait(&self.channel);
        loop {
            {
                let mut queue = self.channel.lock();
                if let Some(frame) = queue.frames.pop_front() {
                    if !frame.is_reserved {
                        queue.unreserved -= frame.json.len();
                    }
                    return Some(frame.json);
                }
                if queue.is_closed {
                    return None;
                }
                queue.is_awaited = true;
                queue.frames.shrink_to_fit();
            }
            self.channel.changed.notified().await;
        }
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        *self.channel.lock() = Queue { is_closed: true, ..Queue::default() };
    }
}

/// Closes the shortcut however a wait for a frame ends.
struct Wait<'a>(&'a Channel);

impl Drop for Wait<'_> {
    fn drop(&mut self) {
        self.0.lock().is_awaited = false;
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
        let frame = Frame::new(&Message::Pong { id: Some("x".repeat(20_000).into()), clocks: None }, &memory, None);
        let ends = Vec::from_iter((0..10).map(|_| outbox(peer, false)));
        let fill = |(outbox, _): &(Outbox, Wire)| {
            (0..BACKLOG).take_while(|_| outbox.push(frame.clone(), Writer::Room, &memory)).count()
        };
        assert_eq!(Vec::from_iter(ends.iter().map(fill)), [104, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
        drop(ends);
        assert_eq!(memory.used(), 0);
    }
}
