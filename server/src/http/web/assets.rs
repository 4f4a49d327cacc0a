//! The web client's files, and how long a browser may keep them.

use std::borrow::Cow;

use axum::Router;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use boardroom_static::File;
use serde::Deserialize;

use super::words::words_for;
use crate::http::refused::misdirected;

/// Nothing inline and nothing from elsewhere, so that even text which became markup could do nothing.
pub const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
                          connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
                          frame-ancestors 'none'";

const FOR_A_YEAR: &str = "max-age=31536000, immutable";

#[derive(Deserialize)]
struct Address {
    version: Option<String>,
    path: String,
}

#[derive(Deserialize)]
struct CatalogueQuery {
    page: String,
}

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/static/{*path}", get(asset)).route("/static/v/{version}/{*path}", get(asset))
}

/// A page that is older than the server still gets its files, but must not keep them as its own version's.
async fn asset(
    Path(Address { version, path }): Path<Address>,
    query: Result<Query<CatalogueQuery>, QueryRejection>,
    request: HeaderMap,
) -> Response {
    let Some(mut file) = boardroom_static::file(&path) else { return no_such_file() };
    if path.starts_with("languages/")
        && let Some(words) = query.ok().and_then(|query| words_for(&query.page, &file.bytes))
    {
        file.bytes = Cow::Owned(words);
    }
    match version == Some(boardroom_static::version()) {
        true => to_keep(file),
        false => to_check(file, &request),
    }
}

/// Serves a file whose address stays the same when it changes, such as a page.
pub fn serve(path: &str, request: &HeaderMap) -> Response {
    boardroom_static::file(path).map_or_else(no_such_file, |file| to_check(file, request))
}

pub fn no_such_file() -> Response {
    misdirected(StatusCode::NOT_FOUND, "there is no such file")
}

/// Sends a file that a browser need never ask for again.
///
/// A room takes some 80 of these, so every header counts. A script, a style sheet or a catalogue is under the policies
/// of the page that uses it, and workers are started from addresses that have no version.
fn to_keep(file: File) -> Response {
    let can_be_document = ["text/html", "image/svg+xml"].contains(&file.media_type.as_str());
    let policy = can_be_document.then_some([(header::CONTENT_SECURITY_POLICY, POLICY)]);
    let headers = [(header::CACHE_CONTROL, FOR_A_YEAR), (header::CONTENT_TYPE, &file.media_type)];
    (headers, policy, file.bytes).into_response()
}

/// Sends a file that a browser must ask about each time, unless the browser has it already.
fn to_check(file: File, request: &HeaderMap) -> Response {
    let tag = format!("W/\"{:x}\"", file.fingerprint);
    let charset = if file.media_type == "image/png" { "" } else { "; charset=utf-8" };
    let headers = [
        (header::ETAG, tag.as_str()),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_TYPE, &format!("{}{charset}", file.media_type)),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    match request.get(header::IF_NONE_MATCH).is_some_and(|known| known == &tag) {
        // The compression adds `Vary` only where there is a body.
        true => (StatusCode::NOT_MODIFIED, headers, [(header::VARY, "accept-encoding")]).into_response(),
        false => (headers, file.bytes).into_response(),
    }
}
