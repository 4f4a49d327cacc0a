//! The routes.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, HOST};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use boardroom_shared::protocol::{Created, ErrorCode, Found, Listing, NewRoom, Refusal, RoomCode, Token};
use boardroom_shared::room::Room;
use boardroom_shared::{About, Catalogue, Options, Save, SetupError};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use uuid::Uuid;

use crate::address::Address;
use crate::rooms::Rooms;
use crate::{pages, socket};

/// The largest save, and room for the request around it.
const BODY_LIMIT: usize = Save::LIMIT + 4096;

/// Any seed gives each game a picture. A fixed one keeps it the same from start to start.
const PICTURE_SEED: u64 = 28;

struct App {
    rooms: Arc<Rooms>,
    address: Address,
}

impl App {
    fn link(&self, code: RoomCode, headers: &HeaderMap) -> String {
        self.address.link(code, headers.get(HOST).and_then(|host| host.to_str().ok()))
    }
}

type Shared = State<Arc<App>>;

pub fn router(rooms: Arc<Rooms>, address: Address) -> Router {
    let large_body = DefaultBodyLimit::max(BODY_LIMIT);
    Router::new()
        .merge(pages::router())
        .route("/healthz", get("ok\n"))
        .route("/api/games", get(Json(games(rooms.catalogue()))))
        .route("/api/saves", post(check).layer(large_body))
        .route("/api/rooms", post(create).layer(large_body))
        .route("/api/rooms/{code}", get(summary))
        .route("/api/rooms/{code}/save", get(save))
        .route("/ws/{code}", get(connect))
        .fallback(pages::missing)
        .method_not_allowed_fallback(async || {
            misdirected(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .with_state(Arc::new(App { rooms, address }))
}

fn games(catalogue: &Catalogue) -> Vec<Listing> {
    let start = |about: &About| catalogue.start(&about.id, &Options::default()).expect("the defaults are allowed");
    let list = |game| Listing::of(game, &mut Xoshiro256PlusPlus::seed_from_u64(PICTURE_SEED));
    catalogue.games().map(start).map(list).collect()
}

/// Reads a body that may hold a million moves, away from the threads that serve the rooms.
async fn read_large<T: Send + 'static>(
    body: Result<Bytes, BytesRejection>,
    read: impl FnOnce(&[u8]) -> Result<T, SetupError> + Send + 'static,
) -> Result<T, Refusal> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::TooLarge(format!("a save may be {} MiB at most", Save::LIMIT >> 20)),
        _ => SetupError::Request(rejection.body_text()).into(),
    })?;
    let result = tokio::task::spawn_blocking(move || read(&body)).await;
    Ok(result.map_err(|_| Refusal::Unavailable("the server failed while it was reading that"))??)
}

/// Answers a save file, however it was written, with its canonical form.
async fn check(State(app): Shared, body: Result<Bytes, BytesRejection>) -> Result<impl IntoResponse, Refused> {
    let canonical = move |bytes: &[u8]| {
        let save = Save::from_bytes(bytes)?;
        Ok(Save::of(&save.restore(app.rooms.catalogue())?, save.seats).to_bytes())
    };
    Ok(([(CONTENT_TYPE, "application/json")], read_large(body, canonical).await?))
}

async fn create(
    State(app): Shared,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Refused> {
    let token = Token::new(Uuid::new_v4());
    let code = app.rooms.create(read_large(body, NewRoom::from_bytes).await?, &token).await?;
    Ok((StatusCode::CREATED, Json(Created { code, token, link: app.link(code, &headers) })))
}

async fn summary(State(app): Shared, Code(code): Code, headers: HeaderMap) -> Result<impl IntoResponse, Refused> {
    let summary = app.rooms.read(code, Room::summary).await?;
    Ok(([(CACHE_CONTROL, "no-store")], Json(Found { code, link: app.link(code, &headers), summary })))
}

async fn save(State(app): Shared, Code(code): Code) -> Result<impl IntoResponse, Refused> {
    let save = app.rooms.read(code, |room| room.save().to_bytes()).await?;
    let download = format!("attachment; filename=\"boardroom-{code}.json\"");
    let headers = [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")];
    Ok((headers, [(CONTENT_DISPOSITION, download)], save))
}

async fn connect(
    State(app): Shared,
    code: Result<Code, Refused>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let code = code.map(|Code(code)| code).map_err(|Refused(refusal)| refusal);
    match upgrade {
        Ok(upgrade) => socket::accept(upgrade, app.rooms.clone(), code),
        Err(rejection) => {
            misdirected(rejection.status(), "this route is a websocket; a proxy must pass on its upgrade")
        }
    }
}

pub fn misdirected(status: StatusCode, why: &'static str) -> Response {
    (status, Refused(Refusal::BadRoute(why))).into_response()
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

/// A refusal as a response.
struct Refused(Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.code() {
            ErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0.failure())).into_response()
    }
}
