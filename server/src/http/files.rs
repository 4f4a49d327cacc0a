//! The routes that read and write games as files: saves, PGN, PDN and SGF.

use std::num::NonZeroUsize;

use axum::body::{Body, Bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use boardroom_shared::protocol::{Contents, Refusal};
use boardroom_shared::records::{self, Format};
use boardroom_shared::{Heading, Save, Seat, SetupError};
use serde::Deserialize;

use super::refused::Refused;
use super::upload::{self, Upload};
use super::{Code, Shared, Visitor};
use crate::players::archive;
use crate::store::time;

#[derive(Deserialize)]
pub(super) struct CheckQuery {
    number: Option<NonZeroUsize>,
}

/// Answers one game of a file, however it was written, with its canonical form as a save.
pub(super) async fn check(
    State(app): Shared,
    Extension(peer): Visitor,
    query: Result<Query<CheckQuery>, QueryRejection>,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let Query(CheckQuery { number }) = query.map_err(|_| Refusal::BadRoute("this route takes ?number=, from 1"))?;
    let Upload { bytes, reservation } = upload::read(body, peer, &app.services).await?;
    let canonical = app.services.replay(bytes.len(), move |catalogue| {
        let record = records::pick(records::read(&bytes[..]), number.map_or(1, usize::from))?;
        drop(bytes);
        Ok(record.canonical(catalogue)?.0.to_bytes())
    });
    Ok(([(CONTENT_TYPE, Format::Json.media_type())], reservation.hold(canonical.await?)))
}

/// Lists the games of a file, without replaying them.
pub(super) async fn list(State(app): Shared, Extension(peer): Visitor, body: Body) -> Result<Json<Contents>, Refused> {
    let Upload { bytes, reservation: _reservation } = upload::read(body, peer, &app.services).await?;
    Ok(Json(app.services.replay(bytes.len(), move |_| Ok(Contents::of(records::read(&bytes[..]))?)).await?))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct SaveQuery {
    /// Numbers with commas between them.
    seats: String,
    format: Option<String>,
}

pub(super) async fn save(
    State(app): Shared,
    Extension(peer): Visitor,
    Code(code): Code,
    query: Result<Query<SaveQuery>, QueryRejection>,
) -> Result<impl IntoResponse, Refused> {
    let SaveQuery { seats, format } = query.map(|Query(query)| query).unwrap_or_default();
    let format = format.map_or(Ok(Format::Json), |format| format.parse()).map_err(bad_request)?;
    let saved_by = seats.split(',').filter_map(|seat| Seat::try_from(seat.parse::<usize>().ok()?).ok()).collect();
    let mut file = app.rooms.save(code, saved_by, peer).await?;
    if format != Format::Json {
        let (players, date) = match archive::record(&app.services.ledger, code).await? {
            Some((game, _)) => (game.seats, game.ended),
            None => (app.rooms.summary(code, peer).await?.players, time::show(time::now())),
        };
        let heading = Heading::of_room(&players, time::day_of(&date));
        let write = app.services.replay(file.len(), move |catalogue| {
            let mut save = Save::from_bytes(&file)?;
            if save.heading.is_blank() {
                save.heading = heading;
            }
            format.write(&save, catalogue).map_err(bad_request)
        });
        file = Bytes::from(write.await?);
    }
    let download = format!("attachment; filename=\"boardroom-{code}.{format}\"");
    let headers = [(CONTENT_TYPE, format.media_type()), (CACHE_CONTROL, "no-store")];
    Ok((headers, [(CONTENT_DISPOSITION, download)], file))
}

fn bad_request(why: String) -> Refusal {
    SetupError::Request(why).into()
}
