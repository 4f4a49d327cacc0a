//! The small parts of a request: a short body, and the words in its path.

use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use boardroom_shared::SetupError;
use boardroom_shared::protocol::Refusal;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use tokio::time::timeout;

use super::refused::Refused;

const USUAL_KIB: usize = 16;
const PATIENCE: Duration = Duration::from_secs(10);

/// A body of JSON, whatever its `Content-Type` says, of so many KiB at most.
pub struct Form<T, const KIB: usize = USUAL_KIB>(pub T);

/// The variable parts of a route.
pub struct Words<T>(pub T);

pub async fn short_body(body: Body) -> Result<Bytes, Refusal> {
    body_within(body, USUAL_KIB).await
}

async fn body_within(body: Body, kib: usize) -> Result<Bytes, Refusal> {
    let read = timeout(PATIENCE, to_bytes(body, kib << 10)).await;
    let read = read.map_err(|_| SetupError::Request("it arrived too slowly".into()))?;
    read.map_err(|_| Refusal::TooLarge(format!("this route takes a body of {kib} KiB at most")))
}

pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let explain = |error: serde_json::Error| match error.classify() {
        // The value would be repeated, and may be a password.
        Category::Data if error.to_string().starts_with("invalid") => {
            format!(
                "the value that ends at line {} column {} is not of the kind that is needed",
                error.line(),
                error.column()
            )
        }
        Category::Data => error.to_string(),
        _ => format!("it is not JSON: {error}"),
    };
    Ok(serde_json::from_slice(body).map_err(|error| SetupError::Request(explain(error)))?)
}

impl<S: Sync, T: DeserializeOwned, const KIB: usize> FromRequest<S> for Form<T, KIB> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refused> {
        Ok(Self(read(&body_within(request.into_body(), KIB).await?)?))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Words<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refused> {
        let path = Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|_| Refusal::BadRoute("this route's path is not UTF-8"))?.0))
    }
}
