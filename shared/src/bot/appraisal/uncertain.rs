//! The chances in a game with dice or secrets: the mean of many playouts, each as far as the game can be judged.

use super::{Comparison, Estimate, Means, Scale, results};
use crate::SeatKind;
use crate::bot::uncertain::Uncertain;
use crate::bot::{Position, expectation, sampling};
use crate::rules::meter::{Meter, Stop};
use crate::rules::moves::draw_outcome;
use crate::rules::opinion::error_of;
use crate::{Game, Luck, Seat, Seats, Status};

/// A playout this long counts as a draw.
const LONGEST: usize = 2000;
/// More playouts than this would add nothing that can be seen.
const MOST_SAMPLES: usize = 2000;
/// With fewer than this, their spread says too little of their error.
const FEWEST_SAMPLES: usize = 16;
/// Resampling or judging a position takes about as long as making this many moves.
const SAMPLE_COST: usize = 4;

/// The chances with every hand known, as they are after the game.
pub(crate) fn estimate<G: Game>(game: &G, has_secrets: bool, means: &mut Means) -> Estimate {
    if let Status::Over(outcome) = game.status() {
        return Estimate::of_end(&outcome, game.seats());
    }
    let style = Style { scale: means.scale, has_secrets };
    let mut totals = vec![0.0; game.seats()];
    let mut samples = 0;
    means.spend::<G, _>(0.5, |luck, meter| {
        while samples < MOST_SAMPLES {
            let playout = style.play_out(game.clone(), luck);
            totals.iter_mut().zip(&playout.chances).for_each(|(total, chance)| *total += chance);
            samples += 1;
            if !playout.had_luck || meter.count(playout.work).is_err() {
                break;
            }
        }
    });
    let chances = totals.into_iter().map(|total| total / samples as f32).collect();
    Estimate { chances, error: error_of(samples as f32), is_proved: false, best: None }
}

impl Means<'_> {
    /// The move that a hint would give. `game` must have been resampled for the seat.
    pub(crate) fn hint<G: Game>(&mut self, game: G, seat: Seat, has_secrets: bool) -> String {
        let mut position = Uncertain { game, seat, has_secrets };
        self.spend::<G, _>(0.5, |luck, meter| position.choose(SeatKind::Hard, &mut luck.0, meter)).text
    }
}

/// Plays out both moves in the same positions and with the same luck. Each position is drawn afresh from those that the
/// seat could not tell apart, and so are the moves that others made at the same time.
pub(crate) fn compare<G: Game>(
    game: &G,
    seat: Seat,
    [better, played]: [G::Move; 2],
    has_secrets: bool,
    means: &mut Means,
) -> Comparison {
    let style = Style { scale: means.scale, has_secrets };
    let mut pairs = Vec::new();
    let mut is_exact = false;
    let _: Result<(), Stop> = means.spend::<G, _>(0.5, |luck, meter: &mut Meter| {
        while pairs.len() < MOST_SAMPLES && !is_exact {
            let world = sampling::imagine(game, seat, luck);
            let seed = luck.below(u32::MAX).into();
            let [one, other] = [&better, &played].map(|mv| {
                let mut after = world.clone();
                after.play(mv);
                style.play_out(after, &mut Luck::seeded(seed))
            });
            pairs.push((one.chances[seat.index()], other.chances[seat.index()]));
            is_exact = !(has_secrets || one.had_luck || other.had_luck);
            meter.count(one.work + other.work)?;
        }
        Ok(())
    });
    let samples = pairs.len() as f32;
    let with_better = pairs.iter().map(|pair| pair.0).sum::<f32>() / samples;
    let with_played = pairs.iter().map(|pair| pair.1).sum::<f32>() / samples;
    let squares: f32 = pairs.iter().map(|(one, other)| (one - other - (with_better - with_played)).powi(2)).sum();
    let error = if is_exact || pairs.len() >= FEWEST_SAMPLES { squares.sqrt() / samples } else { 1.0 };
    Comparison { with_better, with_played, error, is_proved: false }
}

/// How games are played out.
#[derive(Clone, Copy)]
struct Style {
    scale: Scale,
    has_secrets: bool,
}

struct Playout {
    chances: Vec<f32>,
    /// Whether another would be likely to differ.
    had_luck: bool,
    /// In positions.
    work: usize,
}

impl Style {
    fn play_out<G: Game>(self, mut game: G, luck: &mut Luck) -> Playout {
        let mut playout = Playout { chances: Vec::new(), had_luck: false, work: SAMPLE_COST };
        for _ in 0..LONGEST {
            if let Some(chances) = self.judge(&game) {
                return Playout { chances, ..playout };
            }
            let mv = match game.status() {
                // A choice by outlook would make use of the others' secrets.
                Status::Turn(mover) if G::TACTICS.outlook.is_some() && !self.has_secrets => {
                    let (next, judged) = expectation::best_reply(&game, mover, 1);
                    playout.work += judged * SAMPLE_COST;
                    game = next;
                    continue;
                }
                Status::Chance => draw_outcome(&game, &mut luck.0),
                _ => sampling::any_move(&game, luck),
            };
            game.play(&mv);
            playout.had_luck = true;
            playout.work += 1;
        }
        Playout { chances: results(Seats::NONE, game.seats()).collect(), ..playout }
    }

    /// Each seat's chance, if the game is over or says how the seats stand.
    fn judge<G: Game>(self, game: &G) -> Option<Vec<f32>> {
        let seats = Seat::all(game.seats());
        if let Status::Over(outcome) = game.status() {
            return Some(results(outcome.winners, game.seats()).collect());
        }
        if let Some(odds) = G::TACTICS.odds {
            return seats.map(|seat| odds(game, seat)).collect();
        }
        let outlook = G::TACTICS.outlook?;
        let mut leads =
            seats.map(|seat| Some(outlook(game, seat)? / self.scale.of_outlook)).collect::<Option<Vec<_>>>()?;
        // Someone who plays alone is measured against an outlook of 0.
        leads.resize(leads.len().max(2), 0.0);
        let chance = |own: &f32| 1.0 / leads.iter().map(|lead| (lead - own).exp()).sum::<f32>();
        Some(leads[..game.seats()].iter().map(chance).collect())
    }
}
