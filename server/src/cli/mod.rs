//! The `boardroom-server` command.

mod admin;
mod copy;
mod logging;
mod serve;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use boardroom_shared::Catalogue;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use directories::ProjectDirs;

use self::admin::Admin;
use self::logging::LogFormat;
use crate::limits::spare_cores;
use crate::settings::Settings;
use crate::store::{Database, Place};

/// How long the exit waits for work that cannot be stopped, such as the replay of a large save.
const LAST_WAIT: Duration = Duration::from_millis(500);

/// Hosts turn-based board games, and keeps every move on disk. With no command, it serves.
#[derive(Parser)]
#[command(name = "boardroom-server", version)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,

    /// The folder that holds the rooms [default: the user's data directory]
    #[arg(long, env = "BOARDROOM_DATA", value_name = "DIR", global = true)]
    data: Option<PathBuf>,

    /// Keep the rooms in PostgreSQL instead, where several servers can share them: postgres://user:password@host/name
    #[arg(long, env = "BOARDROOM_DATABASE", value_name = "URL", global = true, hide_env_values = true)]
    database: Option<String>,

    /// How the log on stderr is written
    #[arg(long, env = "BOARDROOM_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,

    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Admin(Admin),
    /// Copy the rooms of --data into --database, where their links and seats still work. It is safe to run twice
    Copy,
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

/// Runs a server for the games of `catalogue`, as the command line says, until it is asked to stop.
pub fn main(catalogue: Catalogue) -> ExitCode {
    let flags = read_flags().unwrap_or_else(|error| without_passwords(error).exit());
    logging::start(flags.log_format);
    match run(flags, catalogue.with_loader(boardroom_luau::load)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("boardroom-server: {}", boardroom_shared::text::without_os_error(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// A variable that is empty counts as not set, which is what a blank in a settings file means. Nor do those
/// about a certificate authority without a domain, as they may be left over from when there was one.
fn read_flags() -> Result<Flags, clap::Error> {
    let lenient = Flags::command().ignore_errors(true).try_get_matches();
    let has_domain = lenient.is_ok_and(|matches| matches.contains_id("domains"));
    let command = Flags::command().mut_args(|flag| match flag.get_env().and_then(std::env::var_os) {
        Some(value) if value.is_empty() => flag.env(None),
        Some(_) if !has_domain && flag.get_id().as_str().starts_with("acme_") => flag.env(None),
        _ => flag,
    });
    Flags::from_arg_matches(&command.try_get_matches()?)
}

/// A database's URL may have been typed in the wrong place, and a complaint repeats what was typed.
fn without_passwords(error: clap::Error) -> clap::Error {
    let is_secret = |text: &str| text.contains("://") && (text.contains('@') || text.contains("password"));
    if error.context().any(|(_, value)| is_secret(&value.to_string())) {
        return Flags::command().error(error.kind(), "a URL with a user or a password belongs after --database");
    }
    error
}

impl Flags {
    fn folder(&self) -> Result<PathBuf> {
        let usual = || ProjectDirs::from("", "", "boardroom").map(|dirs| dirs.data_local_dir().join("server"));
        let folder = self.data.clone().or_else(usual).context("there is no home folder; name a folder with --data")?;
        ensure!(!folder.to_string_lossy().contains("://"), "--data takes a folder; give a URL to --database");
        Ok(folder)
    }

    fn database(&self) -> Result<Option<Database>> {
        self.database.as_deref().filter(|url| !url.is_empty()).map(Database::parse).transpose()
    }

    fn place(&self) -> Result<Place> {
        self.database()?
            .map_or_else(|| self.folder().map(Place::Folder), |database| Ok(Place::Database(database.into())))
    }
}

fn run(flags: Flags, catalogue: Catalogue) -> Result<()> {
    // The store's thread needs a core too, and workers that have to share one spend their time waking each other.
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(spare_cores()).enable_all().build()?;
    let result = runtime.block_on(dispatch(flags, catalogue));
    runtime.shutdown_timeout(LAST_WAIT);
    result
}

async fn dispatch(mut flags: Flags, catalogue: Catalogue) -> Result<()> {
    match flags.command.take() {
        None => serve::run(catalogue, &flags.place()?, flags.settings).await,
        Some(Command::Admin(admin)) => admin.run(&catalogue, &flags.place()?).await,
        Some(Command::Copy) => {
            let database = flags.database()?.context("say where to copy the rooms to, with --database")?;
            copy::run(&flags.folder()?, &database).await
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Flags::command(), "boardroom-server", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
