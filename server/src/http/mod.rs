//! The routes.

mod accounts;
mod analysis;
mod archive;
mod assets;
mod bearer;
mod downloads;
mod files;
mod form;
mod invitation;
mod new_room;
mod opponents;
mod pages;
mod refused;
mod tournaments;
mod upload;
mod visitor;
mod words;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{Found, Listing, Refusal, RoomCode, TournamentCode};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde_json::json;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tower_http::compression::CompressionLayer;

use self::refused::{Refused, misdirected};
pub use self::visitor::HEADER_BYTES;
use crate::address::Address;
use crate::limits::Peer;
use crate::pass::Pass;
use crate::rooms::Rooms;
use crate::services::Services;
use crate::{lobby, socket};

struct App {
    services: Arc<Services>,
    rooms: Arc<Rooms>,
    address: Address,
}

impl App {
    fn link(&self, code: RoomCode, headers: &HeaderMap) -> String {
        self.address.link(code, host(headers))
    }

    fn tournament_link(&self, code: TournamentCode, headers: &HeaderMap) -> String {
        self.address.tournament_link(code, host(headers))
    }
}

fn host(headers: &HeaderMap) -> Option<&str> {
    headers.get(HOST)?.to_str().ok()
}

type Shared = State<Arc<App>>;
type Visitor = Extension<Peer>;

pub fn router(rooms: Arc<Rooms>, address: Address) -> Router {
    let services = rooms.services.clone();
    let players = accounts::router().merge(opponents::router()).merge(archive::router()).merge(downloads::router());
    let uncached = players
        .merge(tournaments::router())
        .route_layer(map_response(async |response: Response| ([(CACHE_CONTROL, "no-store")], response)));
    Router::new()
        .merge(pages::router())
        .merge(uncached)
        .route("/api/games", get(games).layer(CompressionLayer::new()))
        .route("/api/scripts", get(workshop))
        .route("/api/analysis", post(analysis::answer).layer(CompressionLayer::new()))
        .route("/api/saves", post(files::check))
        .route("/api/records", post(files::list))
        .route("/api/rooms", get(public_rooms).post(new_room::create))
        .route("/api/rooms/{code}", get(summary))
        .route("/api/rooms/{code}/save", get(files::save))
        .route("/ws/{code}", get(connect))
        .fallback(pages::missing)
        .layer(from_fn_with_state(services.clone(), visitor::receive))
        // A supervisor must get its answer however busy its address has been, and however full the server is.
        .route("/metrics", get(metrics))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness))
        .method_not_allowed_fallback(async || {
            misdirected(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(from_fn(visitor::limit_headers))
        .with_state(Arc::new(App { services, rooms, address }))
}

#[derive(Deserialize)]
struct GamesQuery {
    game: Option<String>,
}

async fn games(State(app): Shared, query: Result<Query<GamesQuery>, QueryRejection>) -> Result<Response, Refused> {
    let Query(GamesQuery { game }) = query.map_err(|_| Refusal::BadRoute("this route takes one ?game="))?;
    let offer = app.services.games.offer();
    let is_wanted = |listing: &&Listing| game.as_ref().is_none_or(|id| *id == listing.about.id);
    let listings = Vec::from_iter(offer.listings.iter().filter(is_wanted));
    Ok(([(CACHE_CONTROL, "no-cache")], Json(listings)).into_response())
}

/// Only someone at the server's own machine is taken to be writing its scripts.
async fn workshop(State(app): Shared, Extension(peer): Visitor, headers: HeaderMap) -> impl IntoResponse {
    let is_author = peer.is_this_machine() && !headers.contains_key("x-forwarded-for");
    let workshop = app.services.games.offer().workshop.clone().filter(|_| is_author);
    ([(CACHE_CONTROL, "no-store")], Json(workshop.map_or_else(|| json!({}), |workshop| json!(workshop))))
}

async fn readiness(State(app): Shared) -> Result<&'static str, Refused> {
    Ok(app.services.is_ready().then_some("ok\n").ok_or(Refusal::Unavailable("the server cannot store moves"))?)
}

async fn metrics(State(app): Shared) -> impl IntoResponse {
    app.services.metrics.reserved_bytes.set(app.services.memory.used() as i64);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], app.services.metrics.text())
}

#[derive(Deserialize)]
struct LobbyQuery {
    game: Option<String>,
    page: Option<std::num::NonZeroU32>,
}

async fn public_rooms(
    State(app): Shared,
    Extension(peer): Visitor,
    query: Result<Query<LobbyQuery>, QueryRejection>,
) -> Result<impl IntoResponse, Refused> {
    let Query(LobbyQuery { game, page }) =
        query.map_err(|_| Refusal::BadRoute("this route takes ?game= and ?page=, from 1"))?;
    let lobby = lobby::page(&app.rooms, peer, game.as_deref(), page.map_or(1, u32::from)).await?;
    Ok(([(CACHE_CONTROL, "no-store")], Json(lobby)))
}

async fn summary(
    State(app): Shared,
    Extension(peer): Visitor,
    Code(code): Code,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    let summary = app.rooms.summary(code, peer).await?;
    Ok(([(CACHE_CONTROL, "no-store")], Json(Found { code, link: app.link(code, &headers), summary })))
}

async fn connect(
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

/// The room code in a route.
struct Code(RoomCode);

impl<S: Send + Sync> FromRequestParts<S> for Code {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refused> {
        let text = Path::<String>::from_request_parts(parts, state).await.map(|Path(text)| text).unwrap_or_default();
        Ok(Self(text.parse().map_err(Refusal::NoSuchRoom)?))
    }
}
