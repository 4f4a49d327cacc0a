//! Which commands upgrade a database of the first release, and that they say so.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use throwaway_postgres::Postgres;

use crate::support::server::{self, Server};
use crate::support::terminal::assert_says;
use crate::{read, source};

const ANNOUNCEMENT: &str = "upgraded the database from schema version 1 to 2";
/// One of the pinned rooms.
const ROOM: &str = "CP4GHNR5";

fn old_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(source("tests/pinned/sqlite-1.db"), folder.path().join("boardroom.db")).unwrap();
    folder
}

fn old_database() -> Postgres {
    let database = Postgres::start();
    database.restore(&read("tests/pinned/postgres-1.sql"));
    database
}

fn name(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

fn version_of(folder: &Path) -> u32 {
    let db = rusqlite::Connection::open(folder.join("boardroom.db")).unwrap();
    db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Runs a command that must succeed, on the store that two more arguments name.
async fn output(arguments: &[&str], place: [&str; 2]) -> String {
    let (has_succeeded, said) = server::run(&[arguments, &place].concat()).await;
    assert!(has_succeeded, "{said}");
    said
}

async fn read_everything(place: [&str; 2]) {
    assert_says(&output(&["list"], place).await, &[ROOM, "2026-12-25T18:34:00Z"]);
    assert!(output(&["export", ROOM], place).await.contains("\"moves\""));
    assert_eq!(output(&["player", "list"], place).await, "");
    assert_eq!(output(&["tournament", "list"], place).await, "");
}

#[tokio::test]
async fn commands_that_only_read_leave_an_old_folder_as_it_is() {
    let folder = old_folder();
    let place = ["--data", name(&folder)];
    read_everything(place).await;

    let backup = tempfile::tempdir().unwrap();
    let restored = tempfile::tempdir().unwrap();
    output(&["backup", name(&backup)], place).await;
    output(&["restore", name(&backup)], ["--data", name(&restored)]).await;
    assert_eq!([version_of(backup.path()), version_of(restored.path())], [1, 1]);

    let database = Postgres::start();
    let said = output(&["copy", "--database", &database.url()], place).await;
    assert!(said.contains("; 0 there already") && !said.contains("upgraded"), "{said}");
    assert_says(&output(&["list"], ["--database", &database.url()]).await, &[ROOM]);

    let is_unchanged =
        fs::read(folder.path().join("boardroom.db")).unwrap() == fs::read(source("tests/pinned/sqlite-1.db")).unwrap();
    assert!(is_unchanged && !folder.path().join("boardroom.db-wal").exists());
}

#[tokio::test]
async fn commands_that_only_read_leave_an_old_or_empty_database_as_it_is() {
    let database = old_database();
    let place = ["--database", &database.url()];
    read_everything(place).await;
    assert_eq!(database.sql("SELECT version FROM boardroom.service"), "1");

    database.sql("DROP SCHEMA boardroom CASCADE");
    assert_eq!(output(&["list"], place).await, "");
    assert_says(&server::run(&["export", ROOM, place[0], place[1]]).await.1, &["there is no room"]);
    assert_eq!(database.sql("SELECT to_regnamespace('boardroom') IS NULL"), "t");
}

#[tokio::test]
async fn a_command_that_writes_announces_its_upgrade_once() {
    let folder = old_folder();
    let database = old_database();
    for place in [["--data", name(&folder)], ["--database", &database.url()]] {
        assert_says(&output(&["delete", ROOM], place).await, &[ANNOUNCEMENT]);
        assert!(!output(&["player", "add", "Ann"], place).await.contains("upgraded"));
    }
}

#[tokio::test]
async fn a_server_logs_its_upgrade_and_a_new_folder_has_none() {
    assert_says(&Server::on(old_folder(), &[]).await.log(), &[ANNOUNCEMENT]);
    assert!(!Server::start().await.log().contains("upgraded"));
}

#[tokio::test]
async fn what_is_saved_of_a_damaged_old_folder_is_said_to_have_the_new_schema() {
    let folder = old_folder();
    let file = folder.path().join("boardroom.db");
    let mut bytes = fs::read(&file).unwrap();
    bytes[100..4096].fill(0xAA);
    fs::write(&file, bytes).unwrap();
    assert_says(&output(&["repair"], ["--data", name(&folder)]).await, &["What was saved has schema version 2"]);
}
