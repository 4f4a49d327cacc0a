//! `boardroom game test`: the script's own mistakes first, then the bots' guesses, then the laws, and then how it plays.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use boardroom_luau::{Description, describe, load, read_file};
use boardroom_shared::protocol::Listing;
use boardroom_shared::room::Randomness;
use boardroom_shared::scripts::{FailingGame, Fault, Rulebook, shortest_failing_game, shortest_failing_guess};
use boardroom_shared::text::{count, list};
use boardroom_shared::view::{Kind, Role, Shape};
use boardroom_shared::{Catalogue, Match, Options, Seat, Seats, laws};
use indicatif::ProgressBar;

use super::survey::Survey;
use super::{script_called, tell_of_replacement};

/// Mistakes are looked for in so many random games, or in as many as fit in the time.
const RANDOM_GAMES: u64 = 100;
/// The same, for the bots' guesses and for the laws.
const LAWFUL_GAMES: u64 = 20;
const TIME_FOR_EACH: Duration = Duration::from_secs(4);
/// The turn must pass in one of so many random games, within so many moves.
const PASSING_GAMES: u64 = 20;
const PASSING_MOVES: usize = 1000;

pub fn run(file: &Path, options: &Options, games: Option<u32>, others: &Catalogue) -> Result<()> {
    if let Some(meant) = script_called(file).filter(|_| !file.is_file()) {
        bail!("there is no file {}; did you mean {}?", file.display(), meant.display());
    }
    let script = read_file(file)?;
    let rules = load(&script)?;
    let description = describe(&script)?;
    let about = rules.about().clone();
    let mut catalogue = others.clone();
    catalogue.add_script(rules.clone())?;
    let blame = |functions: &[&str], sentence| {
        let line = functions.iter().find_map(|function| description.line_of(function)).unwrap_or(1);
        Fault { file: script.file.clone(), line, sentence }
    };

    let random_games = search(RANDOM_GAMES, |seeds| shortest_failing_game(&rules, seeds))?;
    let start = catalogue.start(&about.id, options)?;
    if let Some(seat) = only_mover(&catalogue, &start)? {
        let sentence = format!("only {seat} ever moves; set state.turn after each move, and check its spelling");
        return Err(blame(&["play", "play_together"], sentence).into());
    }
    if !description.secret_fields.is_empty() {
        search(LAWFUL_GAMES, |seeds| failing_guess(&rules, &description, seeds))?;
    }
    let lawful_games = search(LAWFUL_GAMES, |seeds| {
        let breach = laws::shortest_breach(&catalogue, &about.id, seeds)?;
        let suspects = suspects(&breach.failure, ends_by_chance(&catalogue, &about.id, &breach));
        let failure = blame(&suspects, explain(&breach.failure));
        Some(FailingGame { options: breach.options, moves: breach.moves, failure })
    })?;

    let mut out = io::stdout();
    writeln!(out, "{} ran without a mistake in {}.", about.name, count(random_games, "random game"))?;
    writeln!(
        out,
        "It kept the laws in {}: undo, saves and each player's view all agree.",
        count(lawful_games, "game")
    )?;
    tell_of_secrets(&description, catalogue.start(&about.id, options)?)?;
    if others.script(&about.id) != rules.script() {
        tell_of_replacement(&about.id, others)?;
    }

    let settings = Some(about.describe(start.options())).filter(|settings| !settings.is_empty());
    let survey = Survey::take(&catalogue, &about.id, options, games)?;
    survey.print(&settings.map(|settings| format!(", with {settings}")).unwrap_or_default())?;
    if !description.has("evaluate") {
        writeln!(out, "With no game.evaluate the bots judge a move by random play, which can favour a seat.")?;
    }
    Ok(())
}

/// Gives `find` up to so many seeds, until the time is up. Shows the game that it finds and fails, or else says how many it took.
fn search(most: u64, find: impl FnOnce(&mut dyn Iterator<Item = u64>) -> Option<FailingGame<Fault>>) -> Result<usize> {
    let spinner = ProgressBar::new_spinner().with_message("Looking for mistakes");
    let began = Instant::now();
    let mut tried = 0;
    let seeds = (0..most).take_while(|&seed| seed == 0 || began.elapsed() < TIME_FOR_EACH);
    let found = find(&mut seeds.inspect(|_| {
        tried += 1;
        spinner.tick();
    }));
    spinner.finish_and_clear();
    let Some(failing) = found else { return Ok(tried) };
    show(&failing)?;
    Err(failing.failure.into())
}

/// The one seat of several that makes every move of some random games, if no other ever gets a turn.
fn only_mover(catalogue: &Catalogue, start: &Match) -> Result<Option<Seat>> {
    if start.seats() == 1 {
        return Ok(None);
    }
    let mut movers = Seats::NONE;
    for seed in 0..PASSING_GAMES {
        let mut rng = Randomness::seeded(seed);
        let mut game = catalogue.start(&start.about().id, start.options())?;
        while let Some(text) = game.random_move(&mut rng).filter(|_| game.ply() < PASSING_MOVES) {
            movers = movers.union(game.to_move());
            if movers.len() > 1 {
                return Ok(None);
            }
            game.play(&text)?;
        }
    }
    Ok(movers.first())
}

fn failing_guess(
    rules: &Arc<dyn Rulebook>,
    description: &Description,
    seeds: impl Iterator<Item = u64>,
) -> Option<FailingGame<Fault>> {
    let mut failing = shortest_failing_guess(rules, seeds)?;
    let verb = if description.has("resample") { "mend" } else { "write" };
    failing.failure.sentence = format!(
        "{}; this happened in a position that a bot guessed, so {verb} game.resample to guess only what is possible",
        failing.failure.sentence
    );
    Some(failing)
}

/// The laws hold a script only to the secrets that it declares, so the author is told what those are.
fn tell_of_secrets(description: &Description, start: Match) -> io::Result<()> {
    let mut out = io::stdout();
    if !description.secret_fields.is_empty() {
        let fields = list(description.secret_fields.iter().map(|field| format!("state.{field}")), "and");
        writeln!(out, "It hides {fields}. Any other field is open to everyone, and to the bots.")?;
    }
    let Listing { board, view, .. } = Listing::of(start, &mut Randomness::seeded(0));
    let is_face_up = |&kind: &Kind| {
        board.piece(kind).is_some_and(|piece| matches!(piece.shape, Shape::Card | Shape::Die) && !piece.is_face_down())
    };
    let mut others_hands =
        view.marks.zones.iter().filter(|zone| zone.role == Role::Hand && zone.seat != Some(Seat::new(0)));
    if others_hands.any(|hand| hand.pieces.iter().any(is_face_up)) {
        writeln!(
            out,
            "Note: players can see each other's hands. If they should not, name that field in game.secrets."
        )?;
    }
    Ok(())
}

fn show(FailingGame { options, moves, .. }: &FailingGame<impl Display>) -> io::Result<()> {
    let mut out = io::stdout();
    let settings = if *options == Options::default() { String::new() } else { format!(", with {options}") };
    if moves.is_empty() {
        return writeln!(out, "It fails before the first move{settings}.");
    }
    writeln!(out, "The shortest failing game that was found has {}{settings}:", count(moves.len(), "move"))?;
    writeln!(out, "  {}", moves.join(", "))
}

/// Whether the last move of a game is an outcome of chance.
fn ends_by_chance(catalogue: &Catalogue, id: &str, failing: &FailingGame<String>) -> bool {
    let Some((_, earlier)) = failing.moves.split_last() else { return false };
    let Ok(mut game) = catalogue.start(id, &failing.options) else { return false };
    earlier.iter().all(|text| game.play(text).is_ok()) && game.to_move().is_empty()
}

/// The functions that a broken law is most likely to be mended in, the likeliest first.
fn suspects(law: &str, is_by_chance: bool) -> [&'static str; 3] {
    let player = if is_by_chance { "play_chance" } else { "play" };
    let likeliest = match law {
        _ if law.contains("in the picture") => "draw",
        _ if law.contains("resampl") => "resample",
        _ if law.contains("hears") || law.contains("cannot tell") => "tell",
        _ => player,
    };
    [likeliest, player, "play_together"]
}

/// The laws speak of a Rust game's methods. This adds what that means for a script.
fn explain(law: &str) -> String {
    let advice = match law {
        _ if law.contains("in the picture") => {
            "; keep it out of the open fields, or write game.tell to say what is heard"
        }
        _ if law.contains("cannot tell") => {
            "; name each field that holds unseen things in game.secrets, and show in draw what a seat may know, \
             or else write game.resample"
        }
        _ if law.contains("resampl") => {
            "; keep every unseen card in a secret field, as bots shuffle those together, or else write game.resample"
        }
        _ if law.contains("hears") => {
            "; to hide it, write it as a word of its own in the move or disguise it in game.tell, \
             and if everyone may know it, show it in draw"
        }
        _ => "",
    };
    format!("this breaks a law: {law}{advice}")
}
