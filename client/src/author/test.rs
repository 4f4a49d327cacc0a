//! `boardroom game test`: the script's own mistakes first, then the laws, and then how it plays.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use boardroom_luau::{line_of, load, read_file};
use boardroom_shared::scripts::{FailingGame, Fault, shortest_failing_game};
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Options, laws};

use super::survey::Survey;

const RANDOM_GAMES: u64 = 100;
/// The laws are checked in so many games, or in as many as fit in the time.
const LAWFUL_GAMES: u64 = 20;
const TIME_FOR_LAWS: Duration = Duration::from_secs(10);

pub fn run(file: &Path, options: &Options, games: Option<u32>) -> Result<()> {
    let script = read_file(file)?;
    let rules = load(&script)?;
    let about = rules.about().clone();
    let mut catalogue = Catalogue::default();
    catalogue.add_script(rules.clone())?;
    let mut out = io::stdout();

    if let Some(failing) = shortest_failing_game(&rules, RANDOM_GAMES) {
        show(&failing)?;
        return Err(failing.failure.into());
    }
    let start = catalogue.start(&about.id, options)?;
    writeln!(out, "{} ran without a mistake in {RANDOM_GAMES} random games.", about.name)?;

    let began = Instant::now();
    let mut tried = 0;
    let seeds = (0..LAWFUL_GAMES).take_while(|_| began.elapsed() < TIME_FOR_LAWS).inspect(|_| tried += 1);
    if let Some(failing) = laws::shortest_breach(&catalogue, &about.id, seeds) {
        show(&failing)?;
        let line = line_of(&script, suspects(&failing));
        return Err(Fault { file: script.file, line, sentence: explain(&failing.failure) }.into());
    }
    let which = if about.secrets { "the laws, and its secrets," } else { "the laws" };
    writeln!(out, "It kept {which} in {}.", count(tried, "game"))?;

    let settings = Some(about.describe(start.options())).filter(|settings| !settings.is_empty());
    let survey = Survey::take(&catalogue, &about.id, options, games)?;
    Ok(survey.print(&settings.map(|settings| format!(", with {settings}")).unwrap_or_default())?)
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
