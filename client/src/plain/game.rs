//! Line mode at a game.

use std::io;

use anyhow::{Result, bail};
use boardroom_shared::Seat;
use futures_util::future::OptionFuture;
use tokio::time::{Instant, sleep_until};

use super::{After, Plain, SCRIPT_PATIENCE};
use crate::text::phrases;
use crate::visit::{Action, LineState, Next, Tone, Visit, describe, words};

/// What line mode keeps track of during one visit.
#[derive(Default)]
struct Progress {
    /// The position whose board was last drawn.
    drawn: Option<(u64, usize, usize)>,
    /// The seat that the keyboard was last to be passed to.
    handover: Option<Seat>,
    /// The status that was last said.
    status: String,
    lost_since: Option<Instant>,
}

impl Plain {
    pub(super) async fn play(&mut self, visit: &mut Visit) -> Result<After> {
        match &mut self.hall {
            Some(hall) => hall.attendance.escort(visit),
            None => self.is_waiting = false,
        }
        self.introduce(visit)?;
        let mut progress = Progress::default();
        loop {
            self.report(visit, &mut progress)?;
            if let Some(page) = visit.take_analysis(self.boards.then_some(self.printer.look)) {
                self.printer.page(&page)?;
            }
            visit.checkpoint();
            if let Some(plan) = visit.take_sequel() {
                match Visit::open(&self.context, plan).await {
                    Ok(next) => return Ok(After::Visit(next.into())),
                    Err(error) => self.printer.line(&phrases::problem(&error))?,
                }
            }
            let recall_time = self.recall_time(visit);
            let ready = visit.ended_at().is_none() && self.is_ready(visit);
            let lost = visit.line.state == LineState::Reconnecting && !self.context.attended;
            progress.lost_since = lost.then(|| progress.lost_since.unwrap_or_else(Instant::now));
            let deadline = progress.lost_since.unwrap_or_else(Instant::now) + SCRIPT_PATIENCE;
            let line = tokio::select! {
                biased;
                () = visit.hear_next() => continue,
                Some(()) = OptionFuture::from(self.hall.as_mut().map(|hall| hall.attendance.hear())) => continue,
                Some(()) = OptionFuture::from(recall_time.map(sleep_until)) => return Ok(After::Hall),
                line = self.lines.recv(), if ready => line,
                () = sleep_until(deadline), if lost && !ready => bail!("the server has not come back; giving up"),
            };
            let Some(line) = line else {
                visit.drop_question();
                return self.notes(visit).map(|()| After::End).map_err(Into::into);
            };
            let next = self.enter(visit, &line)?;
            self.notes(visit)?;
            match next {
                Next::Stay => {}
                Next::Show(page) | Next::Help(page) => self.printer.page(&page)?,
                Next::Board(focus) => {
                    self.printer.board(visit, focus)?;
                    progress.status.clear();
                }
                Next::Wait => self.is_waiting = true,
                Next::Open(plan) => match Visit::open(&self.context, *plan).await {
                    Ok(next) => return Ok(After::Visit(next.into())),
                    Err(error) => visit.dialogue.complain(phrases::problem(&error)),
                },
                Next::Menu if self.hall.is_some() => return Ok(After::Hall),
                Next::Menu => return Ok(After::Menu),
                Next::Quit => return Ok(After::End),
            }
        }
    }

    /// Whether the next line would be an answer to the position that its author had in mind.
    fn is_ready(&mut self, visit: &Visit) -> bool {
        let has_turn = visit.room.is_my_turn() && visit.room.plans.is_empty() && words::hold_up(visit).is_none();
        let has_task = has_turn || visit.room.awaits_my_answer() || visit.room.standing.is_over();
        self.is_waiting &= !has_task && !visit.room.standing.paused && visit.line.state != LineState::Ended;
        // A person must be able to get a word in while bots play each other, and while the server is away.
        let can_interrupt = self.context.attended && (visit.room.seats.is_empty() || visit.line.state != LineState::Up);
        can_interrupt || !(visit.is_waiting_for_answer() || visit.room_will_move() || self.is_waiting)
    }

    fn enter(&mut self, visit: &mut Visit, line: &str) -> io::Result<Next> {
        let steps = self.context.attended && visit.is_replay();
        match line {
            "" if visit.handover().is_some() => Ok(visit.act(&Action::typed("ready"))),
            "" if steps => Ok(visit.act(&Action::typed("next"))),
            _ if line.is_empty() || line.starts_with('#') => Ok(Next::Stay),
            _ => self.echo(line).map(|()| visit.act(&Action::typed(line))),
        }
    }

    fn introduce(&mut self, visit: &mut Visit) -> io::Result<()> {
        self.printer.line(&words::title(&visit.room))?;
        if let Some(booking) = visit.room.tournament.as_ref().map(|fixture| &fixture.booking) {
            self.printer.line(&format!("{}, {}.", booking.name, words::place_in_tournament(booking)))?;
        } else if let Some(ticket) = visit.ticket() {
            self.printer.line(&format!("Room {}. Others can join with:", ticket.code))?;
            self.printer.line(&format!("  boardroom join {}", ticket.link))?;
        }
        if visit.is_replay() {
            self.printer.line(&words::own_seats(visit))?;
            return self.printer.line("Type next, back or goto 3 to move through it, and resume to play on.");
        }
        self.printer.page(&describe::players(visit))?;
        self.printer.line(&words::own_seats(visit))?;
        words::news(&visit.room).iter().try_for_each(|news| self.printer.line(news))?;
        visit.announce_offer();
        match words::sample_move(&visit.room).filter(|_| !visit.room.seats.is_empty()) {
            Some(sample) => {
                self.printer.line(&format!("Type a move such as {sample}, or help for the rules and commands."))
            }
            None => self.printer.line("Type help for the rules and commands."),
        }
    }

    fn notes(&mut self, visit: &mut Visit) -> io::Result<()> {
        visit.dialogue.take_notes().into_iter().try_for_each(|note| {
            let how = if note.tone == Tone::Question { " Type yes or no." } else { "" };
            self.printer.line(&format!("{}{how}", note.text))
        })
    }

    /// Says what has happened. The board and the status wait until the bots that answer a move have done so.
    fn report(&mut self, visit: &mut Visit, progress: &mut Progress) -> io::Result<()> {
        if std::mem::replace(&mut progress.handover, visit.handover()) != visit.handover() {
            progress.drawn = None;
            visit.handover().map_or(Ok(()), |_| self.printer.wipe())?;
        }
        self.notes(visit)?;
        if visit.room_will_move() && !visit.room.seats.is_empty() {
            return Ok(());
        }
        let status = words::status(visit);
        let shown = visit.shown_position();
        let moved = progress.drawn.replace(shown) != Some(shown);
        if moved && self.boards && visit.handover().is_none() {
            self.printer.board(visit, None)?;
        }
        if let Some(clocks) = words::clocks(visit).filter(|_| moved && visit.supposition.is_none()) {
            self.printer.line(&clocks)?;
        }
        if moved || status != progress.status {
            self.printer.line(&status)?;
            progress.status = status;
        }
        Ok(())
    }
}
