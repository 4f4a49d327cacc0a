//! Whose turn it is, or how the game ended.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Seat, Seats};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// This seat is to move, and has at least one legal move.
    Turn(Seat),
    /// The game has ended.
    Over(Outcome),
    /// Dice are to be rolled or a card drawn: one of the game's [`chances`](crate::Game::chances) is to happen.
    Chance,
    /// These seats are to move at once, each without sight of the others' moves. While those are played, it lists
    /// the seats whose moves have yet to be.
    Together(Seats),
}

impl Status {
    /// The seats that the game is waiting for.
    pub fn to_move(&self) -> Seats {
        match *self {
            Self::Turn(seat) => seat.into(),
            Self::Together(seats) => seats,
            Self::Over(_) | Self::Chance => Seats::NONE,
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outcome {
    /// Who won. A draw has no winners.
    pub winners: Seats,
    /// Why, as a phrase that can follow a colon: "the board is full".
    pub reason: Cow<'static, str>,
}

impl Outcome {
    /// `winner` alone wins.
    pub fn win(winner: Seat, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { winners: winner.into(), reason: reason.into() }
    }

    /// All these win.
    pub fn shared(winners: Seats, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { winners, reason: reason.into() }
    }

    /// `loser` loses, and the rest of the game's `seats` win.
    pub fn loss(loser: Seat, seats: usize, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { winners: Seat::all(seats).filter(|&seat| seat != loser).collect(), reason: reason.into() }
    }

    /// Nobody wins.
    pub fn draw(reason: impl Into<Cow<'static, str>>) -> Self {
        Self { winners: Seats::NONE, reason: reason.into() }
    }

    /// Whether `seat` lost: somebody won, and it did not.
    pub fn is_loss_for(&self, seat: Seat) -> bool {
        !self.winners.is_empty() && !self.winners.contains(seat)
    }
}
