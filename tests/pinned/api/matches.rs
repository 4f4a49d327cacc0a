//! What a program uses to start, play and save games.

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;

use boardroom_shared::view::{Board, View};
use boardroom_shared::{About, Catalogue, Game, Match, MoveError, Options, Outcome, Save, Seat, SeatKind, SetupError};

use super::{Json, Plain};

implements!(shared Catalogue: Clone + Default);
const _: fn() -> Catalogue = Catalogue::standard;
const _: for<'a> fn(&'a Catalogue, &str) -> Result<&'a About, SetupError> = Catalogue::about;
const _: fn(&Catalogue, &str, &Options) -> Result<Match, SetupError> = Catalogue::start;
fn with<G: Game>() -> fn(Catalogue) -> Catalogue {
    Catalogue::with::<G>
}
fn games(catalogue: &Catalogue) -> impl Iterator<Item = &About> + Clone + Send + Sync {
    catalogue.games()
}

implements!(Match: Send + Unpin);
const _: fn(&Match) -> &About = Match::about;
const _: fn(&Match) -> &Options = Match::options;
const _: [fn(&Match) -> usize; 4] = [Match::seats, Match::ply, Match::undone, Match::fixed];
const _: fn(&Match) -> Option<Seat> = Match::turn;
const _: fn(&Match) -> Option<Outcome> = Match::outcome;
const _: fn(&Match) -> Option<&Outcome> = Match::result;
const _: fn(&Match) -> Vec<String> = Match::legal_moves;
const _: fn(&mut Match, &str) -> Result<(), MoveError> = Match::play;
const _: fn(&mut Match, usize) -> bool = Match::seek;
const _: fn(&Match, usize) -> u64 = Match::perft;
const _: fn(&Match) -> Board = Match::board;
const _: fn(&Match) -> View = Match::view;

implements!(shared Save: Plain + Json);
fields!(Save {
    game: String,
    options: Options,
    seats: Vec<SeatKind>,
    moves: Vec<String>,
    undone: Vec<String>,
    fixed: usize,
    result: Option<Outcome>,
});
const _: usize = Save::LIMIT;
const _: fn(&str, Options) -> Save = Save::new;
const _: fn(&Match, Vec<SeatKind>) -> Save = Save::of;
const _: fn(&[u8]) -> Result<Save, SetupError> = Save::from_bytes;
const _: fn(&Save) -> Vec<u8> = Save::to_bytes;
const _: fn(Save) -> Save = Save::without_history;
const _: fn(&Save, &Catalogue) -> Result<Match, SetupError> = Save::restore;

implements!(shared SeatKind: Plain + Json + Copy + Default + Display + FromStr<Err = SetupError>);
const _: [SeatKind; 6] =
    [SeatKind::Human, SeatKind::Random, SeatKind::Easy, SeatKind::Medium, SeatKind::Hard, SeatKind::Unknown];
const _: &[SeatKind] = SeatKind::ALL;
const _: fn(SeatKind) -> bool = SeatKind::is_bot;

implements!(shared SetupError: Plain + Error);
const _: [fn(String) -> SetupError; 4] = [SetupError::Game, SetupError::Option, SetupError::Seats, SetupError::Save];
fn setup_error(error: SetupError) {
    if let SetupError::Move { number, text, cause, .. } = error {
        let _: (usize, String, MoveError) = (number, text, cause);
    }
}
