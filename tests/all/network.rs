//! The terminal client behind things that stand between it and its server.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

async fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

#[tokio::test]
async fn an_endless_answer_is_given_up() {
    let (listener, port) = listen().await;
    tokio::spawn(async move {
        let (mut client, _) = listener.accept().await.unwrap();
        assert!(client.read(&mut [0; 1000]).await.unwrap() > 0);
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await.unwrap();
        let spaces = vec![b' '; 1 << 20];
        while client.write_all(&spaces).await.is_ok() {}
    });
    assert_says(&User::new().failure(&format!("rooms --server 127.0.0.1:{port}")).await, &["over 128 MiB"]);
}

#[tokio::test]
async fn a_move_whose_answer_was_lost_is_not_played_twice() {
    let server = Server::start().await;
    let user = User::new();
    let (proxy, port) = listen().await;
    let code = server.create(json!({"save": {"game": "saw", "moves": ["c3"]}})).await;
    let upstream = async || TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
    let mut ann = user.start(&format!("join {code} --server 127.0.0.1:{port}"));

    let (mut from_ann, mut to_ann) = proxy.accept().await.unwrap().0.into_split();
    let (mut from_server, mut to_server) = upstream().await.into_split();
    let outward = tokio::spawn(async move { copy(&mut from_ann, &mut to_server).await });
    // With both seats, a second "up" would be legal.
    ann.enter("sit").await;
    tokio::select! {
        _ = copy(&mut from_server, &mut to_ann) => panic!("the connection ended"),
        _ = async { ann.enter("players").await; ann.expect("> players").await } => {}
    }
    // Nothing reaches the client from here on.
    let (mut watcher, _) = Socket::join(&server, &code, "Cy").await;
    ann.enter("up").await;
    assert_eq!(watcher.next("update").await["move"], "c4");
    outward.abort();
    to_ann.shutdown().await.unwrap();

    let mut again = proxy.accept().await.unwrap().0;
    let mut upstream = upstream().await;
    tokio::spawn(async move { copy_bidirectional(&mut again, &mut upstream).await });
    ann.expect("was not sent again").await;
    ann.enter("right").await;
    assert_eq!(watcher.next("update").await["move"], "d4");
}

#[tokio::test]
async fn nothing_that_a_server_sends_can_steer_the_terminal() {
    const CODES: &str = "\u{1b}]0;\u{7}\u{9b}Eve\u{202e}";
    let server = Server::start().await;
    let user = User::new();
    let (impostor, port) = listen().await;
    let code = server.create(json!({"save": {"game": "wild", "moves": ["a1=X"]}})).await;
    let (_socket, mut welcome) = Socket::join(&server, &code, "Eve").await;
    for place in ["/players/0/name", "/about/name", "/about/rules/0", "/moves/0", "/board/kinds/0/label"] {
        *welcome.pointer_mut(place).unwrap() = CODES.into();
    }
    tokio::spawn(async move {
        let mut socket = tokio_tungstenite::accept_async(impostor.accept().await.unwrap().0).await.unwrap();
        while let Some(Ok(frame)) = socket.next().await {
            if frame.is_text() {
                socket.send(welcome.to_string().into()).await.unwrap();
            }
        }
    });
    let said = user.output(&format!("join {code} --server 127.0.0.1:{port}"), "help\nmoves\ndescribe\n").await;
    assert!(said.contains("]0;Eve") && !said.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{said:?}");
}

#[tokio::test]
async fn a_server_that_never_answers_gets_a_sentence() {
    let user = User::new();
    let (_silent, port) = listen().await;
    let commands = ["new saw", "join AAAAAAAA"].map(|command| format!("{command} --server 127.0.0.1:{port}"));
    for said in futures_util::future::join_all(commands.iter().map(|command| user.failure(command))).await {
        assert_says(&said, &["cannot reach a server at", "no answer"]);
    }
}

/// The address of a server that answers each request, by its path, with this status line and these headers.
async fn answering(head: impl Fn(&str) -> String + Send + 'static) -> String {
    let (listener, port) = listen().await;
    tokio::spawn(async move {
        while let Ok((mut stream, _)) = listener.accept().await {
            let mut request = [0; 4096];
            let length = stream.read(&mut request).await.unwrap();
            let request = String::from_utf8_lossy(&request[..length]);
            let answer = format!("HTTP/1.1 {}\r\ncontent-length: 0\r\n\r\n", head(request.split(' ').nth(1).unwrap()));
            stream.write_all(answer.as_bytes()).await.unwrap();
            tokio::spawn(async move { copy(&mut stream, &mut tokio::io::sink()).await });
        }
    });
    format!("127.0.0.1:{port}")
}

async fn redirecting_to(root: String) -> String {
    answering(move |path| format!("301 Moved Permanently\r\nlocation: {root}{path}")).await
}

#[tokio::test]
async fn a_redirect_to_another_host_and_a_proxy_with_no_server_are_named() {
    let moved = redirecting_to("https://elsewhere.invalid/games".into()).await;
    let down = answering(|_| "502 Bad Gateway".into()).await;
    for (address, words) in [(moved, "on to https://elsewhere.invalid/games;"), (down, "is down for now")] {
        for command in ["new saw", "join AAAAAAAA"] {
            assert_says(&User::new().failure(&format!("{command} --server {address}")).await, &[words]);
        }
    }
}

/// This has its full force where `localhost` has both addresses, as it has on most machines.
#[tokio::test]
async fn a_host_whose_ipv6_address_is_dead_is_reached_by_its_ipv4_one() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw"})).await;
    // A listener whose queue is full drops every attempt without an answer.
    let dead = tokio::net::TcpSocket::new_v6().and_then(|socket| {
        socket.bind((std::net::Ipv6Addr::LOCALHOST, server.port).into())?;
        socket.listen(0)
    });
    let _queued = match &dead {
        Ok(listener) => TcpStream::connect(listener.local_addr().unwrap()).await.ok(),
        Err(_) => None,
    };
    let said = User::new().output(&format!("join {code} --server localhost:{}", server.port), "").await;
    assert_says(&said, &["You are Player 1"]);
}

/// Only on Linux does `SSL_CERT_FILE` stand in for the system's certificates.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_game_is_played_over_tls_and_an_unknown_certificate_is_refused() {
    use tokio_rustls::rustls::ServerConfig;

    let server = Server::start().await;
    let user = User::new();
    let (proxy, port) = listen().await;
    let [ours, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap());
    std::fs::write(user.path("ours.pem"), ours.cert.pem()).unwrap();
    std::fs::write(user.path("other.pem"), other.cert.pem()).unwrap();
    #[allow(deprecated, reason = "the only provider that is built is ring")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![ours.cert.der().clone()], ours.signing_key.into()).unwrap();
    let acceptor = tokio_rustls::TlsAcceptor::from(std::sync::Arc::new(config));
    let upstream = server.port;
    tokio::spawn(async move {
        while let Ok((stream, _)) = proxy.accept().await {
            let handshake = acceptor.accept(stream);
            tokio::spawn(async move {
                copy_bidirectional(&mut handshake.await?, &mut TcpStream::connect(("127.0.0.1", upstream)).await?).await
            });
        }
    });

    let run = async |arguments: &str, address: &str, trusted: &str| {
        let mut command = user.command(&format!("{arguments} --server {address}"));
        let output =
            crate::soon(arguments, command.env("SSL_CERT_FILE", trusted).stdin(std::process::Stdio::null()).output());
        let output = output.await.unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let secure = format!("wss://127.0.0.1:{port}");
    let moved = redirecting_to(format!("https://127.0.0.1:{port}")).await;
    for address in [&secure, &moved] {
        let said = run("new wild --seats random,human", address, "ours.pem").await;
        assert_says(&said, &["(random bot) played", "Your move."]);
    }
    for arguments in ["new wild", "join AAAAAAAA"] {
        assert_says(&run(arguments, &secure, "other.pem").await, &["certificate", "does not know"]);
    }
}
