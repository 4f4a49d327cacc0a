//! Looking ever further ahead, in a game for two that has an evaluation.

use super::alpha_beta::{AlphaBeta, DEEPEST, FORCED, Reach, UNBOUNDED};
use super::meter::{Meter, Stop};
use super::{Root, Verdict};
use crate::Game;

/// Brings the best move found to the front, and says if a win or a loss is forced.
pub(super) fn run<G: Game>(root: &mut Root<G>, meter: &mut Meter) -> Option<Verdict> {
    let mut search = AlphaBeta::new(&root.game, root.seat, root.seat.into(), Reach::Horizon, meter);
    for depth in 1..DEEPEST {
        search.guessed = false;
        match to_depth(&mut search, &mut root.moves, depth).ok()? {
            FORCED.. => return Some(Verdict::Win),
            score if score <= -FORCED => return root.is_whole.then_some(Verdict::Loss),
            _ if !search.guessed => break,
            _ => {}
        }
    }
    None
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
