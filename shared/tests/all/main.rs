//! The games, rooms and saves, tested through the crate's public surface.

mod backgammon;
mod bot;
mod chance;
mod classics;
mod clocks;
mod company;
mod counts;
mod fuzz;
mod hearts;
mod laws;
mod manners;
mod refusals;
mod room;
mod rules;
mod save;
mod scale;
mod search;
mod seats;
mod secrets;
mod take_back;

mod support {
    pub mod checked_room;
    pub mod cups;
    pub mod deals;
    pub mod frogs;
    pub mod parsers;
}

use boardroom_shared::{Catalogue, Match, Options};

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

fn scores_of(game: &Match) -> Vec<i32> {
    game.scores().unwrap().into_iter().map(|score| score as i32).collect()
}
