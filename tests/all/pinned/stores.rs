//! Databases, in SQLite and in PostgreSQL.

use serde_json::json;
use throwaway_postgres::Postgres;

use super::conversation::replay;
use super::expected::Names;
use super::{lines, pinned};
use crate::source;
use crate::support::server::Server;
use crate::support::socket::Socket;

/// The pinned rooms would otherwise expire as the years go by.
const KEEP: &str = "--expire-after=50years";

/// The folders, under `tests/pinned`, that each have a set of rooms in schema version 1.
const SETS: [&str; 2] = [".", "more"];

pub async fn on_sqlite(file: &str, flags: &[&str]) -> Server {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(source("tests/pinned").join(file), folder.path().join("boardroom.db")).unwrap();
    Server::on(folder, &[&[KEEP], flags].concat()).await
}

async fn on_postgres(dump: &str) -> (Postgres, Server) {
    let database = Postgres::start();
    database.restore(&pinned(dump));
    let server = Server::with(&[KEEP, "--database", &database.url()]).await;
    (database, server)
}

async fn assert_has_the_pinned_rooms(server: &Server, set: &str) {
    for room in lines(&format!("{set}/rooms.jsonl")) {
        let (mut socket, welcome) =
            Socket::join(server, room["code"].as_str().unwrap(), room["name"].as_str().unwrap()).await;
        Names::default().assert_covers(&welcome, &room["welcome"]);
        socket.send(room["send"].clone()).await;
        Names::default().assert_covers(&socket.next(room["then"]["type"].as_str().unwrap()).await, &room["then"]);
    }
}

#[tokio::test]
async fn rooms_in_play_in_a_version_1_sqlite_database_go_on() {
    for set in SETS {
        assert_has_the_pinned_rooms(&on_sqlite(&format!("{set}/sqlite-1.db"), &[]).await, set).await;
    }
}

#[tokio::test]
async fn rooms_in_play_in_a_version_1_postgres_database_go_on() {
    for set in SETS {
        let (_database, server) = on_postgres(&format!("{set}/postgres-1.sql")).await;
        assert_has_the_pinned_rooms(&server, set).await;
    }
}

#[tokio::test]
async fn a_game_that_ended_in_a_version_1_database_enters_the_archive_with_its_own_date() {
    let (_database, server) = on_postgres("postgres-1.sql").await;
    for server in [on_sqlite("sqlite-1.db", &[]).await, server] {
        server.until_metric("games_finished 3").await;
        let game = server.get("/api/archive?code=CP4GHNR5").await["games"][0].take();
        assert_eq!(json!([game["players"], game["ended"]]), json!([["Ann", "Bob"], "2026-12-25T18:34:00Z"]));
    }
}

#[tokio::test]
async fn the_club_in_a_version_2_sqlite_database_goes_on() {
    replay(&on_sqlite("0.1.1/sqlite-2.db", &[]).await, "0.1.1/return.jsonl").await;
}

#[tokio::test]
async fn the_club_in_a_version_2_postgres_database_goes_on() {
    let (_database, server) = on_postgres("0.1.1/postgres-2.sql").await;
    replay(&server, "0.1.1/return.jsonl").await;
}
