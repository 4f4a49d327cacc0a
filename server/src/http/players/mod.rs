//! The routes about players.

mod accounts;
mod archive;
pub mod downloads;
mod opponents;
mod sessions;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;

use super::App;
use super::refused::Refused;

type Done = Result<StatusCode, Refused>;
const DONE: Done = Ok(StatusCode::NO_CONTENT);

pub(super) fn router() -> Router<Arc<App>> {
    Router::new()
        .merge(sessions::router())
        .merge(accounts::router())
        .merge(opponents::router())
        .merge(archive::router())
        .merge(downloads::router())
}
