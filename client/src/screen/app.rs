//! Which screen is on show, and the way from one to the next.

use std::future::pending;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use tokio::time::{Instant, sleep_until};

use super::dialog::{Choice, Dialog};
use super::game::GameScreen;
use super::widgets::{control, key};
use crate::board::Look;
use crate::table::{Context, Next, Plan, Table, words};

/// How long keys wait for the answer to a command, so that quick typing meets the position that it expects.
const TYPE_AHEAD: Duration = Duration::from_millis(500);

pub struct App {
    context: Context,
    look: Look,
    shown: Shown,
    /// A table that is being opened. What is on show stays until that has worked.
    opening: Option<LocalBoxFuture<'static, Result<Table>>>,
    last_input: Instant,
    /// Whether the player has been told that the game on show cannot be kept.
    warned: bool,
    quit: bool,
}

enum Shown {
    Dialog(Box<Dialog>),
    Game(Box<GameScreen>),
}

impl App {
    pub fn new(context: Context, look: Look, table: Option<Table>) -> Self {
        let shown = match table {
            Some(table) => Shown::Game(GameScreen::new(table, look).into()),
            None => Shown::Dialog(Dialog::menu(&context, look).into()),
        };
        Self { context, look, shown, opening: None, last_input: Instant::now(), warned: false, quit: false }
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn takes_input(&self) -> bool {
        !self.table().is_some_and(Table::is_waiting_for_answer) || self.last_input.elapsed() >= TYPE_AHEAD
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.shown {
            Shown::Game(game) => Some(&game.table),
            Shown::Dialog(_) => None,
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match &mut self.shown {
            Shown::Dialog(dialog) => dialog.form.draw(frame),
            Shown::Game(game) => game.draw(frame),
        }
    }

    /// Call this once a frame is on show.
    pub fn checkpoint(&mut self) {
        if let Shown::Game(game) = &mut self.shown {
            game.table.checkpoint();
        }
    }

    /// Waits for anything but input, and deals with it. Nothing is lost if the wait is dropped.
    pub async fn progress(&mut self, listening: bool) {
        let Self { shown, opening, last_input, .. } = self;
        let news = async {
            let Shown::Game(game) = shown else { return pending().await };
            let news = game.table.news().await;
            game.table.hear(news);
            game.table.hear_ready();
        };
        let opened = tokio::select! {
            biased;
            Some(opened) = async { Some(opening.as_mut()?.await) } => opened,
            () = news => return,
            () = sleep_until(*last_input + TYPE_AHEAD), if !listening => return,
        };
        self.opening = None;
        match opened {
            Ok(table) if self.leave_table() => self.shown = Shown::Game(GameScreen::new(table, self.look).into()),
            Ok(_) => {}
            Err(error) => self.complain(words::problem(&error)),
        }
    }

    pub fn handle(&mut self, event: &Event) {
        self.last_input = Instant::now();
        if control(event) == Some('c') {
            self.quit = self.leave_table();
        } else if self.opening.is_some() {
            if key(event) == Some(KeyCode::Esc) {
                self.opening = None;
                self.complain("Cancelled.".into());
            }
        } else {
            self.pass_on(event);
        }
    }

    /// Leaves for good, and says how to come back.
    pub fn farewell(self) -> Option<String> {
        let Shown::Game(mut game) = self.shown else { return None };
        game.table.leave().unwrap_or_else(Some)
    }

    fn pass_on(&mut self, event: &Event) {
        match &mut self.shown {
            Shown::Dialog(dialog) => match dialog.handle(event) {
                Some(Choice::Open(plan)) => self.open(*plan),
                Some(Choice::Quit) => self.quit = true,
                None => {}
            },
            Shown::Game(game) => match game.handle(event) {
                Next::Open(plan) => self.open(*plan),
                Next::Quit => self.quit = self.leave_table(),
                Next::Menu if self.leave_table() => {
                    self.shown = Shown::Dialog(Dialog::menu(&self.context, self.look).into())
                }
                _ => {}
            },
        }
    }

    fn open(&mut self, plan: Plan) {
        const OPENING: &str = "Opening the game... Esc cancels.";
        match &mut self.shown {
            Shown::Dialog(dialog) => dialog.form.say(OPENING),
            Shown::Game(game) => game.table.say(OPENING),
        }
        let context = self.context.clone();
        self.opening = Some(async move { Table::open(&context, plan).await }.boxed_local());
    }

    fn complain(&mut self, text: String) {
        match &mut self.shown {
            Shown::Dialog(dialog) => dialog.form.complain(text),
            Shown::Game(game) => game.table.complain(text),
        }
    }

    /// Keeps the game on show, and says whether it may be left. One that cannot be kept is left on the second try.
    fn leave_table(&mut self) -> bool {
        let Shown::Game(game) = &mut self.shown else { return true };
        let failure = game.table.leave().err().filter(|_| !self.warned);
        self.warned = failure.is_some();
        if let Some(why) = failure {
            game.table.complain(format!("{why}. Save it somewhere else, or ask again to leave anyway."));
        }
        !self.warned
    }
}
