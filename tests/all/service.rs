//! What a host relies on: limits, stopping, logs, metrics, expiry and the commands for a data folder.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::soon;
use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::assert_says;

async fn admin(server: &Server, arguments: &[&str]) -> (bool, String) {
    server::run(&[arguments, &["--data", server.data.path().to_str().unwrap()]].concat()).await
}

#[tokio::test]
async fn a_class_behind_one_address_starts_twenty_rooms_at_once_but_not_hundreds() {
    let server = Server::start().await;
    let pupil = async |code: &str, name: &str| {
        for _ in 0..45 {
            assert_eq!(server.request("GET", "/static/icon.svg", b"").await.0, 200);
        }
        Socket::join(&server, code, name).await.0
    };
    let pair = async || {
        let code = server.create(json!({"game": "wild"})).await;
        tokio::join!(pupil(&code, "Ann"), pupil(&code, "Bob"))
    };
    let _class = join_all((0..20).map(|_| pair())).await;

    let answers = join_all((0..200).map(|_| server.json("POST", "/api/rooms", r#"{"game":"wild"}"#))).await;
    let (_, refusal) = answers.iter().find(|(status, _)| *status == 429).unwrap();
    assert_says(&refusal.to_string(), &["rate_limited", "too many rooms", "try again in"]);
}

#[tokio::test]
async fn no_rate_limits_lifts_the_rates_but_not_the_totals() {
    let server = Server::with(&["--no-rate-limits", "--max-rooms=150"]).await;
    for _ in 0..150 {
        server.create(json!({"game": "wild"})).await;
    }
    assert_eq!(server.json("POST", "/api/rooms", r#"{"game":"wild"}"#).await.1["code"], "full");

    let server = Server::with(&["--no-rate-limits", "--max-connections=3"]).await;
    let _open = join_all([(); 3].map(|()| TcpStream::connect(("127.0.0.1", server.port)))).await;
    let (status, refusal) = server.json("GET", "/api/games", "").await;
    assert_eq!((status, &refusal["code"]), (503, &json!("full")));
}

#[tokio::test]
async fn sockets_that_never_join_and_requests_that_never_finish_are_dropped() {
    let server = Server::start().await;
    let stall = async |start: &str| {
        let mut stream = TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
        let mut answer = String::new();
        stream.write_all(start.as_bytes()).await.unwrap();
        soon("the server to hang up", stream.read_to_string(&mut answer)).await.map(|_| answer).unwrap()
    };
    let mut socket = Socket::open(&server, &server.create(json!({"game": "wild"})).await).await;
    let body = "POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{";
    let (_, _, slow_body, _) = tokio::join!(stall(""), stall("GET / HTTP/1.1\r\nHo"), stall(body), socket.receive());
    assert_says(&slow_body, &["400", "it arrived too slowly"]);
    assert_says(&socket.closed, &["must join within 10 seconds"]);
}

#[tokio::test]
async fn a_peer_that_answers_no_ping_is_missed_while_a_quiet_one_stays() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "wild"})).await;
    let (_vanished, _) = Socket::join(&server, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&server, &code, "Bob").await;
    assert_eq!(bob.next("presence").await["present"], json!([1]));
    bob.assert_quiet().await;
}

#[tokio::test]
async fn a_reader_that_never_reads_is_dropped_while_the_others_play_on() {
    let server = Server::with(&["--no-rate-limits"]).await;
    let moves: Vec<_> = (0..676).map(|index| crate::snake(26, index)).collect();
    let code =
        server.create(json!({"save": {"game": "saw", "options": {"size": 26}, "moves": moves}, "undo": "free"})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    let _deaf = Socket::join(&server, &code, "Bob").await;
    while !server.request("GET", "/metrics", b"").await.1.contains("slow_readers_total 1") {
        for ply in [1, 676].repeat(100) {
            ann.send(json!({"type": "seek", "ply": ply})).await;
            assert_eq!(ann.next("update").await["ply"], ply);
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_ends_it_cleanly_with_every_seen_move_kept_and_no_token_logged() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::with(&["--log-format=json"]).await;
        let code = server.create(json!({"game": "saw", "options": {"size": 26}})).await;
        let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
        ann.send(json!({"type": "sit", "seat": 1})).await;
        for index in 0..600 {
            ann.play(&crate::snake(26, index)).await;
        }
        let mut seen = ann.next("update").await["ply"].clone();
        let reading = async {
            while let Some(update) = ann.try_next("update").await {
                seen = update["ply"].clone();
            }
            assert_says(&ann.closed, &["restarting; reconnect", "1012"]);
            drop(ann);
        };
        assert!(tokio::join!(server.signal(signal), reading).0.success());

        let log = server.log();
        let messages: Vec<_> =
            log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].take()).collect();
        assert!(messages.contains(&json!("stopping")) && !log.contains("secret-of"), "{log}");
        server.restart().await;
        assert_eq!(server.get(&format!("/api/rooms/{code}")).await["ply"], seen);
    }
}

#[tokio::test]
async fn idle_rooms_leave_memory_and_only_unplayed_ones_expire_unless_there_is_a_retention_period() {
    for (retention, kept) in [("--retain=1year", 1), ("--retain=1s", 0)] {
        let server = Server::with(&["--unload-after=1s", "--expire-after=3s", retention]).await;
        let played = server.create(json!({"game": "saw"})).await;
        let unplayed = server.create(json!({"game": "saw"})).await;
        drop(Socket::join(&server, &unplayed, "Ann").await);
        let (mut ann, _) = Socket::join(&server, &played, "Ann").await;
        ann.play("a1").await;
        ann.next("update").await;
        // A room that someone is in never expires.
        server.until_metric("rooms_stored 1").await;
        ann.assert_quiet().await;
        drop(ann);
        server.until_metric("rooms_loaded 0").await;
        server.until_metric(&format!("rooms_stored {kept}")).await;
        assert_eq!(server.json("GET", &format!("/api/rooms/{played}"), "").await.0, [404, 200][kept]);
    }
}

#[tokio::test]
async fn a_running_server_is_backed_up_and_the_copy_has_its_moves_and_seats() {
    let server = Server::start().await;
    let copy = tempfile::tempdir().unwrap();
    let code = server.create(json!({"game": "saw"})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    ann.play("c3").await;
    ann.next("update").await;
    let backup = ["backup", copy.path().to_str().unwrap()];
    assert!(admin(&server, &backup).await.0);
    assert_says(&admin(&server, &backup).await.1, &["cannot back up", "holds a database already"]);
    assert_says(&admin(&server, &["list"]).await.1, &[&code, "saw", "Z  played"]);
    assert_says(&admin(&server, &["export", &code.to_lowercase()]).await.1, &[r#""moves":["c3"]"#]);

    assert!(admin(&server, &["delete", &code]).await.0);
    assert!(ann.try_next("update").await.is_none());
    assert_eq!(server.json("GET", &format!("/api/rooms/{code}"), "").await.0, 404);
    assert_says(&admin(&server, &["export", &code]).await.1, &["there is no room"]);

    let (_, welcome) = Socket::join(&Server::on(copy, &[]).await, &code, "Ann").await;
    assert_eq!((&welcome["seats"], &welcome["moves"]), (&json!([0]), &json!(["c3"])));
}

/// A limit on the size of files stands in for a full disk, as it can be set and lifted with no privileges.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn while_nothing_can_be_written_it_is_unready_and_afterwards_play_resumes() {
    let server = Server::start().await;
    let (mut ann, _) = Socket::join(&server, &server.create(json!({"game": "saw"})).await, "Ann").await;
    for (size, ready, status, answer) in [(0, "ready 0", 503, "error"), (rlimit::INFINITY, "ready 1", 200, "update")] {
        rlimit::prlimit(server.id() as i32, rlimit::Resource::FSIZE, Some((size, rlimit::INFINITY)), None).unwrap();
        server.until_metric(ready).await;
        assert_eq!(server.request("GET", "/readyz", b"").await.0, status);
        ann.play("c3").await;
        assert!(ann.next(answer).await.get("code").is_none_or(|code| code == "unavailable"));
    }
}
