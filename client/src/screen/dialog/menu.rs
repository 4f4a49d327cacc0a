//! The first page: the ways to a game, and the recent games.

use ratatui::crossterm::event::KeyCode;

use super::lobby::Query;
use super::{Decision, Dialog, FormKind, your_games};
use crate::reports::lists;
use crate::visit::Plan;

impl Dialog {
    pub(super) fn main_menu(&mut self, key: Option<KeyCode>) -> Option<Decision> {
        let mut next = None;
        let mut choice = None;
        let mut delete = None;
        let signed_in = self.account.as_ref().map(|account| format!("{} at {}", account.name, account.server));
        let account = match &signed_in {
            Some(signed_in) => (FormKind::Account, "Account", signed_in.as_str()),
            None => (FormKind::SignIn, "Sign in", "Or sign up, for ratings and your games on any machine"),
        };
        for (page, title, help) in [
            (FormKind::GameToPlay, "Play here", "Against the bot, or with friends at this keyboard"),
            (FormKind::GameToCreate, "Create a room", "On a server, for friends on other machines"),
            (FormKind::Join, "Join a room", "Or a tournament, with the link or code that you were sent"),
            (FormKind::Lobby, "Public rooms", "See the games that you can join or watch"),
            (FormKind::GameToFind, "Find a game", "Be paired with someone who wants the same one"),
            (FormKind::YourGames, "Your games", "Your account's games in play, and your challenges"),
            (FormKind::Load, "Load a save", "Go on from a file"),
            (FormKind::Replay, "Replay a save", "Step through a file, move by move"),
            account,
        ] {
            next = next.or(self.form.button(title, help).then_some((page, title)));
        }
        if self.form.button("Quit", "") || key == Some(KeyCode::Char('q')) {
            choice = Some(Decision::Quit);
        }
        if !self.passes.is_empty() {
            self.form.heading("");
            self.form.heading("Your tournaments");
        }
        for pass in &self.passes {
            if self.form.button(&lists::pass(pass), "") {
                choice = Some(Decision::Open(pass.plan().into()));
            }
        }
        if !self.recent.is_empty() {
            self.form.heading("");
            self.form.heading("Recent games (Delete forgets one)");
        }
        for (index, entry) in self.recent.iter().enumerate() {
            if self.form.button(&lists::entry(entry), "") {
                choice = Some(Decision::Open(Plan::Resume(entry.clone()).into()));
            }
            if self.form.is_last_in_focus() && matches!(key, Some(KeyCode::Delete | KeyCode::Backspace)) {
                delete = Some(index);
            }
        }
        match (delete, std::mem::replace(&mut self.doomed, delete), next) {
            (Some(index), doomed, _) if doomed == delete => self.forget(index),
            (Some(_), ..) => {
                self.form.say("Press Delete again to forget this game, and any seat that you hold in it as a guest.")
            }
            (_, _, Some((page, title))) => return self.turn_to(page, title),
            _ => {}
        }
        choice
    }

    /// Returns the fetching of what the page lists, if it lists anything.
    fn turn_to(&mut self, page: FormKind, title: &str) -> Option<Decision> {
        *self = Self::at(&self.context, self.look, page, title);
        match (page, self.account.clone()) {
            (FormKind::Lobby, _) => Some(Query { server: self.typed_server.clone()?, game: None, page: 1 }.fetch()),
            (FormKind::YourGames, Some(account)) => Some(your_games::fetch(account)),
            (FormKind::YourGames | FormKind::Account, None) => {
                self.ask_to_sign_in("That needs an account. A guest's games are in the menu, under Recent games.");
                None
            }
            _ => {
                // A page may begin with a heading.
                self.form.move_focus(0);
                None
            }
        }
    }

    fn forget(&mut self, index: usize) {
        self.doomed = None;
        let Some(claim) = self.recent[index].claim() else {
            return self.form.complain("Another Boardroom window has this game open.".into());
        };
        claim.forget();
        self.recent.remove(index);
        self.declare(None);
        self.form.move_focus(0);
    }
}
