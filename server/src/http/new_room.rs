//! The route that makes a room.

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use boardroom_shared::Seat;
use boardroom_shared::protocol::{Created, NewRoom, Refusal, Token};
use boardroom_shared::room::{Invitation, Opening, Randomness};
use uuid::Uuid;

use super::bearer::{NOT_SIGNED_IN, Player};
use super::refused::Refused;
use super::upload::{self, Upload};
use super::{Shared, Visitor};
use crate::limits::Cost;
use crate::memory::ALLOWANCE;
use crate::players::blocks;
use crate::room;
use crate::services::Services;

pub(super) async fn create(
    State(app): Shared,
    Extension(peer): Visitor,
    player: Option<Player>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Refused> {
    let Upload { bytes, reservation: _reservation } = upload::read(body, peer, &app.services).await?;
    let token = player.as_ref().map_or_else(|| Token::new(Uuid::new_v4()), |player| player.token.clone());
    let host = player.as_ref().map_or_else(|| token.hash(), |player| player.account.key.clone());
    let invitation = invitation_in(&bytes, player.as_ref(), &app.services).await?;
    let is_challenge = invitation.is_some();
    let services = app.services.clone();
    let code = room::create(&app.services, bytes.len(), move || {
        let mut request = NewRoom::from_bytes(&bytes)?;
        let offer = services.games.offer();
        request.ensure_fair(&offer.catalogue)?;
        if invitation.is_none() && !request.challenge.is_empty() {
            return Err(Refusal::TooLarge("a challenge cannot begin from so long a save".into()));
        }
        let engines = services.search_pool.engines.for_game(&offer.catalogue, &request.save.game);
        offer.catalogue.set_up(&mut request.save, &engines, &mut Randomness::Secure)?;
        services.limits.charge(peer, Cost::Room, 1)?;
        let mut opening = Opening::new(request, host);
        opening.invitation = invitation;
        Ok(opening)
    });
    let code = code.await?;
    if is_challenge {
        let _ = room::file_soon(&app.services, code).await;
    }
    Ok((StatusCode::CREATED, Json(Created { code, token, link: app.link(code, &headers) })))
}

/// The challenge in a request for a room. A long request is read only once there is memory for it, and so has none.
async fn invitation_in(
    request: &[u8],
    host: Option<&Player>,
    services: &Services,
) -> Result<Option<Invitation>, Refusal> {
    let names = if request.len() <= ALLOWANCE { NewRoom::from_bytes(request)?.challenge } else { Vec::new() };
    if names.is_empty() {
        return Ok(None);
    }
    if names.len() >= Seat::LIMIT {
        return Err(Refusal::TooLarge("no game has seats for so many".into()));
    }
    blocks::challenge(&services.ledger, &host.ok_or(NOT_SIGNED_IN)?.account, &names).await.map(Some)
}
