//! Files of many games. They are written a game at a time, as the reader takes them.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use boardroom_shared::Heading;
use boardroom_shared::protocol::{ArchivePage, FinishedGame, Refusal};
use boardroom_shared::records::Format;
use boardroom_shared::text::quote;
use futures_util::stream::{self, Stream, StreamExt, TryStreamExt};
use serde::Deserialize;
use serde_json::json;

use super::archive::{Filtered, filters, search};
use crate::http::bearer::Player;
use crate::http::refused::Refused;
use crate::http::{App, Shared, Visitor};
use crate::limits::memory::{ALLOWANCE, Reservation};
use crate::limits::{Cost, Peer};
use crate::players::archive::{Search, spreadsheet};
use crate::players::{blocks, profiles, sittings};
use crate::rooms::{Loaded, Log, MOVE_BYTES};
use crate::services::Services;
use crate::store::time;
use crate::tournaments;

const MOST_GAMES: usize = 10_000;
const PAGE: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Spreadsheet,
    /// A save on each line.
    Lines,
    Records(Format),
}

impl Kind {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Spreadsheet => "text/csv; charset=utf-8",
            Self::Lines => "application/jsonl",
            Self::Records(format) => format.media_type(),
        }
    }
}

pub(super) fn router() -> Router<Arc<App>> {
    Router::new().route("/api/archive/download", get(download)).route("/api/me/export", get(export))
}

#[derive(Deserialize)]
struct Wanted {
    format: String,
}

async fn download(
    State(app): Shared,
    Extension(peer): Visitor,
    viewer: Option<Player>,
    query: Filtered,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Response, Refused> {
    let filters = filters(query)?;
    let format = wanted.map(|Query(wanted)| wanted.format.to_lowercase()).unwrap_or_default();
    let mut search = search(&app, peer, viewer, &filters).await?;
    let (name, game) = match filters.code.as_str() {
        "" => {
            app.services.limits.charge(peer, Cost::Download, 1)?;
            ("games".into(), filters.game.trim().to_lowercase())
        }
        _ => search
            .clone()
            .page(&app.services.ledger, 1)
            .await?
            .games
            .pop()
            .map(|it| (it.code.to_string(), it.game))
            .unwrap_or_default(),
    };
    let own = app.services.games.offer().catalogue.about(&game).ok().and_then(Format::of_game);
    let kind = kind(&format, own, !filters.code.is_empty())?;
    let first = search.page(&app.services.ledger, PAGE).await?;

    let services = app.services.clone();
    let games = games(services.clone(), search, first).take(MOST_GAMES);
    let parts = games.and_then(move |game| write(services.clone(), peer, game, kind));
    let heading = stream::iter((kind == Kind::Spreadsheet).then(|| Ok(spreadsheet::heading().into())));
    Ok(attachment(&format!("boardroom-{name}.{format}"), kind.media_type(), heading.chain(parts)))
}

/// `own` is the format that other programs keep the game in.
pub fn kind(format: &str, own: Option<Format>, is_single: bool) -> Result<Kind, Refusal> {
    let why = match (format, own) {
        ("csv", _) => return Ok(Kind::Spreadsheet),
        ("jsonl", _) => return Ok(Kind::Lines),
        ("json", _) if is_single => return Ok(Kind::Records(Format::Json)),
        (_, Some(own)) if own.to_string() == format => return Ok(Kind::Records(own)),
        (_, Some(own)) => format!("the format must be csv, jsonl or {own}, not {}", quote(format)),
        ("pgn" | "sgf" | "pdn", None) => format!("for {format}, choose a game that has such records"),
        (_, None) => format!("the format must be csv or jsonl, not {}", quote(format)),
    };
    Err(Refusal::Invalid(why))
}

/// A player's account, and then each of their finished games with its save.
async fn export(
    State(app): Shared,
    Extension(peer): Visitor,
    Player { account, .. }: Player,
) -> Result<Response, Refused> {
    let services = app.services.clone();
    let ledger = &services.ledger;
    services.limits.charge(peer, Cost::Download, 1)?;
    let about = json!({
        "profile": profiles::of(ledger, &account, Some(&account.key)).await?,
        "vacation": account.vacation(),
        "blocked": blocks::of(ledger, &account).await?,
        "tournaments": tournaments::log::of_player(ledger, &account.key).await?,
        "in_play": sittings::of(ledger, &account, services.uptime.now()).await?,
    });
    let mut search = Search::own(&account.key);
    let first = search.page(ledger, PAGE).await?;

    let entry = move |services, (index, game): (usize, Result<FinishedGame, Refusal>)| async move {
        let game = game?;
        let opening = format!("{}{{\"record\":{},\"save\":", if index == 0 { "" } else { "," }, json!(game));
        let save = write(services, peer, game, Kind::Lines).await?;
        let save = if save.is_empty() { "null".into() } else { save };
        Ok::<_, Refusal>(stream::iter([opening.into(), save, "}\n".into()].map(Ok)))
    };
    let entries = games(services.clone(), search, first).enumerate().then(move |game| entry(services.clone(), game));
    let text = |text: String| stream::iter([Ok(Bytes::from(text))]);
    let parts =
        text(format!("{{\"account\":{about},\"finished\":[\n")).chain(entries.try_flatten()).chain(text("]}\n".into()));
    Ok(attachment("boardroom-account.json", Format::Json.media_type(), parts))
}

/// A failure on the way breaks the download off, so that nobody takes a part for the whole.
pub fn attachment(
    name: &str,
    media_type: &str,
    parts: impl Stream<Item = Result<Bytes, Refusal>> + Send + 'static,
) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &disposition)], Body::from_stream(parts)).into_response()
}

/// The `first` page was read before the answer began, while a failure could still be told.
fn games(
    services: Arc<Services>,
    search: Search,
    first: ArchivePage,
) -> impl Stream<Item = Result<FinishedGame, Refusal>> {
    let next_page = move |search: Option<Search>| {
        let services = services.clone();
        async move {
            let Some(mut search) = search else { return Ok::<_, Refusal>(None) };
            let page = search.page(&services.ledger, PAGE).await?;
            Ok(Some((stream::iter(page.games).map(Ok), page.next.map(|_| search))))
        }
    };
    let rest = stream::try_unfold(first.next.map(|_| search), next_page).try_flatten();
    stream::iter(first.games).map(Ok).chain(rest)
}

async fn write(services: Arc<Services>, peer: Peer, game: FinishedGame, kind: Kind) -> Result<Bytes, Refusal> {
    if kind == Kind::Spreadsheet {
        return Ok(spreadsheet::row(&game).into());
    }
    let heading = Heading::of_room(&game.seats, time::day_of(&game.ended));
    write_with(services, peer, game, kind, heading).await
}

/// A game's record. One that has been deleted since it was listed is left out.
pub async fn write_with(
    services: Arc<Services>,
    peer: Peer,
    game: FinishedGame,
    kind: Kind,
    heading: Heading,
) -> Result<Bytes, Refusal> {
    services.limits.charge(peer, Cost::Moves, game.ply)?;
    let bytes = game.ply * MOVE_BYTES;
    let transit =
        if bytes > ALLOWANCE { services.memory.for_transit(peer, bytes).await? } else { Reservation::default() };
    let Loaded { room, reservation: _room, .. } = match Log::load(services.clone(), game.code, peer).await {
        Err(Refusal::NoSuchRoom(_)) => return Ok(Bytes::new()),
        loaded => loaded?,
    };
    let file = services.replay(bytes, move |catalogue| {
        let mut save = room.public_save()?;
        save.heading = heading;
        match kind {
            Kind::Records(Format::Json) => Ok(save.to_bytes()),
            Kind::Records(format) => {
                Ok([format.write(&save, catalogue).map_err(Refusal::Invalid)?, b"\n".into()].concat())
            }
            _ => Ok((serde_json::to_string(&save).expect("a save is plain data") + "\n").into()),
        }
    });
    Ok(transit.hold(file.await?))
}
