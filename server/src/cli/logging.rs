//! The log on stderr.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn start(format: LogFormat) {
    let filter = std::env::var("BOARDROOM_LOG").ok().filter(|filter| !filter.is_empty());
    let filter = filter.and_then(|filter| filter.parse().ok()).unwrap_or_else(|| "info,deadpool=error".into());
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
