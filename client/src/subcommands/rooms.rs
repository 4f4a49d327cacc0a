//! The command that lists a server's public rooms.

use anyhow::Result;
use clap::Parser;

use super::Place;
use crate::printer::Printer;
use crate::reports::lists;
use crate::text::page::Page;

#[derive(Parser)]
pub struct ListRooms {
    /// Only the rooms of this game
    game: Option<String>,
    #[command(flatten)]
    place: Place,
    /// Which page of the list to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    page: u32,
}

impl ListRooms {
    pub async fn show(self, printer: &mut Printer) -> Result<()> {
        let server = self.place.server()?;
        let lobby = server.lobby(self.game.as_deref(), self.page).await?;
        let Some(first) = lobby.rooms.first() else {
            return Ok(printer.line("There are no public rooms. To make one, add --public to boardroom new.")?);
        };
        printer
            .page(&Page::default().rows(lobby.rooms.iter().map(|room| (room.code.to_string(), lists::advert(room)))))?;
        lobby.next.map_or(Ok(()), |next| printer.line(&format!("There are more: add --page {next}.")))?;
        Ok(printer.line(&format!("To go into one: boardroom join {}", server.link(first.code)))?)
    }
}
