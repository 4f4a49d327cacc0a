//! The routes by which a player finds a game: their own list, its challenges, and the search for opponents.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{delete, get};
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{NewSeek, Refusal, Seeking, Sittings, TokenHash};
use boardroom_shared::room::Person;

use crate::http::bearer::{self, Player};
use crate::http::form::short_body;
use crate::http::refused::Refused;
use crate::http::{App, Code, Shared, Visitor};
use crate::limits::Cost;
use crate::players::{names, sittings};
use crate::rooms::{Errand, matchmaking};

/// A shorter token could be guessed, or be someone else's by chance.
const SHORTEST_TOKEN: usize = 16;
const NO_TOKEN: Refusal =
    Refusal::SignedOut("sign in, or as a guest send a random token of 16 characters or more as Authorization: Bearer");

pub(super) fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/me/games", get(own_games))
        .route("/api/me/challenges/{code}", delete(decline))
        .route("/api/seek", get(ask).post(start).delete(stop))
}

async fn own_games(State(app): Shared, player: Player) -> Result<Json<Sittings>, Refused> {
    let games = sittings::of(&app.services.ledger, &player.account, app.services.uptime.now()).await?;
    Ok(Json(Sittings { games }))
}

async fn decline(
    State(app): Shared,
    Extension(peer): Visitor,
    player: Player,
    Code(code): Code,
) -> Result<StatusCode, Refused> {
    app.services.limits.charge(peer, Cost::Change, 1)?;
    app.services.limits.ensure_may_guess(peer)?;
    app.rooms.run_errand(code, &Errand::Decline(player.account.key), peer).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn start(
    State(app): Shared,
    Extension(peer): Visitor,
    player: Option<Player>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Seeking>, Refused> {
    let terms = NewSeek::from_bytes(&short_body(body).await?).map_err(Refusal::from)?;
    app.services.limits.charge(peer, Cost::Seek, 1)?;
    let person = match player {
        Some(player) => player.account.person(),
        None => {
            Person::guest(seeker(None, &headers)?, names::for_guest(&app.services.ledger, terms.name.clone()).await)
        }
    };
    Ok(Json(matchmaking::start(&app.services, &person, terms).await?))
}

async fn ask(State(app): Shared, player: Option<Player>, headers: HeaderMap) -> Result<Json<Seeking>, Refused> {
    Ok(Json(matchmaking::ask(&app.services, &seeker(player, &headers)?).await?))
}

async fn stop(State(app): Shared, player: Option<Player>, headers: HeaderMap) -> Result<Json<Seeking>, Refused> {
    Ok(Json(matchmaking::stop(&app.services, &seeker(player, &headers)?).await?))
}

fn seeker(player: Option<Player>, headers: &HeaderMap) -> Result<TokenHash, Refusal> {
    let guest =
        || bearer::token(headers).filter(|token| token.reveal().len() >= SHORTEST_TOKEN).map(|token| token.hash());
    player.map(|player| player.account.key).or_else(guest).ok_or(NO_TOKEN)
}
