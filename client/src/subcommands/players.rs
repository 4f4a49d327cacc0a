//! The commands for a player's games in play and for other players. Line mode's menu takes them too.

use anyhow::{Context as _, Result};
use boardroom_shared::protocol::{RoomCode, TimeControl};
use clap::Parser;

use super::archive::Archive;
use super::{Place, player_name, ratings};
use crate::account::Account;
use crate::printer::Printer;
use crate::reports::{self, games};
use crate::seek::{USUAL_SPEED, Wish, parse_speed};
use crate::server::Invitation;
use crate::start::Start;
use crate::visit::{Context, Plan};

/// Under this name, clap does not take it for a flag that may be left out.
type Speed = Option<TimeControl>;

#[derive(Parser)]
pub enum Players {
    /// Be paired with someone who wants the same game
    #[command(alias = "seek")]
    Find {
        /// The game. `boardroom games` lists them
        game: String,
        /// The speed, such as 1+1, 5+3, 30+20, 1day, 3days or none. Only those who ask for the same are paired
        #[arg(long, default_value = USUAL_SPEED, value_parser = parse_speed)]
        clock: Speed,
        /// Play for ratings, which needs an account
        #[arg(long)]
        rated: bool,
        /// What the others call you, as a guest [default: your account's name, or your login name]
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        place: Place,
    },
    /// List your games in play and your challenges, with those that wait for you first
    MyGames {
        /// Open the game that is most pressing, of those where it is your turn
        #[arg(long)]
        next: bool,
        #[command(flatten)]
        place: Place,
    },
    /// Accept a challenge, and go into its room
    Accept {
        /// The room's code or link
        #[arg(value_name = "LINK_OR_CODE")]
        room: Invitation,
        #[command(flatten)]
        place: Place,
    },
    /// Decline a challenge
    Decline {
        /// The room's code or link
        #[arg(value_name = "LINK_OR_CODE")]
        room: Invitation,
        #[command(flatten)]
        place: Place,
    },
    /// Stop the clocks of your slow games for some days, or say how many days you have left
    Vacation {
        /// How many days from now. With 0 you are back
        days: Option<u32>,
        #[command(flatten)]
        place: Place,
    },
    /// Never be paired with a player or challenged by them, or list those whom you have blocked
    Block {
        /// The player's name
        #[arg(value_parser = player_name)]
        name: Option<String>,
        #[command(flatten)]
        place: Place,
    },
    /// Lift a block
    Unblock {
        /// The player's name
        #[arg(value_parser = player_name)]
        name: String,
        #[command(flatten)]
        place: Place,
    },
    /// Show a player's ratings, head-to-head scores and latest games
    Profile {
        /// The player's name [default: yours]
        #[arg(value_parser = player_name)]
        name: Option<String>,
        /// The game whose graph and latest games to show [default: the graph of the most played]
        #[arg(long)]
        game: Option<String>,
        #[command(flatten)]
        place: Place,
    },
    /// List the players with the highest ratings in a game
    Leaderboard {
        /// The game. `boardroom games` lists them
        game: String,
        #[command(flatten)]
        place: Place,
    },
    /// List finished games, newest first, or download them
    Archive(Archive),
}

impl Players {
    /// Prints its answer, or else returns what it leads to.
    pub async fn run(self, context: &Context, printer: &mut Printer) -> Result<Option<Start>> {
        let recent = &context.recent;
        let enter = |account: &Account, code| Some(Start::Game(Plan::Follow(account.ticket(code)).into()));
        match self {
            Self::Find { game, clock, rated, name, place } => {
                return Ok(Some(Start::Search(Wish { server: place.server()?, game, clock, rated, name }.into())));
            }
            Self::MyGames { next: true, place } => {
                let account = place.account(recent)?;
                return Ok(enter(&account, most_pressing(&account).await?));
            }
            Self::Accept { room, place } => return Ok(enter(&place.or(room.server).account(recent)?, room.code)),
            Self::MyGames { next: false, place } => list_games(&place.account(recent)?, printer).await?,
            Self::Decline { room, place } => {
                place.or(room.server).account(recent)?.decline(room.code).await?;
                printer.line("You have declined the challenge.")?;
            }
            Self::Vacation { days, place } => {
                let account = place.account(recent)?;
                let vacation = match days {
                    Some(days) => account.take_vacation(days).await?,
                    None => account.me().await?.vacation,
                };
                let back = if days == Some(0) { "You are back. " } else { "" };
                printer.line(&format!("{back}{}", reports::vacation(&vacation)))?;
            }
            Self::Block { name, place } => {
                let account = place.account(recent)?;
                if let Some(name) = name {
                    account.block(&name).await?;
                }
                printer.line(&reports::blocked(&account.me().await?))?;
            }
            Self::Unblock { name, place } => {
                place.account(recent)?.unblock(&name).await?;
                printer.line(&format!("{name} is not blocked now."))?;
            }
            Self::Profile { name, game, place } => ratings::profile(context, place, name, game, printer).await?,
            Self::Leaderboard { game, place } => ratings::leaderboard(context, place, &game, printer).await?,
            Self::Archive(archive) => archive.run(recent, printer).await?,
        }
        Ok(None)
    }
}

async fn most_pressing(account: &Account) -> Result<RoomCode> {
    let sittings = account.games().await?.games;
    let waiting = sittings.iter().find(|sitting| sitting.your_turn && !games::is_challenge(sitting));
    Ok(waiting.context("no game is waiting for your move")?.code)
}

async fn list_games(account: &Account, printer: &mut Printer) -> Result<()> {
    let sittings = account.games().await?.games;
    if sittings.is_empty() {
        return Ok(printer.line("You have no games in play. To be paired with someone: boardroom find GAME")?);
    }
    printer.table("", sittings.iter().map(|sitting| (sitting.code.to_string(), games::sitting_in_full(sitting))))?;
    if let Some(game) = sittings.iter().find(|sitting| !games::is_challenge(sitting)) {
        printer.line(&format!("To open a game: boardroom join {}", account.server.link(game.code)))?;
    }
    if let Some(challenge) = sittings.iter().find(|sitting| games::is_challenge(sitting)) {
        let link = account.server.link(challenge.code);
        printer.line(&format!("To answer a challenge: boardroom accept (or decline) {link}"))?;
    }
    Ok(())
}
