//! How fast each game's rules and the tree search run, from the starting position, on one core.

use std::hint::black_box;
use std::time::Instant;

use boardroom_shared::{Catalogue, Match, Options};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const ROUNDS: usize = 9;
/// The simulations of one search, each with one random playout. The smallest games would be solved by many more.
const SIMULATIONS: u32 = 10_000;
const FEW_SIMULATIONS: u32 = 300;

/// The median rate of some work, which returns how much it did.
fn per_second(mut work: impl FnMut() -> u64) -> f64 {
    let mut rates = [0.0; ROUNDS].map(|_| {
        let start = Instant::now();
        work() as f64 / start.elapsed().as_secs_f64()
    });
    rates.sort_by(f64::total_cmp);
    rates[ROUNDS / 2]
}

fn simulations_per_second(game: &Match) -> f64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let board = game.board();
    let each = if board.columns * board.rows > 9 { SIMULATIONS } else { FEW_SIMULATIONS };
    per_second(|| {
        for _ in 0..5 * SIMULATIONS / each {
            let chosen = black_box(game.search(&mut rng).expect("the game has just begun").simulate(each));
            assert_eq!(chosen.value, None, "a search that is sure stops early, and would flatter the rate");
        }
        u64::from(5 * SIMULATIONS / each * each)
    })
}

fn main() {
    let catalogue = Catalogue::standard();
    println!("| Game | Perft depth | Million sequences a second | Simulations a second |\n|---|--:|--:|--:|");
    for about in catalogue.games() {
        let game = catalogue.start(&about.id, &Options::default()).expect("the defaults are allowed");
        let depth = (1..).find(|&depth| game.perft(depth) > 3_000_000).expect("every game is that large");
        let sequences = per_second(|| game.perft(depth)) / 1e6;
        println!("| {} | {depth} | {sequences:.0} | {:.0} |", about.id, simulations_per_second(&game));
    }
}
