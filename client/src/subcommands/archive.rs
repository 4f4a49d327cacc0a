//! The command that lists or downloads finished games.

use anyhow::Result;
use boardroom_shared::protocol::{ArchivePage, FinishedGame, RoomCode};
use clap::Args;

use super::{Place, player_name};
use crate::account::Account;
use crate::printer::Printer;
use crate::recent::Recent;
use crate::reports::games;
use crate::server::{Download, Filter, Server};
use crate::text::phrases::shell_word;

#[derive(Args)]
pub struct Archive {
    /// Only the games of this game
    game: Option<String>,
    /// Only the games of this registered player
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    player: Option<String>,
    /// Only the games that ended so. Won and lost are for --player
    #[arg(long, value_parser = ["won", "lost", "drawn", "decisive"], requires_ifs = [("won", "player"), ("lost", "player")])]
    result: Option<String>,
    /// The first day, in UTC, as 2026-12-31
    #[arg(long, value_name = "DAY")]
    from: Option<String>,
    /// The last day
    #[arg(long, value_name = "DAY")]
    to: Option<String>,
    /// Only the game of this room, even if it is private
    #[arg(long)]
    code: Option<RoomCode>,
    /// Go on from where an earlier list said that there were more
    #[arg(long, allow_hyphen_values = true)]
    page: Option<String>,
    /// Print up to 10,000 games as one file. A record needs its game to be named, and json is the save of one --code
    #[arg(long, value_parser = ["csv", "jsonl", "json", "pgn", "sgf", "pdn"], requires_if("json", "code"))]
    format: Option<String>,
    #[command(flatten)]
    place: Place,
}

impl Archive {
    pub async fn run(self, recent: &Recent, printer: &mut Printer) -> Result<()> {
        let Self { game, player, result, from, to, code, page: start, format, place } = self;
        let server = place.server()?;
        let filter = Filter { player, game, result, from, to, code, page: start };
        if let Some(format) = format {
            return printer.file(download(recent, &server, &filter, &format).await?).await;
        }
        let ArchivePage { games, next } = page(recent, &server, &filter).await?;
        printer.table("", games.iter().map(row))?;
        if let Some(next) = &next {
            printer.line(&format!("There are more: add --page {}", shell_word(next)))?;
        }
        match games.first() {
            Some(first) => printer.line(&format!("To look through one: boardroom join {}", server.link(first.code)))?,
            None if next.is_none() => {
                printer.line("No finished game fits. To see your private ones, sign in and add --player.")?
            }
            None => {}
        }
        Ok(())
    }
}

pub fn row(game: &FinishedGame) -> (String, String) {
    (game.code.to_string(), games::finished(game))
}

/// A page of the archive, with the private games of whoever is signed in.
pub async fn page(recent: &Recent, server: &Server, filter: &Filter) -> Result<ArchivePage> {
    match Account::at(recent, server) {
        Some(account) => account.checked(server.archive(filter, Some(account.token())).await),
        None => server.archive(filter, None).await,
    }
}

async fn download(recent: &Recent, server: &Server, filter: &Filter, format: &str) -> Result<Download> {
    match Account::at(recent, server) {
        Some(account) => account.checked(server.download(filter, format, Some(account.token())).await),
        None => server.download(filter, format, None).await,
    }
}
