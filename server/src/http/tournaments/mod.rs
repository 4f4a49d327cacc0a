//! The routes about tournaments. This file has those that make and show one.

mod entries;
mod files;
mod rounds;
mod visit;

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, patch, post, put};
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{Arrangements, Created, NewTournament, OwnTournaments, Part, Refusal, Token};
use serde::Deserialize;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use uuid::Uuid;

use self::visit::{NO_PART, Visit, json_response};
use super::bearer::Player;
use super::form::short_body;
use super::refused::Refused;
use super::{App, Shared, Visitor};
use crate::limits::Cost;
use crate::store::time;
use crate::tournaments::{describe, founding, log};

pub(super) fn router() -> Router<Arc<App>> {
    let compression = CompressionLayer::new().quality(CompressionLevel::Fastest);
    Router::new()
        .route("/api/tournaments", post(create))
        .route("/api/me/tournaments", get(own))
        .route("/api/tournaments/{code}", get(show).layer(compression.clone()).patch(arrange))
        .route("/api/tournaments/{code}/me", get(part))
        .route("/api/tournaments/{code}/boards", get(boards).layer(compression))
        .route("/api/tournaments/{code}/files/{name}", get(files::download))
        .route("/api/tournaments/{code}/entries", post(entries::enter))
        .route("/api/tournaments/{code}/slips", post(entries::enter_names))
        .route("/api/tournaments/{code}/bots", post(entries::enter_bot))
        .route("/api/tournaments/{code}/entries/{id}", patch(entries::change))
        .route("/api/tournaments/{code}/entries/{id}/slip", post(entries::reissue))
        .route("/api/tournaments/{code}/rounds", post(rounds::start))
        .route("/api/tournaments/{code}/rounds/{round}", delete(rounds::take_back))
        .route("/api/tournaments/{code}/rounds/{round}/boards/{board}", put(rounds::decide))
}

async fn create(
    State(app): Shared,
    Extension(peer): Visitor,
    player: Option<Player>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let request = NewTournament::from_bytes(&short_body(body).await?).map_err(Refusal::from)?;
    app.services.limits.charge(peer, Cost::Room, 1)?;
    let token = Token::new(Uuid::new_v4());
    let organiser = token.hash();
    let account = player.map(|player| player.account.key);
    let terms =
        app.services.replay(0, move |catalogue| founding::accept(catalogue, request, organiser, account)).await?;
    let code = log::begin(&app.services.ledger, &terms, time::now()).await?;
    Ok((StatusCode::CREATED, Json(Created { code, token, link: app.tournament_link(code, &headers) })))
}

async fn own(State(app): Shared, player: Player) -> Result<Json<OwnTournaments>, Refused> {
    Ok(Json(OwnTournaments { tournaments: log::of_player(&app.services.ledger, &player.account.key).await? }))
}

#[derive(Deserialize)]
struct Wait {
    after: Option<String>,
}

fn after(query: Result<Query<Wait>, QueryRejection>) -> Result<Option<String>, Refusal> {
    query.map(|Query(wait)| wait.after).map_err(|_| Refusal::BadRoute("this route takes one ?after="))
}

async fn show(visit: Visit, query: Result<Query<Wait>, QueryRejection>) -> Result<Response, Refused> {
    let state = match after(query)? {
        Some(rev) => visit.wait(|state| state.length.to_string() != rev).await?,
        None => visit.state.clone(),
    };
    Ok(visit.show(state).await?)
}

async fn part(visit: Visit, query: Result<Query<Wait>, QueryRejection>) -> Result<Json<Part>, Refused> {
    let asker = visit.asker()?;
    let part = |state: &_| describe::part(state, &asker.token, &asker.key);
    let state = match after(query)? {
        Some(tag) => visit.wait(|state| part(state).is_none_or(|it| it.tag != tag)).await?,
        None => visit.state.clone(),
    };
    Ok(Json(part(&state).ok_or_else(|| Refusal::Forbidden(NO_PART.into()))?))
}

#[derive(Deserialize)]
struct Page {
    page: Option<NonZeroUsize>,
}

async fn boards(visit: Visit, query: Result<Query<Page>, QueryRejection>) -> Result<impl IntoResponse, Refused> {
    let Query(Page { page }) = query.map_err(|_| Refusal::BadRoute("this route takes ?page=, from 1"))?;
    let json =
        visit.hall.gallery.page(&visit.state, page.map_or(1, usize::from), |code| visit.app.rooms.glimpse(code)).await;
    Ok(json_response(json))
}

async fn arrange(visit: Visit, body: Body) -> Result<StatusCode, Refused> {
    visit.ensure_organiser()?;
    let arrangements = Arrangements::from_bytes(&short_body(body).await?).map_err(Refusal::from)?;
    visit.change(|state| Ok(vec![state.rearrange(&arrangements)?])).await?;
    Ok(StatusCode::NO_CONTENT)
}
