//! The flag that says which server a command is for.

use anyhow::Result;
use clap::Args;

use crate::account::{Account, usual_server};
use crate::recent::Recent;
use crate::server::Server;

#[derive(Args)]
pub struct Place {
    /// The server's address [default: $BOARDROOM_SERVER, or where you last signed in, or this machine]
    #[arg(long, global = true, value_name = "URL")]
    server: Option<Server>,
}

impl Place {
    /// Falls back on the server of a link.
    pub fn or(self, linked: Option<Server>) -> Self {
        Self { server: self.server.or(linked) }
    }

    /// The server, if one was named.
    pub fn given(self) -> Option<Server> {
        self.server
    }

    pub fn server(self) -> Result<Server> {
        self.server.map_or_else(usual_server, Ok)
    }

    /// Whoever is signed in there, for a command that a guest cannot give.
    pub fn account(self, recent: &Recent) -> Result<Account> {
        Account::required(recent, &self.server()?)
    }
}
