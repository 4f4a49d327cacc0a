//! The commands that show a profile and a leaderboard.

use anyhow::Result;

use super::{Place, archive};
use crate::account::Account;
use crate::printer::Printer;
use crate::reports::{game_name, ratings};
use crate::server::Filter;
use crate::text::phrases::shell_word;
use crate::visit::Context;

/// How many of a player's games their profile lists.
const LATEST: usize = 5;

pub async fn profile(
    context: &Context,
    place: Place,
    name: Option<String>,
    game: Option<String>,
    printer: &mut Printer,
) -> Result<()> {
    let Context { recent, catalogue, .. } = context;
    let server = place.server()?;
    let name = name.map_or_else(|| Account::required(recent, &server).map(|account| account.name), Ok)?;
    let profile = server.profile(&name).await?;
    let filter = Filter { player: Some(name.clone()), game: game.clone(), ..Filter::default() };
    let latest = archive::page(recent, &server, &filter).await?.games;

    printer.line(&ratings::introduction(&profile))?;
    if profile.ratings.is_empty() {
        printer.line("No rated games yet.")?;
    }
    printer.table("Ratings", ratings::ratings(&profile, catalogue))?;
    if let Some(game) = game.as_deref().or(ratings::rated_games(&profile).first().copied()) {
        let history = server.rating_history(&name, game).await?;
        let heading = format!("{}, after each rated game", game_name(catalogue, game));
        printer.table(&heading, ratings::history(&history, printer.look.ascii))?;
    }
    printer.table("Head to head", ratings::rivals(&profile))?;
    printer.table("Latest games", latest.iter().take(LATEST).map(archive::row))?;
    if latest.len() > LATEST {
        printer.line(&format!("For more: boardroom archive --player {}", shell_word(&profile.name)))?;
    }
    Ok(())
}

pub async fn leaderboard(context: &Context, place: Place, game: &str, printer: &mut Printer) -> Result<()> {
    let board = place.server()?.leaderboard(game).await?;
    if board.players.is_empty() {
        let name = game_name(&context.catalogue, game);
        return Ok(printer.line(&format!("Nobody is on the leaderboard of {name} yet."))?);
    }
    Ok(printer.table("", ratings::leaders(&board))?)
}
