//! Keeping out whoever lacks the server's invitation code, if it has one. The pages themselves hold nothing private.

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use boardroom_shared::protocol::{Refusal, Token};

use crate::limits::Peer;
use crate::services::Services;

/// Of the header, and of the cookie. A browser can put no header on a websocket or a link.
const NAME: &str = "boardroom-invitation";

pub fn check(services: &Services, peer: Peer, request: &Request) -> Result<(), Refusal> {
    let is_guarded = ["/api/", "/ws/"].iter().any(|prefix| request.uri().path().starts_with(prefix));
    let Some(code) = services.settings.invitation.as_ref().filter(|_| is_guarded) else { return Ok(()) };
    let given = given(request.headers()).ok_or(Refusal::NeedsInvitation("this server needs an invitation code"))?;
    // Comparing hashes takes a time that says nothing of the code.
    let is_right = Token::new(given.trim().to_lowercase()).hash() == Token::new(code).hash();
    services.limits.try_invitation(peer, is_right)?;
    is_right.then_some(()).ok_or(Refusal::NeedsInvitation("that is not this server's invitation code"))
}

/// Of several cookies a browser sends first the one whose path is longest.
fn given(headers: &HeaderMap) -> Option<&str> {
    let lists = headers.get_all(COOKIE).iter().filter_map(|list| str::from_utf8(list.as_bytes()).ok());
    let mut cookies = lists.flat_map(|list| list.split(';')).filter_map(|cookie| cookie.trim().split_once('='));
    let header = headers.get(NAME).and_then(|value| value.to_str().ok());
    header.or_else(|| cookies.find(|(name, _)| *name == NAME).map(|(_, value)| value))
}
