//! The commands that print an answer and end.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use boardroom_shared::records::{self, Format};
use boardroom_shared::text::{count, printable};
use boardroom_shared::{About, Catalogue, Match, OptionSpec, Options, Save, SeatKind, decimal};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use crate::allowance::allowance;
use crate::files;
use crate::printer::Printer;
use crate::reports::groups::groups;
use crate::text::page::Page;
use crate::text::phrases;
use crate::visit::words;

/// Gives a game's rules, or else lists the games that have a word in their description, or all of them.
pub fn games(catalogue: &Catalogue, game: Option<&str>, printer: &mut Printer) -> Result<()> {
    let option = |spec: &OptionSpec| {
        let default = Options::default().with(&spec.key, spec.allowed.default_value());
        (default.to_string(), phrases::option(spec))
    };
    let title = |about: &About| format!("{}: {}", about.id, about.name);
    let options = |about: &About| {
        let page = Page::default().rows(about.options.iter().map(option));
        words::imbalance(about, "--pair").into_iter().fold(page, Page::text)
    };
    let found = groups(catalogue, game.unwrap_or_default());
    let page = match game.map(|game| catalogue.about(game)) {
        Some(Ok(about)) => {
            let page = Page::default().heading(title(about));
            about.rules.iter().fold(page, Page::text).text(&about.notation).then(options(about))
        }
        Some(Err(unknown)) if found.is_empty() => return Err(unknown.into()),
        _ => found
            .iter()
            .flat_map(|group| &group.games)
            .fold(Page::default(), |page, about| page.heading(title(about)).text(&about.summary).then(options(about)))
            .text("For a game's rules, run: boardroom games GAME"),
    };
    Ok(printer.page(&page)?)
}

/// Replays each game of a file and prints where it stands, perhaps with the legal moves. A game that is at fault gets
/// a line that says why, and the rest are still checked.
pub fn check(catalogue: &Catalogue, path: &Path, with_legal: bool) -> Result<()> {
    let file = File::open(path).with_context(|| files::cannot_load(path))?;
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}, {eta} left")?;
    // On one terminal, the lines themselves show the progress.
    let bar = if io::stdout().is_terminal() { ProgressBar::hidden() } else { ProgressBar::new(file.metadata()?.len()) };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut faults) = (0, 0);
    let mut notes = BTreeMap::<String, usize>::new();
    for record in records::read(bar.wrap_read(file)) {
        let record = record.with_context(|| files::cannot_load(path))?;
        let is_save = record.is_save;
        games += 1;
        match record.restore(catalogue) {
            Ok((save, game)) => {
                save.heading.notes.into_iter().for_each(|note| *notes.entry(note).or_default() += 1);
                writeln!(out, "{}", standing(&game, with_legal))?;
            }
            Err(fault) if is_save => return Err(fault).context(files::cannot_load(path)),
            Err(fault) => {
                faults += 1;
                bar.suspend(|| eprintln!("boardroom: {}", printable(&fault.to_string())));
                writeln!(out, "{}", json!({"error": fault.to_string()}))?;
            }
        }
    }
    out.flush()?;
    drop(bar);
    notes.iter().for_each(|(note, times)| eprintln!("boardroom: of {}: {note}", count(*times, "game")));
    ensure!(games > 0, "{}: it holds no game", files::cannot_load(path));
    ensure!(faults == 0, "{faults} of the {} in {} cannot be read", count(games, "game"), path.display());
    Ok(())
}

fn standing(game: &Match, with_legal: bool) -> Value {
    let mut standing = json!({
        "game": game.about().id,
        "ply": game.ply() + game.count_sealed(),
        "turn": game.turn(),
        "outcome": game.outcome(),
        "scores": game.scores().map(|scores| Vec::from_iter(scores.into_iter().map(decimal))),
    });
    if with_legal {
        standing["legal"] = game.legal_moves().into();
    }
    standing
}

/// Prints one game of a file in a format.
pub fn convert(catalogue: &Catalogue, file: &Path, number: Option<usize>, format: Format) -> Result<()> {
    let (save, _) = load(catalogue, file, number)?;
    Ok(io::stdout().write_all(&format.write(&save, catalogue).map_err(Error::msg)?)?)
}

/// Loads one game of a file, and says what should be known of how it was read.
fn load(catalogue: &Catalogue, file: &Path, number: Option<usize>) -> Result<(Save, Match)> {
    let (save, game) = files::load(catalogue, file, number)?;
    save.heading.notes.iter().for_each(|note| eprintln!("boardroom: {note}"));
    Ok((save, game))
}

/// Prints the move that `hard` would play in a save, and the result if that is proved. Loading counts as time taken.
pub fn hint(catalogue: &Catalogue, file: &Path, number: Option<usize>, time: Duration) -> Result<()> {
    let spent = allowance(time, false);
    let (_, game) = load(catalogue, file, number)?;
    ensure!(!game.is_over(), "the game is over, so there is no move to suggest");
    let search =
        game.search(&mut rand::rng()).context("a roll or a deal comes next, so there is no move to suggest")?;
    Ok(writeln!(io::stdout(), "{}", json!(search.run(SeatKind::Hard, &spent)))?)
}

/// Prints the number of sequences of exactly `depth` legal moves from the start.
pub fn perft(catalogue: &Catalogue, game: &str, options: &Options, depth: usize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", catalogue.start(game, options)?.perft(depth))?)
}
