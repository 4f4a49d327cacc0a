//! The lookahead, with its pruning, ordering and table, against plain minimax.

use super::alpha_beta::{AlphaBeta, Reach};
use super::*;
use crate::games::{checkers::Checkers, connect_four::ConnectFour, reversi::Reversi};
use crate::{Options, Status};

/// The score for `seat`, having come `ply` moves and with `depth` to go.
fn minimax<G: Game>(game: &G, seat: Seat, ply: i32, depth: i32) -> i32 {
    let mover = match game.status() {
        Status::Over(outcome) if outcome.winners.is_empty() => return 0,
        Status::Over(outcome) => return (30_001 - ply) * if outcome.winners.contains(seat) { 1 } else { -1 },
        Status::Turn(mover) => mover,
        status => panic!("these games are never at {status:?}"),
    };
    let sign = if mover == seat { 1 } else { -1 };
    if ply > 0 && depth <= 0 && G::TACTICS.quiet.is_none_or(|quiet| quiet(game)) {
        return sign * G::TACTICS.evaluation.unwrap()(game);
    }
    let after = |mv| {
        let mut after = game.clone();
        after.play(&mv);
        after
    };
    let mut next: Vec<_> = game.legal_moves().map(after).collect();
    // Nothing beats a win on the spot, and without this a threat that nobody acts on would never be quiet.
    let is_won = |game: &G| matches!(game.status(), Status::Over(outcome) if outcome.winners.contains(mover));
    if next.iter().any(is_won) {
        next.retain(is_won);
    }
    sign * next.iter().map(|game| sign * minimax(game, seat, ply + 1, depth - 1)).max().unwrap()
}

fn compare_along_a_game<G: Game>(seed: u64) {
    let mut game = G::new(&Options::default());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    while let Status::Turn(seat) = game.status() {
        let mut moves = Vec::from_iter(game.legal_moves());
        let mut meter = Meter::new(&|_| 0.0);
        let mut search = AlphaBeta::new(&game, seat, seat.into(), Reach::Horizon, &mut meter);
        for depth in 1..=4 {
            let score = lookahead::to_depth(&mut search, &mut moves, depth).ok().map(i32::from);
            assert_eq!(score, Some(minimax(&game, seat, 0, depth.into())), "seed {seed}, depth {depth}");
        }
        // Following the advice now and then keeps the game from ending in the first few moves.
        let index = rng.next_u32() as usize % (2 * moves.len());
        game.play(moves.get(index).unwrap_or(&moves[0]));
    }
}

#[test]
fn the_lookahead_scores_as_plain_minimax_does() {
    for seed in 0..4 {
        compare_along_a_game::<ConnectFour>(seed);
        compare_along_a_game::<Reversi>(seed);
        compare_along_a_game::<Checkers>(seed);
    }
}
