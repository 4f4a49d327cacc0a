//! The commands that look after tournaments. They work while a server runs.

use std::io::Write;

use anyhow::Result;
use boardroom_shared::protocol::{Token, TournamentCode};
use boardroom_shared::text::printable;
use clap::Subcommand;
use uuid::Uuid;

use crate::store::{Ledger, Place, time};
use crate::tournaments::state::{Event, State};
use crate::tournaments::{describe, log};

#[derive(Subcommand)]
pub enum TournamentAdmin {
    /// List the tournaments: each one's code, last change, whether it is over, and its name
    List,
    /// Give an organiser who has lost their link a new token, and print it. The old one stops working
    Reset {
        /// The tournament's code
        code: TournamentCode,
    },
}

impl TournamentAdmin {
    pub async fn run(self, place: &Place, out: &mut impl Write) -> Result<()> {
        match self {
            Self::List => list(place, out).await,
            Self::Reset { code } => reset(&Ledger::new(place.open_to_change().await?), code, out).await,
        }
    }
}

async fn list(place: &Place, out: &mut impl Write) -> Result<()> {
    let Some(ledger) = place.open_to_read().await?.ledger else { return Ok(()) };
    for listed in log::all(&ledger).await? {
        let status = if listed.finished == 1 { "over" } else { "open" };
        writeln!(out, "{}  {}  {status}  {}", listed.code, time::show(listed.changed), printable(&listed.name))?;
    }
    Ok(())
}

async fn reset(ledger: &Ledger, code: TournamentCode, out: &mut impl Write) -> Result<()> {
    let token = Token::new(Uuid::new_v4());
    let events = [Event::Entrusted(token.hash())];
    while log::append(ledger, &read(ledger, code).await?, &events, time::now()).await?.is_none() {}
    Ok(writeln!(out, "The organiser's link is now the server's address and then /t/{code}#{}", token.reveal())?)
}

/// Prints a tournament as its route gives it.
pub async fn export(ledger: &Ledger, code: TournamentCode, out: &mut impl Write) -> Result<()> {
    let tournament = describe::tournament(&read(ledger, code).await?, format!("/t/{code}"), time::now());
    serde_json::to_writer_pretty(&mut *out, &tournament)?;
    Ok(writeln!(out)?)
}

async fn read(ledger: &Ledger, code: TournamentCode) -> Result<State> {
    Ok(log::read(ledger, code, None).await?.ok_or_else(|| log::no_such_tournament(code))?)
}
