//! The way from a room to one connection. It never makes the room wait.
//!
//! The connection lends its socket to the queue, so that a room can write to it without waking the connection's task.
//! Whatever the socket does not take at once is left for that task to send.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use tokio::time::Instant;

/// How far a connection may fall behind before it is dropped. It then rejoins, for a fresh snapshot.
pub const BACKLOG: usize = 1024;
const BACKLOG_BYTES: usize = 16 << 20;

#[derive(Default)]
struct Queue {
    frames: VecDeque<Utf8Bytes>,
    bytes: usize,
    socket: Option<WebSocket>,
    /// The length of the frame that the socket has yet to finish, and when it first made us wait.
    leaving: Option<(usize, Option<Instant>)>,
    /// Wakes the connection's task.
    waker: Option<Waker>,
    is_closed: bool,
}

impl Queue {
    fn pop(&mut self) -> Option<Utf8Bytes> {
        self.frames.pop_front().inspect(|frame| self.bytes -= frame.len())
    }

    /// Sends all that is waiting. It is `None` if the socket has failed, or is not here.
    fn poll_send(&mut self, context: &mut Context) -> Poll<Option<()>> {
        while let Some(socket) = &mut self.socket {
            if let Some((_, since)) = &mut self.leaving {
                let Poll::Ready(sent) = socket.poll_flush_unpin(context) else {
                    since.get_or_insert_with(Instant::now);
                    return Poll::Pending;
                };
                if sent.is_err() {
                    self.socket = None;
                }
                self.leaving = None;
            } else if let Some(frame) = self.pop() {
                self.start(frame.len(), Message::Text(frame));
            } else {
                return Poll::Ready(Some(()));
            }
        }
        Poll::Ready(None)
    }

    fn start(&mut self, length: usize, frame: Message) {
        if let Some(socket) = &mut self.socket
            && socket.start_send_unpin(frame).is_err()
        {
            self.socket = None;
        }
        self.leaving = Some((length, None));
    }
}

/// The room's end. Dropping it closes the connection, once what is queued has been sent.
pub struct Outbox(Arc<Mutex<Queue>>);

/// The connection's end.
pub struct Wire(Arc<Mutex<Queue>>);

pub fn outbox() -> (Outbox, Wire) {
    let queue = Arc::<Mutex<Queue>>::default();
    (Outbox(queue.clone()), Wire(queue))
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who writes a frame to the socket.
#[derive(Clone, Copy, PartialEq)]
pub enum Sender {
    Room,
    Connection,
}

impl Outbox {
    /// Whether there was room for the frame.
    pub fn push(&self, frame: Utf8Bytes, sender: Sender) -> bool {
        let mut queue = lock(&self.0);
        if queue.frames.len() >= BACKLOG || queue.bytes > BACKLOG_BYTES {
            return false;
        }
        queue.bytes += frame.len();
        queue.frames.push_back(frame);
        if let Some(waker) = queue.waker.take() {
            if sender == Sender::Room && queue.poll_send(&mut Context::from_waker(&waker)) == Poll::Ready(Some(())) {
                queue.waker = Some(waker);
            } else {
                waker.wake();
            }
        }
        true
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        let mut queue = lock(&self.0);
        queue.is_closed = true;
        queue.waker.take().into_iter().for_each(Waker::wake);
    }
}

impl Wire {
    pub fn lend(&self, socket: WebSocket) {
        lock(&self.0).socket = Some(socket);
    }

    /// The socket that was lent, unless it has failed.
    pub fn reclaim(self) -> Option<WebSocket> {
        lock(&self.0).socket.take()
    }

    /// Sends the room's frames until one comes in, or either end has finished.
    pub fn receive(&self) -> impl Future<Output = Option<Result<Message, axum::Error>>> {
        std::future::poll_fn(|context| {
            let mut queue = lock(&self.0);
            queue.waker.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
            // Answers go first, so that a client which sends many commands at once does not overflow its queue.
            let is_open = ready!(queue.poll_send(context)).is_some() && !queue.is_closed;
            queue
                .socket
                .as_mut()
                .filter(|_| is_open)
                .map_or(Poll::Ready(None), |socket| socket.poll_next_unpin(context))
        })
    }

    /// The length of a frame that the socket is slow to take, and how long it has waited.
    pub fn stuck(&self) -> Option<(usize, Duration)> {
        lock(&self.0).leaving.and_then(|(length, since)| Some((length, since?.elapsed())))
    }

    /// Starts a ping, which the next [`Self::receive`] sends. No frame may be stuck.
    pub fn ping(&self) {
        lock(&self.0).start(0, Message::Ping(Default::default()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Wire {
        /// Takes the next frame, in place of a socket.
        pub fn next(&mut self) -> impl Future<Output = Option<Utf8Bytes>> {
            std::future::poll_fn(|context| {
                let mut queue = lock(&self.0);
                queue.waker = Some(context.waker().clone());
                match queue.pop() {
                    None if !queue.is_closed => Poll::Pending,
                    frame => Poll::Ready(frame),
                }
            })
        }
    }

    #[tokio::test]
    async fn a_few_large_frames_fill_it_too() {
        let ((outbox, mut wire), large) = (outbox(), Utf8Bytes::from("x".repeat(10 << 20)));
        assert!(outbox.push(large.clone(), Sender::Room) && wire.next().await.is_some());
        assert_eq!([(); 3].map(|()| outbox.push(large.clone(), Sender::Room)), [true, true, false]);
    }
}
