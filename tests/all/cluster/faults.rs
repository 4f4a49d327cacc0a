//! Losing the database, or only its answers.

use serde_json::json;
use throwaway_postgres::Postgres;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::servers;
use crate::support::socket::Socket;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Open,
    /// A connection passes on no answer once it has carried a move.
    Forgetful,
    Cut,
}

/// Starts a relay to the database, and returns its switch and its URL.
async fn relay(database: &Postgres) -> (watch::Sender<Line>, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (switch, line) = watch::channel(Line::Open);
    let port = database.port;
    let own = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        loop {
            tokio::spawn(carry(listener.accept().await.unwrap().0, port, line.clone()));
        }
    });
    (switch, database.url().replace(&format!(":{port}/"), &format!(":{own}/")))
}

async fn carry(mut server: TcpStream, port: u16, mut line: watch::Receiver<Line>) -> Option<()> {
    let mut database = TcpStream::connect(("127.0.0.1", port)).await.ok()?;
    let mut question = [0; 8192];
    let mut answer = [0; 8192];
    let mut is_deaf = false;
    while *line.borrow_and_update() != Line::Cut {
        tokio::select! {
            biased;
            changed = line.changed() => changed.ok()?,
            count = server.read(&mut question) => {
                let question = &question[..count.ok().filter(|&count| count > 0)?];
                is_deaf |= *line.borrow() == Line::Forgetful && String::from_utf8_lossy(question).contains("moved");
                database.write_all(question).await.ok()?;
            }
            count = database.read(&mut answer), if !is_deaf => {
                server.write_all(&answer[..count.ok().filter(|&count| count > 0)?]).await.ok()?;
            }
        }
    }
    None
}

#[tokio::test]
async fn while_the_database_is_down_it_is_unready_and_afterwards_play_resumes() {
    let database = Postgres::start();
    let [a, b] = servers([database.url().as_str(); 2]).await;
    let code = a.create(json!({"game": "saw"})).await;
    let (mut ann, _) = Socket::join(&a, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&b, &code, "Bob").await;
    database.crash();
    ann.play("c3").await;
    assert_eq!(ann.next("error").await["code"], "unavailable");
    for server in [&a, &b] {
        server.until_metric("ready 0").await;
        for (method, path, status) in
            [("GET", "/readyz", 503), ("GET", "/api/rooms", 503), ("POST", "/api/rooms", 503), ("GET", "/healthz", 200)]
        {
            assert_eq!(
                server.request(method, path, if method == "POST" { br#"{"game":"saw"}"# } else { b"" }).await.0,
                status,
                "{path}"
            );
        }
    }

    database.resume();
    a.until_metric("ready 1").await;
    ann.play("d4").await;
    assert_eq!([ann.next("update").await["move"].take(), bob.next("update").await["move"].take()], ["d4", "d4"]);
}

#[tokio::test]
async fn a_server_that_missed_notifications_catches_up_unasked() {
    let database = Postgres::start();
    let (line, far) = relay(&database).await;
    let [a, b] = servers([&database.url(), &far]).await;
    let code = a.create(json!({"game": "saw"})).await;
    let (mut ann, _) = Socket::join(&a, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&b, &code, "Bob").await;
    assert_eq!(ann.next("presence").await["present"], json!([0, 1]));
    line.send_replace(Line::Cut);
    assert_eq!(ann.next("presence").await["present"], json!([0]));
    ann.play("c3").await;
    ann.next("update").await;

    line.send_replace(Line::Open);
    assert_eq!(bob.next("update").await["move"], "c3");
    assert_eq!(ann.next("presence").await["present"], json!([0, 1]));
}

#[tokio::test]
async fn a_commit_whose_answer_was_lost_is_announced_once() {
    let database = Postgres::start();
    let (line, far) = relay(&database).await;
    let [a, b] = servers([&far, &database.url()]).await;
    let code = a.create(json!({"game": "saw"})).await;
    let (mut ann, _) = Socket::join(&a, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&b, &code, "Bob").await;
    assert_eq!(ann.next("presence").await["present"], json!([0, 1]));
    line.send_replace(Line::Forgetful);
    let command = json!({"type": "move", "move": "c3", "rev": 0});
    ann.send(command.clone()).await;
    assert_eq!(bob.next("update").await["move"], "c3");
    assert_eq!(ann.next("error").await["code"], "unavailable");
    assert_eq!(ann.next("update").await["move"], "c3");

    ann.send(command).await;
    assert_eq!(ann.next("error").await["code"], "stale");
    assert_eq!(database.sql("SELECT count(*) FROM boardroom.events WHERE entry LIKE '%moved%'"), "1");
}

#[tokio::test]
async fn a_log_that_has_lost_its_end_sends_the_players_back_to_what_is_left() {
    let database = Postgres::start();
    let [server] = servers([&database.url()]).await;
    let code = server.create(json!({"game": "saw"})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&server, &code, "Bob").await;
    ann.play("a1").await;
    bob.next("update").await;
    // This is what a standby that was behind would have.
    database.sql("DELETE FROM boardroom.events WHERE entry LIKE '%moved%'");
    bob.play("a2").await;
    assert_eq!(bob.next("error").await["code"], "unavailable");
    assert!(bob.try_next("update").await.is_none());

    let (mut ann, welcome) = Socket::join(&server, &code, "Ann").await;
    ann.play("h8").await;
    assert_eq!((&welcome["ply"], &ann.next("update").await["ply"]), (&json!(0), &json!(1)));
}

#[tokio::test]
async fn while_commits_wait_for_a_standby_no_connections_pile_up() {
    let database = Postgres::start();
    let [server] = servers([&database.url()]).await;
    let demand = |standby: &str| {
        database.sql(&format!("ALTER SYSTEM SET synchronous_standby_names = '{standby}'"));
        database.sql("SELECT pg_reload_conf()");
    };
    demand("absent");
    server.until_metric("ready 0").await;
    for _ in 0..2 {
        assert_eq!(server.json("POST", "/api/rooms", r#"{"game":"saw"}"#).await.1["code"], "unavailable");
    }
    assert_eq!(database.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"), "1");
    demand("");
    server.until_metric("ready 1").await;
}
