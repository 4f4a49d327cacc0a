//! What the author of a game uses.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use boardroom_shared::view::{Board, Canvas, Pick};
use boardroom_shared::{
    About, Allowed, Catalogue, Game, MoveError, OptionSpec, Options, Outcome, Seat, Seats, Status, Tactics, bits, laws,
};
use serde_json::Value;

use super::{Json, Plain};

/// A type with no more traits than `Game` asks for: it is not `Sync`, `Debug` or `Eq`.
#[derive(Clone)]
struct Bare(std::cell::Cell<u8>);

impl Display for Bare {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.get().fmt(formatter)
    }
}

/// This is not even `Clone`.
struct BareUndo(Bare);

/// Implements the required items of `Game`, and any others that are given.
macro_rules! game {
    ($name:ident { $($provided:item)* }) => {
        #[derive(Clone)]
        struct $name(Bare);

        impl Game for $name {
            type Move = Bare;
            type Undo = BareUndo;
            fn about() -> About { unreachable!() }
            fn new(_: &Options) -> Self { unreachable!() }
            fn status(&self) -> Status { unreachable!() }
            fn legal_moves(&self) -> impl Iterator<Item = Bare> { std::iter::empty() }
            fn parse(&self, _: &str) -> Result<Bare, MoveError> { unreachable!() }
            fn check(&self, _: &Bare) -> Result<(), String> { unreachable!() }
            fn play(&mut self, _: &Bare) -> BareUndo { unreachable!() }
            fn undo(&mut self, _: &Bare, _: BareUndo) {}
            fn board(&self) -> Board { unreachable!() }
            fn picks(&self, _: &Bare) -> Vec<Pick> { unreachable!() }
            fn draw(&self, _: &mut Canvas) {}
            $($provided)*
        }
    };
}

game!(Least {});
game!(Most {
    const TACTICS: Tactics<Self> =
        Tactics::NONE.key(|_| 0).evaluation(|_| 0).quiet(|_| true).ordering(|_, _| 0).solvable(|_| true);
    fn seats(&self) -> usize { 3 }
    fn loses(&self, _: &Bare) -> bool { false }
});

/// Code that is generic over games can rely on these bounds.
fn game_bounds<G: Game>() {
    fn game<T: Clone + Send + 'static>() {}
    fn game_move<T: Clone + Display + Send>() {}
    fn undo<T: Send>() {}
    game::<G>();
    game_move::<G::Move>();
    undo::<G::Undo>();
}

fn tactics<G: Game>() {
    let _: Tactics<G> = Tactics::NONE;
    let _: fn(Tactics<G>, fn(&G) -> u64) -> Tactics<G> = Tactics::key;
    let _: fn(Tactics<G>, fn(&G) -> i32) -> Tactics<G> = Tactics::evaluation;
    let _: fn(Tactics<G>, fn(&G) -> bool) -> Tactics<G> = Tactics::quiet;
    let _: fn(Tactics<G>, fn(&G, &G::Move) -> i32) -> Tactics<G> = Tactics::ordering;
    let _: fn(Tactics<G>, fn(&G) -> bool) -> Tactics<G> = Tactics::solvable;
}
implements!(shared Tactics<Least>);

implements!(shared MoveError: Plain + Error);
const _: [fn(String) -> MoveError; 2] = [MoveError::Unreadable, MoveError::Illegal];
const _: MoveError = MoveError::GameOver;

implements!(shared Status: Plain);
const _: fn(Seat) -> Status = Status::Turn;
const _: fn(Outcome) -> Status = Status::Over;

implements!(shared Outcome: Plain + Json);
fields!(Outcome { winners: Seats, reason: Cow<'static, str> });
const _: fn(&Outcome, Seat) -> bool = Outcome::is_loss_for;
fn outcome<Reason: Into<Cow<'static, str>>>() {
    let _: fn(Seat, Reason) -> Outcome = Outcome::win;
    let _: fn(Seat, usize, Reason) -> Outcome = Outcome::loss;
    let _: fn(Reason) -> Outcome = Outcome::draw;
}

implements!(shared About: Plain + Json);
fields!(About {
    id: String,
    name: String,
    summary: String,
    rules: Vec<String>,
    notation: String,
    options: Vec<OptionSpec>,
});
const _: fn(&str, &str, &str) -> About = About::new;
const _: fn(About, &str) -> About = About::rule;
const _: fn(About, &str) -> About = About::notation;
const _: fn(About, OptionSpec) -> About = About::option;

implements!(shared OptionSpec: Plain + Json);
fields!(OptionSpec { key: String, help: String, allowed: Allowed });
const _: fn(&str, &str, RangeInclusive<u32>, u32) -> OptionSpec = OptionSpec::number;
const _: fn(&str, &str, &[&str]) -> OptionSpec = OptionSpec::choice;

implements!(shared Allowed: Plain + Json + Display);
const _: Allowed = Allowed::Unknown;
fn allowed(allowed: Allowed) {
    if let Allowed::Number { min, max, default, .. } = allowed {
        let _: [u32; 3] = [min, max, default];
    }
    if let Allowed::Choice { values, default, .. } = allowed {
        let _: (Vec<String>, String) = (values, default);
    }
}

implements!(shared Options: Plain + Json + Default + Display);
const _: for<'a> fn(&'a Options, &str) -> &'a str = Options::choice;
fn options<Given: Into<Value>, Number: TryFrom<u64>>() {
    let _: fn(Options, &str, Given) -> Options = Options::with;
    let _: fn(&Options, &str) -> Number = Options::number::<Number>;
}

const _: fn(&Catalogue, &str, Range<u64>) = laws::check;

const _: fn(u64) -> u64 = bits::scatter;
const _: u64 = bits::scatter(0);
fn ones(bits: u64) -> impl Iterator<Item = u8> + Clone + Send + Sync {
    bits::ones(bits)
}
