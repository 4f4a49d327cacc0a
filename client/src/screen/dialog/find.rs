//! The form that looks for an opponent, and the wait that follows it.

use anyhow::{Error, Result};
use boardroom_shared::SeatKind;
use boardroom_shared::protocol::TimeControl;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};

use super::{Answer, Decision, Dialog};
use crate::board::Look;
use crate::screen::form::Form;
use crate::screen::widgets::key;
use crate::seek::{SPEEDS, Seek, USUAL_SPEED, Wish, parse_speed};
use crate::text::phrases;
use crate::visit::Plan;

const WAITING_KEYS: &str = "Up/Down: choose   Left/Right: change   Enter: go   Esc: stop looking";

/// What is shown in front of a dialog while its search goes on.
pub struct Waiting {
    form: Form,
    pub seek: Seek,
}

impl Dialog {
    pub(super) fn find(&mut self) -> Option<Result<Decision>> {
        let catalogue = self.context.catalogue.clone();
        let games = Vec::from_iter(catalogue.games());
        let about =
            games[self.form.choice("game", "Game", games.iter().map(|it| it.name.clone()).collect(), self.game)];
        self.form.help(&about.summary);
        let clock = self.speed();
        let rated = self.form.choice("rated", "Kind", vec!["casual".into(), "rated".into()], 0) == 1;
        self.form.help("A rated game changes your rating, and needs an account.");
        let name = self.name(&self.usual_name());
        let server = self.server(&self.server.clone(), "The server on which to look.");
        let context = self.context.clone();
        self.form.submit("Find").then(|| {
            let wish = Wish { server: server?, game: about.id.clone(), clock: clock?, rated, name };
            Ok(Decision::ask(async move { Ok(Answer::Seeking(Seek::start(&context, wish).await?.into())) }))
        })
    }

    fn speed(&mut self) -> Result<Option<TimeControl>> {
        let speeds = SPEEDS.into_iter().chain(["other"]).map(String::from).collect();
        let usual = SPEEDS.iter().position(|&speed| speed == USUAL_SPEED).unwrap_or(0);
        let chosen = self.form.choice("speed", "Speed", speeds, usual);
        self.form.help("5+3 is 5 minutes, and 3 seconds more a move. You meet those who choose the same.");
        let text = SPEEDS.get(chosen).map_or_else(|| self.form.text("clock", "Clock", "none"), ToString::to_string);
        parse_speed(&text).map_err(Error::msg)
    }
}

impl Waiting {
    /// Also returns the wait itself.
    pub fn begin(seek: Seek, look: Look) -> (Self, Decision) {
        let mut waiting = Self { form: Form::new(look, "Find a game", WAITING_KEYS), seek: seek.clone() };
        waiting.declare(false);
        // The focus starts on the button that does least, as Enter may be pressed twice.
        waiting.form.move_focus(0);
        (waiting, Decision::ask(async move { Ok(Answer::Found(Plan::Follow(seek.wait().await?).into())) }))
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.form.release();
        self.declare(false);
        self.form.draw(frame);
    }

    /// A decision takes the place of the wait.
    pub fn handle(&mut self, event: &Event) -> Option<Decision> {
        self.form.handle(event);
        self.declare(key(event) == Some(KeyCode::Esc))
    }

    fn declare(&mut self, is_escape: bool) -> Option<Decision> {
        let form = &mut self.form;
        form.begin();
        form.heading(&self.seek.describe());
        form.heading(&format!("You have waited {}.", phrases::clock(self.seek.waited())));
        form.heading("");
        if form.button("Keep waiting", "") {
            form.say("The game will open as soon as someone is found.");
        }
        let is_stopped = form.button("Stop looking", "") || is_escape;
        form.heading("");
        let bots = Vec::from_iter(SeatKind::ALL.iter().copied().filter(|kind| kind.is_bot()));
        let easy = bots.iter().position(|&kind| kind == SeatKind::Easy).unwrap_or(0);
        let bot =
            bots[form.choice("bot", "Or play the", bots.iter().map(|kind| format!("{kind} bot")).collect(), easy)];
        form.help("A game against a bot starts at once, and is never rated.");
        let has_settled = form.submit("Play the bot");

        let seek = self.seek.clone();
        (is_stopped || has_settled).then(|| {
            Decision::ask(async move {
                let plan =
                    if is_stopped { seek.stop().await?.map(Plan::Follow) } else { Some(seek.settle_for(bot).await?) };
                Ok(plan.map_or(Answer::Stopped, |plan| Answer::Found(plan.into())))
            })
        })
    }
}
