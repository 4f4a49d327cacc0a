//! What the host of a server can do about players, and what becomes of them in a copy or a repair.

use super::*;

on_both_stores!(the_host_resets_a_password_and_bans_a_player_while_the_server_runs);

async fn the_host_resets_a_password_and_bans_a_player_while_the_server_runs(club: Club) {
    let [ann] = club.sign_up(["Ann"]).await;
    let said = club.command(&["player", "reset", "ann"]).await;
    let credentials = json!({"name": "Ann", "password": said.split_whitespace().last()});
    assert_eq!(club.refusal(&ann, "GET me", Value::Null).await, "401 signed_out");
    let ann = text(&club.ok(NOBODY, "POST sessions", credentials.clone()).await["token"]);

    let (mut socket, _) = club.join(&club.create(&ann, json!({"game": "wild"})).await, &ann, "").await;
    club.command(&["player", "ban", "Ann"]).await;
    assert_eq!(socket.next("error").await["code"], "signed_out");
    assert_eq!(club.refusal(NOBODY, "POST sessions", credentials.clone()).await, "403 forbidden");
    assert_eq!(club.get(NOBODY, "players/Ann").await["banned"], true);
    assert_says(&club.command(&["player", "list"]).await, &["banned  Ann"]);
    club.command(&["player", "unban", "Ann"]).await;
    club.ok(NOBODY, "POST sessions", credentials).await;
    assert_says(&club.command(&["player", "ban", "Bob"]).await, &[r#"there is no player "Bob""#]);
}

#[tokio::test]
async fn a_server_can_close_sign_ups_and_demand_an_invitation() {
    let server = Server::with(&["--no-sign-ups", "--invitation=Chess-Club"]).await;
    let status = async |headers: &str, path: &str| server.request_with(headers, "GET", path, b"").await.0;
    for path in ["/api/games", "/api/rooms/AAAAAAAA/save", "/api/archive", "/ws/AAAAAAAA"] {
        assert_eq!([status("", path).await, status("Boardroom-Invitation: wrong\r\n", path).await], [403, 403]);
    }
    let cookie = "Cookie: other=1; boardroom-invitation=chess-club\r\n";
    assert_eq!([status(cookie, "/api/games").await, status("", "/").await, status("", "/readyz").await], [200; 3]);
    for _ in 0..100 {
        assert_eq!(status("boardroom-invitation: last-terms\r\n", "/api/games").await, 403);
    }

    let (_, said) = server::run(&["player", "add", "Ann", "--data", server.data.path().to_str().unwrap()]).await;
    let credentials = json!({"name": "Ann", "password": said.split_whitespace().last()}).to_string();
    let post = async |path| {
        server.request_with("boardroom-invitation: CHESS-CLUB\r\n", "POST", path, credentials.as_bytes()).await.0
    };
    assert_eq!([post("/api/players").await, post("/api/sessions").await], [403, 201]);
}

#[tokio::test]
async fn accounts_ratings_and_the_archive_survive_a_copy_and_a_repair() {
    let mut old = Club::in_folder().await;
    let [ann, bob] = old.sign_up(["Ann", "Bob"]).await;
    let code = old.win([&ann, &bob], json!({"rated": true, "public": true})).await;
    old.ok(&ann, "PUT me/blocks/Bob", Value::Null).await;
    let profile = old.get(NOBODY, "players/Ann").await;
    let archive = old.get(NOBODY, "archive").await;
    assert!(old.command(&["list"]).await.ends_with("played\n"));
    assert_says(
        &old.command(&["list", "--long"]).await,
        &["Code", "Players\n", &code, "wild", "3  over", "Ann, Bob\n"],
    );
    old.servers[0].kill().await;
    // So it would be if the players had chatted on the next day.
    let file = old.servers[0].data.path().join("boardroom.db");
    let next_day = "UPDATE events SET time = time + 86400000 WHERE seq = (SELECT max(seq) FROM events)";
    assert_eq!(rusqlite::Connection::open(&file).unwrap().execute(next_day, []).unwrap(), 1);
    let assert_is_whole = async |club: &Club| {
        club.until(NOBODY, "players/Ann/games", |found| *found == archive).await;
        club.until(NOBODY, "archive", |found| *found == archive).await;
        assert_eq!(club.get(NOBODY, "players/Ann").await, profile);
        let ann = text(&club.ok(NOBODY, "POST sessions", json!({"name": "Ann", "password": PASSWORD})).await["token"]);
        assert_eq!(club.get(&ann, "me").await["blocked"], json!(["Bob"]));
    };

    let new = Club::in_database().await;
    let folder = old.servers[0].data.path().to_str().unwrap();
    for expected in ["Copied 2 accounts; 0 there already", "Copied 0 accounts; 2 there already"] {
        let (has_succeeded, said) =
            server::run(&["copy", "--data", folder, "--database", &new.database.as_ref().unwrap().url()]).await;
        assert!(has_succeeded && said.contains(expected), "{said}");
    }
    assert_is_whole(&new).await;
    assert_eq!(new.get(&bob, "me").await["name"], "Bob");

    // The first page is the one that says where every table is.
    let mut bytes = std::fs::read(&file).unwrap();
    bytes[100..4096].fill(0xAA);
    std::fs::write(&file, bytes).unwrap();
    assert_says(&old.command(&["repair"]).await, &["Saved 1 room", "Saved 2 accounts"]);
    old.servers[0].restart().await;
    assert_is_whole(&old).await;
}

#[tokio::test]
async fn a_copy_makes_a_garbled_record_again() {
    let mut old = Club::in_folder().await;
    let [ann, bob] = old.sign_up(["Ann", "Bob"]).await;
    let code = old.win([&ann, &bob], json!({"public": true})).await;
    old.until(NOBODY, "archive", |found| found["games"][0]["code"] == code).await;
    old.servers[0].kill().await;
    let folder = old.servers[0].data.path();
    let db = rusqlite::Connection::open(folder.join("boardroom.db")).unwrap();
    assert_eq!(db.execute("UPDATE records SET body = '{'", []).unwrap(), 1);
    drop(db);

    let new = Club::in_database().await;
    let url = new.database.as_ref().unwrap().url();
    let (has_succeeded, said) = server::run(&["copy", "--data", folder.to_str().unwrap(), "--database", &url]).await;
    assert!(has_succeeded, "{said}");
    new.until(NOBODY, "archive", |found| found["games"][0]["code"] == code).await;
}

#[tokio::test]
async fn the_long_list_names_every_kind_of_seat() {
    let club = Club::in_folder().await;
    let save = json!({"game": "saw", "options": {"players": 3}, "seats": ["human", "human", "easy"], "moves": []});
    let code = club.create(NOBODY, json!({"save": save})).await;
    club.join(&code, "a guest's token", "").await;
    assert_says(&club.command(&["list", "--long"]).await, &["unplayed", "(guest), (free), easy bot\n"]);
}
