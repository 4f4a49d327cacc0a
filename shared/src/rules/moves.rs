//! What can happen next in a position, whether a seat chooses it or chance does.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{Game, Seat, Status};

/// The legal moves of a seat that is to move, by default the lowest. Where chance is to move, they are its outcomes.
pub(crate) fn moves_of<G: Game>(game: &G, seat: Option<Seat>) -> impl Iterator<Item = G::Move> {
    let status = game.status();
    let of_turn = matches!(status, Status::Turn(_)).then(|| game.legal_moves());
    let others = match status {
        Status::Chance => game.chances().into_iter().map(|(outcome, _)| outcome).collect(),
        Status::Together(seats) => seat.or(seats.first()).map(|seat| game.legal_moves_for(seat)).unwrap_or_default(),
        Status::Turn(_) | Status::Over(_) => Vec::new(),
    };
    of_turn.into_iter().flatten().chain(others)
}

/// Draws an outcome by its weight, in a position where chance is to move.
pub(crate) fn draw_outcome<G: Game>(game: &G, rng: &mut dyn Rng) -> G::Move {
    let chances = game.chances();
    let drawn = chances.choose_weighted(rng, |(_, weight)| *weight);
    drawn.expect("chance has an outcome whose weight is above 0").0.clone()
}
