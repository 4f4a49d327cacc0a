//! The forms that sign in, sign up and sign out.

use anyhow::{Result, ensure};
use boardroom_shared::protocol::Credentials;
use boardroom_shared::text::count;

use super::{Answer, Decision, Dialog};
use crate::account::Account;
use crate::recent::Recent;
use crate::server::Server;

impl Dialog {
    pub(super) fn sign_in(&mut self) -> Option<Result<Decision>> {
        let name = self.form.text("account", "Name", "");
        self.form.help("An account keeps your games and ratings on a server. A casual game needs none.");
        let password = self.form.secret("password", "Password");
        let is_new = self.form.choice("new", "Account", vec!["I have one".into(), "make a new one".into()], 0) == 1;
        self.form.help("A new account keeps the games that you have played on that server as a guest.");
        let again = is_new.then(|| {
            let again = self.form.secret("again", "Once more");
            self.form.help("The password again. There is no email, so only whoever runs the server can reset it.");
            again
        });
        let server = self.server(&self.server.clone(), "The server that has the account.");
        if !self.form.submit(if is_new { "Sign up" } else { "Sign in" }) {
            return None;
        }
        if password.is_empty() && !name.is_empty() && self.form.is_in_focus("account") {
            self.form.move_focus(1);
            return None;
        }
        let recent = self.context.recent.clone();
        let check = || {
            ensure!(!name.is_empty() && !password.is_empty(), "first type a name and a password");
            ensure!(again.is_none_or(|again| again == password), "the two passwords differ");
            server
        };
        Some(check().map(|server| Decision::ask(enter(recent, server, Credentials { name, password }, is_new))))
    }

    pub(super) fn account(&mut self) -> Option<Decision> {
        let account = self.account.clone()?;
        self.form.heading(&account.greeting());
        self.form.heading("");
        let guest_games = account.guest_game_count();
        let claim_help = format!("Move {} from this machine to your account", count(guest_games, "guest game"));
        let is_back = self.form.button("Back", "");
        let is_claim = guest_games > 0 && self.form.button("Claim games", &claim_help);
        let is_here = self.form.button("Sign out", "On this machine");
        let is_everywhere = self.form.button("Sign out all", "On every device");
        self.form.heading("");
        self.form.heading("For your password, ratings and archive, see boardroom --help.");
        if is_back {
            *self = Self::menu(&self.context, self.look);
        }
        (is_claim || is_here || is_everywhere).then(|| {
            Decision::ask(async move {
                let news = if is_claim {
                    account.claim_guest_games().await?.unwrap_or_default()
                } else if is_here {
                    account.sign_out().await?;
                    "This machine is signed out.".into()
                } else {
                    account.sign_out_everywhere().await?;
                    "Every device is signed out.".into()
                };
                Ok(Answer::Done(news))
            })
        })
    }
}

async fn enter(recent: Recent, server: Server, credentials: Credentials, is_new: bool) -> Result<Answer> {
    let (account, more) = if is_new {
        let account = Account::sign_up(&recent, &server, &credentials).await?;
        // If this fails, the games are still there to be claimed, as after signing in.
        let claimed = account.claim_guest_games().await.unwrap_or_default();
        (account, claimed)
    } else {
        (Account::sign_in(&recent, &server, &credentials).await?, None)
    };
    let offer = (account.guest_game_count() > 0).then(|| "To move your guest games to it, choose Account.".into());
    Ok(Answer::Done(format!("{} {}", account.greeting(), more.or(offer).unwrap_or_default())))
}
