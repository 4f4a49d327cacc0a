//! The list of public rooms. It is read from the cards that rooms leave in the store.

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::Seats;
use boardroom_shared::protocol::{Advert, Card, Lobby, Refusal, RoomCode};
use futures_util::future::join_all;
use tokio::time::timeout;

use super::Rooms;
use super::audience::presence::Presence;
use crate::limits::Peer;

const PAGE: usize = 20;
/// How long the list waits for a room's own word, before it makes do with the card.
const PATIENCE: Duration = Duration::from_secs(1);
/// No log is this long, so reading from here gets only who is in the room.
const PAST_THE_END: u64 = 1 << 40;

/// Pages count from 1.
pub async fn page(rooms: &Arc<Rooms>, peer: Peer, game: Option<&str>, page: u32) -> Result<Lobby, Refusal> {
    let services = &rooms.services;
    let offer = services.games.offer();
    let about = game.filter(|game| !game.is_empty()).map(|game| offer.catalogue.about(game)).transpose()?;
    let game = about.map(|about| about.id.clone());
    let skip = u64::from(page - 1) * PAGE as u64;
    let cards = services.store.lobby(game, skip, PAGE as u64 + 1).await.map_err(|error| {
        tracing::error!(cause = ?error.to_string(), "cannot read the lobby");
        Refusal::Unavailable("the server could not read the lobby; try again in a moment")
    })?;
    let next = page.checked_add(1).filter(|_| cards.len() > PAGE);
    let cards = cards.into_iter().take(PAGE).filter_map(|(code, card)| Some((code, serde_json::from_str(&card).ok()?)));
    let adverts = join_all(cards.map(|(code, card)| advert(rooms, peer, code, card))).await;
    Ok(Lobby { rooms: adverts.into_iter().flatten().collect(), next })
}

/// A card says neither who is there nor whether a flag has fallen. A room is loaded only to find out the last.
async fn advert(rooms: &Arc<Rooms>, peer: Peer, code: RoomCode, mut card: Card) -> Option<Advert> {
    let services = &rooms.services;
    if let Ok(about) = services.games.offer().catalogue.about(&card.game) {
        card.settings = about.describe(&card.options);
    }
    let present = if rooms.is_loaded(code) || (card.clock.is_some() && !card.clock_waits) {
        match timeout(PATIENCE, rooms.summary(code, peer)).await {
            Ok(Ok(summary)) if summary.standing.is_over() => return None,
            Ok(Ok(summary)) => Some(summary.present),
            _ => None,
        }
    } else if services.store.is_shared() {
        let tail = services.store.read(code, PAST_THE_END).await;
        tail.ok().map(|tail| Presence::read(&tail.elsewhere).seats())
    } else {
        Some(Seats::NONE)
    };
    Some(Advert { code, present, card })
}
