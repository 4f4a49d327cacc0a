//! The route that answers questions about a finished room's game, or about a save.

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use boardroom_shared::Catalogue;
use boardroom_shared::analysis::{Request, Source, Subject};
use boardroom_shared::protocol::{Refusal, RoomCode};
use boardroom_shared::room::Randomness;

use super::refused::Refused;
use super::upload::{self, Upload};
use super::{App, Shared, Visitor};
use crate::limits::{Cost, Peer};
use crate::rooms::{self, CANNOT_READ, MOVE_BYTES};
use crate::services::REPLAY_FACTOR;
use crate::store::{Entry, StoreError};

/// Each question replays the whole game, so a longer one is left to the terminal client.
const MOST_MOVES: usize = 20_000;
/// The most that a request, or a room's log, may be.
const MOST_BYTES: usize = 4 << 20;

/// A game as it reaches the thread that replays it.
enum Material {
    Log(Vec<Entry>),
    Subject(Box<Subject>),
}

pub(super) async fn answer(
    State(app): Shared,
    Extension(peer): Visitor,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let services = app.services.clone();
    let Upload { bytes, reservation: _transit } = upload::read(body, peer, &services).await?;
    let uploaded = bytes.len();
    if uploaded > MOST_BYTES {
        return Err(too_long().into());
    }
    let Request { game, ask } = services.replay(uploaded, move |_| Ok(Request::from_bytes(&bytes)?)).await?;
    let moves = match &game {
        Source::Room(code) => length_of_finished(&app, *code, peer).await?,
        Source::Save(save) => save.moves.len(),
    };
    if moves > MOST_MOVES {
        return Err(too_long().into());
    }
    services.limits.charge(peer, if ask.needs_search() { Cost::Analysis } else { Cost::Study }, 1)?;

    let turn = services.analysis.wait(ask.needs_search()).await?;
    let (material, stored) = match game {
        Source::Room(code) => read_log(&app, code, peer).await?,
        Source::Save(save) => (Material::Subject(Subject { save: *save, script: None }.into()), 0),
    };
    // It counts as a room, since work must not hold its memory while it stands still.
    let memory = services.memory.for_room((uploaded + stored) * REPLAY_FACTOR).await?;
    let search_pool = services.search_pool.clone();
    let json = turn.run(
        move || search_pool.is_full(),
        move |stopwatch| {
            let _memory = memory;
            let catalogue = &services.games.offer().catalogue;
            let answer =
                material.into_subject(catalogue)?.answer(ask, catalogue, stopwatch, &mut Randomness::Secure)?;
            Ok(serde_json::to_vec(&answer).expect("an answer is plain data"))
        },
    );
    Ok(([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], json.await?))
}

/// Asking the room itself counts a wrong code as a guess, and lets a flag fall that is due.
async fn length_of_finished(app: &App, code: RoomCode, peer: Peer) -> Result<usize, Refusal> {
    let standing = app.rooms.summary(code, peer).await?.standing;
    if standing.is_over() { Ok(standing.ply) } else { Err(Refusal::GameOn) }
}

/// Only the log has the room's own script. Returns its size too.
async fn read_log(app: &App, code: RoomCode, peer: Peer) -> Result<(Material, usize), Refusal> {
    let tail = app.services.store.read_up_to(code, 0, MOST_BYTES).await.map_err(|error| match error {
        StoreError::Longer(_) => too_long(),
        _ => CANNOT_READ,
    })?;
    let bytes = tail.entries.iter().map(|entry| entry.text.len()).sum();
    app.services.limits.charge(peer, Cost::Moves, bytes / MOVE_BYTES)?;
    Ok((Material::Log(tail.entries), bytes))
}

impl Material {
    fn into_subject(self, catalogue: &Catalogue) -> Result<Subject, Refusal> {
        match self {
            Self::Log(entries) => Subject::of_room(&rooms::replay(catalogue, &entries).map_err(|_| CANNOT_READ)?.0),
            Self::Subject(subject) => Ok(*subject),
        }
    }
}

fn too_long() -> Refusal {
    Refusal::TooLarge(format!(
        "a server analyses {MOST_MOVES} moves and {} MiB at most; save the game, and give the file to boardroom analyse",
        MOST_BYTES >> 20
    ))
}
