//! The route that gives a tournament as a file.

use std::sync::Arc;

use axum::body::Bytes;
use axum::response::Response;
use boardroom_shared::Heading;
use boardroom_shared::protocol::{Refusal, RoomCode};
use boardroom_shared::text::{list, quote};
use futures_util::stream::{self, StreamExt};

use super::Visit;
use crate::http::players::downloads::{self, Kind, attachment};
use crate::http::refused::Refused;
use crate::limits::{Cost, Peer};
use crate::players::archive;
use crate::services::Services;
use crate::store::time;
use crate::tournaments::file_names::{self, GAMES, REPORT, STANDINGS};
use crate::tournaments::state::State;
use crate::tournaments::{aside, files};

pub async fn download(visit: Visit) -> Result<Response, Refused> {
    let state = visit.state.clone();
    let name = visit.word("name");
    let offered = file_names::of(&state.terms);
    if !offered.iter().any(|file| file == name) {
        return Err(Refusal::Invalid(format!("the file must be {}, not {}", list(&offered, "or"), quote(name))).into());
    }
    visit.app.services.limits.charge(visit.peer, Cost::Entry, 1)?;
    let saved_as = format!("boardroom-{}-{name}", state.code);
    let whole = |media_type, file: Vec<u8>| attachment(&saved_as, media_type, stream::iter([Ok(file.into())]));
    Ok(match name {
        STANDINGS => whole(Kind::Spreadsheet.media_type(), aside(move || files::standings(&state)).await?),
        REPORT => {
            whole("text/plain; charset=utf-8", aside(move || files::report(&state)).await?.unwrap_or_default().into())
        }
        _ => {
            let kind = downloads::kind(name.trim_start_matches(GAMES), state.terms.record_format.parse().ok(), false)?;
            let (services, peer) = (visit.app.services.clone(), visit.peer);
            let write = move |(room, heading)| record(services.clone(), peer, room, heading, kind);
            attachment(&saved_as, kind.media_type(), stream::iter(headings(&state)).then(write))
        }
    })
}

/// The room of each game that is over and has not been set aside, with what its record is to say.
fn headings(state: &State) -> Vec<(RoomCode, Heading)> {
    let mut headings = Vec::new();
    for (round, number) in state.open_rounds().iter().zip(1..) {
        for (meeting, board) in round.meetings.iter().zip(1..) {
            for game in meeting.counted().iter().filter(|game| game.is_over && !meeting.is_on_real_board) {
                let mut heading = Heading::default();
                heading.players = game.entrants.iter().map(|&id| state.name(id).into()).collect();
                heading.event.clone_from(&state.schedule.name);
                heading.round = format!("{number}.{board}");
                headings.push((game.room, heading));
            }
        }
    }
    headings
}

/// A game that has no moves, or was called off, has no record.
async fn record(
    services: Arc<Services>,
    peer: Peer,
    room: RoomCode,
    mut heading: Heading,
    kind: Kind,
) -> Result<Bytes, Refusal> {
    let Some((game, _)) = archive::record(&services.ledger, room).await? else { return Ok(Bytes::new()) };
    heading.date = time::day_of(&game.ended).into();
    downloads::write_with(services, peer, game, kind, heading).await
}
