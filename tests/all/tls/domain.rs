//! A certificate from an authority, which really checks that the server answers for each name.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use throwaway_postgres::spare_port;

use super::{complaint, play_a_turn, start_game, start_with};
use crate::support::pebble::Pebble;
use crate::support::secure::{connect, eventually, exchange, plain_get};
use crate::support::server::Server;
use crate::support::terminal::{User, assert_says};

const NINETY_DAYS: u32 = 90 * 24 * 3600;
const ORDER: &str = "POST /order-plz";

async fn until_logged(server: &Server, words: &str, times: usize) {
    eventually(words, async || server.log().matches(words).count() >= times).await;
}

#[tokio::test]
async fn a_domain_gets_a_certificate_hosts_a_game_and_restarts_without_another_order() {
    let pebble = Pebble::start(NINETY_DAYS, "127.0.0.1").await;
    let mut server = start_with(&pebble.flags(&["localhost", "games.test"], pebble.challenge_port)).await;
    until_logged(&server, "got a certificate", 1).await;
    let root = pebble.root().await;
    connect(server.port, "games.test", &root).await.unwrap();

    let public_url = format!("https://localhost:{}", server.port);
    let redirect = plain_get(pebble.challenge_port, "elsewhere.invalid", "//elsewhere.invalid/?a").await;
    assert_says(&redirect, &["307", &format!("location: {public_url}//elsewhere.invalid/?a\r\n")]);
    let user = User::new();
    let (mut game, link) = start_game(&user, &format!("localhost:{}", pebble.challenge_port), &root).await;
    assert!(link.starts_with(&public_url), "{link}");
    play_a_turn(&mut game).await;

    server.kill().await;
    server.restart().await;
    let stream = connect(server.port, "games.test", &root).await.unwrap();
    let metrics = exchange(stream, "GET /metrics HTTP/1.0\r\n\r\n").await;
    assert_says(&metrics, &["200 OK", "strict-transport-security: max-age=604800"]);
    play_a_turn(&mut game).await;
    assert_eq!(pebble.count(ORDER), 1);
    assert!(!server.log().contains("asking for a certificate"));

    let folder = fs::read_dir(server.data.path().join("acme")).unwrap().next().unwrap().unwrap().path();
    for name in ["account.json", "certificate.pem"] {
        assert_eq!(fs::metadata(folder.join(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

#[tokio::test]
async fn a_certificate_is_renewed_with_the_same_account() {
    let pebble = Pebble::start(NINETY_DAYS, "127.0.0.1").await;
    let flags = pebble.flags(&["games.test"], pebble.challenge_port);
    let mut server = start_with(&flags).await;
    until_logged(&server, "got a certificate", 1).await;
    server.kill().await;

    // In its place goes one that is still valid, but in the last third of its life.
    let mut aged = rcgen::CertificateParams::new(["games.test".to_owned()]).unwrap();
    aged.not_before = rcgen::date_time_ymd(2000, 1, 1);
    aged.not_after = (std::time::SystemTime::now() + std::time::Duration::from_secs(NINETY_DAYS.into())).into();
    let key = rcgen::KeyPair::generate().unwrap();
    let aged = key.serialize_pem() + &aged.self_signed(&key).unwrap().pem();
    let folder = fs::read_dir(server.data.path().join("acme")).unwrap().next().unwrap().unwrap().path();
    fs::write(folder.join("certificate.pem"), &aged).unwrap();

    server.restart().await;
    until_logged(&server, "got a certificate", 1).await;
    assert_says(&server.log(), &["loaded a certificate", "got a certificate"]);
    connect(server.port, "games.test", &pebble.root().await).await.unwrap();
    assert_ne!(fs::read_to_string(folder.join("certificate.pem")).unwrap(), aged);
    assert_eq!((pebble.count(ORDER), pebble.count("POST /sign-me-up")), (2, 1));
}

#[tokio::test]
async fn a_failed_check_tells_the_host_what_to_mend() {
    // The name has no address, or the authority's check comes to a port where the server is not.
    for address in ["", "127.0.0.1"] {
        let pebble = Pebble::start(NINETY_DAYS, address).await;
        let wrong_port = spare_port();
        let server = start_with(&pebble.flags(&["games.test"], wrong_port)).await;
        until_logged(&server, "cannot get a certificate", 1).await;
        assert_says(
            &server.log(),
            &["cannot get a certificate", "games.test", "AAAA record", "port 80", "next_try_in=5m"],
        );
        assert_says(&plain_get(wrong_port, "games.test", "/").await, &["503", "no certificate yet"]);
    }
}

#[tokio::test]
async fn servers_that_share_a_database_are_refused_a_domain() {
    let pebble = Pebble::start(NINETY_DAYS, "").await;
    let mut flags = pebble.flags(&["games.test"], pebble.challenge_port);
    flags.push(format!("--database=postgres://127.0.0.1:{}/rooms", spare_port()));
    assert_says(&complaint(&flags).await, &["--domain cannot be used with --database", "--tls-cert"]);
}
