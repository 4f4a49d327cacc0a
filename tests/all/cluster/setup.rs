//! Reaching a database, moving into it, and looking after it.

use std::process::Stdio;

use serde_json::json;
use throwaway_postgres::{PASSWORD, Postgres, spare_port};
use tokio::io::{AsyncBufReadExt, BufReader};

use super::servers;
use crate::soon;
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
    let url = database.url();
    let port = database.port.to_string();
    let cannot = format!("cannot use postgres://host@127.0.0.1:{port}/");
    assert_says(&complaint(&url.replace('@', "-not@")).await, &[&cannot, "password authentication failed"]);
    assert_says(&complaint(&format!("{url}2")).await, &[&cannot, r#"database "postgres2" does not exist"#]);
    let nowhere = url.replace(&port, &spare_port().to_string());
    assert_says(&server::run(&["list", "--database", &nowhere]).await.1, &["cannot use", "refused"]);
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
    let database = Postgres::start();
    let folder = tempfile::tempdir().unwrap();
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    database.demand_tls(&own.cert.pem(), &own.signing_key.serialize_pem());
    let url = database.url();
    let root = folder.path().join("root.pem");
    let checked = format!("{url}?sslmode=verify-full&sslrootcert={}", root.display());

    std::fs::write(&root, rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap().cert.pem()).unwrap();
    assert_says(&complaint(&checked).await, &["cannot use", "invalid peer certificate"]);
    assert_says(&complaint(&format!("{url}?sslmode=disable")).await, &["no encryption"]);
    std::fs::write(&root, own.cert.pem()).unwrap();
    let second_of_two = url.replace('@', &format!("@127.0.0.1:{},", spare_port())) + "?target_session_attrs=read-write";
    let [a, b] = servers([&second_of_two, &checked]).await;
    assert_eq!(b.get(&format!("/api/rooms/{}", a.create(json!({"game": "wild"})).await)).await["game"], "wild");
}

/// What `list` says, with these variables set.
async fn list(url: &str, variables: &[(&str, &str)]) -> String {
    let output = server::command().args(["list", "--database", url]).envs(variables.iter().copied()).output();
    String::from_utf8(output.await.unwrap().stderr).unwrap()
}

#[tokio::test]
async fn a_mode_from_the_environment_keeps_the_password_from_going_in_plain_text() {
    let database = Postgres::start();
    assert_says(&list(&database.url(), &[("PGSSLMODE", "require")]).await, &["does not support TLS"]);
    assert_says(&list(&database.url(), &[("PGSSLMODE", "verify-full")]).await, &["does not support TLS"]);
}

/// The certificates are made as PostgreSQL's manual makes them, with a common name and nothing else.
#[tokio::test]
async fn the_certificates_that_psql_takes_are_taken_or_the_cause_is_named() {
    let database = Postgres::start();
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let openssl = |words: &str| {
        let output =
            std::process::Command::new("openssl").args(words.split(' ')).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    };
    let serve = |name: &str| {
        let read = |name: &str| std::fs::read_to_string(path(name)).unwrap();
        database.demand_tls(&read(name), &read("server.key"));
    };
    let check = async |mode: &str, roots: &str| {
        list(&database.url(), &[("PGSSLMODE", mode), ("PGSSLROOTCERT", &path(roots))]).await
    };
    openssl("req -x509 -newkey rsa:2048 -nodes -keyout root.key -out root.crt -subj /CN=root");
    openssl("req -x509 -newkey rsa:2048 -nodes -keyout server.key -out own.crt -subj /CN=127.0.0.1");
    openssl("req -x509 -key server.key -out other.crt -subj /CN=db.example.org");
    openssl("req -new -key server.key -out server.csr -subj /CN=127.0.0.1");
    openssl("x509 -req -in server.csr -CA root.crt -CAkey root.key -CAcreateserial -out signed.crt");

    serve("own.crt");
    assert_eq!(check("verify-full", "own.crt").await, "");
    assert_says(&check("verify-full", "root.crt").await, &["invalid peer certificate"]);
    serve("other.crt");
    assert_eq!(check("verify-ca", "other.crt").await, "");
    assert_says(&check("verify-full", "other.crt").await, &["is not for 127.0.0.1", "verify-ca"]);
    // Before OpenSSL 3.2 this one is of version 1.
    serve("signed.crt");
    assert_eq!(list(&database.url(), &[]).await, "");
    assert_eq!(check("verify-full", "signed.crt").await, "");
    let said = check("verify-full", "root.crt").await;
    assert!(said.is_empty() || said.contains("is of version 1"), "{said}");

    std::fs::write(path("client.ext"), "basicConstraints=CA:FALSE").unwrap();
    openssl("req -new -key server.key -out client.csr -subj /CN=host");
    openssl("x509 -req -in client.csr -CA root.crt -CAkey root.key -extfile client.ext -out client.crt");
    database.demand_certificates(&std::fs::read_to_string(path("root.crt")).unwrap());
    assert_says(&list(&database.url(), &[]).await, &["requires a valid client certificate"]);
    let url = format!("{}?sslcert={}&sslkey={}", database.url(), path("client.crt"), path("server.key"));
    assert_eq!(list(&url, &[]).await, "");
}

#[tokio::test]
async fn a_server_waits_for_a_database_that_is_down_when_it_starts() {
    let database = Postgres::start();
    database.crash();
    let flags = ["--listen", "127.0.0.1:0", "--database", &database.url()];
    let mut server = server::command().args(flags).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines();
    let warning = soon("a warning", log.next_line()).await.unwrap().unwrap();
    assert_says(&warning, &["waiting for the database", "refused"]);
    database.resume();
    let mut output = BufReader::new(server.stdout.take().unwrap()).lines();
    assert_says(&soon("the start", output.next_line()).await.unwrap().unwrap(), &["Boardroom is listening"]);
}

#[tokio::test]
async fn a_copied_folder_keeps_its_links_seats_and_clocks_however_often_it_is_copied() {
    let database = Postgres::start();
    let mut old = Server::start().await;
    let code = old.create(json!({"game": "saw", "public": true, "clock": {"bank": 3600, "increment": 0}})).await;
    old.create(json!({"game": "wild"})).await;
    let (mut ann, _) = Socket::join(&old, &code, "Ann").await;
    let _bob = Socket::join(&old, &code, "Bob").await;
    ann.play("c3").await;
    ann.next("update").await;
    let url = database.url();
    let folder = old.data.path().to_str().unwrap().to_owned();
    let copy = async || server::run(&["copy", "--data", &folder, "--database", &url]).await;
    assert_says(&copy().await.1, &["a running server is already using the data folder"]);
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
