//! The commands that print an answer and end.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use boardroom_shared::{About, Catalogue, OptionSpec, Options, SeatKind};
use serde_json::json;

use crate::allowance::allowance;
use crate::files;
use crate::plain::Printer;
use crate::visit::page::Page;
use crate::visit::{help, words};

/// Lists the games, or gives one's rules.
pub fn games(catalogue: &Catalogue, game: Option<&str>, printer: &mut Printer) -> Result<()> {
    let option = |spec: &OptionSpec| {
        let default = Options::default().with(&spec.key, spec.allowed.default_value());
        (default.to_string(), format!("{}: {}", spec.help, spec.allowed))
    };
    let title = |about: &About| format!("{}: {}", about.id, about.name);
    let options = |about: &About| {
        let page = Page::default().rows(about.options.iter().map(option));
        words::imbalance(about, "--pair").into_iter().fold(page, Page::text)
    };
    let page = match game {
        Some(game) => {
            let about = catalogue.about(game)?;
            help::with_rules(Page::default().heading(title(about)), about).text(&about.notation).then(options(about))
        }
        None => catalogue
            .games()
            .fold(Page::default(), |page, about| page.heading(title(about)).text(&about.summary).then(options(about)))
            .text("For a game's rules, run: boardroom games GAME"),
    };
    Ok(printer.page(&page)?)
}

/// Replays a save and prints where it stands, perhaps with the legal moves.
pub fn check(catalogue: &Catalogue, file: &Path, with_legal: bool) -> Result<()> {
    let (save, game) = files::load(catalogue, file)?;
    let mut standing = json!({
        "game": save.game,
        "ply": game.ply() + game.count_sealed(),
        "turn": game.turn(),
        "outcome": game.outcome(),
        "scores": game.scores(),
    });
    if with_legal {
        standing["legal"] = game.legal_moves().into();
    }
    Ok(writeln!(io::stdout(), "{standing}")?)
}

/// Prints the move that `hard` would play in a save, and the result if that is proved. Loading counts as time taken.
pub fn hint(catalogue: &Catalogue, file: &Path, time: Duration) -> Result<()> {
    let spent = allowance(time, false);
    let (_, game) = files::load(catalogue, file)?;
    ensure!(!game.is_over(), "the game is over, so there is no move to suggest");
    let search =
        game.search(&mut rand::rng()).context("a roll or a deal comes next, so there is no move to suggest")?;
    Ok(writeln!(io::stdout(), "{}", json!(search.run(SeatKind::Hard, &spent)))?)
}

/// Prints the number of sequences of exactly `depth` legal moves from the start.
pub fn perft(catalogue: &Catalogue, game: &str, options: &Options, depth: usize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", catalogue.start(game, options)?.perft(depth))?)
}
