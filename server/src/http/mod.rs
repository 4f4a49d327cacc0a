//! The routes.

mod analysis;
mod bearer;
mod files;
mod form;
mod invitation;
mod players;
mod refused;
mod rooms;
mod tournaments;
mod upload;
mod visitor;
mod web;

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{Listing, Refusal, RoomCode, TournamentCode};
use serde::Deserialize;
use serde_json::json;
use tower_http::compression::CompressionLayer;

use self::refused::{Refused, misdirected};
use crate::limits::Peer;
use crate::net::address::Address;
use crate::rooms::Rooms;
use crate::services::Services;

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
    let uncached = players::router()
        .merge(tournaments::router())
        .route_layer(map_response(async |response: Response| ([(CACHE_CONTROL, "no-store")], response)));
    Router::new()
        .merge(web::router())
        .merge(uncached)
        .route("/api/games", get(games).layer(CompressionLayer::new()))
        .route("/api/scripts", get(workshop))
        .route("/api/analysis", post(analysis::answer).layer(CompressionLayer::new()))
        .route("/api/saves", post(files::check))
        .route("/api/records", post(files::list))
        .route("/api/rooms", get(rooms::list).post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::summary))
        .route("/api/rooms/{code}/save", get(files::save))
        .route("/ws/{code}", get(rooms::connect))
        .fallback(web::missing)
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

/// The room code in a route.
struct Code(RoomCode);

impl<S: Send + Sync> FromRequestParts<S> for Code {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refused> {
        let text = Path::<String>::from_request_parts(parts, state).await.map(|Path(text)| text).unwrap_or_default();
        Ok(Self(text.parse().map_err(Refusal::NoSuchRoom)?))
    }
}
