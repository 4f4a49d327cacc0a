//! The list of public rooms. It is read from the cards that rooms leave in the store, so it loads none of them.

use boardroom_shared::protocol::{Advert, Lobby, Refusal};

use crate::services::Services;

const PAGE: usize = 20;

/// Pages count from 1.
pub async fn page(services: &Services, game: Option<&str>, page: u32) -> Result<Lobby, Refusal> {
    let about = game.filter(|game| !game.is_empty()).map(|game| services.catalogue.about(game)).transpose()?;
    let game = about.map(|about| about.id.clone());
    let skip = u64::from(page - 1) * PAGE as u64;
    let cards = services.store.lobby(game, skip, PAGE as u64 + 1).await.map_err(|error| {
        tracing::error!(cause = ?error.to_string(), "cannot read the lobby");
        Refusal::Unavailable("the server could not read the lobby; try again in a moment")
    })?;
    let next = page.checked_add(1).filter(|_| cards.len() > PAGE);
    let advert = |(code, card): (_, String)| Some(Advert { code, card: serde_json::from_str(&card).ok()? });
    Ok(Lobby { rooms: cards.into_iter().take(PAGE).filter_map(advert).collect(), next })
}
