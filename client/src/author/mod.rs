//! The commands for someone who writes a game as a script.

mod survey;
mod test;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use boardroom_luau::{Folder, TYPES, is_script, load_file, template};
use boardroom_shared::Catalogue;
use clap::Subcommand;

use crate::cli::Pairs;

#[derive(Subcommand)]
pub enum Authoring {
    /// Write NAME.luau, a small game that already plays
    New {
        /// The game's id, such as my-game
        name: String,
    },
    /// Check a script against the laws that every game must obey, and report how it plays between bots
    Test {
        /// The script
        file: PathBuf,
        #[command(flatten)]
        options: Pairs,
        /// How many games the bots play [default: as many as fit in 5 seconds, up to 200]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        games: Option<u32>,
    },
    /// Print the type definitions that let an editor check a script
    Types,
}

impl Authoring {
    pub fn run(self) -> Result<()> {
        match self {
            Self::New { name } => write_new(&name),
            Self::Test { file, options, games } => test::run(&file, &options.into(), games),
            Self::Types => Ok(io::stdout().write_all(TYPES.as_bytes())?),
        }
    }
}

/// The name may have a folder before it, and `.luau` after it.
fn write_new(name: &str) -> Result<()> {
    let path = PathBuf::from(format!("{}.luau", name.strip_suffix(".luau").unwrap_or(name)));
    let id = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    if Catalogue::standard().about(&id).is_ok() {
        bail!("a built-in game has the id {id}; choose another name");
    }
    let shown = path.display().to_string();
    let source = template(&id).map_err(Error::msg)?;
    let written = File::create_new(&path).and_then(|mut file| file.write_all(source.as_bytes()));
    written.with_context(|| format!("cannot write {shown}"))?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")).display();
    let mut out = io::stdout();
    writeln!(out, "Wrote {shown}, which plays tic-tac-toe until you change it.")?;
    writeln!(out, "  Play it:   boardroom play {shown} --seats human,easy")?;
    writeln!(out, "  Test it:   boardroom game test {shown}")?;
    Ok(writeln!(out, "  Share it:  boardroom-server --games {folder}")?)
}

/// If `game` is a script's path, adds that script to the catalogue, and puts its id in the path's place.
pub fn adopt(game: &mut String, catalogue: &mut Catalogue) -> Result<()> {
    if is_script(Path::new(game)) {
        let rules = load_file(Path::new(game))?;
        game.clone_from(&rules.about().id);
        catalogue.add_script(rules)?;
    }
    Ok(())
}

/// Adds the games of a script or of a folder of them. A script with a mistake is named, and left out.
pub fn add_rules(path: &Path, catalogue: &mut Catalogue) -> Result<()> {
    let folder = Folder::open(path).with_context(|| format!("cannot read the games in {}", path.display()))?;
    folder.add_to(catalogue).iter().for_each(|fault| eprintln!("boardroom: {fault}"));
    Ok(())
}
