//! What the terminal client remembers.

use std::fs;

use super::stores::on_sqlite;
use super::{lines, pinned};
use crate::source;
use crate::support::server::Server;
use crate::support::terminal::{User, assert_says};

/// Someone whose client has left this folder. Where it names the server by `port`, that is now the given one's.
fn user_with(state: &str, port: u16, server: &Server) -> User {
    let moved = |text: &str| {
        let hosts = ["127.0.0.1:", "127.0.0.1%3A"].iter();
        hosts.fold(text.to_owned(), |text, host| {
            text.replace(&format!("{host}{port}"), &format!("{host}{}", server.port))
        })
    };
    let user = User::new();
    let names = |folder: &str| {
        let entries = fs::read_dir(source("tests/pinned").join(folder)).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap())
    };
    for folder in names(state) {
        let copy = user.path("state").join(&folder);
        fs::create_dir_all(&copy).unwrap();
        for file in names(&format!("{state}/{folder}")) {
            fs::write(copy.join(moved(&file)), moved(&pinned(&format!("{state}/{folder}/{file}")))).unwrap();
        }
    }
    user
}

#[tokio::test]
async fn the_terminal_client_still_has_the_seat_and_the_game_that_it_remembered() {
    let server = on_sqlite("sqlite-1.db", &[]).await;
    let user = user_with("client", 17878, &server);
    assert_says(&user.output("", "2\nmoves\n").await, &["Wild Tic-Tac-Toe, offline, 2 moves", "a1=X", "b2=O"]);
    let join = format!("join {} --server {}", lines("rooms.jsonl")[0]["code"].as_str().unwrap(), server.url());
    assert_says(&user.output(&join, "").await, &["You are Player 2 (Bob)"]);
}

#[tokio::test]
async fn the_terminal_client_still_has_its_invitation_its_account_and_its_parts_in_a_tournament() {
    let server = on_sqlite("0.1.1/sqlite-2.db", &["--invitation=open-house"]).await;
    let user = user_with("0.1.1/client", 25000, &server);
    for line in lines("0.1.1/client.jsonl") {
        let command = line["runs"].as_str().unwrap().replace("$SERVER", &server.url());
        assert_says(&user.output(&command, "").await, &[line["says"].as_str().unwrap()]);
    }
}
