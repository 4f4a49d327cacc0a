//! Making a room: its opening is checked against the rules, and begins a log under a new code.

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{Card, Refusal, RoomCode};
use boardroom_shared::room::{Opening, Randomness, Room};

use super::log::CANNOT_WRITE;
use super::log::format::{json, opening_text, split};
use crate::services::Services;
use crate::store::{Entry, REMIND, StoreError, Write, sql};

const STORE_DAMAGED: Refusal =
    Refusal::Unavailable("the server's database is damaged; its host will find what to do in the server's log");

/// An opening that the rules have accepted, in its canonical form.
struct Accepted {
    game: String,
    parts: Vec<Entry>,
    is_played: bool,
    card: Option<Card>,
}

/// `read` makes the opening out of so many `bytes` of JSON. It is called only once there is memory for that.
pub async fn create(
    services: &Arc<Services>,
    bytes: usize,
    read: impl FnOnce() -> Result<Opening, Refusal> + Send + 'static,
) -> Result<RoomCode, Refusal> {
    create_as(services, None, bytes, read).await
}

/// The same, perhaps under a code that has been given out already. If that has a room by now, it is left as it is.
pub async fn create_as(
    services: &Arc<Services>,
    code: Option<RoomCode>,
    bytes: usize,
    read: impl FnOnce() -> Result<Opening, Refusal> + Send + 'static,
) -> Result<RoomCode, Refusal> {
    check_space(services)?;
    let at = services.uptime.now();
    let accepted = services.replay(bytes, move |catalogue| accept(catalogue, read()?, at)).await?;
    store(services, code, accepted).await.map_err(|error| match error {
        StoreError::Damaged(cause) => {
            tracing::error!(?cause, "cannot make a room");
            STORE_DAMAGED
        }
        error => {
            services.cannot_store(error);
            CANNOT_WRITE
        }
    })
}

/// Refuses if the server may keep no more rooms.
pub fn check_space(services: &Services) -> Result<(), Refusal> {
    let unfinished = services.metrics.rooms_stored.get() - services.metrics.games_finished.get();
    if unfinished >= services.settings.max_rooms.into() {
        return Err(Refusal::Full("the server has all the rooms that it can keep; games under way can go on"));
    }
    Ok(())
}

/// Has a new room brought to the lists of its players, though none of them has come to it yet. If this fails, that
/// is done when the first of them comes.
pub async fn file_soon(services: &Services, room: RoomCode) -> Result<(), Refusal> {
    services.ledger.change_agenda(room, sql!(REMIND, room, services.uptime.now().as_millis() as u64)).await.map(drop)
}

fn accept(catalogue: &Catalogue, mut opening: Opening, at: Duration) -> Result<Accepted, Refusal> {
    // A rematch comes with the script of the game before it, which is for when the one on offer will not do.
    let former_script = opening.script.take();
    let mut room = Room::open(catalogue, &opening, at).or_else(|error| {
        opening.script = Some(former_script.ok_or(error)?);
        Room::open(catalogue, &opening, at)
    })?;
    opening.script = room.game().script().cloned();
    // The moves as they were typed go first, so that a long game is not held twice.
    opening.save.moves = Vec::new();
    opening.save.undone = Vec::new();
    opening.save = room.save();
    opening.dealt = room.deal(&mut Randomness::Secure)?;
    let text = opening_text(&opening);
    // A rematch is made before it is agreed, and until then nobody may find it and look at the deal.
    let is_kept_back = opening.follows.is_some() && room.game().about().is_uncertain();
    drop(opening);
    Ok(Accepted {
        game: room.game().about().id.clone(),
        parts: split(&text, at),
        // A tournament's room must not expire, however long its players take to begin.
        is_played: room.has_moves() || room.tournament().is_some(),
        card: room.card().filter(|_| !is_kept_back),
    })
}

async fn store(services: &Services, code: Option<RoomCode>, accepted: Accepted) -> Result<RoomCode, StoreError> {
    let Accepted { game, mut parts, is_played, card } = accepted;
    let first = parts.remove(0);
    let last_seq = parts.len() as u64;
    // A room counts as played only once all of its opening is there, so that one which is cut short expires.
    let room = loop {
        let room = code.unwrap_or_else(|| RoomCode::random(&mut rand::rng()));
        let create =
            Write::Create { room, game: game.clone(), first: first.clone(), is_played: is_played && last_seq == 0 };
        match services.store.write(create).await {
            Ok(()) => break room,
            Err(StoreError::Taken) if code.is_some() => return Ok(room),
            Err(StoreError::Taken) => {}
            Err(error) => return Err(error),
        }
    };
    services.metrics.rooms_stored.inc();
    for (entry, seq) in parts.into_iter().zip(1..) {
        services
            .store
            .write(Write::Append { room, seq, entry, starts_play: is_played && seq == last_seq, file_by: None })
            .await?;
    }
    tracing::debug!(%room, game, "made a room");
    if let Some(card) = card {
        // If this fails, it is written when the room is loaded.
        let _ = services.store.write(Write::Advertise { room, card: Some(json(&card)) }).await;
    }
    Ok(room)
}
