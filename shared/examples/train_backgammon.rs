//! Teaches the backgammon bot's network from nothing, by playing it against itself, and writes its weights:
//!
//! ```sh
//! cargo run --release -p boardroom-shared --example train_backgammon -- shared/src/games/backgammon/weights.bin
//! ```
//!
//! This is temporal-difference learning: each position's odds are nudged towards those of the position that follows.

#[expect(dead_code, reason = "reading the weights is for the game")]
#[path = "../src/games/backgammon/network.rs"]
mod network;
#[expect(dead_code, reason = "the hops of a play are for the game")]
#[path = "../src/games/backgammon/position.rs"]
mod position;

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::network::{HIDDEN, INPUTS, Layer, Network, OUTPUTS, Odds, for_each_input};
use self::position::Position;

/// So many games at each rate of learning.
const SCHEDULE: [(u32, f32); 3] = [(150_000, 0.02), (150_000, 0.006), (100_000, 0.0015)];

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("name the file that is to get the weights")?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let random_layer = |_| std::array::from_fn(|_| rng.random_range(-0.1..0.1));
    let mut network = Network { weights: (0..INPUTS + OUTPUTS).map(random_layer).collect() };
    for (games, rate) in SCHEDULE {
        for _ in 0..games {
            learn_from_game(&mut network, rate, &mut rng);
        }
        let Odds { win, win_gammon, .. } = network.judge(&Position::START);
        eprintln!("{games} games at {rate}: the first to roll wins {win:.3}, with a gammon {win_gammon:.3}");
        let weights = network.weights.as_flattened().iter();
        std::fs::write(&file, Vec::from_iter(weights.flat_map(|weight| weight.to_le_bytes())))?;
    }
    Ok(())
}

fn learn_from_game(network: &mut Network, rate: f32, rng: &mut Xoshiro256PlusPlus) {
    let mut position = Position::START;
    loop {
        let roll = [rng.random_range(1..=6), rng.random_range(1..=6)];
        let judged = position.plays(roll).into_iter().map(|(_, after)| (after, odds_after(network, after)));
        let best = judged.max_by(|(_, one), (_, another)| equity(*one).total_cmp(&equity(*another)));
        let (after, odds) = best.expect("every roll has a play");
        nudge(network, &position, odds, rate);
        if after.winnings().is_some() {
            return;
        }
        position = after.turned();
    }
}

/// The odds of the side that has just moved.
fn odds_after(network: &Network, after: Position) -> Odds {
    match after.winnings() {
        Some(points) => Odds { win: 1.0, win_gammon: f32::from(points > 1), lose_gammon: 0.0 },
        None => {
            let others = network.judge(&after.turned());
            Odds { win: 1.0 - others.win, win_gammon: others.lose_gammon, lose_gammon: others.win_gammon }
        }
    }
}

fn equity(odds: Odds) -> f32 {
    2.0 * odds.win - 1.0 + odds.win_gammon - odds.lose_gammon
}

/// One step down the gradient of the cross-entropy.
fn nudge(network: &mut Network, position: &Position, target: Odds, rate: f32) {
    let hidden = network.hidden(position);
    let odds = network.odds(&hidden);
    let errors = [target.win - odds.win, target.win_gammon - odds.win_gammon, target.lose_gammon - odds.lose_gammon];
    let mut blame: Layer = [0.0; HIDDEN];
    for (weights, error) in network.weights[INPUTS..].iter_mut().zip(errors) {
        for unit in 0..HIDDEN {
            let slope = (1.0 - hidden[unit].abs()).powi(2);
            blame[unit] += error * weights[unit] * slope;
            weights[unit] += rate * error * hidden[unit];
        }
    }
    for_each_input(position, |input, value| {
        for (weight, blame) in network.weights[input].iter_mut().zip(blame) {
            *weight += rate * value * blame;
        }
    });
}
