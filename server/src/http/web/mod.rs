//! The web client: its pages, and QR codes for invitations.

mod assets;
mod words;

use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::map_response;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;
use tokio::time::timeout;
use tower_http::compression::CompressionLayer;

use self::assets::POLICY;
use super::refused::misdirected;

/// The longest link that gets a QR code, in bytes.
const LINK_LIMIT: usize = 500;
/// How long one may take to arrive.
const LINK_TIME: Duration = Duration::from_secs(10);

/// The pages refer to everything by relative paths, so they work under whatever path a proxy gives them.
pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/", page("index.html"))
        .route("/sign-in", page("sign-in.html"))
        .route("/sign-up", page("sign-up.html"))
        .route("/account", page("account.html"))
        .route("/players/{name}", page("profile.html"))
        .route("/leaderboards", page("leaderboards.html"))
        .route("/archive", page("archive.html"))
        .route("/tournaments", page("tournaments.html"))
        .route("/t/{code}", page("tournament.html"))
        .route("/t/{code}/", get(without_slash))
        .route("/r/{code}", page("room.html"))
        .route("/r/{code}/", get(without_slash))
        .route("/r/{code}/analysis", get(async |uri: Uri| page_with_root("analysis.html", &uri)))
        .route("/analysis", get(async |uri: Uri| page_with_root("analysis.html", &uri)))
        // A service worker looks after only the pages at or below its own address.
        .route("/offline-worker.js", page("js/offline-worker.js"))
        .merge(assets::router())
        .route("/api/qr", get(qr_of_query).post(qr_of_body))
        .layer(CompressionLayer::new())
        .layer(map_response(in_one_piece))
}

/// Compression makes a stream, which would be sent in chunks. For files this small, their framing adds up.
async fn in_one_piece(response: Response) -> Result<Response, StatusCode> {
    let (head, body) = response.into_parts();
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(Response::from_parts(head, bytes.into()))
}

fn page<S: Clone + Send + Sync + 'static>(file: &'static str) -> MethodRouter<S> {
    get(move |headers: HeaderMap| async move { assets::serve(file, &headers) })
}

/// Answers a path that has no route: with a page for a browser, and a refusal for anything else.
pub async fn missing(uri: Uri, request: HeaderMap) -> impl IntoResponse {
    ([(header::VARY, "accept")], page_or_refusal(&uri, &request))
}

fn page_or_refusal(uri: &Uri, request: &HeaderMap) -> Response {
    let wants_page =
        request.get(header::ACCEPT).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains("text/html"));
    match wants_page {
        true => (StatusCode::NOT_FOUND, page_with_root("missing.html", uri)).into_response(),
        false => misdirected(StatusCode::NOT_FOUND, "there is no such route"),
    }
}

/// Serves a page that may be at any depth, and so has `{root}` where it refers to another file.
fn page_with_root(path: &str, uri: &Uri) -> Response {
    let Some(file) = boardroom_static::file(path) else { return assets::no_such_file() };
    let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
    let page = String::from_utf8_lossy(&file.bytes).replace("{root}", &root);
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-cache"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, Html(page)).into_response()
}

async fn without_slash(uri: Uri) -> Redirect {
    let code = uri.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    Redirect::permanent(&format!("../{code}"))
}

#[derive(Deserialize)]
struct QrQuery {
    link: String,
}

/// The page gives the link, since only it knows the address that it was reached at.
async fn qr_of_query(query: Result<Query<QrQuery>, QueryRejection>) -> Response {
    qr(query.ok().map(|query| query.0.link))
}

/// A link that holds a secret comes this way, as URLs find their way into logs.
async fn qr_of_body(body: Body) -> Response {
    let bytes = timeout(LINK_TIME, to_bytes(body, LINK_LIMIT)).await.ok().and_then(Result::ok);
    qr(bytes.and_then(|bytes| String::from_utf8(bytes.into()).ok()))
}

fn qr(link: Option<String>) -> Response {
    let link = link.filter(|link| link.len() <= LINK_LIMIT);
    match link.and_then(|link| QrCode::with_error_correction_level(link, EcLevel::M).ok()) {
        Some(code) => ([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response(),
        None => misdirected(
            StatusCode::BAD_REQUEST,
            "this route needs a link of at most 500 bytes, as ?link= or as the body",
        ),
    }
}
