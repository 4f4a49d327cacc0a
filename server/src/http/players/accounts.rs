//! The routes by which players look after their own accounts.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post, put};
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{Claim, Me, Refusal, Vacation};
use serde::Deserialize;
use serde_json::{Value, json};

use super::sessions::{close_connections, confirm};
use super::{DONE, Done};
use crate::http::bearer::Player;
use crate::http::form::{Form, Words};
use crate::http::refused::Refused;
use crate::http::{App, Shared, Visitor};
use crate::limits::Cost;
use crate::players::{accounts, blocks, vacation};
use crate::push::Subscription;
use crate::rooms::Errand;
use crate::store::sql;
use crate::upkeep::agenda;

const MOST_CLAIMS: usize = 50;

pub(super) fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/me", get(me))
        .route("/api/me/password", put(change_password))
        .route("/api/me/deletion", post(delete_account))
        .route("/api/me/claims", post(claim))
        .route("/api/me/blocks/{name}", put(block).delete(unblock))
        .route("/api/me/vacation", put(take_vacation))
        .route("/api/me/push", get(push_key).put(subscribe).delete(unsubscribe))
}

async fn me(State(app): Shared, Player { account, .. }: Player) -> Result<Json<Me>, Refused> {
    let blocked = blocks::of(&app.services.ledger, &account).await?;
    Ok(Json(Me { vacation: account.vacation(), name: account.name, blocked }))
}

#[derive(Deserialize)]
struct NewPassword {
    old: String,
    new: String,
}

async fn change_password(
    State(app): Shared,
    Extension(peer): Visitor,
    Player { account, token }: Player,
    Form(passwords): Form<NewPassword>,
) -> Done {
    let services = &app.services;
    confirm(services, peer, &account, &passwords.old).await?;
    accounts::set_password(&services.ledger, &services.passwords, &account, &passwords.new, Some(&token.hash()))
        .await?;
    close_connections(&app).await
}

#[derive(Deserialize)]
struct Confirmation {
    password: String,
}

async fn delete_account(
    State(app): Shared,
    Extension(peer): Visitor,
    Player { account, .. }: Player,
    Form(confirmation): Form<Confirmation>,
) -> Done {
    confirm(&app.services, peer, &account, &confirmation.password).await?;
    accounts::delete(&app.services.ledger, &account).await?;
    close_connections(&app).await
}

#[derive(Deserialize)]
struct Claims {
    rooms: Vec<Claim>,
}

async fn claim(
    State(app): Shared,
    Extension(peer): Visitor,
    Player { account, .. }: Player,
    Form(claims): Form<Claims>,
) -> Result<Json<Value>, Refused> {
    if claims.rooms.len() > MOST_CLAIMS {
        return Err(Refusal::TooLarge(format!("claim {MOST_CLAIMS} rooms at a time, at most")).into());
    }
    app.services.limits.charge(peer, Cost::Change, claims.rooms.len())?;
    let mut claimed = Vec::new();
    for Claim { code, token } in claims.rooms {
        // The answer does not tell a missing room from a wrong token, so this is no guess at a code.
        if app.services.ledger.first::<(String,)>(sql!("SELECT game FROM rooms WHERE code = $1", code)).await?.is_none()
        {
            continue;
        }
        let errand = Errand::Claim { guest: token.hash(), account: account.person() };
        match app.rooms.run_errand(code, &errand, peer).await {
            Ok(true) => claimed.push(code),
            Ok(false) | Err(Refusal::NoSuchRoom(_)) => {}
            Err(refusal) => return Err(refusal.into()),
        }
    }
    Ok(Json(json!({ "claimed": claimed })))
}

async fn block(State(app): Shared, Extension(peer): Visitor, player: Player, Words(name): Words<String>) -> Done {
    let ledger = &app.services.ledger;
    app.services.limits.charge(peer, Cost::Change, 1)?;
    blocks::add(ledger, &player.account, &accounts::named(ledger, &name).await?).await?;
    DONE
}

async fn unblock(State(app): Shared, Extension(peer): Visitor, player: Player, Words(name): Words<String>) -> Done {
    let ledger = &app.services.ledger;
    app.services.limits.charge(peer, Cost::Change, 1)?;
    blocks::remove(ledger, &player.account, &accounts::named(ledger, &name).await?).await?;
    DONE
}

#[derive(Deserialize)]
struct Days {
    days: u32,
}

async fn take_vacation(
    State(app): Shared,
    Extension(peer): Visitor,
    Player { account, .. }: Player,
    Form(Days { days }): Form<Days>,
) -> Result<Json<Vacation>, Refused> {
    app.services.limits.charge(peer, Cost::Change, 1)?;
    let vacation = vacation::take(&app.services.ledger, &account, days).await?;
    // If this fails, the agenda tries again.
    let _ = agenda::run_errand(&app.rooms, &account.key).await;
    Ok(Json(vacation))
}

async fn push_key(State(app): Shared, player: Player) -> Result<Json<Value>, Refused> {
    let key = app.services.push.signer().await?.public_key();
    Ok(Json(json!({ "key": key, "subscribed": app.services.push.is_subscribed(&player.token.hash()).await? })))
}

async fn subscribe(
    State(app): Shared,
    Extension(peer): Visitor,
    player: Player,
    Form(subscription): Form<Subscription>,
) -> Done {
    app.services.limits.charge(peer, Cost::Change, 1)?;
    app.services.push.subscribe(&player.token.hash(), &subscription).await?;
    DONE
}

async fn unsubscribe(State(app): Shared, player: Player) -> Done {
    app.services.push.unsubscribe(&player.token.hash()).await?;
    DONE
}
