//! Measures Boardroom beside its peers, and as its load grows. It needs Linux, and uses only 127.0.0.1.
//!
//! `server` starts a contender, `client` talks to it, and `load` plays many rooms on it. `peers`, `curve`, `games`,
//! `scale` and `cluster` are the sets of measurements.

mod client;
mod cluster;
mod curve;
mod games;
mod load;
mod peers;
mod scale;
mod server;

use anyhow::{Result, bail};
use clap::{Parser, Subcommand};
use tokio::signal::unix::{SignalKind, signal};

use self::server::Contender;

#[derive(Parser)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,

    /// The contenders to compare [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Contender>,

    /// The scenarios to compare them in [default: all]
    #[arg(long, value_delimiter = ',')]
    scenarios: Vec<peers::Scenario>,

    /// One round of each measurement, which shows only large changes
    #[arg(long, global = true)]
    quick: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Compare SQLite with one and two servers on PostgreSQL
    Cluster,
    /// Measure a move's wait and cost at several loads
    Curve,
    /// Measure a move's cost in Hearts and in a scripted game
    Games,
    /// Measure how Boardroom's cost grows, in place of comparing it with its peers
    Scale {
        /// What to grow [default: everything]
        only: Vec<scale::Axis>,
    },
}

/// It has one thread, so that the load takes at most one core from the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    let mut terminate = signal(SignalKind::terminate())?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    let measure = async {
        match flags.command {
            Some(Command::Scale { only }) => scale::run(&or_all(only)).await,
            Some(Command::Cluster) => cluster::run(flags.quick).await,
            Some(Command::Curve) => curve::run(flags.quick).await,
            Some(Command::Games) => games::run(flags.quick).await,
            None => peers::run(&or_all(flags.only), &or_all(flags.scenarios), flags.quick).await,
        }
    };
    // Abandoning a measurement drops its server, so that none is left behind.
    tokio::select! {
        result = measure => result,
        _ = terminate.recv() => bail!("terminated"),
        _ = tokio::signal::ctrl_c() => bail!("interrupted"),
    }
}

fn or_all<T: clap::ValueEnum>(chosen: Vec<T>) -> Vec<T> {
    if chosen.is_empty() { T::value_variants().to_vec() } else { chosen }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
