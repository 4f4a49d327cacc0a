//! The way from a tournament's hall to each game, and back.

use std::time::Duration;

use tokio::time::Instant;

use super::{App, Shown};
use crate::screen::game::GameScreen;
use crate::screen::hall::Hall;
use crate::tournament::Arrival;
use crate::visit::{Visit, words};

impl App {
    pub(super) fn arrive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Game(visit) => self.show_game(*visit),
            Arrival::Tournament(attendance, visit) => {
                self.hall = Some(Hall::new(*attendance, self.look).into());
                self.shown = Shown::Hall;
                visit.into_iter().for_each(|visit| self.show_game(*visit));
            }
        }
    }

    fn show_game(&mut self, mut visit: Visit) {
        if let Some(hall) = &mut self.hall {
            hall.attendance.escort(&mut visit);
        }
        self.shown = Shown::Game(GameScreen::new(visit, self.look).into());
    }

    /// Whether the entrant has just been called to their board.
    pub fn take_bell(&mut self) -> bool {
        self.hall.as_mut().is_some_and(|hall| hall.attendance.take_bell())
    }

    /// How long it is until the hall's countdown changes.
    pub(super) fn hall_tick(&self) -> Option<Duration> {
        let left = self.hall.as_ref()?.attendance.time_to_round()?;
        (matches!(self.shown, Shown::Hall) && !left.is_zero())
            .then(|| Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    /// When the entrant is next to be moved: from the hall to their board, or from a game to the hall.
    pub(super) fn moving_time(&self) -> Option<Instant> {
        let attendance = &self.hall.as_ref().filter(|_| self.opening.is_none())?.attendance;
        self.visit().map_or(attendance.call_time(), |visit| attendance.recall_time(visit))
    }

    pub(super) fn move_on(&mut self) {
        if self.visit().is_some() {
            self.go_back();
        } else if let Some(plan) = self.hall.as_mut().and_then(|hall| hall.attendance.play()) {
            self.open(plan);
        }
    }

    /// Leaves a game for its tournament if it has one, and anything else for the menu.
    pub(super) fn go_back(&mut self) {
        if !self.leave_visit() {
            return;
        }
        match (&self.shown, &mut self.hall) {
            (Shown::Game(game), Some(hall)) => {
                hall.welcome_back(game.visit.room.standing.is_over().then(|| words::status(&game.visit)));
                self.shown = Shown::Hall;
            }
            _ => self.show_menu(),
        }
    }
}
