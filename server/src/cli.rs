//! The `boardroom-server` command.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use boardroom_shared::Catalogue;
use clap::{Parser, Subcommand, ValueEnum};
use directories::ProjectDirs;
use tracing_subscriber::EnvFilter;

use crate::admin::Admin;
use crate::settings::Settings;
use crate::store::{Database, Place};
use crate::{copy, serve};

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
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

/// Runs a server for the games of `catalogue`, as the command line says, until it is asked to stop.
pub fn main(catalogue: Catalogue) -> ExitCode {
    let flags = Flags::parse();
    start_logging(flags.log_format);
    match run(flags, catalogue) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("boardroom-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn start_logging(format: LogFormat) {
    let filter = EnvFilter::try_from_env("BOARDROOM_LOG").unwrap_or_else(|_| "info".into());
    // Below this level these libraries log whole frames and queries, and so the tokens and chat in them.
    let quieten =
        |filter: EnvFilter, name| filter.add_directive(format!("{name}=info").parse().expect("that is a directive"));
    let filter = ["tungstenite", "tokio_postgres"].into_iter().fold(filter, quieten);
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        // Reporting a log that cannot be written would panic, in the middle of whatever was being logged.
        .log_internal_errors(false);
    match format {
        LogFormat::Text => logger.init(),
        LogFormat::Json => logger.json().flatten_event(true).init(),
    }
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, cause = ?panic.payload_as_str().unwrap_or_default(), "panicked");
    }));
}

fn run(flags: Flags, catalogue: Catalogue) -> Result<()> {
    let default_data = || ProjectDirs::from("", "", "boardroom").map(|dirs| dirs.data_local_dir().join("server"));
    let is_url = |folder: &PathBuf| folder.to_string_lossy().contains("://");
    ensure!(!flags.data.as_ref().is_some_and(is_url), "--data takes a folder; give a URL to --database");
    let folder =
        || flags.data.clone().or_else(default_data).context("there is no home folder; name a folder with --data");
    let place = match flags.database.as_deref().filter(|url| !url.is_empty()) {
        Some(url) => Place::Database(Database::parse(url)?.into()),
        None => Place::Folder(folder()?),
    };
    // The store's thread needs a core too, and workers that have to share one spend their time waking each other.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let result = match (flags.command, &place) {
        (None, _) => runtime.block_on(serve::run(catalogue, flags.settings, &place)),
        (Some(Command::Admin(admin)), _) => runtime.block_on(admin.run(&catalogue, &place)),
        (Some(Command::Copy), Place::Database(database)) => runtime.block_on(copy::run(&folder()?, database)),
        (Some(Command::Copy), Place::Folder(_)) => bail!("say where to copy the rooms to, with --database"),
    };
    runtime.shutdown_timeout(LAST_WAIT);
    result
}
