//! The bots, which play any game with any number of seats.
//!
//! | Bot | How it chooses |
//! |---|---|
//! | `random` | Any move that does not lose on the spot |
//! | `easy`, `medium` | Tree search, with few and with more playouts |
//! | `hard` | The exact solver. If that cannot finish, tree search, or lookahead if the game has an evaluation |
//!
//! Chess, Go and Hex bring searches of their own.
//!
//! With chance or secrets nothing can be proved. The bots then play each move out in resampled positions, or weigh
//! the outcomes of chance if the game hides nothing and has an outlook.
//!
//! A [`Search`] reads no clock: its caller says when to stop. It needs under 64 MiB and little stack on any board.

mod alpha_beta;
pub(crate) mod appraisal;
mod expectation;
mod lookahead;
pub(crate) mod placing;
pub(crate) mod random;
mod sampling;
mod solver;
#[cfg(test)]
mod tests;
mod transpositions;
mod tree;
mod uncertain;

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use self::uncertain::Uncertain;
use crate::rules::meter::Meter;
pub use crate::rules::opinion::Verdict;
use crate::{Game, Luck, Seat, SeatKind};

/// The most moves that are considered in one position.
const WIDEST: usize = 1024;

/// A script's position takes about as long to search as so many of a game that is compiled in.
const SCRIPT_WEIGHT: u64 = 100;

/// The playouts of `easy` for each legal move. `medium` has these and some more.
const EASY: u32 = 3;
const MEDIUM: u32 = 500;
/// The playouts of `hard` for each legal move, where the solver is sure to have the last word.
const BEFORE_SOLVING: u32 = 100;

/// The shares of its allowance by which `hard` ends its first guess, and then gives up on the solver.
const FIRST_GUESS: f64 = 0.1;
const SOLVING: f64 = 0.6;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChosenMove {
    /// The move to play.
    #[serde(rename = "move")]
    pub text: String,
    /// The position's result, if that was proved. The move then achieves it.
    pub value: Option<Verdict>,
}

/// A copy of a position in which someone is to move, ready to be searched on any thread.
pub struct Search {
    position: Box<dyn Position>,
    rng: Xoshiro256PlusPlus,
    weight: u64,
}

impl Search {
    pub(crate) fn new<G: Game>(game: G, seat: Seat, rng: &mut dyn Rng) -> Self {
        let root = Root { game, seat, moves: Vec::new(), is_whole: true };
        Self::of::<G>(root, rng)
    }

    pub(crate) fn with_chance<G: Game>(game: G, seat: Seat, rng: &mut dyn Rng) -> Self {
        Self::of::<G>(Uncertain { game, seat, has_secrets: false }, rng)
    }

    /// `game` must have been resampled for the seat.
    pub(crate) fn with_secrets<G: Game>(game: G, seat: Seat, rng: &mut dyn Rng) -> Self {
        Self::of::<G>(Uncertain { game, seat, has_secrets: true }, rng)
    }

    fn of<G: Game>(position: impl Position + 'static, rng: &mut dyn Rng) -> Self {
        let weight = if G::INTERPRETER.is_some() { SCRIPT_WEIGHT } else { 1 };
        Self { position: Box::new(position), rng: Xoshiro256PlusPlus::from_rng(rng), weight }
    }

    /// Chooses as `bot` would. Asked for a person's move, it gives `hard`'s.
    ///
    /// `spent` is told the number of positions searched so far, and returns the share of the allowance that has gone:
    /// the search ends soon after 1. If that depends only on the number, the move depends only on the seed.
    pub fn run(mut self, bot: SeatKind, spent: &dyn Fn(u64) -> f64) -> ChosenMove {
        self.position.choose(bot, &mut self.rng, &mut Meter::new(spent).weighted(self.weight))
    }

    /// Chooses by tree search alone, with so many playouts or until the result is sure.
    pub fn simulate(mut self, playouts: u32) -> ChosenMove {
        self.position.simulate(playouts, &mut self.rng)
    }
}

/// A [`Root`] or an [`Uncertain`] of any game.
trait Position: Send {
    fn choose(&mut self, bot: SeatKind, rng: &mut Xoshiro256PlusPlus, meter: &mut Meter) -> ChosenMove;
    fn simulate(&mut self, playouts: u32, rng: &mut Xoshiro256PlusPlus) -> ChosenMove;
}

/// The position being searched. Each stage of a search brings the move that it prefers to the front.
struct Root<G: Game> {
    game: G,
    seat: Seat,
    moves: Vec<G::Move>,
    /// Whether those are all the legal moves, rather than a sample.
    is_whole: bool,
}

impl<G: Game> Root<G> {
    /// Lists the moves in a random order, so that equally good ones are equally likely.
    fn list_moves(&mut self, rng: &mut Xoshiro256PlusPlus) {
        self.moves = self.game.legal_moves().sample(rng, WIDEST);
        self.is_whole = self.moves.len() < WIDEST;
        self.moves.shuffle(rng);
    }

    /// Puts the most promising moves first.
    fn order_moves(&mut self) {
        self.moves.sort_by_cached_key(|mv| Reverse(alpha_beta::rank(&mut self.game, self.seat, mv)));
    }

    fn think_hard(&mut self, rng: &mut Xoshiro256PlusPlus, meter: &mut Meter) -> Option<Verdict> {
        self.order_moves();
        // Where the position is lost or drawn, the guess is what gives the opponent a chance to go wrong.
        if G::TACTICS.solvable.is_some_and(|solvable| solvable(&self.game)) {
            let guess = tree::run(self, BEFORE_SOLVING * self.moves.len() as u32, rng, meter);
            return guess.or_else(|| solver::run(self, &mut Meter::new(&|_| 0.0)));
        }
        self.guess(rng, meter.until(FIRST_GUESS)).or_else(|| {
            let effort = meter.positions();
            solver::run(self, meter.until(SOLVING)).or_else(|| self.guess_again(effort, rng, meter.until(1.0)))
        })
    }

    /// The allowance may have shrunk, so this replaces the first guess only if it has had more `effort`.
    fn guess_again(&mut self, effort: u64, rng: &mut Xoshiro256PlusPlus, meter: &mut Meter) -> Option<Verdict> {
        let first = self.moves.clone();
        let start = meter.positions();
        let verdict = self.guess(rng, meter);
        if verdict.is_none() && meter.positions() - start < effort {
            self.moves = first;
        }
        verdict
    }

    fn guess(&mut self, rng: &mut Xoshiro256PlusPlus, meter: &mut Meter) -> Option<Verdict> {
        let can_evaluate = G::TACTICS.evaluation.is_some() && self.game.seats() == 2;
        if can_evaluate { lookahead::run(self, meter) } else { tree::run(self, u32::MAX, rng, meter) }
    }

    fn chosen(&self, value: Option<Verdict>) -> ChosenMove {
        ChosenMove { text: self.moves[0].to_string(), value }
    }
}

impl<G: Game> Position for Root<G> {
    fn choose(&mut self, bot: SeatKind, rng: &mut Xoshiro256PlusPlus, meter: &mut Meter) -> ChosenMove {
        if let Some(specialist) = G::TACTICS.specialist.filter(|_| bot != SeatKind::Random) {
            let (mv, value) = specialist(&self.game, bot, &mut Luck::from_rng(rng), meter);
            return ChosenMove { text: mv.to_string(), value };
        }
        self.list_moves(rng);
        let width = self.moves.len() as u32;
        let value = match bot {
            SeatKind::Random => {
                let moves = std::mem::take(&mut self.moves);
                self.moves = random::choose(moves, |mv| self.game.loses(mv), rng).into_iter().collect();
                None
            }
            SeatKind::Easy => tree::run(self, EASY * width, rng, meter),
            SeatKind::Medium => tree::run(self, EASY * width + MEDIUM, rng, meter),
            _ => self.think_hard(rng, meter),
        };
        self.chosen(value)
    }

    fn simulate(&mut self, playouts: u32, rng: &mut Xoshiro256PlusPlus) -> ChosenMove {
        self.list_moves(rng);
        let value = tree::run(self, playouts, rng, &mut Meter::new(&|_| 0.0));
        self.chosen(value)
    }
}
