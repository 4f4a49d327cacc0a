//! HTTPS. Every server with `--domain` is given Pebble's directory, so none calls a real authority.

mod domain;
mod files;

use crate::support::server::{self, Server};
use crate::support::terminal::{Running, User};

/// Starts a game against the bot in a terminal that trusts only this PEM, and returns it with the room's link.
async fn start_game(user: &User, address: &str, trusted: &str) -> (Running, String) {
    std::fs::write(user.path("trusted.pem"), trusted).unwrap();
    let mut command = user.command(&format!("new connect-four --seats human,random --server {address}"));
    let mut game = Running::of(command.env("SSL_CERT_FILE", "trusted.pem"));
    let link = game.link().await;
    (game, link)
}

async fn play_a_turn(game: &mut Running) {
    game.enter("4").await;
    game.expect("(random bot) played").await;
}

async fn start_with(flags: &[String]) -> Server {
    Server::with(&Vec::from_iter(flags.iter().map(String::as_str))).await
}

/// Why a server with these flags does not start.
async fn complaint(flags: &[String]) -> String {
    let data = tempfile::tempdir().unwrap();
    let mut arguments = vec!["--listen=127.0.0.1:0", "--data", data.path().to_str().unwrap()];
    arguments.extend(flags.iter().map(String::as_str));
    let (has_succeeded, said) = server::run(&arguments).await;
    assert!(!has_succeeded, "{said}");
    said
}
