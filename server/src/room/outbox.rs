//! The queue of frames from a room to one connection. It never makes the room wait.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use axum::extract::ws::Utf8Bytes;

/// How far a connection may fall behind before it is dropped. It then rejoins, for a fresh snapshot.
pub const BACKLOG: usize = 1024;
const BACKLOG_BYTES: usize = 16 << 20;

/// A channel would do, but for its limit in bytes and the 1.5 KB that each one holds while it is empty.
#[derive(Default)]
struct Queue {
    frames: VecDeque<Utf8Bytes>,
    bytes: usize,
    reader: Option<Waker>,
    is_closed: bool,
}

/// The room's end. Dropping it closes the connection, once what is queued has been sent.
pub struct Outbox(Arc<Mutex<Queue>>);

/// The connection's end.
pub struct Frames(Arc<Mutex<Queue>>);

pub fn outbox() -> (Outbox, Frames) {
    let queue = Arc::<Mutex<Queue>>::default();
    (Outbox(queue.clone()), Frames(queue))
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Outbox {
    /// Whether there was room for the frame.
    pub fn push(&self, frame: Utf8Bytes) -> bool {
        let mut queue = lock(&self.0);
        let has_room = queue.frames.len() < BACKLOG && queue.bytes <= BACKLOG_BYTES;
        if has_room {
            queue.bytes += frame.len();
            queue.frames.push_back(frame);
            queue.reader.take().into_iter().for_each(Waker::wake);
        }
        has_room
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        let mut queue = lock(&self.0);
        queue.is_closed = true;
        queue.reader.take().into_iter().for_each(Waker::wake);
    }
}

impl Frames {
    pub fn next(&mut self) -> impl Future<Output = Option<Utf8Bytes>> {
        std::future::poll_fn(|context| {
            let mut queue = lock(&self.0);
            let frame = queue.frames.pop_front().inspect(|frame| queue.bytes -= frame.len());
            if frame.is_none() && !queue.is_closed {
                queue.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
                return Poll::Pending;
            }
            Poll::Ready(frame)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_few_large_frames_fill_it_too() {
        let ((outbox, mut frames), large) = (outbox(), Utf8Bytes::from("x".repeat(10 << 20)));
        assert!(outbox.push(large.clone()) && frames.next().await.is_some());
        assert_eq!([(); 3].map(|()| outbox.push(large.clone())), [true, true, false]);
    }
}
