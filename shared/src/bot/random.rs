//! The random bot.

use rand::{Rng, RngExt};

/// Chooses uniformly among the `moves` that do not lose on the spot, or among all of them if every one does.
pub(crate) fn choose<M>(mut moves: Vec<M>, loses: impl Fn(&M) -> bool, rng: &mut dyn Rng) -> Option<M> {
    // In a uniformly random order, both the first safe move and the last move of all are uniform.
    while !moves.is_empty() {
        let drawn = moves.swap_remove(rng.random_range(0..moves.len()));
        if moves.is_empty() || !loses(&drawn) {
            return Some(drawn);
        }
    }
    None
}
