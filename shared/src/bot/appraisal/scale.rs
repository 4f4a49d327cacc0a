//! What a game's evaluation is worth. Each game has units of its own, so they are measured in a few random games.

use rand::seq::IteratorRandom;

use super::Means;
use crate::rules::meter::{Meter, Stop};
use crate::rules::moves::{draw_outcome, moves_of};
use crate::{Game, Luck, Seat, Status};

const GAMES: usize = 8;
const LONGEST: usize = 200;
/// The share of a random game's usual lead that is taken to give a chance of 73%. Luck makes a lead less safe.
const WITHOUT_LUCK: f32 = 0.8;
const WITH_LUCK: f32 = 1.0;

/// The lead that gives one seat of two a chance of 73%, by each of a game's measures.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub(super) of_evaluation: f32,
    pub(super) of_outlook: f32,
}

impl Scale {
    /// For a game that has not been measured, or in which no lead was seen.
    pub(crate) const PLAIN: Self = Self { of_evaluation: 100.0, of_outlook: 1.0 };

    pub(crate) fn measure<G: Game>(start: &G, is_uncertain: bool, means: &mut Means) -> Self {
        let evaluation = |game: &G| {
            let evaluation = G::TACTICS.evaluation.filter(|_| matches!(game.status(), Status::Turn(_)))?;
            Some(evaluation(game) as f32)
        };
        let outlook = |game: &G| {
            let of = |index| if index < game.seats() { G::TACTICS.outlook?(game, Seat::new(index)) } else { Some(0.0) };
            Some(of(0)? - of(1)?)
        };
        let mut scale = Self::PLAIN;
        if is_uncertain && G::TACTICS.outlook.is_some() && G::TACTICS.odds.is_none() {
            scale.of_outlook = usual_lead(start, outlook, means).map_or(scale.of_outlook, |lead| WITH_LUCK * lead);
        } else if !is_uncertain && G::TACTICS.evaluation.is_some() {
            scale.of_evaluation =
                usual_lead(start, evaluation, means).map_or(scale.of_evaluation, |lead| WITHOUT_LUCK * lead);
        }
        scale
    }
}

/// The root mean square of the lead.
fn usual_lead<G: Game>(start: &G, lead: impl Fn(&G) -> Option<f32>, means: &mut Means) -> Option<f32> {
    let mut squares = Vec::new();
    // If the allowance runs out, what has been seen by then will do.
    let _ = means.spend::<G, _>(1.0, |luck, meter| {
        (0..GAMES)
            .try_for_each(|_| wander(start.clone(), luck, meter, |game| squares.extend(lead(game).map(|it| it * it))))
    });
    Some((squares.iter().sum::<f32>() / squares.len() as f32).sqrt()).filter(|usual| usual.is_normal())
}

/// Plays at random, and shows each position in which a seat is to move.
fn wander<G: Game>(mut game: G, luck: &mut Luck, meter: &mut Meter, mut visit: impl FnMut(&G)) -> Result<(), Stop> {
    for _ in 0..LONGEST {
        meter.count(1)?;
        let mv = match game.status() {
            Status::Over(_) => break,
            Status::Chance => draw_outcome(&game, &mut luck.0),
            _ => {
                visit(&game);
                moves_of(&game, None).choose(&mut luck.0).ok_or(Stop)?
            }
        };
        game.play(&mv);
    }
    Ok(())
}
