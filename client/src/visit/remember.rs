//! Leaving a table so that it can be come back to.

use std::io;

use super::{ConnectionState, Venue, Visit, words};
use crate::recent::Memo;

/// Up to this many moves, writing an offline game out after each one is not felt.
const SHORT_GAME: usize = 10_000;

impl Visit {
    /// Remembers the game now if that is due and cheap. Call it once the latest move is on show.
    pub fn checkpoint(&mut self) {
        let due = match self.venue {
            Venue::Online(_) => self.remembered.is_none(),
            Venue::Offline { .. } => self.context.attended && self.room.moves.len() <= SHORT_GAME,
            Venue::Replay(_) => false,
        };
        let rev = Some(self.room.standing.rev);
        if due && self.remembered != rev && self.is_worth_keeping() {
            let (failure, told) = (self.remember().err(), self.forgetful);
            (self.remembered, self.forgetful) = (rev, failure.is_some());
            if let Some(error) = failure.filter(|_| !told) {
                self.complain(format!("This game cannot be remembered for next time: {error}"));
            }
        }
    }

    /// Leaves the table, and says in a line or two how to come back.
    ///
    /// # Errors
    /// If an offline game could not be kept. The table is still whole, so it can be saved some other way.
    pub fn leave(&mut self) -> Result<Option<String>, String> {
        if self.connection == ConnectionState::Ended && self.ticket().is_some() {
            // This may be the only copy. The seat stays remembered too, in case the server gets its room back.
            (self.venue, self.claim) = (Venue::Offline { seed: None }, None);
        }
        let unfinished = self.room.standing.outcome.is_none();
        let kept = self.is_worth_keeping().then(|| self.remember());
        Ok(match (&self.venue, kept) {
            (Venue::Offline { .. }, Some(Err(error))) => return Err(format!("The game could not be kept: {error}")),
            (Venue::Offline { .. }, Some(Ok(()))) if unfinished => {
                Some("The game is kept. To go on, run boardroom and choose it from the recent games.".into())
            }
            (Venue::Online(ticket), Some(Ok(()))) if unfinished && !self.seats.is_empty() => {
                let (link, name) = (ticket.server.link(ticket.code), words::shell_word(&ticket.name));
                let unsent =
                    if self.unanswered.is_some() { "Your last command may not have reached the server. " } else { "" };
                Some(format!("{unsent}Your seat is kept. To come back:\n  boardroom join {link} --name {name}"))
            }
            _ => None,
        })
    }

    /// An offline game is not if a file has all of it already, or it has not begun.
    fn is_worth_keeping(&self) -> bool {
        match self.venue {
            Venue::Online(_) => true,
            Venue::Offline { .. } if self.claim.is_some() || self.connection == ConnectionState::Ended => true,
            Venue::Offline { .. } => self.room.standing.rev > 0 && self.written != Some(self.room.save()),
            Venue::Replay(_) => false,
        }
    }

    fn remember(&mut self) -> io::Result<()> {
        let memo = Memo {
            title: self.room.about.name.clone(),
            ply: self.room.standing.ply,
            finished: self.room.standing.outcome.is_some(),
            seated: !self.seats.is_empty(),
            ticket: self.ticket().cloned(),
        };
        let save = memo.ticket.is_none().then(|| self.room.save());
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => self.context.recent.add()?,
        };
        self.claim.insert(claim).write(&memo, save.as_ref())
    }
}
