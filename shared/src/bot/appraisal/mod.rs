//! Estimating each seat's chances, for the analysis of a game. No bot's move depends on anything here.

mod certain;
mod scale;
mod uncertain;

use std::time::Duration;

pub(crate) use self::certain::estimate as estimate_certain;
pub(crate) use self::scale::Scale;
pub(crate) use self::uncertain::{compare, estimate as estimate_uncertain};
use crate::rules::meter::Meter;
use crate::{Game, Luck, Outcome, Seat, Seats};

/// The positions that a search of effort 1 looks at.
const POSITIONS: f64 = 250_000.0;
/// What one of a script's positions counts as.
const SCRIPT_WEIGHT: u64 = 25;
/// A search of effort 1 ends after this long even so, as a script may be very slow.
const LONGEST: Duration = Duration::from_millis(1200);

/// Tells how much processor time the work has taken so far, or nothing once it is to stop. It is asked often, and may block.
pub type Stopwatch<'a> = &'a dyn Fn() -> Option<Duration>;

/// What a search is lent.
pub(crate) struct Means<'a> {
    pub(crate) stopwatch: Stopwatch<'a>,
    pub(crate) luck: Luck,
    /// How much work it may do, where 1 is the usual amount.
    pub(crate) effort: f64,
    pub(crate) scale: Scale,
}

impl Means<'_> {
    /// Runs one stage of a search, with a share of the effort. It is counted in positions, so that it can be repeated.
    fn spend<G: Game, T>(&mut self, share: f64, stage: impl FnOnce(&mut Luck, &mut Meter) -> T) -> T {
        let stopwatch = self.stopwatch;
        let effort = share * self.effort;
        let start = stopwatch().unwrap_or_default();
        let spent = |positions: u64| {
            let Some(now) = stopwatch() else { return f64::INFINITY };
            let of_time = now.saturating_sub(start).div_duration_f64(LONGEST);
            of_time.max(positions as f64 / POSITIONS) / effort
        };
        let weight = if G::INTERPRETER.is_some() { SCRIPT_WEIGHT } else { 1 };
        stage(&mut self.luck, &mut Meter::new(&spent).weighted(weight))
    }
}

/// How a position stands.
#[derive(Clone)]
pub(crate) struct Estimate {
    /// Each seat's chance of winning, from 0 to 1.
    pub(crate) chances: Vec<f32>,
    /// The standard error of those, if they come from games played out.
    pub(crate) error: f32,
    pub(crate) is_proved: bool,
    /// The move to play, in a game with no chance or secrets.
    pub(crate) best: Option<String>,
}

impl Estimate {
    /// That of a game that has ended. A draw is shared out equally.
    pub(crate) fn of_end(outcome: &Outcome, seats: usize) -> Self {
        Self { chances: Vec::from_iter(results(outcome.winners, seats)), error: 0.0, is_proved: true, best: None }
    }
}

/// A mover's chances after the move that they played, and after another.
pub(crate) struct Comparison {
    pub(crate) with_better: f32,
    pub(crate) with_played: f32,
    /// The standard error of the difference.
    pub(crate) error: f32,
    pub(crate) is_proved: bool,
}

impl Comparison {
    pub(crate) fn between(better: &Estimate, played: &Estimate, seat: Seat) -> Self {
        Self {
            with_better: better.chances[seat.index()],
            with_played: played.chances[seat.index()],
            error: better.error.hypot(played.error),
            is_proved: better.is_proved && played.is_proved,
        }
    }

    pub(crate) fn loss(&self) -> f32 {
        self.with_better - self.with_played
    }
}

/// What an ending is worth to each seat.
fn results(winners: Seats, seats: usize) -> impl Iterator<Item = f32> {
    let of_draw = 1.0 / seats.max(2) as f32;
    Seat::all(seats).map(move |seat| if winners.is_empty() { of_draw } else { f32::from(winners.contains(seat)) })
}
