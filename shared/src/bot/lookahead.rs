//! Looking ever further ahead, in a game for two that has an evaluation.

use super::alpha_beta::{AlphaBeta, DEEPEST, FORCED, Reach, UNBOUNDED};
use super::{Root, Verdict};
use crate::Game;
use crate::rules::meter::{Meter, Stop};

/// What looking ahead has found.
#[derive(Default)]
pub(super) struct Forecast {
    /// A win or a loss, if one is forced.
    pub(super) verdict: Option<Verdict>,
    /// The best move's score at each depth that was finished.
    scores: Vec<i16>,
}

impl Forecast {
    /// The mean of the last two scores, since whoever moves last in a line looks better off than they are.
    pub(super) fn lead(&self) -> Option<f32> {
        let last_two = self.scores.rchunks(2).next()?;
        Some(last_two.iter().copied().map(f32::from).sum::<f32>() / last_two.len() as f32)
    }
}

/// Brings the best move found to the front, and says if a win or a loss is forced.
pub(super) fn run<G: Game>(root: &mut Root<G>, meter: &mut Meter) -> Option<Verdict> {
    forecast(root, meter).verdict
}

/// The same, with the scores.
pub(super) fn forecast<G: Game>(root: &mut Root<G>, meter: &mut Meter) -> Forecast {
    let mut search = AlphaBeta::new(&root.game, root.seat, root.seat.into(), Reach::Horizon, meter);
    let mut forecast = Forecast::default();
    for depth in 1..DEEPEST {
        search.guessed = false;
        let Ok(score) = to_depth(&mut search, &mut root.moves, depth) else { break };
        forecast.scores.push(score);
        match score {
            FORCED.. => return Forecast { verdict: Some(Verdict::Win), ..forecast },
            _ if score <= -FORCED => return Forecast { verdict: root.is_whole.then_some(Verdict::Loss), ..forecast },
            _ if !search.guessed => break,
            _ => {}
        }
    }
    forecast
}

/// Each move that beats the others comes to the front at once, so the front is sound even if this is stopped.
pub(super) fn to_depth<G: Game>(search: &mut AlphaBeta<G>, moves: &mut [G::Move], depth: i16) -> Result<i16, Stop> {
    let mut best = search.score(&moves[0], depth, -UNBOUNDED, UNBOUNDED)?;
    for index in 1..moves.len() {
        if search.score(&moves[index], depth, best, best + 1)? > best {
            moves[..=index].rotate_right(1);
            // The table can make a second look worse than the first, and a loss must hold for every move.
            best = search.score(&moves[0], depth, best, UNBOUNDED)?.max(best);
        }
    }
    Ok(best)
}
