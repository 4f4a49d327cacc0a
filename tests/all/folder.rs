//! Looking after a data folder: stopping, backing up, restoring and repairing.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::assert_says;

/// Starts a server that is expected to stop at once.
async fn start(data: &Path) -> (bool, String) {
    command(data, &["--listen=127.0.0.1:0"]).await
}

async fn command(data: &Path, arguments: &[&str]) -> (bool, String) {
    server::run(&[arguments, &["--data", name(data)]].concat()).await
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

async fn room_with_a_move(server: &Server) -> String {
    let code = server.create(json!({"game": "saw"})).await;
    let (mut ann, _) = Socket::join(server, &code, "Ann").await;
    ann.play("c3").await;
    ann.next("update").await;
    code
}

#[tokio::test]
async fn a_restore_replaces_the_rooms_whatever_was_left_behind_and_keeps_the_old_ones() {
    let mut server = Server::start().await;
    let data = server.data.path().to_owned();
    let backup = tempfile::tempdir().unwrap();
    let restore = ["restore", name(backup.path())];
    let early = room_with_a_move(&server).await;
    assert_says(&command(&data, &restore).await.1, &["cannot restore", "cannot read"]);
    assert!(command(&data, &["backup", name(backup.path())]).await.0);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&backup.path().join("boardroom.db").metadata().unwrap()) & 0o77, 0);
    let late = room_with_a_move(&server).await;
    assert_says(&command(&data, &restore).await.1, &["already using the data folder"]);
    assert_says(&command(backup.path(), &["restore", name(&data)]).await.1, &["a server is using it"]);
    server.kill().await;
    assert_says(&command(&data, &["restore", name(&data)]).await.1, &["the data folder's own database"]);
    assert_says(&command(&data, &["restore", "Cargo.toml"]).await.1, &["not a backup", "Nothing was changed"]);
    assert!(fs::metadata(data.join("boardroom.db-wal")).unwrap().len() > 0);

    let (_, said) = command(&data, &restore).await;
    assert_says(&said, &["Restored 1 room to"]);
    server.restart().await;
    assert_eq!(server.get(&format!("/api/rooms/{early}")).await["ply"], 1);
    assert_eq!(server.json("GET", &format!("/api/rooms/{late}"), "").await.0, 404);

    // The restore can itself be undone.
    server.kill().await;
    let replaced = said.trim_end().rsplit_once("are in ").unwrap().1;
    assert_says(&command(&data, &["restore", replaced]).await.1, &["Restored 2 rooms"]);
}

#[cfg(unix)]
#[tokio::test]
async fn what_root_restores_belongs_to_the_folders_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let server = Server::start().await;
    let backup = tempfile::tempdir().unwrap();
    assert!(command(server.data.path(), &["backup", name(backup.path())]).await.0);
    let data = tempfile::tempdir().unwrap();
    // Only root can do this. For anyone else the owner is the same throughout.
    let _ = chown(data.path(), Some(65534), Some(65534));
    assert!(command(data.path(), &["restore", name(backup.path())]).await.0);
    let owner = |path: &Path| fs::metadata(path).unwrap().uid();
    for file in ["boardroom.db", "boardroom.lock"] {
        assert_eq!(owner(&data.path().join(file)), owner(data.path()), "{file}");
    }
}

#[tokio::test]
async fn a_folder_that_has_been_tampered_with_stops_the_start_with_advice_and_is_not_touched() {
    let mut server = Server::start().await;
    let data = server.data.path().to_owned();
    let backup = tempfile::tempdir().unwrap();
    assert!(command(&data, &["backup", name(backup.path())]).await.0);
    let code = room_with_a_move(&server).await;
    server.kill().await;
    let database = data.join("boardroom.db");
    let wal = fs::read(data.join("boardroom.db-wal")).unwrap();
    let refuses = async |words: &[&str]| {
        let (has_started, said) = start(&data).await;
        assert!(!has_started);
        assert_says(&said, words);
        assert!(fs::read(data.join("boardroom.db-wal")).unwrap() == wal);
    };

    fs::copy(backup.path().join("boardroom.db"), &database).unwrap();
    refuses(&["it is a backup", "is left from another database", "boardroom-server restore"]).await;
    fs::remove_file(&database).unwrap();
    refuses(&["it is missing", "boardroom-server repair"]).await;
    fs::write(&database, "").unwrap();
    refuses(&["it is empty", "boardroom-server repair"]).await;

    assert_says(&command(&data, &["repair"]).await.1, &["Saved 1 room", "The damaged files are in"]);
    server.restart().await;
    assert_eq!(Socket::join(&server, &code, "Ann").await.1["seats"], json!([0]));
}

#[cfg(unix)]
#[tokio::test]
async fn one_bad_page_costs_one_room_and_everything_says_what_to_do() {
    let mut server = Server::with(&["--no-rate-limits"]).await;
    let data = server.data.path().to_owned();
    let moves = Vec::from_iter((0..676).map(|index| crate::snake(26, index)));
    let mut codes = Vec::new();
    for _ in 0..20 {
        codes.push(server.create(json!({"save": {"game": "saw", "options": {"size": 26}, "moves": moves}})).await);
    }
    // Any write by another program has the events indexed, as a quiet second would.
    assert_says(&command(&data, &["delete", "AAAAAAAA"]).await.1, &["there is no room"]);
    assert!(server.signal("TERM").await.success());
    let mut bytes = fs::read(data.join("boardroom.db")).unwrap();
    let is_in = |page: &[u8], code: &str| page.windows(code.len()).any(|window| window == code.as_bytes());
    let page = bytes.chunks_mut(4096).rfind(|page| is_in(page, &codes[7]) && is_in(page, "\"save\"")).unwrap();
    let (hurt, sound): (Vec<_>, Vec<_>) = codes.iter().partition(|code| is_in(page, code));
    page.fill(0xAA);
    fs::write(data.join("boardroom.db"), &bytes).unwrap();

    server.restart().await;
    let (status, refusal) = server.json("GET", &format!("/api/rooms/{}", codes[7]), "").await;
    assert_eq!(status, 503);
    assert_says(&refusal.to_string(), &["this room is damaged"]);
    assert_says(&server.log(), &["the database is damaged", "boardroom-server repair"]);
    let backup = tempfile::tempdir().unwrap();
    let (has_succeeded, said) = command(&data, &["backup", name(backup.path())]).await;
    assert!(!has_succeeded);
    assert_says(&said, &["Backed up to", &format!("Room {} is lost", codes[7]), "boardroom-server repair"]);
    assert_eq!(said.matches("is lost").count(), hurt.len());
    let copy = Server::on(backup, &[]).await;
    for code in &sound {
        for server in [&server, &copy] {
            assert_eq!(server.get(&format!("/api/rooms/{code}")).await["ply"], 676);
        }
    }

    server.kill().await;
    fs::remove_file(data.join("boardroom.db-wal")).unwrap();
    fs::write(data.join("boardroom.db"), &bytes[..bytes.len() - 10_000]).unwrap();
    assert_says(&start(&data).await.1, &["the database is damaged", "boardroom-server repair"]);
    assert!(command(&data, &["repair"]).await.0);
    server.restart().await;
    assert_eq!(server.get(&format!("/api/rooms/{}", sound[0])).await["ply"], 676);
}

#[tokio::test]
async fn a_spoilt_wal_is_noticed_before_sqlite_drops_what_follows_the_damage() {
    let mut server = Server::start().await;
    let data = server.data.path().to_owned();
    for _ in 0..10 {
        room_with_a_move(&server).await;
    }
    server.kill().await;
    let path = data.join("boardroom.db-wal");
    let mut wal = fs::read(&path).unwrap();
    wal[14_392] ^= 0xFF;
    fs::write(&path, &wal).unwrap();

    assert_says(&start(&data).await.1, &["its WAL is spoilt", "boardroom-server repair"]);
    let backup = tempfile::tempdir().unwrap();
    assert_says(&command(&data, &["backup", name(backup.path())]).await.1, &["Saved 10 rooms", "is damaged"]);
    let (_, said) = command(&data, &["repair"]).await;
    assert_says(&said, &["Saved 10 rooms"]);
    let replaced = Path::new(said.trim_end().rsplit_once("are in ").unwrap().1);
    assert!(fs::read(replaced.join("boardroom.db-wal")).unwrap() == wal);

    let database = fs::read(data.join("boardroom.db")).unwrap();
    fs::write(data.join("boardroom.db"), &database[..database.len() - 100]).unwrap();
    assert_says(&start(&data).await.1, &["its file is cut short"]);
}

#[tokio::test]
async fn a_last_commit_that_a_power_cut_has_torn_is_no_damage() {
    let mut server = Server::start().await;
    let code = room_with_a_move(&server).await;
    room_with_a_move(&server).await;
    server.kill().await;
    let path = server.data.path().join("boardroom.db-wal");
    let mut wal = fs::read(&path).unwrap();
    *wal.last_mut().unwrap() ^= 0xFF;
    fs::write(&path, &wal).unwrap();
    server.restart().await;
    assert_eq!(server.get(&format!("/api/rooms/{code}")).await["ply"], 1);
}

#[cfg(unix)]
#[tokio::test]
async fn a_clean_stop_leaves_everything_in_the_database_file() {
    let mut server = Server::start().await;
    for rooms in 1..=10 {
        room_with_a_move(&server).await;
        server.get("/api/rooms").await;
        assert!(server.signal("TERM").await.success());
        assert!(!server.data.path().join("boardroom.db-wal").exists());
        assert_eq!(command(server.data.path(), &["list"]).await.1.lines().count(), rooms);
        server.restart().await;
    }
}
