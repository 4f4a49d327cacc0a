//! What proxies, supervisors and browsers expect of HTTP and websockets.

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::soon;
use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::assert_says;

async fn connect(server: &Server) -> BufReader<TcpStream> {
    BufReader::new(TcpStream::connect(("127.0.0.1", server.port)).await.unwrap())
}

/// The first line and the headers that answer a `HEAD`.
async fn head(stream: &mut BufReader<TcpStream>, path: &str, headers: &str) -> String {
    let request = format!("HEAD {path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut answer = String::new();
    while !answer.ends_with("\r\n\r\n") {
        assert_ne!(soon(path, stream.read_line(&mut answer)).await.unwrap(), 0, "it hung up after {answer:?}");
    }
    answer
}

#[tokio::test]
async fn a_full_server_still_answers_its_supervisor() {
    let server = Server::with(&["--max-connections=3"]).await;
    let _open = join_all([(); 3].map(|()| connect(&server))).await;
    for (path, status) in [("/api/games", 503), ("/healthz", 200), ("/readyz", 200), ("/metrics", 200)] {
        assert_eq!(server.request("GET", path, b"").await.0, status, "{path}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn an_address_with_too_many_connections_is_told_when_to_try_again() {
    rlimit::increase_nofile_limit(8192).unwrap();
    // A proxy is slow to be hung up on, and its visitors' websockets are counted for each of them.
    let server = Server::with(&["--trusted-proxies=127.0.0.1"]).await;
    let code = server.create(json!({"game": "wild"})).await;
    for _ in 0..2048 {
        let (socket, _) = Socket::join(&server, &code, "Ann").await;
        tokio::spawn(socket.stay());
    }
    let refusal = tokio_tungstenite::connect_async(format!("ws://127.0.0.1:{}/ws/{code}", server.port)).await;
    let Err(tokio_tungstenite::tungstenite::Error::Http(response)) = refusal else { panic!("it was let in") };
    assert_eq!((response.status().as_u16(), response.headers()["retry-after"].to_str().unwrap()), (429, "10"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_thousand_players_behind_one_address_come_back_after_a_restart() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let mut server = Server::start().await;
    let mut seats = Vec::new();
    for _ in 0..20 {
        let code = server.create(json!({"game": "saw", "options": {"players": 50, "size": 20}})).await;
        seats.extend((0..50).map(|player| (code.clone(), format!("Player {player}"))));
    }
    let mut held = Vec::new();
    for _ in 0..2 {
        let joined = join_all(seats.iter().map(|(code, name)| Socket::join(&server, code, name))).await;
        held.push(Vec::from_iter(joined.iter().map(|(_, welcome)| welcome["seats"][0].as_u64().unwrap())));
        server.kill().await;
        server.restart().await;
    }
    assert_eq!(held[0], held[1]);
}

#[tokio::test]
async fn headers_past_the_limit_are_refused_however_they_arrive() {
    let server = Server::start().await;
    for (bytes, status) in [(30_000, " 200 "), (33_000, " 431 "), (40_000, " 431 "), (200_000, " 431 ")] {
        let padding = format!("X-Padding: {}\r\n", "x".repeat(bytes));
        assert_says(&head(&mut connect(&server).await, "/healthz", &padding).await, &[status]);
    }
}

#[tokio::test]
async fn an_unchanged_file_varies_as_it_did_when_it_was_sent() {
    let server = Server::start().await;
    let mut stream = connect(&server).await;
    let sent = head(&mut stream, "/static/js/site/api.js", "Accept-Encoding: gzip\r\n").await;
    let tag = sent.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let again = format!("Accept-Encoding: gzip\r\nIf-None-Match: {tag}\r\n");
    assert_says(&head(&mut stream, "/static/js/site/api.js", &again).await, &[" 304 ", "vary: accept-encoding"]);
}

#[tokio::test]
async fn a_connection_that_has_been_used_outlasts_one_that_has_not() {
    let server = Server::start().await;
    let mut used = connect(&server).await;
    head(&mut used, "/healthz", "").await;
    let mut unused = connect(&server).await;
    assert_eq!(soon("the server to hang up", unused.read_line(&mut String::new())).await.unwrap(), 0);
    assert_says(&head(&mut used, "/healthz", "").await, &[" 200 "]);
}

#[tokio::test]
async fn a_bad_frame_is_answered_with_the_close_code_for_its_fault() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "wild"})).await;
    let unmasked = [0x81, 0x01, b'x'].as_slice();
    let unknown_opcode = &[0x83, 0x80, 0, 0, 0, 0];
    let not_utf8 = &[0x81, 0x81, 0, 0, 0, 0, 0xff];
    for (frame, status) in [(unmasked, "1002"), (unknown_opcode, "1002"), (not_utf8, "1007")] {
        let (mut socket, _) = Socket::join(&server, &code, "Ann").await;
        socket.raw(frame).await;
        assert!(socket.try_next("update").await.is_none());
        assert_says(&socket.closed, &[status]);
    }
}

#[tokio::test]
async fn an_empty_variable_counts_as_not_set() {
    let (_, help) = server::run(&["--help"]).await;
    let names = Vec::from_iter(help.split("[env: ").skip(1).map(|rest| rest.split(['=', ']']).next().unwrap()));
    assert!(names.contains(&"BOARDROOM_MAX_MEMORY"), "{names:?}");
    let folder = tempfile::tempdir().unwrap();
    let mut command = server::command();
    command.envs(names.iter().map(|name| (name, ""))).env("BOARDROOM_LOG", "");
    let mut child = command.args(["--listen", "127.0.0.1:0", "--data"]).arg(folder.path()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_says(&soon("the first line", lines.next_line()).await.unwrap().unwrap(), &["listening"]);
}
