//! The games, rooms and saves, tested through the crate's public surface.

mod accounts;
mod analysis;
mod backgammon;
mod bot;
mod chance;
mod chess;
mod classics;
mod clocks;
mod company;
mod counts;
mod distance;
mod friendly_clocks;
mod fuzz;
mod go;
mod hearts;
mod hex;
mod laws;
mod manners;
mod plans;
mod rated;
mod records;
mod refusals;
mod room;
mod rules;
mod save;
mod scale;
mod search;
mod seats;
mod secrets;
mod slow;
mod take_back;
mod tournament;

mod support {
    pub mod checked_room;
    pub mod cups;
    pub mod deals;
    pub mod frogs;
    pub mod parsers;
}

use boardroom_shared::{Catalogue, Match, Options, Save, SeatKind};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Starts a game that is written as on the command line, `saw size=3`, and plays the moves.
fn start(game: &str, moves: &[&str]) -> Match {
    let mut words = game.split(' ');
    let id = words.next().unwrap();
    let options = words.fold(Options::default(), |options, word| {
        let (key, value) = word.split_once('=').unwrap();
        options.with(key, value)
    });
    let mut game = Catalogue::standard().start(id, &options).unwrap();
    for text in moves {
        game.play(text).unwrap();
    }
    game
}

/// Why a move is refused.
fn refusal(game: &mut Match, text: &str) -> String {
    game.play(text).expect_err(text).to_string()
}

fn last_move(game: &Match) -> String {
    Save::of(game, Vec::new()).moves.pop().unwrap()
}

fn scores_of(game: &Match) -> Vec<i32> {
    game.scores().unwrap().into_iter().map(|score| score as i32).collect()
}

/// A bot's move, when it may look at a fixed number of positions.
fn choice_of(kind: SeatKind, game: &Match) -> String {
    let search = game.search(&mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap();
    search.run(kind, &|positions| positions as f64 / 100_000.0).text
}
