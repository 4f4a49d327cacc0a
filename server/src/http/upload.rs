//! Reading a request's body, which may be a save of a million moves.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use boardroom_shared::protocol::Refusal;
use boardroom_shared::{Save, SetupError};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use crate::limits::{Cost, Limits, Peer};

/// The largest save, and room for the request around it.
const LARGEST: usize = Save::LIMIT + 4096;
/// A body has this long, and a second more for each `SLOWEST` bytes that have arrived.
const PATIENCE: Duration = Duration::from_secs(10);
const SLOWEST: f64 = 100e3;
/// About what a move takes in a save.
const MOVE_BYTES: usize = 8;

pub async fn read(body: Body, peer: Peer, limits: &Limits) -> Result<Vec<u8>, Refusal> {
    let too_large = || Refusal::TooLarge(format!("a save may be {} MiB at most", Save::LIMIT >> 20));
    let faulty = |why: String| Refusal::from(SetupError::Request(why));
    // A body that is only a little too large is read, since its sender may not listen until it has all been sent.
    if body.size_hint().lower() > 2 * LARGEST as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes, start) = (body.into_data_stream(), Vec::new(), Instant::now());
    loop {
        let deadline = start + PATIENCE + Duration::from_secs_f64(bytes.len() as f64 / SLOWEST);
        let chunk = timeout_at(deadline, chunks.next()).await.map_err(|_| faulty("it arrived too slowly".into()))?;
        let Some(chunk) = chunk.transpose().map_err(|error| faulty(error.to_string()))? else { return Ok(bytes) };
        limits.charge(peer, Cost::Moves, chunk.len() / MOVE_BYTES)?;
        if bytes.len() + chunk.len() > LARGEST {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
}
