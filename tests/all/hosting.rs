//! Starting a server.

use std::ffi::OsStr;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::soon;
use crate::support::server::{self, Server};
use crate::support::terminal::assert_says;

async fn complaint(listen: &str, data: impl AsRef<OsStr>) -> String {
    let output = soon("the server to end", server::command().args(["--listen", listen, "--data"]).arg(data).output());
    let output = output.await.unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_port_in_use_names_the_flag_to_change() {
    let first = Server::start().await;
    let folder = tempfile::tempdir().unwrap();
    let said = complaint(&format!("127.0.0.1:{}", first.port), folder.path()).await;
    assert_says(&said, &[&format!("port {} is in use", first.port), "--listen"]);
}

#[tokio::test]
async fn a_second_server_on_one_data_folder_is_told_so_and_the_first_goes_on() {
    let first = Server::start().await;
    assert_says(&complaint("127.0.0.1:0", first.data.path()).await, &["a running server is already using", "--data"]);
    assert_eq!(first.create(serde_json::json!({"game": "wild"})).await.len(), 8);
}

#[tokio::test]
async fn a_data_folder_that_cannot_be_used_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boardroom.db");
    let junk = "not a database, but somebody's notes";
    std::fs::write(&file, junk).unwrap();
    assert_says(&complaint("127.0.0.1:0", &file).await, &["cannot keep rooms in", "--data"]);
    assert_says(&complaint("127.0.0.1:0", folder.path()).await, &["boardroom.db", "not a database"]);
    assert_eq!(std::fs::read_to_string(file).unwrap(), junk);
}

#[tokio::test]
async fn each_flag_has_a_variable_and_the_address_for_others_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = server::command();
    command.env("BOARDROOM_LISTEN", "127.0.0.1:0").env("BOARDROOM_DATA", folder.path().join("new/folder"));
    command.env("BOARDROOM_PUBLIC_URL", "https://example.org/games/").env("BOARDROOM_NO_RATE_LIMITS", "1");
    // This one is left over from a time with --domain.
    command.env("BOARDROOM_ACME_CONTACT", "ann@example.org").env("BOARDROOM_NO_SIGN_UPS", "1");
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    soon("the first line", lines.next_line()).await.unwrap();
    assert_eq!(lines.next_line().await.unwrap().unwrap(), "Other machines can reach it at https://example.org/games");
    assert_says(&lines.next_line().await.unwrap().unwrap(), &["new/folder, which has none yet"]);
    assert_eq!(lines.next_line().await.unwrap().unwrap(), "Sign-ups are closed");
    assert!(folder.path().join("new/folder/boardroom.db").exists());
}
