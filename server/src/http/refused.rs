//! Refusals as responses.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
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
        ErrorCode::Secret => StatusCode::FORBIDDEN,
        ErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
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
        let mut response = (status(&self.0), wait, Json(self.0.failure())).into_response();
        response.extensions_mut().insert(self.0);
        response
    }
}

pub fn misdirected(status: StatusCode, why: &'static str) -> Response {
    (status, Refused(Refusal::BadRoute(why))).into_response()
}
