//! Line mode's menu, which takes the same words as the command line.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use boardroom_shared::About;
use clap::{Parser, Subcommand};

use super::Plain;
use crate::author;
use crate::reports::groups::{Group, groups};
use crate::reports::lists;
use crate::subcommands::{ListRooms, Players, Sitting, parse_line, tools};
use crate::text::page::Page;
use crate::text::phrases;
use crate::tournament::{Arrival, Pass};
use crate::visit::Plan;

/// How many recent games are listed.
const LISTED: usize = 9;

impl Plain {
    /// Asks until a game has been opened, or the input ends or says to quit.
    pub(super) async fn menu(&mut self) -> Result<Option<Arrival>> {
        self.context.recent.clone().refresh().await;
        let recent: Vec<_> = self.context.recent.menu().into_iter().take(LISTED).collect();
        let catalogue = self.context.catalogue.clone();
        let game = catalogue.games().next().map_or("GAME", |about| &about.id);
        let row = |about: &About| (about.id.clone(), format!("{}. {}", about.name, about.summary));
        let list = |page: Page, Group { heading, games }| page.heading(heading).rows(games.into_iter().map(row));
        let mut page =
            groups(&catalogue, "").into_iter().fold(Page::default(), list).heading("Type one of these").rows([
                (format!("play {game}"), "Play here. Add --seats human,easy to play a bot."),
                (format!("new {game}"), "Make a room on a server. Add --server ADDRESS if it is not on this machine."),
                ("join LINK".into(), "Join a room or enter a tournament, by its link or code."),
                ("rooms".into(), "List a server's public rooms. Add a game, or --server ADDRESS."),
                (format!("find {game}"), "Be paired with someone. Add --clock 5+3, or --rated."),
                ("my-games".into(), "List your account's games. To sign in, quit and run boardroom sign-in."),
                ("load FILE".into(), "Go on from a save."),
                ("replay FILE".into(), "Step through a save."),
                (format!("games {game}"), "Read a game's rules and options. Any other word searches the games."),
                ("quit".into(), "Leave."),
            ]);
        let passes = Pass::offered(&self.context.recent);
        if !passes.is_empty() {
            let rows = passes.iter().map(|pass| (format!("join {}", pass.code), lists::pass(pass)));
            page = page.heading("Or go back to a tournament").rows(rows);
        }
        if !recent.is_empty() {
            let rows = recent.iter().zip(1..).map(|(entry, number)| (format!("{number}"), lists::entry(entry)));
            page = page.heading("Or the number of a recent game").rows(rows);
        }
        self.printer.page(&page)?;

        while let Some(line) = self.lines.recv().await {
            self.echo(&line)?;
            let chosen = line.parse().ok().and_then(|number: usize| recent.get(number.checked_sub(1)?));
            let opened = match (chosen, &line.split_whitespace().collect::<Vec<_>>()[..]) {
                (Some(entry), _) => Arrival::open(&self.context, Plan::Resume(entry.clone())).await.map(Some),
                (_, []) => continue,
                (_, ["quit" | "exit" | "q"]) => break,
                (_, ["help" | "menu" | "?"]) => self.printer.page(&page).map(|()| None).map_err(Into::into),
                (_, ["games", game @ ..]) => {
                    tools::games(&catalogue, game.first().copied(), &mut self.printer).map(|()| None)
                }
                (_, words @ ["rooms", ..]) => match ListRooms::try_parse_from(words) {
                    Ok(list) => list.show(&mut self.printer).await.map(|()| None),
                    Err(_) => Err(anyhow!("type it like this: rooms {game} --server ADDRESS --page 2")),
                },
                (_, [command, ..]) if Players::has_subcommand(command) => self.ask_about_players(&line).await,
                _ => match self.plan(&line) {
                    Ok(plan) => Arrival::open(&self.context, plan).await.map(Some),
                    Err(error) => Err(error),
                },
            };
            match opened {
                Ok(Some(arrival)) => return Ok(Some(arrival)),
                Ok(None) => {}
                Err(error) => self.printer.line(&phrases::problem(&error))?,
            }
        }
        Ok(None)
    }

    async fn ask_about_players(&mut self, line: &str) -> Result<Option<Arrival>> {
        match parse_line::<Players>(line)?.run(&self.context, &mut self.printer).await? {
            Some(start) => self.begin(start).await,
            None => Ok(None),
        }
    }

    fn plan(&mut self, line: &str) -> Result<Plan> {
        let mut sitting: Sitting = parse_line(line)?;
        if let Some(game) = sitting.game_mut() {
            author::adopt(game, Arc::make_mut(&mut self.context.catalogue))?;
        }
        sitting.plan(&self.context.catalogue, |_| Ok(None))
    }
}
