//! What an entrant can ask of a tournament: a bye, to withdraw, and to come back.

use anyhow::Result;
use boardroom_shared::protocol::{EntryChange, Part, Token};

use super::entering::unless_forbidden;
use super::news::{Granted, News};
use super::{Attendance, find};
use crate::account::Account;
use crate::server::Address;
use crate::text::phrases::problem;

impl Attendance {
    /// Whether the entrant has asked to sit out the next round.
    pub fn has_asked_for_bye(&self) -> bool {
        self.entrant().is_some_and(|entrant| entrant.byes.contains(&(self.tournament.rounds.len() + 1)))
    }

    pub fn has_withdrawn(&self) -> bool {
        self.former.is_some() || self.entrant().is_some_and(|entrant| entrant.withdrawn)
    }

    /// Asks to sit out a round, by default the next, or takes that back.
    pub fn ask_for_bye(&mut self, round: Option<usize>, is_wanted: bool) {
        let round = round.unwrap_or(self.tournament.rounds.len() + 1);
        let byes = self.entrant().map(|entrant| find::byes_with(entrant, round, is_wanted));
        let sentence = format!("You will {} round {round}.", if is_wanted { "sit out" } else { "play in" });
        self.change(EntryChange { byes, ..EntryChange::default() }, sentence);
    }

    pub fn withdraw(&mut self) {
        if self.has_withdrawn() {
            return self.dialogue.say("You have withdrawn already.");
        }
        let game = if self.own_room().is_some() { " Your game in this round goes on." } else { "" };
        self.change(
            EntryChange { withdrawn: Some(true), ..EntryChange::default() },
            format!("You have withdrawn.{game}"),
        );
    }

    pub fn come_back(&mut self) {
        const BACK: &str = "You are back in the tournament.";
        if self.entrant().is_some() && !self.has_withdrawn() {
            return self.dialogue.say("You have not withdrawn.");
        }
        let Some(pass) = self.former.clone() else {
            return self.change(EntryChange { withdrawn: Some(false), ..EntryChange::default() }, BACK.into());
        };
        let account = Account::for_name(&self.recent, &pass.server, Some(&pass.name)).filter(|_| pass.token.is_none());
        self.send(async move {
            let address = pass.address();
            let slip = address.enter(&pass.name, account.as_ref().map(Account::token)).await?;
            look_again(&address, &slip.token, BACK.into()).await
        });
    }

    fn change(&mut self, change: EntryChange, sentence: String) {
        let Some(Part { token, entrant: Some(entrant), .. }) = self.part.clone() else {
            return self.dialogue.complain("That is for entrants, and you are only watching.");
        };
        let address = self.address.clone();
        self.send(async move {
            address.change_entry(&token, entrant, &change).await?;
            look_again(&address, &token, sentence).await
        });
    }

    fn send(&mut self, wish: impl Future<Output = Result<Box<Granted>>> + Send + 'static) {
        if std::mem::replace(&mut self.is_busy, true) {
            return self.dialogue.complain("Your last request is still on its way, so this one was not sent.");
        }
        let sender = self.sender.clone();
        self.asked_as = self.pass();
        self.tasks.spawn(async move { sender.send(News::Answer(wish.await)).ok() });
    }

    pub(super) fn take_answer(&mut self, answer: Result<Box<Granted>>) {
        self.is_busy = false;
        let Granted { sentence, tournament, part } = match answer {
            Ok(granted) => *granted,
            Err(error) => return self.dialogue.complain(problem(&error)),
        };
        if tournament.rev > self.tournament.rev {
            self.set_tournament(tournament);
        }
        self.former = self.asked_as.take().filter(|_| part.is_none());
        self.former.iter().for_each(|pass| pass.forget(&self.recent));
        self.set_part(part);
        self.dialogue.say(sentence);
    }
}

/// The long polls may be resting, and the answer to a wish should not be seen before its effect.
async fn look_again(address: &Address, token: &Token, sentence: String) -> Result<Box<Granted>> {
    let part = unless_forbidden(address.part(token, None).await)?.filter(|part| part.entrant.is_some());
    Ok(Granted { sentence, tournament: address.tournament(None).await?, part }.into())
}
