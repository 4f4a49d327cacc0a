//! The `boardroom-server` command.

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use boardroom_shared::Catalogue;
use clap::Parser;
use clap::builder::BoolishValueParser;
use directories::ProjectDirs;
use tracing_subscriber::EnvFilter;
use url::Url;

use crate::address::{self, Address};
use crate::http;
use crate::rooms::Rooms;
use crate::store::Sqlite;

/// Hosts turn-based board games, and keeps every move on disk.
#[derive(Parser)]
#[command(name = "boardroom-server", version)]
struct Flags {
    /// The address and port to listen on, or just a port
    #[arg(long, env = "BOARDROOM_LISTEN", value_name = "ADDR", default_value = "0.0.0.0:7878")]
    #[arg(value_parser = address::parse_listen)]
    listen: SocketAddr,

    /// The folder that holds the rooms [default: the user's data directory]
    #[arg(long, env = "BOARDROOM_DATA", value_name = "DIR")]
    data: Option<PathBuf>,

    /// The address to put in invitations, if people reach the server through a proxy or by a name
    #[arg(long, env = "BOARDROOM_PUBLIC_URL", value_name = "URL", value_parser = address::parse_public_url)]
    public_url: Option<Url>,

    /// Accepted for load tests. This version has no rate limits to lift
    #[arg(long, env = "BOARDROOM_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
}

/// Runs a server for the games of `catalogue`, as the command line says, until the process is ended.
pub fn main(catalogue: Catalogue) -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_env("BOARDROOM_LOG").unwrap_or_else(|_| "info".into()))
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        // Reporting a log that cannot be written would panic, in the middle of whatever was being logged.
        .log_internal_errors(false)
        .init();
    match run(flags, catalogue) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("boardroom-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(flags: Flags, catalogue: Catalogue) -> Result<()> {
    let default_data = || ProjectDirs::from("", "", "boardroom").map(|dirs| dirs.data_local_dir().join("server"));
    let data = flags.data.or_else(default_data).context("there is no home folder; name a folder with --data")?;
    let store = Sqlite::open(&data)?;
    let listener = address::listen(flags.listen)?;
    let address = Address::new(listener.local_addr()?, flags.public_url);

    // Nobody may be reading, which is no reason to stop serving.
    let _ = writeln!(std::io::stdout(), "{}\nRooms are kept in {}", address.announcement(), data.display());

    let rooms = Rooms::new(catalogue, Arc::new(store));
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    Ok(axum::serve(listener, http::router(rooms, address)).await?)
}
