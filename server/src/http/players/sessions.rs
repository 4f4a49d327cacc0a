//! The routes by which players sign up, in and out.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use boardroom_shared::protocol::{Credentials, Refusal, SignedIn, Site};

use super::{DONE, Done};
use crate::http::bearer::Player;
use crate::http::form::Form;
use crate::http::refused::Refused;
use crate::http::{App, Shared, Visitor};
use crate::limits::{Cost, Peer};
use crate::players::{Account, Status, accounts, sessions};
use crate::services::Services;
use crate::store::Statement;

const NO_MATCH: Refusal = Refusal::WrongPassword("there is no player with that name and password");

type Begun = Result<(StatusCode, Json<SignedIn>), Refused>;

pub(super) fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/server", get(site))
        .route("/api/players", post(sign_up))
        .route("/api/sessions", post(sign_in).delete(sign_out_everywhere))
        .route("/api/sessions/current", delete(sign_out))
}

async fn site(State(app): Shared) -> Json<Site> {
    Json(Site { sign_ups: !app.services.settings.no_sign_ups })
}

async fn sign_up(State(app): Shared, Extension(peer): Visitor, Form(credentials): Form<Credentials>) -> Begun {
    let services = &app.services;
    if services.settings.no_sign_ups {
        return Err(Refusal::Forbidden("sign-ups are closed on this server; ask its host for an account".into()).into());
    }
    services.limits.charge(peer, Cost::SignUp, 1)?;
    let account = accounts::create(&services.ledger, &services.passwords, &credentials).await?;
    begin_session(services, account).await
}

async fn sign_in(State(app): Shared, Extension(peer): Visitor, Form(credentials): Form<Credentials>) -> Begun {
    let services = &app.services;
    let account = match accounts::named(&services.ledger, &credentials.name).await {
        Err(Refusal::NoSuchPlayer(_)) => return Err(NO_MATCH.into()),
        found => found?,
    };
    if !is_password(services, peer, &account, &credentials.password).await? {
        return Err(NO_MATCH.into());
    }
    if account.status == Status::Banned {
        return Err(Refusal::Forbidden("this account has been banned by the server's host".into()).into());
    }
    begin_session(services, account).await
}

async fn begin_session(services: &Services, account: Account) -> Begun {
    Ok((StatusCode::CREATED, Json(sessions::begin(&services.ledger, account).await?)))
}

/// Refuses someone who is signed in but does not know the password, as one who finds a screen unlocked would not.
pub async fn confirm(services: &Services, peer: Peer, account: &Account, password: &str) -> Result<(), Refusal> {
    let is_right = is_password(services, peer, account, password).await?;
    is_right.then_some(()).ok_or(Refusal::WrongPassword("that is not your password"))
}

async fn is_password(services: &Services, peer: Peer, account: &Account, password: &str) -> Result<bool, Refusal> {
    if !services.settings.no_rate_limits {
        services.guesses.begin(&account.key, peer)?;
    }
    let check = async {
        services.limits.charge(peer, Cost::Password, 1)?;
        accounts::has_password(&services.passwords, account, password).await
    };
    let is_right = check.await.inspect_err(|_| services.guesses.withdraw(&account.key, peer))?;
    if is_right {
        services.guesses.forgive(&account.key, peer);
    }
    Ok(is_right)
}

async fn sign_out(State(app): Shared, player: Player) -> Done {
    end_sessions(&app, sessions::end(&player.token.hash())).await
}

async fn sign_out_everywhere(State(app): Shared, player: Player) -> Done {
    end_sessions(&app, sessions::end_all(&player.account.key, None)).await
}

async fn end_sessions(app: &App, statement: Statement) -> Done {
    app.services.ledger.change([statement]).await?;
    close_connections(app).await
}

/// Those on other servers are closed at their next check, and so are these if this one fails.
pub(super) async fn close_connections(app: &App) -> Done {
    let _ = app.services.sessions.check(&app.services.ledger).await;
    DONE
}
