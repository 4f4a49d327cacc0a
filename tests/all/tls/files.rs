//! A certificate from `--tls-cert` and `--tls-key`.

use std::fs;

use tempfile::TempDir;
use throwaway_postgres::spare_port;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{complaint, play_a_turn, start_game, start_with};
use crate::soon;
use crate::support::secure::{connect, eventually, exchange, plain_get};
use crate::support::terminal::{User, assert_says};

struct Files(TempDir);

impl Files {
    /// `a.crt` with `a.key`, and `b.crt` with `b.key`, which is RSA. Each is for `localhost`, and vouches for itself.
    fn new() -> Self {
        let files = Self(tempfile::tempdir().unwrap());
        for (name, key) in [("a", "ec -pkeyopt ec_paramgen_curve:P-256"), ("b", "rsa:2048")] {
            files.shell(&format!(
                "openssl req -x509 -nodes -newkey {key} -keyout {name}.key -out {name}.crt -subj /CN={name} \
                 -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE"
            ));
        }
        files
    }

    fn shell(&self, script: &str) {
        let output = std::process::Command::new("sh").args(["-ec", script]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The flags for a certificate's file, and for its key's if that is named too.
    fn flags(&self, names: &str) -> Vec<String> {
        let flag = |(flag, name)| format!("{flag}={}", self.0.path().join(name).display());
        ["--tls-cert", "--tls-key"].into_iter().zip(names.split(' ')).map(flag).collect()
    }
}

#[tokio::test]
async fn a_game_goes_on_while_its_certificate_is_replaced_badly_and_then_well() {
    let files = Files::new();
    files.shell("cp a.crt live.crt; cp a.key live.key");
    let server = start_with(&files.flags("live.crt live.key")).await;
    let user = User::new();
    let (mut game, link) = start_game(&user, &format!("https://localhost:{}", server.port), &files.read("a.crt")).await;
    assert!(link.starts_with("https://localhost:"), "{link}");

    for (change, cause) in [("head -c 400 b.crt >live.crt", "cut short"), ("cp b.crt live.crt", "does not match")] {
        files.shell(change);
        eventually(cause, async || server.log().contains(cause)).await;
        connect(server.port, "localhost", &files.read("a.crt")).await.unwrap();
    }
    files.shell("cp b.key live.key");
    eventually("the new one", async || connect(server.port, "localhost", &files.read("b.crt")).await.is_ok()).await;
    assert_eq!(server.log().matches("keeping the old certificate").count(), 2);
    // This client does not trust the new one, so it could not have reconnected.
    play_a_turn(&mut game).await;
}

#[tokio::test]
async fn every_usual_form_of_key_is_read() {
    let files = Files::new();
    files.shell(
        "openssl ecparam -name prime256v1 >sec1.key; openssl ec -in a.key >>sec1.key
         openssl pkey -in b.key -traditional -out pkcs1.key
         cat a.key a.crt >both.pem
         { printf '\\357\\273\\277'; cat a.crt a.key | sed 's/$/\\r/'; } >windows.pem",
    );
    assert!(
        files.read("sec1.key").contains("BEGIN EC PRIVATE") && files.read("pkcs1.key").contains("BEGIN RSA PRIVATE")
    );
    for (names, trusted) in [
        ("a.crt sec1.key", "a.crt"),
        ("b.crt pkcs1.key", "b.crt"),
        ("both.pem both.pem", "a.crt"),
        ("windows.pem", "a.crt"),
    ] {
        let server = start_with(&files.flags(names)).await;
        let stream = connect(server.port, "localhost", &files.read(trusted)).await.unwrap();
        assert_says(&exchange(stream, "GET /healthz HTTP/1.0\r\n\r\n").await, &["200 OK"]);
    }
}

#[tokio::test]
async fn a_bad_file_is_named_with_its_fault() {
    let files = Files::new();
    files.shell(
        "openssl x509 -in a.crt -outform DER -out der.crt
         openssl pkey -in a.key -aes128 -passout pass:secret -out locked.key
         openssl pkey -in a.key -aes128 -passout pass:secret -traditional -out old-locked.key
         openssl genrsa -out weak.key 1024
         cat b.crt a.crt >backwards.crt
         touch empty.key",
    );
    for (names, words) in [
        ("a.crt missing.key", "missing.key: No such file"),
        ("a.crt .", "it is not a file"),
        ("a.crt empty.key", "empty.key is empty"),
        ("der.crt a.key", "der.crt is not PEM"),
        ("a.crt locked.key", "locked.key is encrypted"),
        ("a.crt old-locked.key", "old-locked.key is encrypted"),
        ("a.crt weak.key", "weak.key must be RSA of 2048"),
        ("a.key a.crt", "a.crt a certificate; swap"),
        ("a.key a.key", "a.key holds no certificate"),
        ("a.crt", "a.crt holds no private key"),
        ("a.crt b.key", "b.key does not match"),
        ("backwards.crt a.key", "must come first in"),
    ] {
        assert_says(&complaint(&files.flags(names)).await, &[words]);
    }
}

#[tokio::test]
async fn plain_http_is_redirected_only_to_a_name_on_the_certificate() {
    let files = Files::new();
    let http_port = spare_port();
    let server =
        start_with(&[files.flags("a.crt a.key"), vec![format!("--http-listen=127.0.0.1:{http_port}")]].concat()).await;
    for port in [server.port, http_port] {
        let location = format!("location: https://localhost:{}/r/A?b=c\r\n", server.port);
        assert_says(&plain_get(port, "localhost:1", "/r/A?b=c").await, &["307", &location]);
        let refusal = plain_get(port, "elsewhere.invalid", "/").await;
        assert_says(&refusal, &["400", "speaks HTTPS"]);
        assert!(!refusal.contains("elsewhere"), "{refusal}");
    }
}

#[tokio::test]
async fn a_stalled_handshake_is_counted_and_dropped_and_delays_no_other() {
    let files = Files::new();
    let server = start_with(&[files.flags("a.crt a.key"), vec!["--max-connections=1".into()]].concat()).await;
    let get_lobby = async || {
        let stream = connect(server.port, "localhost", &files.read("a.crt")).await.unwrap();
        exchange(stream, "GET /api/rooms HTTP/1.0\r\n\r\n").await
    };
    let mut stalled = TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
    stalled.write_all(&[0x16, 3, 1]).await.unwrap();
    assert_says(&get_lobby().await, &["503"]);
    assert_eq!(soon("the server to hang up", stalled.read(&mut [0])).await.unwrap(), 0);
    eventually("room for another", async || get_lobby().await.contains("200 OK")).await;
}

#[tokio::test]
async fn the_terminal_client_says_what_is_wrong_with_a_certificate() {
    let files = Files::new();
    files.shell("openssl req -x509 -nodes -key a.key -out ca.crt -subj /CN=ca -addext subjectAltName=DNS:localhost");
    let server = start_with(&files.flags("a.crt a.key")).await;
    let authority = start_with(&files.flags("ca.crt a.key")).await;
    for (host, port, trusted, advice) in [
        ("localhost", server.port, "b.crt", "set SSL_CERT_FILE"),
        ("127.0.0.1", server.port, "a.crt", "for another name"),
        ("localhost", authority.port, "ca.crt", "CA:FALSE"),
    ] {
        let user = User::new();
        let mut command = user.command(&format!("rooms --server https://{host}:{port}"));
        let output = soon("the client", command.env("SSL_CERT_FILE", files.0.path().join(trusted)).output()).await;
        assert_says(&String::from_utf8(output.unwrap().stderr).unwrap(), &[advice]);
    }
}
