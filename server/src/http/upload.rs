//! Reading a request's body, which may be a save of a million moves.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use boardroom_shared::protocol::Refusal;
use boardroom_shared::{Save, SetupError};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use crate::limits::memory::Reservation;
use crate::limits::{Cost, Peer};
use crate::rooms::MOVE_BYTES;
use crate::services::Services;

/// The largest save, and room for the request around it.
const LARGEST: usize = Save::LIMIT + 4096;
/// A body has this long, and a second more for each `SLOWEST` bytes that have arrived.
const PATIENCE: Duration = Duration::from_secs(10);
const SLOWEST: f64 = 100e3;

pub struct Upload {
    pub bytes: Vec<u8>,
    /// To be kept for as long as the bytes are, or whatever is made of them.
    pub reservation: Reservation,
}

/// A long body waits for its turn, and is charged for only once it is whole, so that many at once fare as they would
/// one after another.
pub async fn read(body: Body, peer: Peer, services: &Services) -> Result<Upload, Refusal> {
    let declared = body.size_hint().exact().map(|length| length.try_into().unwrap_or(usize::MAX));
    let longest = declared.unwrap_or(LARGEST);
    ensure_fits(longest)?;

    let mut chunks = body.into_data_stream();
    let mut upload = Upload { bytes: Vec::new(), reservation: Reservation::default() };
    let mut start = Instant::now();
    loop {
        let deadline = start + PATIENCE + Duration::from_secs_f64(upload.bytes.len() as f64 / SLOWEST);
        let next = timeout_at(deadline, chunks.next()).await.map_err(|_| faulty("it arrived too slowly"))?;
        let Some(chunk) = next.transpose().map_err(faulty)? else { break };
        let length = upload.bytes.len() + chunk.len();
        ensure_fits(length)?;
        if !upload.reservation.covers(length) {
            upload.reservation = services.memory.for_transit(peer, longest).await?;
            upload.bytes.reserve_exact(longest - upload.bytes.len());
            start = Instant::now();
        }
        upload.bytes.extend_from_slice(&chunk);
    }
    services.limits.charge(peer, Cost::Moves, upload.bytes.len() / MOVE_BYTES)?;
    Ok(upload)
}

fn ensure_fits(length: usize) -> Result<(), Refusal> {
    if length > LARGEST {
        return Err(Refusal::TooLarge(format!("a save may be {} MiB at most", Save::LIMIT >> 20)));
    }
    Ok(())
}

fn faulty(why: impl ToString) -> Refusal {
    SetupError::Request(why.to_string()).into()
}
