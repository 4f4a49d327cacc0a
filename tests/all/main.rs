//! The real programs, driven from outside.

mod analysis;
mod bots;
mod cluster;
mod commands;
mod company;
mod connections;
mod crash;
mod distance;
mod docs;
#[cfg(unix)]
mod engines;
mod folder;
mod hosting;
mod http;
mod memory;
mod network;
mod offline;
mod online;
mod pinned;
mod planes;
mod players;
#[cfg(unix)]
mod pty;
mod records;
mod scripts;
mod seats;
mod secrets;
mod service;
mod tables;
mod terminal_players;
mod terminal_tournaments;
/// Only on Linux does `SSL_CERT_FILE` stand in for the system's certificates.
#[cfg(target_os = "linux")]
mod tls;
mod tournaments;
mod upgrades;
mod websocket;

mod support {
    pub mod club;
    #[cfg(target_os = "linux")]
    pub mod pebble;
    #[cfg(unix)]
    pub mod pty;
    pub mod schema;
    #[cfg(target_os = "linux")]
    pub mod secure;
    pub mod server;
    pub mod socket;
    pub mod terminal;
}

use std::time::Duration;

/// Fails a test that would otherwise hang. No test depends on how long anything takes.
async fn soon<T>(what: impl std::fmt::Display, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// A file or folder of the repository.
fn source(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &str) -> String {
    std::fs::read_to_string(source(path)).unwrap_or_else(|error| panic!("{path}: {error}")).replace("\r\n", "\n")
}

/// The square at this index of a walk that snakes along the rows of a board up to 26 squares wide.
fn snake(size: usize, index: usize) -> String {
    let row = index / size;
    let along = index % size;
    format!("{}{}", char::from(b'a' + if row.is_multiple_of(2) { along } else { size - 1 - along } as u8), row + 1)
}
