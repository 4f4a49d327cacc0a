//! Playing each move out in many resampled positions, and dropping the worse half of the moves after each stage.

use rand::seq::IteratorRandom;

use crate::rules::meter::{Meter, Stop};
use crate::rules::moves::{draw_outcome, moves_of};
use crate::{Game, Luck, Seat, Status};

/// A playout this long counts as a draw.
const LONGEST: usize = 2000;

struct Candidate<M> {
    mv: M,
    total: f64,
    samples: u32,
}

impl<M> Candidate<M> {
    fn mean(&self) -> f64 {
        if self.samples == 0 { f64::NEG_INFINITY } else { self.total / f64::from(self.samples) }
    }
}

/// The best move. Each stage has so many samples of each move, or its share of the allowance if that is less.
pub(super) fn run<G: Game>(
    game: &G,
    seat: Seat,
    moves: Vec<G::Move>,
    samples: u32,
    luck: &mut Luck,
    meter: &mut Meter,
) -> Option<G::Move> {
    let mut candidates = Vec::from_iter(moves.into_iter().map(|mv| Candidate { mv, total: 0.0, samples: 0 }));
    let stages = candidates.len().next_power_of_two().ilog2();
    for stage in 1..=stages {
        let meter = meter.until(f64::from(stage) / f64::from(stages));
        // Running out of time only ends the stage.
        let _ = (0..samples).try_for_each(|_| sample(game, seat, &mut candidates, luck, meter));
        candidates.sort_by(|one, another| another.mean().total_cmp(&one.mean()));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.into_iter().next().map(|best| best.mv)
}

/// Tries every move in one and the same position and with the same luck, so that what differs is the move's doing.
fn sample<G: Game>(
    game: &G,
    seat: Seat,
    candidates: &mut [Candidate<G::Move>],
    luck: &mut Luck,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let world = imagine(game, seat, luck);
    let seed = luck.below(u32::MAX).into();
    for candidate in candidates {
        let mut after = world.clone();
        after.play(&candidate.mv);
        let (worth, length) = play_out(after, seat, &mut Luck::seeded(seed));
        candidate.total += f64::from(worth);
        candidate.samples += 1;
        meter.count(length + 1)?;
    }
    Ok(())
}

/// One of the positions that the seat cannot tell from this one, in which its own move is the next.
pub(super) fn imagine<G: Game>(game: &G, seat: Seat, luck: &mut Luck) -> G {
    let mut world = game.resample(seat, luck);
    // Where seats move together, the lower ones' moves are played first.
    while world.status().to_move().first().is_some_and(|first| first < seat) {
        let mv = any_move(&world, luck);
        world.play(&mv);
    }
    world
}

/// How well off the seat ends up, and after how many moves.
fn play_out<G: Game>(mut game: G, seat: Seat, luck: &mut Luck) -> (f32, usize) {
    for length in 0..LONGEST {
        if let Some(worth) = G::TACTICS.outlook.and_then(|outlook| outlook(&game, seat)) {
            return (worth, length);
        }
        let mv = match game.status() {
            Status::Over(outcome) if outcome.winners.is_empty() => return (0.5, length),
            Status::Over(outcome) => return (f32::from(outcome.winners.contains(seat)), length),
            Status::Chance => draw_outcome(&game, &mut luck.0),
            Status::Turn(_) | Status::Together(_) => any_move(&game, luck),
        };
        game.play(&mv);
    }
    (0.5, LONGEST)
}

pub(super) fn any_move<G: Game>(game: &G, luck: &mut Luck) -> G::Move {
    match G::TACTICS.instinct {
        Some(instinct) => instinct(game, luck),
        None => moves_of(game, None).choose(&mut luck.0).expect("a seat that is to move has a legal move"),
    }
}
