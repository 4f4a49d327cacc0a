//! The commands for someone who writes a game as a script.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use boardroom_luau::TYPES;
use boardroom_shared::Catalogue;
use clap::Subcommand;

use super::Pairs;
use crate::author;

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
    pub fn run(self, catalogue: &Catalogue) -> Result<()> {
        match self {
            Self::New { name } => author::write_new(&name, catalogue),
            Self::Test { file, options, games } => author::test::run(&file, &options.into(), games, catalogue),
            Self::Types => Ok(io::stdout().write_all(TYPES.as_bytes())?),
        }
    }
}
