//! Asking a server about a tournament, as anyone may, as an entrant, or as its organiser.

use std::time::Duration;

use anyhow::Result;
use boardroom_shared::SeatKind;
use boardroom_shared::protocol::{
    Arrangements, Created, Decision, EntryChange, NewBot, NewEntry, NewRound, NewSlips, NewTournament, OwnTournaments,
    Part, Slip, Slips, Token, Tournament, TournamentCode,
};
use reqwest::Method;
use serde::Deserialize;

use super::requests::query;
use super::{Call, Download, Server, segment};

/// How much longer than usual a server may take. A round of a large tournament is hundreds of rooms.
const WORKING_TIME: Duration = Duration::from_secs(30);
/// How long it holds a request that waits for a change.
const LONG_POLL: Duration = Duration::from_secs(25);
/// What a large tournament needs to travel.
const LARGE_ANSWER: usize = 1 << 20;

/// Where a tournament is held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub server: Server,
    pub code: TournamentCode,
}

impl Server {
    /// Makes a tournament, which the account of the token can organise too if there is one.
    pub async fn create_tournament(&self, request: &NewTournament, organiser: Option<&Token>) -> Result<Created> {
        Call::new(self, Method::POST, "api/tournaments").bearer(organiser).json(request)?.read().await
    }

    /// Those that an account has entered or organises.
    pub async fn own_tournaments(&self, token: &Token) -> Result<OwnTournaments> {
        self.get("api/me/tournaments").bearer(token).read().await
    }
}

impl Address {
    pub fn link(&self) -> String {
        format!("{}/t/{}", self.server, self.code)
    }

    /// With a revision, this waits a while for another.
    pub async fn tournament(&self, after: Option<usize>) -> Result<Tournament> {
        self.poll("", after.map(|rev| rev.to_string()).as_deref()).allowing_bytes(LARGE_ANSWER).read().await
    }

    /// With a tag, this waits a while for another.
    pub async fn part(&self, token: &Token, after: Option<&str>) -> Result<Part> {
        self.poll("/me", after).bearer(token).read().await
    }

    pub async fn file(&self, name: &str) -> Result<Download> {
        self.call(Method::GET, &format!("/files/{}", segment(name)?), None).download().await
    }

    /// Enters the account of the token if there is one, or else a guest.
    pub async fn enter(&self, name: &str, account: Option<&Token>) -> Result<Slip> {
        self.call(Method::POST, "/entries", account).json(&NewEntry { name: name.into() })?.read().await
    }

    pub async fn change_entry(&self, token: &Token, entrant: usize, change: &EntryChange) -> Result<()> {
        self.call(Method::PATCH, &format!("/entries/{entrant}"), Some(token)).json(change)?.run().await
    }

    pub async fn add_names(&self, organiser: &Token, names: Vec<String>) -> Result<Slips> {
        self.call(Method::POST, "/slips", Some(organiser)).json(&NewSlips { names })?.read().await
    }

    /// Returns the name that it is entered under.
    pub async fn add_bot(&self, organiser: &Token, bot: SeatKind) -> Result<String> {
        #[derive(Deserialize)]
        struct Entered {
            name: String,
        }
        let entered: Entered = self.call(Method::POST, "/bots", Some(organiser)).json(&NewBot { bot })?.read().await?;
        Ok(entered.name)
    }

    pub async fn new_slip(&self, organiser: &Token, entrant: usize) -> Result<Slip> {
        self.call(Method::POST, &format!("/entries/{entrant}/slip"), Some(organiser)).read().await
    }

    pub async fn rearrange(&self, organiser: &Token, arrangements: &Arrangements) -> Result<()> {
        self.call(Method::PATCH, "", Some(organiser)).json(arrangements)?.run().await
    }

    pub async fn start_round(&self, organiser: &Token, round: usize) -> Result<Tournament> {
        self.call(Method::POST, "/rounds", Some(organiser)).json(&NewRound { round: Some(round) })?.read().await
    }

    pub async fn take_round_back(&self, organiser: &Token, round: usize) -> Result<()> {
        self.call(Method::DELETE, &format!("/rounds/{round}"), Some(organiser)).run().await
    }

    pub async fn decide(&self, organiser: &Token, round: usize, board: usize, decision: &Decision) -> Result<()> {
        self.call(Method::PUT, &format!("/rounds/{round}/boards/{board}"), Some(organiser)).json(decision)?.run().await
    }

    fn poll(&self, route: &str, after: Option<&str>) -> Call<'_> {
        let path = format!("api/tournaments/{}{route}", self.code);
        match after {
            Some(_) => self.server.get(&format!("{path}?{}", query([("after", after)]))).allowing(LONG_POLL),
            None => self.server.get(&path),
        }
    }

    fn call<'a>(&'a self, method: Method, route: &str, token: Option<&'a Token>) -> Call<'a> {
        let path = format!("api/tournaments/{}{route}", self.code);
        Call::new(&self.server, method, &path).bearer(token).allowing(WORKING_TIME)
    }
}
