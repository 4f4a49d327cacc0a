//! The routes that anyone may read: profiles, leaderboards and the archive.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::routing::get;
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{ArchivePage, Leaderboard, Profile, RatingHistory, Refusal};
use boardroom_shared::text::printable;

use crate::http::bearer::Player;
use crate::http::form::Words;
use crate::http::refused::Refused;
use crate::http::{App, Shared, Visitor};
use crate::limits::{Cost, Peer};
use crate::players::archive::{self, Filters, Search};
use crate::players::{accounts, profiles};
use crate::services::Services;

const PAGE: usize = 20;

pub(super) type Filtered = Result<Query<Filters>, QueryRejection>;

pub(super) fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/players/{name}", get(profile))
        .route("/api/players/{name}/ratings/{game}", get(history))
        .route("/api/players/{name}/games", get(games_of))
        .route("/api/leaderboards/{game}", get(leaderboard))
        .route("/api/archive", get(games))
}

pub(super) fn filters(query: Filtered) -> Result<Filters, Refusal> {
    let misspelt = Refusal::BadRoute("this route takes one each of ?player=, game, result, from, to, code and page");
    query.map(|Query(filters)| filters).map_err(|_| misspelt)
}

async fn profile(
    State(app): Shared,
    viewer: Option<Player>,
    Words(name): Words<String>,
) -> Result<Json<Profile>, Refused> {
    let ledger = &app.services.ledger;
    let viewer = viewer.map(|viewer| viewer.account.key);
    Ok(Json(profiles::of(ledger, &accounts::named(ledger, &name).await?, viewer.as_ref()).await?))
}

async fn history(
    State(app): Shared,
    Words((name, game)): Words<(String, String)>,
) -> Result<Json<RatingHistory>, Refused> {
    let ledger = &app.services.ledger;
    Ok(Json(profiles::history(ledger, &accounts::named(ledger, &name).await?, &game_id(&game)).await?))
}

/// A game that is no longer on offer keeps its leaderboard.
async fn leaderboard(State(app): Shared, Words(game): Words<String>) -> Result<Json<Leaderboard>, Refused> {
    let leaderboard = profiles::leaderboard(&app.services.ledger, &game_id(&game)).await?;
    if leaderboard.players.is_empty() {
        app.services.games.offer().catalogue.about(&game).map_err(Refusal::from)?;
    }
    Ok(Json(leaderboard))
}

async fn games_of(
    State(app): Shared,
    Extension(peer): Visitor,
    viewer: Option<Player>,
    Words(name): Words<String>,
    query: Filtered,
) -> Result<Json<ArchivePage>, Refused> {
    let mut filters = filters(query)?;
    filters.player = name;
    page(&app, peer, viewer, &filters).await
}

async fn games(
    State(app): Shared,
    Extension(peer): Visitor,
    viewer: Option<Player>,
    query: Filtered,
) -> Result<Json<ArchivePage>, Refused> {
    page(&app, peer, viewer, &filters(query)?).await
}

async fn page(app: &App, peer: Peer, viewer: Option<Player>, filters: &Filters) -> Result<Json<ArchivePage>, Refused> {
    let page = search(app, peer, viewer, filters).await?.page(&app.services.ledger, PAGE).await?;
    // A game that is no longer on offer can still be found.
    if page.games.is_empty() && !filters.game.is_empty() {
        app.services.games.offer().catalogue.about(&filters.game).map_err(Refusal::from)?;
    }
    Ok(Json(page))
}

/// Asking for a game by its code is a guess at that code, and is limited as any other is.
pub(super) async fn search(
    app: &App,
    peer: Peer,
    viewer: Option<Player>,
    filters: &Filters,
) -> Result<Search, Refusal> {
    let Services { ledger, limits, .. } = &*app.services;
    if filters.code.is_empty() {
        return Search::new(ledger, filters, viewer.map(|viewer| viewer.account.key).as_ref()).await;
    }
    let code = filters.code.parse().map_err(Refusal::NoSuchRoom)?;
    limits.ensure_may_guess(peer)?;
    if archive::record(ledger, code).await?.is_none() {
        limits.charge(peer, Cost::WrongCode, 1)?;
        return Err(Refusal::NoSuchRoom(format!("there is no finished game {code} on this server")));
    }
    Ok(Search::for_code(code))
}

fn game_id(typed: &str) -> String {
    printable(typed).trim().to_lowercase()
}
