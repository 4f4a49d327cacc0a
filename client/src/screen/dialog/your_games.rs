//! The list of a player's games in play, and of their challenges.

use boardroom_shared::protocol::Sitting;
use ratatui::crossterm::event::KeyCode;

use super::{Answer, Decision, Dialog};
use crate::account::Account;
use crate::reports::games;
use crate::visit::Plan;

/// Fetches the list.
pub fn fetch(account: Account) -> Decision {
    Decision::ask(async move { Ok(Answer::Games(account.games().await?.games, "")) })
}

impl Dialog {
    pub(super) fn show_games(&mut self, sittings: Vec<Sitting>, news: &str) {
        let nothing =
            if sittings.is_empty() { "You have no games in play. You can find one from the menu." } else { "" };
        self.form = self.form.sequel();
        self.form.say(format!("{news} {nothing}").trim());
        self.sittings = sittings;
        self.declare(None);
    }

    pub(super) fn your_games(&mut self, key: Option<KeyCode>) -> Option<Decision> {
        let account = self.account.clone()?;
        let mut choice = None;
        let mut delete = None;
        for (index, sitting) in self.sittings.iter().enumerate() {
            if self.form.button(&games::sitting(sitting), &sitting.settings) {
                choice = Some(Decision::Open(Plan::Follow(account.ticket(sitting.code)).into()));
            }
            if self.form.is_last_in_focus() && matches!(key, Some(KeyCode::Delete | KeyCode::Backspace)) {
                delete = Some(index);
            }
        }
        if !self.sittings.is_empty() {
            self.form.heading("");
        }
        if self.form.button("[ Refresh ]", "") {
            return Some(fetch(account));
        }
        let doomed = std::mem::replace(&mut self.doomed, delete);
        match delete.map(|index| &self.sittings[index]) {
            Some(sitting) if !games::is_challenge(sitting) => self.form.say("To give up a game, open it and resign."),
            Some(sitting) if doomed == delete => {
                let code = sitting.code;
                self.doomed = None;
                return Some(Decision::ask(async move {
                    account.decline(code).await?;
                    Ok(Answer::Games(account.games().await?.games, "You have declined the challenge."))
                }));
            }
            Some(_) => self.form.say("Press Delete again to decline this challenge."),
            None => {}
        }
        choice
    }
}
