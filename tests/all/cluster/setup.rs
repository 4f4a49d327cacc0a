//! Reaching a database, moving into it, and looking after it.

use serde_json::json;
use throwaway_postgres::{PASSWORD, Postgres, spare_port};

use super::servers;
use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::assert_says;

async fn complaint(url: &str) -> String {
    let (has_succeeded, said) = server::run(&["--listen", "127.0.0.1:0", "--database", url]).await;
    assert!(!has_succeeded && !said.contains(PASSWORD), "{said}");
    said
}

#[tokio::test]
async fn a_wrong_url_or_password_is_explained_without_the_password() {
    let database = Postgres::start();
    let (url, port) = (database.url(), database.port.to_string());
    let cannot = format!("cannot use postgres://host@127.0.0.1:{port}/");
    assert_says(&complaint(&url.replace('@', "-not@")).await, &[&cannot, "password authentication failed"]);
    assert_says(&complaint(&format!("{url}2")).await, &[&cannot, r#"database "postgres2" does not exist"#]);
    assert_says(&complaint(&url.replace(&port, &spare_port().to_string())).await, &["cannot use", "refused"]);
    assert_says(&complaint(&format!("{url}?sslmode=require")).await, &[&cannot, "does not support TLS"]);
    assert_says(&complaint(&url.replace("postgres:", "http:")).await, &["--database must be like postgres://"]);
    assert_says(&server::run(&["--data", &url]).await.1, &["--data takes a folder"]);
    for words in [&[url.as_str()][..], &["copy", &url], &["export", &url], &["--listen", &url]] {
        let (has_succeeded, said) = server::run(words).await;
        assert!(!has_succeeded && said.contains("belongs after --database") && !said.contains(PASSWORD), "{said}");
    }
    assert_says(&complaint(&url.replace(&format!(":{PASSWORD}"), "")).await, &["password missing", "PGPASSWORD"]);

    let help = server::command().env("BOARDROOM_DATABASE", &url).arg("--help").output().await.unwrap();
    let server = Server::with(&["--log-format=json", "--database", &url]).await;
    Socket::join(&server, &server.create(json!({"game": "saw"})).await, "Annabel").await;
    for said in [String::from_utf8(help.stdout).unwrap(), server.log()] {
        assert!(!said.is_empty() && !said.contains(PASSWORD) && !said.contains("Annabel"), "{said}");
    }
}

#[tokio::test]
async fn tls_is_used_when_offered_and_the_certificate_is_checked_when_asked() {
    let (database, folder) = (Postgres::start(), tempfile::tempdir().unwrap());
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    database.demand_tls(&own.cert.pem(), &own.signing_key.serialize_pem());
    let (url, root) = (database.url(), folder.path().join("root.pem"));
    let checked = format!("{url}?sslmode=verify-full&sslrootcert={}", root.display());

    std::fs::write(&root, rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap().cert.pem()).unwrap();
    assert_says(&complaint(&checked).await, &["cannot use", "invalid peer certificate"]);
    assert_says(&complaint(&format!("{url}?sslmode=disable")).await, &["no encryption"]);
    std::fs::write(&root, own.cert.pem()).unwrap();
    let second_of_two = url.replace('@', &format!("@127.0.0.1:{},", spare_port())) + "?target_session_attrs=read-write";
    let [a, b] = servers([&second_of_two, &checked]).await;
    assert_eq!(b.get(&format!("/api/rooms/{}", a.create(json!({"game": "wild"})).await)).await["game"], "wild");
}

#[tokio::test]
async fn a_copied_folder_keeps_its_links_seats_and_clocks_however_often_it_is_copied() {
    let (database, mut old) = (Postgres::start(), Server::start().await);
    let code = old.create(json!({"game": "saw", "public": true, "clock": {"bank": 3600, "increment": 0}})).await;
    old.create(json!({"game": "wild"})).await;
    let ((mut ann, _), _bob) = (Socket::join(&old, &code, "Ann").await, Socket::join(&old, &code, "Bob").await);
    ann.play("c3").await;
    ann.next("update").await;
    let (url, folder) = (database.url(), old.data.path().to_str().unwrap().to_owned());
    let copy = async || server::run(&["copy", "--data", &folder, "--database", &url]).await;
    assert_says(&copy().await.1, &["another server is already using the data folder"]);
    old.kill().await;
    assert_says(
        &copy().await.1,
        &["Copying 2 rooms from", "to postgres://host@127", "Copied 2 rooms; 0 there already"],
    );

    let [new] = servers([&url]).await;
    let (mut bob, welcome) = Socket::join(&new, &code, "Bob").await;
    assert_eq!((&welcome["seats"], &welcome["moves"]), (&json!([1]), &json!(["c3"])));
    assert!((3_000_000..=3_600_000).contains(&welcome["clocks"]["left"][1].as_u64().unwrap()), "{}", welcome["clocks"]);
    assert_eq!(new.get("/api/rooms").await["rooms"][0]["code"], code);
    bob.play("c4").await;
    bob.next("update").await;
    let (has_succeeded, said) = copy().await;
    assert!(has_succeeded && said.contains("Copied 0 rooms; 2 there already"), "{said}");

    let admin = async |words: &[&str]| server::run(&[words, &["--database", &url]].concat()).await.1;
    assert_says(&admin(&["list"]).await, &[&code, "saw", "Z  played", "wild", "unplayed"]);
    assert_says(&admin(&["export", &code]).await, &[r#""moves":["c3","c4"]"#]);
    assert_says(&admin(&["backup", &folder]).await, &["pg_dump"]);
    assert_says(&admin(&["delete", &code]).await, &["Deleted"]);
    assert!(bob.try_next("update").await.is_none());
}
