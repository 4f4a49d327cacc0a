//! What a dialog has the app do, and what it makes of a server's answers.

use anyhow::{Error, Result};
use boardroom_shared::protocol::{ErrorCode, Lobby, Sitting};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::find::Waiting;
use super::lobby::Query;
use super::{Dialog, FormKind, INVITATION_CODE};
use crate::screen::form::Form;
use crate::seek::Seek;
use crate::server::is_refused_as;
use crate::text::phrases;
use crate::visit::Plan;

pub enum Decision {
    Open(Box<Plan>),
    /// Wait for this, and give what comes of it to [`Dialog::take_answer`] or [`Dialog::fail`].
    Ask(LocalBoxFuture<'static, Result<Answer>>),
    Quit,
}

pub enum Answer {
    Lobby(Box<Query>, Lobby),
    /// The player's games, and any news to show with them.
    Games(Vec<Sitting>, &'static str),
    /// Something was done to an account, as this says.
    Done(String),
    /// A search for a game has begun.
    Seeking(Box<Seek>),
    /// It has ended in a game.
    Found(Box<Plan>),
    /// It has ended without one.
    Stopped,
}

impl Decision {
    pub(super) fn ask(asking: impl Future<Output = Result<Answer>> + 'static) -> Self {
        Self::Ask(asking.boxed_local())
    }
}

impl Dialog {
    pub fn take_answer(&mut self, answer: Answer) -> Option<Decision> {
        self.waiting = None;
        match answer {
            Answer::Lobby(query, lobby) => self.show_lobby(*query, lobby),
            Answer::Games(sittings, news) => self.show_games(sittings, news),
            Answer::Done(news) => {
                *self = Self::menu(&self.context, self.look);
                self.form.say(&news);
            }
            Answer::Seeking(seek) => {
                let (waiting, wait) = Waiting::begin(*seek, self.look);
                self.waiting = Some(waiting);
                return Some(wait);
            }
            Answer::Found(plan) => return Some(Decision::Open(plan)),
            Answer::Stopped => self.form.say("You have stopped looking."),
        }
        None
    }

    /// Says what went wrong, and where a field would put it right, offers that.
    pub fn fail(&mut self, error: &Error) {
        self.waiting = None;
        if is_refused_as(error, ErrorCode::SignedOut) {
            if matches!(self.page, FormKind::YourGames | FormKind::Account) {
                return self.ask_to_sign_in("You have been signed out. Sign in again to go on.");
            }
            self.account = None;
        }
        let has_tried_code = self.needs_code;
        let wants_code = is_refused_as(error, ErrorCode::NeedsInvitation);
        self.needs_code |= wants_code;
        self.form.release();
        self.declare(None);
        if is_refused_as(error, ErrorCode::WrongPassword) {
            self.form.focus_on("password");
        }
        if wants_code && self.form.focus_on(INVITATION_CODE) {
            let problem = if has_tried_code { "does not take that code" } else { "needs an invitation code" };
            return self.form.complain(format!("The server {problem}. Ask whoever runs it, and type it here."));
        }
        self.form.complain(phrases::problem(error));
    }

    pub(super) fn ask_to_sign_in(&mut self, why: &str) {
        if let Some(account) = self.account.take() {
            self.server = account.server.to_string();
        }
        self.page = FormKind::SignIn;
        self.form = Form::new(self.look, "Sign in", self.page.keys());
        self.declare(None);
        self.form.say(why);
    }
}
