//! What a rated room refuses, and the places that its ratings are worked out from.

use super::ending::Finisher;
use super::{Chair, Room, Viewer};
use crate::protocol::{Refusal, TokenHash};
use crate::{Seat, Seats};

/// Where a player came in a rated game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Their account.
    pub key: TokenHash,
    /// How many did better.
    pub behind: usize,
}

impl Room {
    /// Each seat's place, if the game is over and has yet to be rated. It never is if someone had not moved.
    pub fn placings(&self) -> Option<Vec<Placing>> {
        if !self.rated || !self.rating_changes.is_empty() || !self.was_played_out() {
            return None;
        }
        let finishers = self.finishers.as_ref()?;
        let movers: Seats = (0..self.game.ply()).filter_map(|index| self.game.mover(index)).collect();
        if movers.len() < self.chairs.len() {
            return None;
        }
        let place = |(finisher, behind): (&Finisher, usize)| {
            let key = finisher.person.as_ref().map(|person| person.key.clone()).filter(TokenHash::is_account)?;
            Some(Placing { key, behind })
        };
        finishers.iter().zip(self.places()?).map(place).collect()
    }

    /// For each seat, how many did better.
    pub(super) fn places(&self) -> Option<Vec<usize>> {
        let shortfalls = self.shortfalls()?;
        Some(shortfalls.iter().map(|own| shortfalls.iter().filter(|other| *other < own).count()).collect())
    }

    /// How far each seat was from winning. Scores may count up or down, so a loser's is measured from the winner's.
    fn shortfalls(&self) -> Option<Vec<f64>> {
        let outcome = self.game.outcome()?;
        let scores = self.game.scores().filter(|_| self.game.result().is_none());
        let gap = |seat: Seat| {
            let scores = scores.as_ref()?;
            Some((scores.get(seat.index())? - scores.get(outcome.winners.first()?.index())?).abs())
        };
        let shortfall = |seat| if outcome.is_loss_for(seat) { 1.0 + gap(seat).unwrap_or(0.0) } else { 0.0 };
        Some(Seat::all(self.chairs.len()).map(shortfall).collect())
    }

    /// Whether play must wait for a seat to be taken. A host could otherwise make rooms until the dice or cards suited them.
    pub(super) fn awaits_players(&self) -> bool {
        self.rated && self.game.about().is_uncertain() && self.chairs.iter().any(Chair::is_free)
    }

    pub(super) fn ensure_may_be_rated(&self, viewer: Viewer) -> Result<(), Refusal> {
        match self.rated {
            true if !viewer.has_account => Err(Refusal::Rated("this game is rated, so sign in to take a seat")),
            true if !viewer.seats.is_empty() => Err(Refusal::Rated("in a rated game nobody has two seats")),
            _ => Ok(()),
        }
    }

    /// Refuses to let a seat of a rated game change hands once anyone has moved, or has seen their cards.
    pub(super) fn ensure_seats_may_change(&self) -> Result<(), Refusal> {
        self.ensure_no_tournament("the players of a tournament's game keep their seats; you can resign instead")?;
        let has_begun = self.rev > 0 || (self.game.about().secrets && !self.awaits_players());
        if self.rated && has_begun {
            self.game.ensure_on()?;
            return Err(Refusal::Rated("the players of a rated game keep their seats; you can resign instead"));
        }
        Ok(())
    }
}
