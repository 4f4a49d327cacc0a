//! The `boardroom` command.

mod sitting;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use boardroom_shared::Catalogue;
use boardroom_shared::text::printable;
use clap::{Parser, Subcommand};

use self::sitting::Pairs;
pub use self::sitting::Sitting;
use crate::board::Look;
use crate::plain::{Plain, Printer};
use crate::recent::Recent;
use crate::table::Context;
use crate::{screen, tools};

/// Plays turn-based board games, here or on a Boardroom server. With no command, it shows a menu.
#[derive(Parser)]
#[command(name = "boardroom", version)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,

    /// Read one command to a line, as when input is not a terminal
    #[arg(long, global = true, help_heading = "Display")]
    plain: bool,

    /// Like --plain, but draw the board only when asked. This suits a screen reader
    #[arg(long, global = true, help_heading = "Display")]
    no_board: bool,

    /// Draw with ASCII characters only. For no colour, set NO_COLOR=1
    #[arg(long, global = true, help_heading = "Display")]
    ascii: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Sitting(Sitting),
    /// List the games and their options, or show one game's rules
    Games {
        /// The game whose rules to show
        game: Option<String>,
    },
    /// Replay a save through the rules, and print where it stands as JSON
    Check {
        /// The save
        file: PathBuf,
    },
    /// Count the sequences of exactly DEPTH legal moves from the start
    Perft {
        /// The game
        game: String,
        /// The number of moves
        #[arg(value_parser = clap::value_parser!(u16).range(..=1000))]
        depth: u16,
        #[command(flatten)]
        options: Pairs,
    },
}

/// Runs the terminal client for the games of `catalogue`, as the command line says.
pub fn main(catalogue: Catalogue) -> ExitCode {
    match run(Flags::parse(), catalogue) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("boardroom: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn run(flags: Flags, catalogue: Catalogue) -> Result<()> {
    let capable = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let look =
        Look { colour: capable && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty()), ascii: flags.ascii };
    let plan = match flags.command {
        Some(Command::Games { game }) => return tools::games(&catalogue, game.as_deref(), &mut Printer::new(look)),
        Some(Command::Check { file }) => return tools::check(&catalogue, &file),
        Some(Command::Perft { game, depth, options }) => {
            return tools::perft(&catalogue, &game, &options.into(), depth.into());
        }
        Some(Command::Sitting(sitting)) => Some(sitting.plan(&catalogue)?),
        None => None,
    };
    // This fails only if the program that embeds us has chosen a provider already.
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but is far smaller to build than aws-lc")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let context =
        Context { catalogue: Arc::new(catalogue), recent: Recent::usual(), attended: io::stdin().is_terminal() };
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let result = if context.attended && capable && !flags.plain && !flags.no_board {
        runtime.block_on(screen::run(context, look, plan))
    } else {
        runtime.block_on(Plain::new(context, Printer::new(look), !flags.no_board).run(plan))
    };
    // A name lookup that is still waiting must not hold up the exit.
    runtime.shutdown_background();
    result
}
