//! The queue of frames from a room to one connection. It never makes the room wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

/// How far a connection may fall behind before it is dropped. It then rejoins, for a fresh snapshot.
pub const BACKLOG: usize = 1024;
const BACKLOG_BYTES: usize = 16 << 20;

/// The room's end. Dropping it closes the connection, once what is queued has been sent.
#[derive(Clone)]
pub struct Outbox(mpsc::Sender<Utf8Bytes>, Arc<AtomicUsize>);

/// The connection's end.
pub struct Frames(mpsc::Receiver<Utf8Bytes>, Arc<AtomicUsize>);

pub fn outbox() -> (Outbox, Frames) {
    let ((sender, receiver), bytes) = (mpsc::channel(BACKLOG), Arc::new(AtomicUsize::new(0)));
    (Outbox(sender, bytes.clone()), Frames(receiver, bytes))
}

impl Outbox {
    /// Whether there was room for the frame.
    pub fn push(&self, frame: Utf8Bytes) -> bool {
        self.1.fetch_add(frame.len(), Ordering::Relaxed) <= BACKLOG_BYTES && self.0.try_send(frame).is_ok()
    }

    pub fn is_abandoned(&self) -> bool {
        self.0.is_closed()
    }
}

impl Frames {
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        let frame = self.0.recv().await?;
        self.1.fetch_sub(frame.len(), Ordering::Relaxed);
        Some(frame)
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
