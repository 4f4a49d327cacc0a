//! Counting move sequences, to check a game's rules against published figures.

use crate::rules::moves::moves_of;
use crate::{Game, Status};

/// The number of sequences of exactly `depth` legal moves. All levels keep their moves on the one `stack`.
pub(crate) fn count<G: Game>(game: &mut G, depth: usize, stack: &mut Vec<G::Move>) -> u64 {
    match (depth, game.status()) {
        (0, _) => 1,
        (_, Status::Over(_)) => 0,
        (1, Status::Turn(_)) => game.legal_moves().count() as u64,
        (_, status) => {
            let base = stack.len();
            match status {
                Status::Turn(_) => stack.extend(game.legal_moves()),
                _ => stack.extend(moves_of(game, None)),
            }
            let mut total = 0;
            while stack.len() > base
                && let Some(mv) = stack.pop()
            {
                let undo = game.play(&mv);
                total += count(game, depth - 1, stack);
                game.undo(&mv, undo);
            }
            total
        }
    }
}
