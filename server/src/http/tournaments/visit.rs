//! A request about one tournament: which it is, who is asking, and whether they may.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use boardroom_shared::protocol::{Refusal, Token, TokenHash};
use boardroom_shared::text::quote;

use crate::http::App;
use crate::http::bearer::{self, Player};
use crate::http::form::Words;
use crate::http::refused::Refused;
use crate::limits::{Cost, Peer};
use crate::players::Account;
use crate::tournaments::Hall;
use crate::tournaments::state::{Authority, Event, Id, State};
use crate::upkeep::conductor;

pub const NO_PART: &str = "that code has no part in this tournament; check it, or ask the organiser for a new one";
const NO_TOKEN: Refusal = Refusal::SignedOut("this needs a token, sent as Authorization: Bearer");

pub struct Visit {
    pub app: Arc<App>,
    pub peer: Peer,
    pub hall: Arc<Hall>,
    /// The tournament as it was when the request came.
    pub state: Arc<State>,
    asker: Option<Asker>,
    headers: HeaderMap,
    /// The variable parts of the route.
    words: HashMap<String, String>,
}

pub struct Asker {
    pub token: Token,
    pub key: TokenHash,
    pub account: Option<Account>,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refused> {
        let limits = &app.services.limits;
        let peer = *parts.extensions.get::<Peer>().expect("every request has been received");
        let Words::<HashMap<String, String>>(words) = Words::from_request_parts(parts, app).await?;
        let asker = match Option::<Player>::from_request_parts(parts, app).await? {
            Some(Player { account, token }) => Some(Asker { token, key: account.key.clone(), account: Some(account) }),
            None => bearer::token(&parts.headers).map(Token::respelt).map(|token| Asker {
                key: token.hash(),
                token,
                account: None,
            }),
        };
        let code = words["code"].parse().map_err(|_| {
            let typed = quote(&words["code"]);
            Refusal::NoSuchTournament(format!("{typed} is not a tournament's code, which has 8 letters and digits"))
        })?;
        let hall = app.services.tournaments.get(code);
        let state = hall.current().await;
        if matches!(state, Err(Refusal::NoSuchTournament(_))) {
            limits.charge(peer, Cost::WrongCode, 1)?;
        }
        let state = state?;
        // Whatever others at the same address have guessed, those with a part in it can go on.
        if !asker
            .as_ref()
            .is_some_and(|asker| state.is_organiser(&asker.key) || state.entrant_with(&asker.key).is_some())
        {
            limits.ensure_may_guess(peer)?;
        }
        Ok(Self { app: app.clone(), peer, hall, state, asker, headers: parts.headers.clone(), words })
    }
}

impl Visit {
    pub fn asker(&self) -> Result<&Asker, Refusal> {
        self.asker.as_ref().ok_or(NO_TOKEN)
    }

    pub fn is_organiser(&self) -> bool {
        self.asker.as_ref().is_some_and(|asker| self.state.is_organiser(&asker.key))
    }

    pub fn ensure_organiser(&self) -> Result<(), Refusal> {
        self.asker()?;
        self.is_organiser().then_some(()).ok_or_else(|| Refusal::Forbidden("only the organiser can do that".into()))
    }

    /// Refuses anyone but the organiser and one entrant.
    pub fn authority_over(&self, entrant: Id) -> Result<Authority, Refusal> {
        match self.state.entrant_with(&self.asker()?.key) {
            _ if self.is_organiser() => Ok(Authority::Organiser),
            Some(id) if id == entrant => Ok(Authority::Entrant),
            _ => Err(Refusal::Forbidden("only that entrant or the organiser can do that".into())),
        }
    }

    pub fn word(&self, name: &str) -> &str {
        &self.words[name]
    }

    pub fn number(&self, name: &str) -> Result<usize, Refusal> {
        let word = self.word(name);
        word.parse()
            .map_err(|_| Refusal::Invalid(format!("the {name} in this route must be a number, not {}", quote(word))))
    }

    /// The tournament once it `has_news`, or after a while.
    pub async fn wait(&self, has_news: impl Fn(&State) -> bool) -> Result<Arc<State>, Refusal> {
        self.hall.wait(&self.app.services.stopping, has_news).await
    }

    /// Stores what `decide` makes of the tournament, and sees to whatever that calls for.
    pub async fn change(
        &self,
        decide: impl FnMut(&State) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Arc<State>, Refusal> {
        self.app.services.limits.charge(self.peer, Cost::Entry, 1)?;
        let state = self.hall.change(decide).await?;
        // The change stands even if this fails, and the rest is tried again.
        let _ = conductor::conduct(&self.app.rooms, &self.hall).await;
        Ok(state)
    }

    /// The tournament as the body of an answer.
    pub async fn show(&self, state: Arc<State>) -> Result<Response, Refusal> {
        let link = self.app.tournament_link(state.code, &self.headers);
        Ok(json_response(self.hall.show(state, link).await?))
    }
}

pub fn json_response(json: Bytes) -> Response {
    ([(CONTENT_TYPE, "application/json")], json).into_response()
}
