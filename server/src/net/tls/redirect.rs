//! What plain HTTP gets from a server that speaks HTTPS: a redirect, or the answer to an authority's challenge.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{CONNECTION, HOST};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use url::Url;

use super::acme::Challenges;
use super::certificate::{Certificate, Current};

struct Site {
    public_url: Option<Url>,
    /// The port for HTTPS.
    port: u16,
    current: Arc<Current>,
    challenges: Arc<Challenges>,
}

pub fn router(public_url: Option<Url>, port: u16, current: Arc<Current>, challenges: Arc<Challenges>) -> Router {
    Router::new()
        .route("/.well-known/acme-challenge/{token}", get(answer_challenge))
        .fallback(redirect)
        // One request is all that anyone needs here, and so the limits on connections are the only ones needed.
        .layer(map_response(async |response: Response| ([(CONNECTION, "close")], response)))
        .with_state(Arc::new(Site { public_url, port, current, challenges }))
}

async fn answer_challenge(State(site): State<Arc<Site>>, Path(token): Path<String>) -> Result<String, StatusCode> {
    site.challenges.answer(&token).ok_or(StatusCode::NOT_FOUND)
}

async fn redirect(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    let Some(certificate) = site.current.get() else {
        let words =
            "This Boardroom server has no certificate yet. If that lasts more than a minute, its log says why.\n";
        return (StatusCode::SERVICE_UNAVAILABLE, words).into_response();
    };
    let Some(base) = site.public_url.clone().or_else(|| certified_origin(&certificate, &headers, site.port)) else {
        let words = format!("This server speaks HTTPS, on port {}. Start its address with https://\n", site.port);
        return (StatusCode::BAD_REQUEST, words).into_response();
    };
    let target = uri.path_and_query().map(|target| target.as_str()).filter(|target| target.starts_with('/'));
    // A temporary one, since a browser would remember a permanent one after the host had changed the flags.
    Redirect::temporary(&format!("{}{}", base.as_str().trim_end_matches('/'), target.unwrap_or("/"))).into_response()
}

/// The secure address of the host that a request names, provided that it is one of the certificate's.
fn certified_origin(certificate: &Certificate, headers: &HeaderMap, port: u16) -> Option<Url> {
    let authority = Authority::try_from(headers.get(HOST)?.as_bytes()).ok()?;
    let host = authority.host();
    let is_ours = certificate.covers(host.trim_matches(['[', ']']));
    Url::parse(&format!("https://{host}:{port}")).ok().filter(|_| is_ours)
}
