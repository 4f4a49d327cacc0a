//! `boardroom game test`: the script's own mistakes first, then the laws, and then how it plays.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use boardroom_luau::{Description, describe, load, read_file};
use boardroom_shared::protocol::Listing;
use boardroom_shared::room::Randomness;
use boardroom_shared::scripts::{FailingGame, Fault, shortest_failing_game};
use boardroom_shared::text::{count, list};
use boardroom_shared::view::{Kind, Role, Shape};
use boardroom_shared::{Catalogue, Match, Options, Seat, laws};

use super::survey::Survey;

/// Mistakes are looked for in so many random games, or in as many as fit in the time.
const RANDOM_GAMES: u64 = 100;
/// The same, for the laws.
const LAWFUL_GAMES: u64 = 20;
const TIME_FOR_EACH: Duration = Duration::from_secs(4);

pub fn run(file: &Path, options: &Options, games: Option<u32>) -> Result<()> {
    let script = read_file(file)?;
    let rules = load(&script)?;
    let description = describe(&script)?;
    let about = rules.about().clone();
    let mut catalogue = Catalogue::default();
    catalogue.add_script(rules.clone())?;
    let mut out = io::stdout();

    let mut tried = 0;
    if let Some(failing) = shortest_failing_game(&rules, seeds(RANDOM_GAMES).inspect(|_| tried += 1)) {
        show(&failing)?;
        return Err(failing.failure.into());
    }
    let start = catalogue.start(&about.id, options)?;
    writeln!(out, "{} ran without a mistake in {}.", about.name, count(tried, "random game"))?;

    let mut tried = 0;
    if let Some(failing) = laws::shortest_breach(&catalogue, &about.id, seeds(LAWFUL_GAMES).inspect(|_| tried += 1)) {
        show(&failing)?;
        let line = suspects(&failing).iter().find_map(|function| description.line_of(function)).unwrap_or(1);
        return Err(Fault { file: script.file, line, sentence: explain(&failing.failure) }.into());
    }
    writeln!(out, "It kept the laws in {}: undo, saves and each player's view all agree.", count(tried, "game"))?;
    tell_of_secrets(&description, catalogue.start(&about.id, options)?)?;

    let settings = Some(about.describe(start.options())).filter(|settings| !settings.is_empty());
    let survey = Survey::take(&catalogue, &about.id, options, games)?;
    survey.print(&settings.map(|settings| format!(", with {settings}")).unwrap_or_default())?;
    if !description.has("evaluate") {
        writeln!(out, "With no game.evaluate the bots judge a move by random play, which can favour a seat.")?;
    }
    Ok(())
}

/// Up to so many, until the time is up.
fn seeds(most: u64) -> impl Iterator<Item = u64> {
    let began = Instant::now();
    (0..most).take_while(move |&seed| seed == 0 || began.elapsed() < TIME_FOR_EACH)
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

/// The functions that a broken law is most likely to be mended in, the likeliest first.
fn suspects(failing: &FailingGame<String>) -> &'static [&'static str] {
    match &failing.failure {
        law if law.contains("in the picture") => &["draw"],
        law if law.contains("resampl") => &["resample", "play", "play_together"],
        law if law.contains("hears") || law.contains("cannot tell") => {
            &["tell", "play_chance", "play", "play_together"]
        }
        _ => &["play", "play_together"],
    }
}

/// The laws speak of a Rust game's methods. This adds what that means for a script.
fn explain(law: &str) -> String {
    let advice = match law {
        _ if law.contains("in the picture") => {
            "; keep it out of the open fields, or write game.tell to say what is heard"
        }
        _ if law.contains("cannot tell") => {
            "; name each field that holds unseen things in game.secrets, and show in draw what a seat may know"
        }
        _ if law.contains("resampl") => {
            "; keep every unseen card in a secret field, as bots shuffle those together, or else write game.resample"
        }
        _ if law.contains("hears") => "; write the hidden thing as a word of its own in the move, or write game.tell",
        _ => "",
    };
    format!("this breaks a law: {law}{advice}")
}
