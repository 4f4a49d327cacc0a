//! Line mode at a tournament, between its games.

mod commands;
mod told;

use std::io;

use anyhow::{Result, bail};
use futures_util::future::OptionFuture;
use tokio::time::{Instant, sleep_until};

use self::told::Told;
use super::{After, Plain, SCRIPT_PATIENCE};
use crate::text::phrases::problem;
use crate::tournament::{Arrival, Attendance, words};
use crate::visit::{LineState, Next, Plan, Visit};

pub(super) struct Hall {
    pub attendance: Attendance,
    told: Told,
}

impl Plain {
    pub(super) fn arrive(&mut self, arrival: Arrival) -> io::Result<After> {
        let (attendance, visit) = match arrival {
            Arrival::Game(visit) => return Ok(After::Visit(visit)),
            Arrival::Tournament(attendance, visit) => (*attendance, visit),
        };
        let tournament = &attendance.tournament;
        self.printer.line(&format!("{}: {}.", tournament.schedule.name, words::terms(tournament)))?;
        self.printer.line(&attendance.identity())?;
        self.printer.line("Type help for the tournament's commands.")?;
        self.hall = Some(Hall { attendance, told: Told::default() });
        Ok(visit.map_or(After::Hall, After::Visit))
    }

    /// Says how to come back to the tournament, if the player is at one.
    pub(super) fn leave_hall(&mut self) -> io::Result<()> {
        let farewell = self.hall.take().and_then(|hall| hall.attendance.farewell()).unwrap_or_default();
        farewell.lines().try_for_each(|line| self.printer.line(line))
    }

    /// Follows the tournament until there is a game to go to, or the input ends or says to leave.
    pub(super) async fn attend(&mut self) -> Result<After> {
        let mut lost_since = None;
        while let Some(Hall { attendance, told }) = &mut self.hall {
            told.catch_up(attendance, &mut self.printer)?;
            let is_over = attendance.tournament.finished || attendance.state == LineState::Ended;
            self.is_waiting &= !is_over && !self.context.attended;
            let call_time = attendance.call_time();
            let is_ready = self.context.attended || !(self.is_waiting || attendance.is_busy() || call_time.is_some());
            let is_lost = attendance.state == LineState::Reconnecting;
            lost_since = is_lost.then(|| lost_since.unwrap_or_else(Instant::now));
            let deadline = lost_since.filter(|_| !is_ready).map(|since| since + SCRIPT_PATIENCE);
            let next = tokio::select! {
                biased;
                () = attendance.hear() => continue,
                Some(()) = OptionFuture::from(deadline.map(sleep_until)) => {
                    bail!("the server has not come back; giving up")
                }
                Some(()) = OptionFuture::from(call_time.map(sleep_until)) => {
                    attendance.play().map_or(Next::Stay, |plan| Next::Open(plan.into()))
                }
                line = self.lines.recv(), if is_ready => match line {
                    Some(line) => self.enter_at_hall(&line)?,
                    None => Next::Quit,
                },
            };
            match next {
                Next::Open(plan) => {
                    if let Some(visit) = self.go_to_board(*plan).await? {
                        return Ok(After::Visit(visit));
                    }
                }
                Next::Wait => self.is_waiting = true,
                Next::Menu => break,
                Next::Quit => return Ok(After::End),
                _ => {}
            }
        }
        self.leave_hall()?;
        Ok(After::Menu)
    }

    fn enter_at_hall(&mut self, line: &str) -> io::Result<Next> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(Next::Stay);
        }
        self.echo(line)?;
        let Some(hall) = &mut self.hall else { return Ok(Next::Stay) };
        commands::run(line, &mut hall.attendance, &mut self.printer)
    }

    async fn go_to_board(&mut self, plan: Plan) -> io::Result<Option<Box<Visit>>> {
        match Visit::open(&self.context, plan).await {
            Ok(visit) => Ok(Some(visit.into())),
            Err(error) => {
                self.hall.iter_mut().for_each(|hall| hall.attendance.miss());
                self.printer.line(&problem(&error)).map(|()| None)
            }
        }
    }

    /// When to leave a game for its tournament. What was said stays on show, so only new ratings are worth a wait.
    pub(super) fn recall_time(&self, visit: &Visit) -> Option<Instant> {
        let awaits_ratings = visit.room.rated && visit.room.rating_changes.is_empty();
        visit.ended_at().filter(|_| !awaits_ratings).or(self.hall.as_ref()?.attendance.recall_time(visit))
    }
}
