//! Playing a script at random, to find its mistakes before its players do.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::play::rulebook::Rulebook;
use crate::vocabulary::error::Fault;
use crate::{About, Allowed, Luck, Match, MoveError, Options, SetupError};

/// How many moves a script is tried out with, in all, before it is offered.
const TRIED_OUT: usize = 300;
/// A random game is left at this length.
const LONGEST: usize = 1000;
/// How many moves are played on from each of a bot's guesses.
const IMAGINED: usize = 3;
/// How many positions are gone through, nearest first, in search of a shorter way to a fault.
const NEAREST: usize = 20_000;
/// The most moves in a row that are left out of a game to shorten it.
const MOST_LEFT_OUT: usize = 4;

/// Moves that lead to something wrong.
#[derive(Clone, Debug)]
pub struct FailingGame<E> {
    /// The game's options.
    pub options: Options,
    /// Its moves and outcomes of chance.
    pub moves: Vec<String>,
    /// What is wrong after them.
    pub failure: E,
}

/// Plays a few random games with the default options. `goes_on` is told the length of the game in hand, and can end that.
///
/// # Errors
/// With the first mistake that shows.
pub fn try_out(rules: &Arc<dyn Rulebook>, goes_on: &dyn Fn(usize) -> bool) -> Result<(), Fault> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let start = start_with_defaults(rules)?;
    let mut left = TRIED_OUT;
    while left > 0 && (left == TRIED_OUT || goes_on(TRIED_OUT)) {
        let mut moves = Vec::new();
        play_at_random(&start, &mut moves, &|length| length < left && goes_on(length), &mut rng)?;
        left -= moves.len().max(1);
    }
    Ok(())
}

/// Plays a random game for each seed, that of 0 with the default options and the rest with random ones. If the script fails in
/// any, this returns the shortest game that it can find in which it does.
pub fn shortest_failing_game(
    rules: &Arc<dyn Rulebook>,
    seeds: impl Iterator<Item = u64>,
) -> Option<FailingGame<Fault>> {
    let mut shortest: Option<(Match, FailingGame<Fault>)> = None;
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let options = options_for(seed, rules.about(), &mut rng)?;
        let started =
            if seed == 0 { start_with_defaults(rules).map_err(SetupError::from) } else { rules.start(options.clone()) };
        let start = match started {
            Ok(start) => start,
            Err(SetupError::Script(fault)) => return Some(FailingGame { options, moves: Vec::new(), failure: *fault }),
            Err(_) => continue,
        };
        let longest = shortest.as_ref().map_or(LONGEST, |(_, failing)| failing.moves.len().saturating_sub(1));
        let mut moves = Vec::new();
        if let Err(failure) = play_at_random(&start, &mut moves, &|length| length < longest, &mut rng) {
            let is_at_start = moves.is_empty();
            shortest = Some((start, FailingGame { options, moves, failure }));
            if is_at_start {
                break;
            }
        }
    }
    let (start, mut failing) = shortest?;
    while let Some(shorter) = without_some_moves(&start, &failing.moves) {
        (failing.moves, failing.failure) = shorter;
    }
    if let Some(nearest) = nearest_fault(&start, failing.moves.len()) {
        (failing.moves, failing.failure) = nearest;
    }
    Some(failing)
}

/// As [`shortest_failing_game`], but this looks for a game after which the script fails in what a bot guesses of the secrets.
pub fn shortest_failing_guess(
    rules: &Arc<dyn Rulebook>,
    seeds: impl Iterator<Item = u64>,
) -> Option<FailingGame<Fault>> {
    let mut shortest: Option<FailingGame<Fault>> = None;
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let options = options_for(seed, rules.about(), &mut rng)?;
        let Ok(mut game) = rules.start(options.clone()) else { continue };
        let longest = shortest.as_ref().map_or(LONGEST, |failing| failing.moves.len());
        let mut moves = Vec::new();
        while moves.len() < longest {
            if let Err(failure) = play_from_guesses(&game, &mut rng) {
                shortest = Some(FailingGame { options, moves, failure });
                break;
            }
            let text = all_that_can_happen(&game).choose(&mut rng).cloned();
            let Some(text) = text.filter(|text| game.play_unsealed(text).is_ok()) else { break };
            moves.push(text);
        }
    }
    shortest
}

fn play_from_guesses(game: &Match, rng: &mut Xoshiro256PlusPlus) -> Result<(), Fault> {
    for seat in game.to_move().iter() {
        let guess = game.fork(Some((seat, &mut Luck::from_rng(rng))));
        play_at_random(&guess, &mut Vec::new(), &|length| length < IMAGINED, rng)?;
    }
    Ok(())
}

fn options_for(seed: u64, about: &About, rng: &mut Xoshiro256PlusPlus) -> Option<Options> {
    let options = if seed == 0 { Options::default() } else { random_options(about, rng) };
    options.complete(about).ok()
}

pub(super) fn random_options(about: &About, rng: &mut Xoshiro256PlusPlus) -> Options {
    about.options.iter().fold(Options::default(), |options, spec| match &spec.allowed {
        Allowed::Number { min, max, default } => {
            options.with(&spec.key, rng.random_range(*min..=default.saturating_add(4).min(*max)))
        }
        Allowed::Choice { values, .. } => options.with(&spec.key, values.choose(rng).cloned()),
        Allowed::Decimal { .. } | Allowed::Text { .. } | Allowed::Unknown => options,
    })
}

fn start_with_defaults(rules: &Arc<dyn Rulebook>) -> Result<Match, Fault> {
    let started = Options::default().complete(rules.about()).and_then(|options| rules.start(options));
    started.map_err(|error| match error {
        SetupError::Script(fault) => *fault,
        refusal => Fault {
            file: rules.script().map(|script| script.file.clone()).unwrap_or_default(),
            line: 0,
            sentence: format!("start refuses the default options: {refusal}"),
        },
    })
}

fn all_that_can_happen(game: &Match) -> Vec<String> {
    [game.legal_moves(), game.outcomes_of_chance()].concat()
}

/// Plays a move, and says whether it was legal.
fn step(game: &mut Match, text: &str) -> Result<bool, Fault> {
    match game.play_unsealed(text) {
        Ok(()) => game.audit().map(|()| true),
        Err(MoveError::Script(fault)) => Err(*fault),
        Err(_) => Ok(false),
    }
}

fn play_at_random(
    start: &Match,
    moves: &mut Vec<String>,
    goes_on: &dyn Fn(usize) -> bool,
    rng: &mut Xoshiro256PlusPlus,
) -> Result<(), Fault> {
    let mut game = start.fork(None);
    game.audit()?;
    while let Some(text) = all_that_can_happen(&game).choose(rng).filter(|_| goes_on(moves.len())) {
        moves.push(text.clone());
        step(&mut game, text)?;
    }
    Ok(())
}

/// The game as far as its first fault, with the moves that are not legal left out.
fn replay<'a>(start: &Match, moves: impl Iterator<Item = &'a String>) -> Option<(Vec<String>, Fault)> {
    let mut game = start.fork(None);
    let mut played = Vec::new();
    for text in moves {
        played.push(text.clone());
        match step(&mut game, text) {
            Ok(true) => {}
            Ok(false) => drop(played.pop()),
            Err(fault) => return Some((played, fault)),
        }
    }
    None
}

fn without_some_moves(start: &Match, moves: &[String]) -> Option<(Vec<String>, Fault)> {
    let gaps = (1..=MOST_LEFT_OUT).rev().flat_map(|length| (length..moves.len()).map(move |end| end - length..end));
    gaps.into_iter().find_map(|gap| replay(start, moves[..gap.start].iter().chain(&moves[gap.end..])))
}

/// The fault that takes the fewest moves, if those are fewer than `length` and it is near enough to be found.
fn nearest_fault(start: &Match, length: usize) -> Option<(Vec<String>, Fault)> {
    let mut queue = VecDeque::from([(start.fork(None), Vec::new())]);
    let mut visited = 0;
    while let Some((game, moves)) = queue.pop_front().filter(|(_, moves)| moves.len() + 1 < length && visited < NEAREST)
    {
        for text in all_that_can_happen(&game) {
            let mut next = game.fork(None);
            let played = step(&mut next, &text);
            let moves = [&moves[..], &[text]].concat();
            if let Err(fault) = played {
                return Some((moves, fault));
            }
            visited += 1;
            queue.push_back((next, moves));
        }
    }
    None
}
