//! The commands that only print: a list of tournaments, one's tables, its link, and its files.

use std::io;

use anyhow::{Context, Result, ensure};
use boardroom_shared::protocol::{OwnTournament, Tournament};
use boardroom_shared::text::{self, quote};
use clap::Args;
use futures_util::future::join_all;

use super::desk::{Choice, Desk};
use crate::account::Account;
use crate::printer::Printer;
use crate::server::{Address, Invitation};
use crate::start::Start;
use crate::text::page::Page;
use crate::tournament::tables::{Table, Tables};
use crate::tournament::{Pass, find, words};
use crate::visit::Plan;

/// How many of this machine's tournaments are listed.
const LISTED: usize = 20;

#[derive(Args)]
pub struct Show {
    /// The tournament, which need not be yours
    #[arg(value_name = "LINK_OR_CODE", conflicts_with = "tournament")]
    link: Option<Invitation>,
    /// Show just this. The pairings are then those of every round
    #[arg(long, value_name = "TABLE")]
    only: Option<Table>,
    /// Show just the pairings of this round
    #[arg(long, value_name = "N", conflicts_with = "only")]
    round: Option<usize>,
    /// Stay, and show each change as it happens
    #[arg(long, conflicts_with_all = ["only", "round"])]
    follow: bool,
}

impl Show {
    pub async fn run(self, choice: Choice<'_>, printer: &mut Printer) -> Result<Option<Start>> {
        let address = Choice { invitation: self.link.or(choice.invitation), ..choice }.address_to_read().await?;
        if self.follow {
            let invitation = Invitation { is_tournament: true, ..Invitation::of_code(address.code) };
            let plan = Plan::Join { invitation, server: Some(address.server), name: None, watch: true };
            return Ok(Some(Start::Following(plan.into())));
        }
        let tournament = address.tournament(None).await?;
        let tables = Tables { tournament: &tournament, reader: None, width: printer.width() };
        let parts = match (self.only, self.round) {
            (Some(table), _) => vec![tables.rows(table)],
            (_, Some(round)) => vec![find::round(&tournament, Some(round)).map(|_| tables.round(round))?],
            _ if tournament.rounds.is_empty() => vec![tables.present()],
            _ => {
                let rest = [Table::Standings, Table::Cross, Table::Notices].map(|table| tables.rows(table));
                [tables.present()].into_iter().chain(rest).collect()
            }
        };
        printer.line(&format!("{}: {}.", tournament.schedule.name, words::terms(&tournament)))?;
        printer.line(&words::status(&tournament))?;
        parts.iter().try_for_each(|rows| printer.rows(rows))?;
        Ok(None)
    }
}

/// Those that this machine remembers, and then the others of whoever is signed in.
pub async fn list(choice: Choice<'_>, printer: &mut Printer) -> Result<()> {
    let mut passes = Pass::all(choice.recent);
    passes.retain(|pass| choice.server.as_ref().is_none_or(|server| pass.server == *server));
    passes.truncate(LISTED);
    let usual = passes.iter().find(|pass| pass.entrant.is_none());
    let mut rows = join_all(passes.iter().map(row)).await;
    if let Some(account) = Account::at(choice.recent, &choice.server()?) {
        let own = account.checked(account.server.own_tournaments(account.token()).await)?.tournaments;
        let row = |own: OwnTournament| {
            let finished = if own.finished { " It is over." } else { "" };
            (own.code.to_string(), format!("{}, as @{}.{finished}", own.name, account.name))
        };
        rows.extend(own.into_iter().filter(|own| passes.iter().all(|pass| pass.code != own.code)).map(row));
    }
    if rows.is_empty() {
        return Ok(printer.line("You have no tournaments. To make one: boardroom tournament new GAME")?);
    }
    printer.table("", rows)?;
    let advice = |pass: &Pass| format!("Commands are for {} unless you add --tournament CODE.", pass.code);
    Ok(usual.map(advice).iter().try_for_each(|text| printer.line(text))?)
}

async fn row(pass: &Pass) -> (String, String) {
    let role = if pass.entrant.is_some() { &pass.name } else { "organiser" };
    let (title, status) = match pass.address().tournament(None).await {
        Ok(tournament) => (tournament.schedule.name, tournament.status),
        Err(_) => (pass.title.clone(), format!("It cannot be found at {} now.", pass.server)),
    };
    (pass.code.to_string(), format!("{title}, as {role}. {status}"))
}

pub fn link(tournament: &Tournament, printer: &mut Printer) -> io::Result<()> {
    printer.page(&Page::default().qr_code(&tournament.link))?;
    printer.line("People can open this link in a browser, or run:")?;
    printer.line(&format!("  boardroom join {}", tournament.link))
}

pub fn private_link(desk: &Desk, printer: &mut Printer) -> Result<()> {
    ensure!(!desk.token.is_for_session(), "this tournament is your account's, so just sign in on the other device");
    let link = format!("{}#{}", desk.tournament.link, desk.token.reveal());
    printer.page(&Page::default().qr_code(&link))?;
    printer.line(&format!(
        "Whoever has this link can organise {}, so keep it to yourself:",
        desk.tournament.schedule.name
    ))?;
    Ok(printer.line(&format!("  {link}"))?)
}

pub async fn export(address: &Address, wanted: Option<&str>, printer: &mut Printer) -> Result<()> {
    let files = address.tournament(None).await?.files;
    let Some(wanted) = wanted.map(str::to_lowercase) else {
        return Ok(printer.line(&format!("You can export {}.", text::list(&files, "or")))?);
    };
    let is_meant =
        |file: &&String| **file == wanted || file.rsplit_once('.').is_some_and(|(_, ending)| ending == wanted);
    let complaint = || format!("there is no file {}; choose {}", quote(&wanted), text::list(&files, "or"));
    printer.file(address.file(files.iter().find(is_meant).with_context(complaint)?).await?).await
}
