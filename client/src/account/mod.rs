//! Whoever is signed in to a server from this machine: becoming them, and ceasing to be.
//!
//! `requests` has what they can ask of that server, and `claims` moves this machine's guest games to them.

mod claims;
mod guest;
mod requests;
mod sign_in;

use std::time::{Duration, SystemTime};

use anyhow::{Context as _, Error, Result, anyhow};
use boardroom_shared::protocol::{Credentials, ErrorCode, SignedIn, Token};
use reqwest::Method;
use serde_json::json;

pub use self::guest::{choose_name, usual_name};
use self::sign_in::SignIn;
pub use self::sign_in::{latest_server, usual_server};
use crate::recent::{Claim, Recent, RecentGame};
use crate::server::{Call, Server, is_refused_as, reworded};
use crate::text::phrases::{is_same_name, shell_word};

/// How much longer a server may take over a password. It hashes only a few at a time, and slows wrong guesses.
const HASHING_TIME: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Account {
    pub server: Server,
    pub name: String,
    token: Token,
    recent: Recent,
}

impl Account {
    /// Whoever is signed in to a server.
    pub fn at(recent: &Recent, server: &Server) -> Option<Self> {
        let SignIn { server, name, token, .. } = SignIn::at(recent, server)?;
        Some(Self { server, name, token, recent: recent.clone() })
    }

    /// The same, for something that a guest cannot do.
    pub fn required(recent: &Recent, server: &Server) -> Result<Self> {
        Self::at(recent, server).ok_or_else(|| {
            anyhow!("you are not signed in to {server}; run boardroom sign-in or sign-up, with --server for another")
        })
    }

    /// The account to play under, unless a name was given that is not its own.
    pub fn for_name(recent: &Recent, server: &Server, name: Option<&str>) -> Option<Self> {
        Self::at(recent, server).filter(|account| name.is_none_or(|name| account.is_called(name)))
    }

    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    pub fn greeting(&self) -> String {
        format!("You are signed in to {} as {}.", self.server, self.name)
    }

    /// It is worth the whole account, and is for [`Self::server`] alone.
    pub fn token(&self) -> &Token {
        &self.token
    }

    pub async fn sign_up(recent: &Recent, server: &Server, credentials: &Credentials) -> Result<Self> {
        Self::enter(recent, server, "api/players", credentials).await
    }

    pub async fn sign_in(recent: &Recent, server: &Server, credentials: &Credentials) -> Result<Self> {
        Self::enter(recent, server, "api/sessions", credentials).await
    }

    async fn enter(recent: &Recent, server: &Server, path: &str, credentials: &Credentials) -> Result<Self> {
        let call = Call::new(server, Method::POST, path).json(credentials)?.allowing(HASHING_TIME);
        let SignedIn { token, name } = call.read().await?;
        let earlier = Self::at(recent, server);
        let sign_in = SignIn { server: server.clone(), name, token, time: SystemTime::now() };
        sign_in.keep(recent).context("the account is there, but this machine cannot remember it")?;
        if let Some(earlier) = earlier {
            // Nobody has that token any longer, so it does little harm if the server goes on knowing it.
            let _ = earlier.sign_out().await;
        }
        Ok(Self { server: sign_in.server, name: sign_in.name, token: sign_in.token, recent: recent.clone() })
    }

    /// This machine forgets the token even if the server cannot be told.
    pub async fn sign_out(&self) -> Result<()> {
        self.forget()?;
        match self.call(Method::DELETE, "api/sessions/current").run().await {
            Err(error) if is_refused_as(&error, ErrorCode::SignedOut) => Ok(()),
            told => told.context("this machine is signed out, but the server could not be told"),
        }
    }

    pub async fn sign_out_everywhere(&self) -> Result<()> {
        self.checked(self.call(Method::DELETE, "api/sessions").run().await)?;
        self.forget()
    }

    /// The other devices are signed out.
    pub async fn change_password(&self, old: &str, new: &str) -> Result<()> {
        let call = self.call(Method::PUT, "api/me/password").json(&json!({ "old": old, "new": new }))?;
        self.checked(call.allowing(HASHING_TIME).run().await)
    }

    /// Its rooms leave the recent games too.
    pub async fn delete(&self, password: &str) -> Result<()> {
        let call = self.call(Method::POST, "api/me/deletion").json(&json!({ "password": password }))?;
        self.checked(call.allowing(HASHING_TIME).run().await)?;
        let is_own = |entry: &&RecentGame| {
            let ticket = entry.memo.ticket.as_ref().filter(|ticket| ticket.token.is_none());
            ticket.is_some_and(|ticket| ticket.server == self.server && self.is_called(&ticket.name))
        };
        self.recent.list().iter().filter(is_own).filter_map(RecentGame::claim).for_each(Claim::forget);
        self.forget()
    }

    /// Passes on the answer to something that carried the token. If that has been signed out, it is forgotten.
    pub fn checked<T>(&self, answer: Result<T>) -> Result<T> {
        answer.map_err(|error| self.explain(error))
    }

    pub fn explain(&self, error: Error) -> Error {
        reworded(error, ErrorCode::SignedOut, || {
            // A token that cannot be forgotten is only refused again.
            let _ = SignIn::lose(&self.recent, &self.server, &self.token);
            format!("you have been signed out; to come back, run {}", sign_in_command(&self.server, &self.name))
        })
    }

    fn forget(&self) -> Result<()> {
        SignIn::forget(&self.recent, &self.server, &self.token).context("cannot forget the account")
    }

    fn call(&self, method: Method, path: &str) -> Call<'_> {
        Call::new(&self.server, method, path).bearer(&self.token)
    }
}

pub fn sign_in_command(server: &Server, name: &str) -> String {
    format!("boardroom sign-in {} --server {server}", shell_word(name))
}
