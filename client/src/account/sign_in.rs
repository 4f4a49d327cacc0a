//! What this machine keeps of signing in, which also decides the server that a command is for.

use std::io;
use std::time::SystemTime;

use anyhow::Result;
use boardroom_shared::protocol::Token;
use serde::{Deserialize, Serialize};

use crate::recent::Recent;
use crate::server::Server;

const SIGN_INS: &str = "accounts";
/// Where the server that last signed the user out is kept, as that is where they will want to sign in again.
const LOST: &str = "lost";
const LATEST: &str = "server";

#[derive(Serialize, Deserialize)]
pub(super) struct SignIn {
    pub server: Server,
    pub name: String,
    pub token: Token,
    pub time: SystemTime,
}

impl SignIn {
    pub fn at(recent: &Recent, server: &Server) -> Option<Self> {
        // On a disk that ignores case, two servers might share a file.
        recent.keyring(SIGN_INS).get::<Self>(server).filter(|sign_in| sign_in.server == *server)
    }

    pub fn keep(&self, recent: &Recent) -> io::Result<()> {
        let _ = recent.keyring(LOST).forget(LATEST);
        recent.keyring(SIGN_INS).keep(&self.server, self)
    }

    /// Forgets a token that the server no longer takes, but not the server.
    pub fn lose(recent: &Recent, server: &Server, token: &Token) -> io::Result<()> {
        Self::forget(recent, server, token)?;
        recent.keyring(LOST).keep(LATEST, server)
    }

    /// Another client may have signed in afresh since, and that is left alone.
    pub fn forget(recent: &Recent, server: &Server, token: &Token) -> io::Result<()> {
        let is_kept = Self::at(recent, server).is_some_and(|kept| kept.token == *token);
        if is_kept { recent.keyring(SIGN_INS).forget(server) } else { Ok(()) }
    }
}

/// Of the servers where someone is signed in, the one where that happened last.
pub fn latest_server(recent: &Recent) -> Option<Server> {
    let sign_ins = recent.keyring(SIGN_INS).all::<SignIn>();
    sign_ins.into_iter().max_by_key(|sign_in| sign_in.time).map(|sign_in| sign_in.server)
}

/// The server that `BOARDROOM_SERVER` names, or the one where the user last signed in, or the one on this machine.
pub fn usual_server() -> Result<Server> {
    let recent = Recent::usual();
    let remembered = || latest_server(&recent).or_else(|| recent.keyring(LOST).get(LATEST));
    Server::named().unwrap_or_else(|| Ok(remembered().unwrap_or_else(Server::local)))
}
