//! What this machine remembers of a tournament: one file in the keyring for each entrant, and one for the organiser.

use std::cmp::Reverse;
use std::io;
use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::{Token, Tournament, TournamentCode};
use serde::{Deserialize, Serialize};

use super::find;
use crate::recent::Recent;
use crate::server::{Address, Invitation, Server};
use crate::text::phrases::is_same_name;
use crate::visit::Plan;

const PASSES: &str = "tournaments";
/// How many tournaments a menu offers, and for how long after they were last used.
const OFFERED: usize = 3;
const OFFER_TIME: Duration = Duration::from_secs(30 * 24 * 3600);

#[derive(Clone, Serialize, Deserialize)]
pub struct Pass {
    pub server: Server,
    pub code: TournamentCode,
    /// The tournament's page, which may have another address than `server`.
    link: String,
    pub title: String,
    pub finished: bool,
    /// The organiser's pass has none.
    pub entrant: Option<usize>,
    /// What that entrant is called.
    pub name: String,
    /// An account's entry has none, as its token is kept only with the signing in.
    pub token: Option<Token>,
    used: SystemTime,
}

impl Pass {
    pub fn new(address: &Address, tournament: &Tournament, entrant: Option<usize>, token: &Token) -> Self {
        let entry = entrant.and_then(|id| find::entrant(tournament, id));
        Self {
            server: address.server.clone(),
            code: address.code,
            link: tournament.link.clone(),
            title: tournament.schedule.name.clone(),
            finished: tournament.finished,
            entrant,
            name: entry.map(|entry| entry.name.clone()).unwrap_or_default(),
            token: Some(token.clone()).filter(|token| !token.is_for_session()),
            used: SystemTime::now(),
        }
    }

    /// The latest to be used come first.
    pub fn all(recent: &Recent) -> Vec<Self> {
        let mut passes = recent.keyring(PASSES).all::<Self>();
        passes.sort_by_key(|pass| Reverse(pass.used));
        passes
    }

    /// Those whose tokens may be sent to an address. Anyone may know a tournament's code, so a link alone must not be
    /// able to draw a token to another server: the user has to vouch for that one by giving it separately.
    pub fn usable_at(recent: &Recent, address: &Address, is_vouched_for: bool) -> Vec<Self> {
        let is_here = |pass: &Self| is_vouched_for || pass.server == address.server || pass.link == address.link();
        Self::all(recent).into_iter().filter(|pass| pass.code == address.code && is_here(pass)).collect()
    }

    /// The entries that a menu offers to go back to.
    pub fn offered(recent: &Recent) -> Vec<Self> {
        let is_fresh = |pass: &Self| pass.used.elapsed().unwrap_or_default() < OFFER_TIME;
        let is_offered = |pass: &Self| pass.entrant.is_some() && !pass.finished && is_fresh(pass);
        Self::all(recent).into_iter().filter(is_offered).take(OFFERED).collect()
    }

    pub fn address(&self) -> Address {
        Address { server: self.server.clone(), code: self.code }
    }

    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// The way back into the tournament as this entrant.
    pub fn plan(&self) -> Plan {
        let invitation = Invitation { is_tournament: true, ..Invitation::of_code(self.code) };
        Plan::Join { invitation, server: Some(self.server.clone()), name: Some(self.name.clone()), watch: false }
    }

    pub fn keep(&self, recent: &Recent) -> io::Result<()> {
        recent.keyring(PASSES).keep(self.subject(), self)
    }

    pub fn forget(&self, recent: &Recent) {
        // One that cannot be removed is only refused again.
        let _ = recent.keyring(PASSES).forget(self.subject());
    }

    /// What the keyring has it under.
    fn subject(&self) -> String {
        let holder = self.entrant.map_or("organiser".into(), |id| id.to_string());
        format!("{}/{}/{holder}", self.server, self.code)
    }
}
