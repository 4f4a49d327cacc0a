//! What a player who has signed in can ask of their server.

use std::time::Duration;

use anyhow::Result;
use boardroom_shared::protocol::{Me, RoomCode, Sittings, Vacation};
use reqwest::Method;
use serde_json::json;

use super::Account;
use crate::server::{Download, Ticket, segment};

/// How much longer a server may take over something that concerns each of a player's games.
pub(super) const MANY_ROOMS_TIME: Duration = Duration::from_secs(30);

impl Account {
    pub async fn me(&self) -> Result<Me> {
        self.checked(self.call(Method::GET, "api/me").read().await)
    }

    pub async fn export(&self) -> Result<Download> {
        self.checked(self.call(Method::GET, "api/me/export").allowing(MANY_ROOMS_TIME).download().await)
    }

    pub async fn games(&self) -> Result<Sittings> {
        self.checked(self.call(Method::GET, "api/me/games").allowing(MANY_ROOMS_TIME).read().await)
    }

    pub async fn decline(&self, code: RoomCode) -> Result<()> {
        self.checked(self.call(Method::DELETE, &format!("api/me/challenges/{code}")).run().await)
    }

    pub async fn block(&self, name: &str) -> Result<()> {
        self.checked(self.call(Method::PUT, &format!("api/me/blocks/{}", segment(name)?)).run().await)
    }

    pub async fn unblock(&self, name: &str) -> Result<()> {
        self.checked(self.call(Method::DELETE, &format!("api/me/blocks/{}", segment(name)?)).run().await)
    }

    /// With no days, the player is back.
    pub async fn take_vacation(&self, days: u32) -> Result<Vacation> {
        let call = self.call(Method::PUT, "api/me/vacation").json(&json!({ "days": days }))?;
        self.checked(call.allowing(MANY_ROOMS_TIME).read().await)
    }

    /// The way into a room as this player, to their own seat or else to a free one.
    pub fn ticket(&self, code: RoomCode) -> Ticket {
        Ticket::new(self.server.clone(), code, self.name.clone(), None)
    }
}
