//! The random bot.

use rand::{Rng, RngExt};

use crate::Game;

/// Chooses uniformly among the `moves` that do not lose on the spot, or among all of them if every one does.
pub(crate) fn choose<G: Game>(game: &G, mut moves: Vec<G::Move>, rng: &mut dyn Rng) -> Option<G::Move> {
    // In a uniformly random order, both the first safe move and the last move of all are uniform.
    while !moves.is_empty() {
        let drawn = moves.swap_remove(rng.random_range(0..moves.len()));
        if moves.is_empty() || !game.loses(&drawn) {
            return Some(drawn);
        }
    }
    None
}
