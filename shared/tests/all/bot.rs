//! The random bot.

use std::collections::BTreeMap;

use boardroom_shared::Match;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::start;

/// Asserts that the bot chooses just these moves, each within a tenth of its fair share (over 4 standard deviations).
fn assert_uniform(game: &Match, moves: &[&str]) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut tally = BTreeMap::<String, usize>::new();
    for _ in 0..2000 * moves.len() {
        *tally.entry(game.random_move(&mut rng).unwrap()).or_default() += 1;
    }
    assert_eq!(tally.keys().collect::<Vec<_>>(), moves);
    assert!(tally.values().all(|count| count.abs_diff(2000) < 200), "{tally:?}");
}

#[test]
fn it_is_uniform_among_the_moves_that_do_not_lose() {
    assert_uniform(&start("saw size=2", &[]), &["a1", "a2", "b1", "b2"]);
    assert_uniform(&start("saw", &["c3", "c4"]), &["b4", "c5", "d4"]);
    // A winning step, here to a1, is no likelier than another.
    assert_uniform(&start("saw", &["a1", "a2", "b2", "b1"]), &["a1", "c1"]);
}

#[test]
fn it_is_uniform_among_all_the_moves_when_each_loses() {
    assert_uniform(&start("saw", &["c1", "b1", "b2", "a2", "a1"]), &["a2", "b1"]);
}

#[test]
fn it_has_no_move_once_the_game_is_over() {
    assert_eq!(start("saw", &["a1", "a2", "a1"]).random_move(&mut Xoshiro256PlusPlus::seed_from_u64(7)), None);
}
