//! What can be given on the command line.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use boardroom_engines::EngineFlags;
use boardroom_shared::records::Format;
use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::subcommands::{Accounts, Analyse, Authoring, ListRooms, Organising, Pairs, Players, Setup, Sitting, Which};

/// Plays turn-based board games, here or on a Boardroom server. With no command, it shows a menu.
#[derive(Parser)]
#[command(name = "boardroom", version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Task>,

    /// Read one command to a line, as when input is not a terminal
    #[arg(long, global = true, help_heading = "Display")]
    pub plain: bool,

    /// Like --plain, but draw the board only when asked. This suits a screen reader
    #[arg(long, global = true, help_heading = "Display")]
    pub no_board: bool,

    /// Draw with ASCII characters only. For no colour, set NO_COLOR=1
    #[arg(long, global = true, help_heading = "Display")]
    pub ascii: bool,

    /// Also know the game of this script, or of each one in this folder, as to load its saves
    #[arg(long, global = true, env = "BOARDROOM_GAMES", value_name = "PATH")]
    pub rules: Option<PathBuf>,

    /// The code of a server that needs an invitation. It is remembered once the server has taken it
    #[arg(long, global = true, env = "BOARDROOM_INVITATION", hide_env_values = true, value_name = "CODE")]
    pub invitation: Option<String>,

    #[command(flatten)]
    pub engines: EngineFlags,
}

#[derive(Subcommand)]
pub enum Task {
    #[command(flatten)]
    Sitting(Sitting),
    /// List the public rooms of a server
    Rooms(ListRooms),
    #[command(flatten)]
    Players(Players),
    #[command(flatten)]
    Accounts(Accounts),
    /// Organise a tournament, or look at one. To play in one, use join
    Tournament(Organising),
    /// List the games and their options, or show one game's rules
    Games {
        /// The game whose rules to show, or a word to search for
        game: Option<String>,
    },
    /// Write a game of your own, as a script
    #[command(subcommand)]
    Game(Authoring),
    /// Replay each game of a file through the rules, and print where it stands as a line of JSON
    Check {
        /// The save, or a PGN, SGF or PDN file
        file: PathBuf,
        /// Also list the legal moves of the seat whose turn it is
        #[arg(long)]
        legal: bool,
    },
    /// Print a game of a file in another format
    Convert {
        /// The save, or a PGN, SGF or PDN file
        file: PathBuf,
        /// The format to print
        #[arg(long, value_name = "json|pgn|sgf|pdn")]
        to: Format,
        #[command(flatten)]
        which: Which,
    },
    /// Suggest a move in a save, and print it as JSON with the result if that is proved
    Hint {
        /// The save, or a PGN, SGF or PDN file
        file: PathBuf,
        #[command(flatten)]
        which: Which,
        /// How long to take, at most [default: 1.5]
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        time: Option<Duration>,
    },
    /// Show the winning chances and the mistakes of a game, or try other moves in it
    #[command(alias = "analyze")]
    Analyse(Analyse),
    /// Play bots against each other on all cores, changing seats after each game
    #[command(mut_arg("seats", |seats| seats.required(true).help("The bots, one for each seat, such as hard,random")))]
    Arena {
        /// The game, or its script
        game: String,
        #[command(flatten)]
        setup: Setup,
        /// The number of games
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        /// How long a bot may think about a move
        #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = seconds)]
        time: Duration,
        /// Make the games repeatable, by counting positions in place of time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Count the sequences of exactly DEPTH legal moves from the start
    Perft {
        /// The game, or its script
        game: String,
        /// The number of moves
        #[arg(value_parser = clap::value_parser!(u16).range(..=1000))]
        depth: u16,
        #[command(flatten)]
        options: Pairs,
    },
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Task {
    pub fn game_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Sitting(sitting) => sitting.game_mut(),
            Self::Games { game } => game.as_mut(),
            Self::Arena { game, .. } | Self::Perft { game, .. } => Some(game),
            _ => None,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number of seconds from 0.001 to 3600")
}

#[cfg(test)]
mod tests {
    use clap::{Arg, Command, CommandFactory};

    use super::*;

    /// An argument with the same name as a global flag would silently take that flag's place.
    fn assert_hides_no_flag(command: &Command, inherited: &[&Arg]) {
        for argument in command.get_arguments() {
            let is_hidden = inherited.iter().any(|flag| flag.get_id() == argument.get_id());
            assert!(!is_hidden, "{} hides the flag {}", command.get_name(), argument.get_id());
        }
        let global = command.get_arguments().filter(|argument| argument.is_global_set());
        let inherited = Vec::from_iter(inherited.iter().copied().chain(global));
        command.get_subcommands().for_each(|subcommand| assert_hides_no_flag(subcommand, &inherited));
    }

    #[test]
    fn every_command_takes_the_global_flags() {
        assert_hides_no_flag(&Flags::command(), &[]);
        let flags = Flags::parse_from(["boardroom", "join", "7GQ2M9XD", "--invitation", "chess-club"]);
        assert_eq!(flags.invitation.as_deref(), Some("chess-club"));
    }
}
