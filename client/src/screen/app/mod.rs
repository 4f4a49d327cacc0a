//! Which screen is on show, and the way from one to the next.

mod tournament;

use std::future::pending;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, OptionFuture};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep, sleep_until};

use super::dialog::{Answer, Decision, Dialog};
use super::game::{GameScreen, is_preparation};
use super::hall::Hall;
use super::widgets::{control, key, release};
use crate::board::Look;
use crate::seek::Seek;
use crate::text::phrases;
use crate::tournament::Arrival;
use crate::visit::{Context, LineState, Next, Plan, Visit};

/// How long after a command keys wait for its answer and the bots' replies, so that quick typing meets the position
/// that it expects.
const TYPE_AHEAD: Duration = Duration::from_millis(500);

pub struct App {
    context: Context,
    look: Look,
    shown: Shown,
    /// The tournament that the player is at. It is followed while they are at one of its games too.
    hall: Option<Box<Hall>>,
    /// What is being fetched. What is on show stays until that has worked.
    opening: Option<LocalBoxFuture<'static, Result<Opened>>>,
    /// The asking after the recent rooms, for the menu.
    refreshing: Option<LocalBoxFuture<'static, ()>>,
    /// When the latest command stops holding up the keys.
    held_until: Instant,
    /// The event that is being held up.
    held: Option<Event>,
    /// Whether the player has been told that the game on show cannot be kept.
    warned: bool,
    quit: bool,
}

enum Opened {
    Arrival(Arrival),
    Answer(Answer),
}

enum Shown {
    Dialog(Box<Dialog>),
    Game(Box<GameScreen>),
    Hall,
}

impl App {
    pub fn new(context: Context, look: Look, arrival: Option<Arrival>) -> Self {
        let mut app = Self {
            context,
            look,
            shown: Shown::Hall,
            hall: None,
            opening: None,
            refreshing: None,
            held_until: Instant::now(),
            held: None,
            warned: false,
            quit: false,
        };
        match arrival {
            Some(arrival) => app.arrive(arrival),
            None => app.show_menu(),
        }
        app
    }

    fn show_menu(&mut self) {
        self.hall = None;
        self.shown = Shown::Dialog(Dialog::menu(&self.context, self.look).into());
        self.refreshing = Some(self.context.recent.clone().refresh().boxed_local());
    }

    /// Begins with the wait for an opponent.
    pub fn waiting(context: Context, look: Look, seek: Seek) -> Self {
        let mut app = Self::new(context, look, None);
        app.take_answer(Answer::Seeking(seek.into()));
        app
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn visit(&self) -> Option<&Visit> {
        match &self.shown {
            Shown::Game(game) => Some(&game.visit),
            Shown::Dialog(_) | Shown::Hall => None,
        }
    }

    /// The search for a game that is going on.
    fn seek(&self) -> Option<&Seek> {
        match &self.shown {
            Shown::Dialog(dialog) => dialog.seek(),
            Shown::Game(_) | Shown::Hall => None,
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match &mut self.shown {
            Shown::Dialog(dialog) => dialog.draw(frame),
            Shown::Game(game) => game.draw(frame),
            Shown::Hall => self.hall.iter_mut().for_each(|hall| hall.draw(frame)),
        }
    }

    /// Call this once a frame is on show.
    pub fn checkpoint(&mut self) {
        if let Shown::Game(game) = &mut self.shown {
            game.visit.checkpoint();
        }
    }

    /// Waits for one thing to happen, and deals with it. Nothing is lost if the wait is dropped.
    pub async fn advance(&mut self, events: &mut Receiver<Event>) {
        let is_busy = |visit: &Visit| {
            let answering = visit.room_will_move() && !visit.room.seats.is_empty();
            visit.line.state == LineState::Up && (visit.is_waiting_for_answer() || answering)
        };
        let held_until = Some(self.held_until).filter(|_| self.visit().is_some_and(is_busy));
        let is_far = self.visit().is_some_and(|visit| visit.late_move().is_some() && visit.can_premove());
        let tick = self
            .visit()
            .and_then(Visit::next_tick)
            .or(self.seek().map(Seek::next_tick))
            .or(self.hall_tick())
            .map(sleep);
        let moving_time = self.moving_time();
        let Self { shown, hall, opening, refreshing, held, .. } = self;
        let input = async {
            if held.is_none() {
                *held = events.recv().await;
            }
            let goes_ahead = is_far && held.as_ref().is_some_and(is_preparation);
            if let Some(time) = held_until.filter(|_| !goes_ahead) {
                sleep_until(time).await;
            }
            held.take()
        };
        let heard = async {
            let Shown::Game(game) = shown else { return pending().await };
            game.visit.hear_next().await;
            game.visit.hear_ready();
            game.visit.take_sequel()
        };
        let opened = tokio::select! {
            biased;
            Some(opened) = async { Some(opening.as_mut()?.await) } => opened,
            sequel = heard => return sequel.into_iter().for_each(|plan| self.open(plan)),
            Some(()) = OptionFuture::from(hall.as_mut().map(|hall| hall.attendance.hear())) => return,
            Some(()) = OptionFuture::from(moving_time.map(sleep_until)) => return self.move_on(),
            Some(()) = OptionFuture::from(tick) => return,
            Some(()) = OptionFuture::from(refreshing.as_mut()) => return self.show_refreshed(),
            event = input => return match event {
                Some(event) => self.handle(&event),
                // The terminal has gone.
                None => self.quit = true,
            },
        };
        self.opening = None;
        match opened {
            Ok(Opened::Arrival(arrival)) if self.leave_visit() => self.arrive(arrival),
            Ok(Opened::Arrival(_)) => {}
            Ok(Opened::Answer(answer)) => self.take_answer(answer),
            Err(error) if let Shown::Dialog(dialog) = &mut self.shown => dialog.fail(&error),
            Err(error) => {
                self.hall.iter_mut().for_each(|hall| hall.attendance.miss());
                self.complain(phrases::problem(&error));
            }
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        if let Shown::Dialog(dialog) = &mut self.shown
            && let Some(decision) = dialog.take_answer(answer)
        {
            self.carry_out(decision);
        }
    }

    fn carry_out(&mut self, decision: Decision) {
        match decision {
            Decision::Open(plan) => self.open(*plan),
            Decision::Ask(asking) => self.opening = Some(asking.map(|answer| answer.map(Opened::Answer)).boxed_local()),
            Decision::Quit => self.quit = true,
        }
    }

    fn show_refreshed(&mut self) {
        self.refreshing = None;
        if let Shown::Dialog(dialog) = &mut self.shown {
            dialog.reread_recent();
        }
    }

    fn handle(&mut self, event: &Event) {
        if control(event) == Some('c') {
            self.quit = self.leave_visit();
        } else if self.opening.is_some() && self.seek().is_none() {
            if key(event) == Some(KeyCode::Esc) {
                self.opening = None;
                self.complain("Cancelled.".into());
            }
        } else {
            let was_waiting = self.visit().is_some_and(Visit::is_waiting_for_answer);
            self.pass_on(event);
            if !was_waiting && self.visit().is_some_and(Visit::is_waiting_for_answer) {
                self.held_until = Instant::now() + TYPE_AHEAD;
            }
        }
    }

    /// Leaves for good, and says how to come back.
    pub async fn farewell(mut self) -> Option<String> {
        self.opening = None;
        if let Some(seek) = self.seek() {
            return Some(seek.abandon().await);
        }
        let of_tournament = self.hall.and_then(|hall| hall.attendance.farewell());
        let Shown::Game(mut game) = self.shown else { return of_tournament };
        game.visit.leave().unwrap_or_else(Some).or(of_tournament)
    }

    fn pass_on(&mut self, event: &Event) {
        let next = match &mut self.shown {
            Shown::Dialog(_) | Shown::Hall if release(event).is_some() => return,
            Shown::Dialog(dialog) => return dialog.handle(event).into_iter().for_each(|it| self.carry_out(it)),
            Shown::Game(game) => game.handle(event),
            Shown::Hall => self.hall.as_mut().map_or(Next::Menu, |hall| hall.handle(event)),
        };
        match next {
            Next::Open(plan) => self.open(*plan),
            Next::Quit => self.quit = self.leave_visit(),
            Next::Menu => self.go_back(),
            _ => {}
        }
    }

    fn open(&mut self, plan: Plan) {
        const OPENING: &str = "Opening the game... Esc cancels.";
        match &mut self.shown {
            Shown::Dialog(dialog) => dialog.form.say(OPENING),
            Shown::Game(game) => game.visit.dialogue.say(OPENING),
            Shown::Hall => self.hall.iter_mut().for_each(|hall| hall.attendance.dialogue.say(OPENING)),
        }
        let context = self.context.clone();
        let is_at_tournament = self.hall.is_some();
        let open = async move {
            Ok(Opened::Arrival(match is_at_tournament {
                true => Arrival::Game(Visit::open(&context, plan).await?.into()),
                false => Arrival::open(&context, plan).await?,
            }))
        };
        self.opening = Some(open.boxed_local());
    }

    fn complain(&mut self, text: String) {
        match &mut self.shown {
            Shown::Dialog(dialog) => dialog.form.complain(text),
            Shown::Game(game) => game.visit.dialogue.complain(text),
            Shown::Hall => self.hall.iter_mut().for_each(|hall| hall.attendance.dialogue.complain(&text)),
        }
    }

    /// Keeps the game on show, and says whether it may be left. One that cannot be kept is left on the second try.
    fn leave_visit(&mut self) -> bool {
        let Shown::Game(game) = &mut self.shown else { return true };
        let failure = game.visit.leave().err().filter(|_| !self.warned);
        self.warned = failure.is_some();
        if let Some(why) = failure {
            game.visit.dialogue.complain(format!("{why}. Save it somewhere else, or ask again to leave anyway."));
        }
        !self.warned
    }
}
