//! Refusals as responses.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use boardroom_shared::protocol::{ErrorCode, Refusal};

pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

fn status(refusal: &Refusal) -> StatusCode {
    match refusal.code() {
        ErrorCode::SignedOut | ErrorCode::WrongPassword => StatusCode::UNAUTHORIZED,
        ErrorCode::Secret | ErrorCode::Forbidden | ErrorCode::NeedsInvitation => StatusCode::FORBIDDEN,
        ErrorCode::NameTaken | ErrorCode::NotNow => StatusCode::CONFLICT,
        ErrorCode::NoSuchRoom | ErrorCode::NoSuchPlayer => StatusCode::NOT_FOUND,
        ErrorCode::NoSuchTournament | ErrorCode::IsTournament => StatusCode::NOT_FOUND,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Unavailable | ErrorCode::Full => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

/// The response keeps the refusal as an extension, for the metrics.
impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let wait =
            if let Refusal::RateLimited { seconds, .. } = self.0 { Some([(RETRY_AFTER, seconds)]) } else { None };
        let status = status(&self.0);
        let scheme = (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        let mut response = (status, wait, scheme, Json(self.0.failure())).into_response();
        response.extensions_mut().insert(self.0);
        response
    }
}

pub fn misdirected(status: StatusCode, why: &'static str) -> Response {
    (status, Refused(Refusal::BadRoute(why))).into_response()
}
