//! Whom a request speaks for. Only its `Authorization` header says, which no page on another origin can have sent.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use boardroom_shared::protocol::{Refusal, Token};

use super::App;
use super::refused::Refused;
use crate::players::{Account, sessions};

pub const NOT_SIGNED_IN: Refusal = Refusal::SignedOut("sign in first, and send the token as Authorization: Bearer");

/// A player who has signed in. As an option it is none for a guest, but a token that has been signed out is refused.
pub struct Player {
    pub account: Account,
    pub token: Token,
}

/// Another scheme is a proxy's own business.
pub fn token(headers: &HeaderMap) -> Option<Token> {
    let (scheme, secret) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Token::new(secret.trim()))
}

impl OptionalFromRequestParts<Arc<App>> for Player {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Option<Self>, Refused> {
        let Some(token) = token(&parts.headers) else { return Ok(None) };
        Ok(sessions::account_of(&app.services.ledger, &token).await?.map(|account| Self { account, token }))
    }
}

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refused> {
        Ok(Option::<Self>::from_request_parts(parts, app).await?.ok_or(NOT_SIGNED_IN)?)
    }
}
