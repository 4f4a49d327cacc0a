//! The form that lists a server's public rooms.

use boardroom_shared::protocol::Lobby;

use super::{Answer, Decision, Dialog};
use crate::reports::lists;
use crate::server::{Invitation, Server};
use crate::text::phrases;
use crate::visit::Plan;

#[derive(Clone)]
pub struct Query {
    pub server: Server,
    pub game: Option<String>,
    pub page: u32,
}

impl Query {
    /// Fetches this page of a lobby.
    pub(super) fn fetch(self) -> Decision {
        Decision::ask(async move {
            let lobby = self.server.lobby(self.game.as_deref(), self.page).await?;
            Ok(Answer::Lobby(self.into(), lobby))
        })
    }
}

impl Dialog {
    pub(super) fn show_lobby(&mut self, query: Query, lobby: Lobby) {
        self.form.say(if lobby.rooms.is_empty() {
            "There are no public rooms. You can create one from the menu."
        } else {
            ""
        });
        self.lobby = Some((query, lobby));
        self.form.move_focus(-isize::MAX);
        self.declare(None);
    }

    pub(super) fn public_rooms(&mut self) -> Option<Decision> {
        let server = self.server(&self.server.clone(), "The server whose public rooms to list.");
        let games: Vec<_> = self.context.catalogue.games().collect();
        let names = std::iter::once("Any".into()).chain(games.iter().map(|about| about.name.clone())).collect();
        let game = self.form.choice("game", "Game", names, 0).checked_sub(1).map(|index| games[index].id.clone());
        let name = self.name(&self.usual_name());
        let watch = self.form.choice("watch", "Join as", vec!["a player".into(), "a watcher".into()], 0) == 1;
        let mut choice = None;
        if self.form.submit("Refresh") {
            let server = server.map_err(|error| self.form.complain(phrases::problem(&error)));
            choice = server.ok().map(|server| Query { server, game, page: 1 }.fetch());
        }
        let Some((query, lobby)) = &self.lobby else { return choice };
        self.form.heading("");
        for room in &lobby.rooms {
            if self.form.button(&format!("{}  {}", room.code, lists::advert(room)), "") {
                let invitation = Invitation::of_code(room.code);
                let server = Some(query.server.clone());
                choice = Some(Decision::Open(Plan::Join { invitation, server, name: name.clone(), watch }.into()));
            }
        }
        let more = lobby.next.filter(|_| self.form.button("[ More ]", ""));
        more.map(|page| Query { page, ..query.clone() }.fetch()).or(choice)
    }
}
