//! The routes that make, find and enter rooms.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use boardroom_shared::Seat;
use boardroom_shared::protocol::{Created, Found, NewRoom, Refusal, Token};
use boardroom_shared::room::{Invitation, Opening, Randomness};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use uuid::Uuid;

use super::bearer::{NOT_SIGNED_IN, Player};
use super::refused::{Refused, misdirected};
use super::upload::{self, Upload};
use super::{Code, Shared, Visitor};
use crate::limits::Cost;
use crate::limits::memory::ALLOWANCE;
use crate::net::pass::Pass;
use crate::players::blocks;
use crate::rooms::{self, lobby};
use crate::services::Services;
use crate::socket;

pub(super) async fn create(
    State(app): Shared,
    Extension(peer): Visitor,
    player: Option<Player>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let Upload { bytes, reservation: _reservation } = upload::read(body, peer, &app.services).await?;
    let token = player.as_ref().map_or_else(|| Token::new(Uuid::new_v4()), |player| player.token.clone());
    let host = player.as_ref().map_or_else(|| token.hash(), |player| player.account.key.clone());
    let invitation = invitation_in(&bytes, player.as_ref(), &app.services).await?;
    let is_challenge = invitation.is_some();
    let services = app.services.clone();
    let code = rooms::create(&app.services, bytes.len(), move || {
        let mut request = NewRoom::from_bytes(&bytes)?;
        let offer = services.games.offer();
        request.ensure_fair(&offer.catalogue)?;
        if invitation.is_none() && !request.challenge.is_empty() {
            return Err(Refusal::TooLarge("a challenge cannot begin from so long a save".into()));
        }
        let engines = services.search_pool.engines.for_game(&offer.catalogue, &request.save.game);
        offer.catalogue.set_up(&mut request.save, &engines, &mut Randomness::Secure)?;
        services.limits.charge(peer, Cost::Room, 1)?;
        let mut opening = Opening::new(request, host);
        opening.invitation = invitation;
        Ok(opening)
    });
    let code = code.await?;
    if is_challenge {
        let _ = rooms::file_soon(&app.services, code).await;
    }
    Ok((StatusCode::CREATED, Json(Created { code, token, link: app.link(code, &headers) })))
}

/// The challenge in a request for a room. A long request is read only once there is memory for it, and so has none.
async fn invitation_in(
    request: &[u8],
    host: Option<&Player>,
    services: &Services,
) -> Result<Option<Invitation>, Refusal> {
    let names = if request.len() <= ALLOWANCE { NewRoom::from_bytes(request)?.challenge } else { Vec::new() };
    if names.is_empty() {
        return Ok(None);
    }
    if names.len() >= Seat::LIMIT {
        return Err(Refusal::TooLarge("no game has seats for so many".into()));
    }
    blocks::challenge(&services.ledger, &host.ok_or(NOT_SIGNED_IN)?.account, &names).await.map(Some)
}

#[derive(Deserialize)]
pub(super) struct LobbyQuery {
    game: Option<String>,
    page: Option<NonZeroU32>,
}

pub(super) async fn list(
    State(app): Shared,
    Extension(peer): Visitor,
    query: Result<Query<LobbyQuery>, QueryRejection>,
) -> Result<impl IntoResponse, Refused> {
    let Query(LobbyQuery { game, page }) =
        query.map_err(|_| Refusal::BadRoute("this route takes ?game= and ?page=, from 1"))?;
    let lobby = lobby::page(&app.rooms, peer, game.as_deref(), page.map_or(1, u32::from)).await?;
    Ok(([(CACHE_CONTROL, "no-store")], Json(lobby)))
}

pub(super) async fn summary(
    State(app): Shared,
    Extension(peer): Visitor,
    Code(code): Code,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let summary = app.rooms.summary(code, peer).await?;
    Ok(([(CACHE_CONTROL, "no-store")], Json(Found { code, link: app.link(code, &headers), summary })))
}

pub(super) async fn connect(
    State(app): Shared,
    Extension(pass): Extension<Arc<Pass>>,
    Extension(peer): Visitor,
    code: Result<Code, Refused>,
    request: Request,
) -> Result<Response, Refused> {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return Ok(misdirected(StatusCode::BAD_REQUEST, "this route is a websocket; a proxy must pass on its upgrade"));
    };
    let counted = if pass.is_proxy() { Some(app.services.connections.add(peer)?) } else { None };
    // The upgrade goes ahead even if the code names no room, because a browser cannot read why one was refused.
    let code = code.map(|Code(code)| code).map_err(|Refused(refusal)| refusal);
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        if let Ok(stream) = upgrade.await {
            socket::serve(TokioIo::new(stream), &app.rooms, code, peer).await;
        }
        drop((pass, counted));
    });
    Ok(response)
}
