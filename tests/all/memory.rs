//! Long games, and a server that may spend little memory on them.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::assert_says;

const MIB: usize = 1 << 20;

/// A walk that snakes through all but the last row of a board.
fn long_save(size: u16) -> Value {
    let square = |row: u16, along: u16| {
        let column = if row.is_multiple_of(2) { along } else { size - 1 - along };
        boardroom_shared::Square::new(column, row)
    };
    let moves = Vec::from_iter((0..size - 1).flat_map(|row| (0..size).map(move |along| square(row, along))));
    json!({"game": "saw", "options": {"size": size}, "moves": moves})
}

/// The most memory that the process has had, in bytes.
#[cfg(target_os = "linux")]
fn peak(server: &Server) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() << 10
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_unknown_fields_of_a_save_are_never_built_in_memory() {
    let server = Server::start().await;
    let junk = format!(r#"{{"game":"saw","moves":[],"x":[{}0]}}"#, r#"{"a":0},"#.repeat(2_000_000));
    assert_eq!(server.request("POST", "/api/saves", junk.as_bytes()).await.0, 200);
    let as_room = format!(r#"{{"save":{junk}}}"#);
    assert_eq!(server.request("POST", "/api/rooms", as_room.as_bytes()).await.0, 201);
    // As a tree it would take 900 MiB.
    assert!(peak(&server) < 256 * MIB);
}

#[tokio::test]
async fn uploads_that_do_not_fit_at_once_take_turns() {
    let server = Server::with(&["--max-memory=16"]).await;
    let padded = format!(r#"{{"game":"wild","moves":["b2=X"]}}{}"#, " ".repeat(MIB));
    let answers = join_all((0..20).map(|_| server.json("POST", "/api/saves", &padded))).await;
    for (status, save) in answers {
        assert_eq!((status, &save["moves"]), (200, &json!(["b2=X"])));
    }
    server.until_metric("reserved_bytes 0").await;
}

#[tokio::test]
async fn an_upload_past_the_limit_is_told_so_though_it_is_sent_whole() {
    let server = Server::start().await;
    for route in ["/api/saves", "/api/rooms"] {
        let (status, refusal) = server.request("POST", route, &vec![b' '; 20 * MIB]).await;
        assert_eq!(status, 413);
        assert_says(&refusal, &["too_large", "16 MiB"]);
    }
}

#[tokio::test]
async fn long_rooms_that_nobody_is_in_make_way_for_each_other() {
    let server = Server::with(&["--max-memory=16"]).await;
    let mut codes = Vec::new();
    for _ in 0..20 {
        codes.push(server.create(json!({"save": long_save(250)})).await);
    }
    let routes = Vec::from_iter(codes.iter().map(|code| format!("/api/rooms/{code}")));
    for summary in join_all(routes.iter().map(|route| server.get(route))).await {
        assert_eq!(summary["ply"], 250 * 249);
    }
    assert!(server.metric("rooms_loaded").await < 20);
    assert!(server.metric("reserved_bytes").await <= 16 * MIB);
}

#[tokio::test]
async fn a_welcome_that_is_longer_than_a_frame_arrives_whole_and_gives_its_memory_back() {
    let server = Server::with(&["--max-memory=16", "--unload-after=1s"]).await;
    let code = server.create(json!({"save": long_save(200)})).await;
    for (_socket, welcome) in join_all((0..12).map(|_| Socket::join(&server, &code, "Ann"))).await {
        assert_eq!(welcome["moves"].as_array().unwrap().len(), 200 * 199);
    }
    server.until_metric("reserved_bytes 0").await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_crowd_of_saves_or_downloads_does_not_take_a_thread_each() {
    let server = Server::start().await;
    let threads = || std::fs::read_dir(format!("/proc/{}/task", server.id())).unwrap().count();
    let most = threads() + 30 + 2 * std::thread::available_parallelism().unwrap().get();

    let save = long_save(50).to_string();
    let answers = join_all((0..150).map(|_| server.request("POST", "/api/saves", save.as_bytes()))).await;
    assert!(answers.iter().all(|(status, _)| *status == 200));
    assert!(threads() < most, "{} threads after the saves", threads());

    let terms = json!({"name": "Open", "game": "wild", "system": "swiss"});
    let (_, made) = server.json("POST", "/api/tournaments", &terms.to_string()).await;
    let route = format!("/api/tournaments/{}", made["code"].as_str().unwrap());
    let organiser = format!("Authorization: Bearer {}\r\n", made["token"].as_str().unwrap());
    let names = json!({"names": Vec::from_iter((0..500).map(|number| format!("Guest {number}")))}).to_string();
    server.request_with(&organiser, "POST", &format!("{route}/slips"), names.as_bytes()).await;
    assert_eq!(server.request_with(&organiser, "POST", &format!("{route}/rounds"), b"").await.0, 201);
    let file = format!("{route}/files/standings.csv");
    let answers = join_all((0..150).map(|_| server.request("GET", &file, b""))).await;
    assert!(answers.iter().all(|(status, _)| *status == 200));
    assert!(threads() < most, "{} threads after the downloads", threads());
}
