//! Finding and downloading finished games.

use super::*;

on_both_stores!(finished_games_are_found_and_downloaded_and_private_ones_only_by_their_players);

async fn finished_games_are_found_and_downloaded_and_private_ones_only_by_their_players(club: Club) {
    let [ann, bob, cat] = club.sign_up(["Ann", "Bob", "Cat"]).await;
    let filed = async |code: String| {
        club.until(&ann, "archive?player=Ann", |page| page["games"][0]["code"] == code).await;
        code
    };
    let private = filed(club.win([&ann, &bob], json!({})).await).await;
    let lost = filed(club.win([&bob, &ann], json!({"public": true})).await).await;
    let chess = club.create(NOBODY, json!({"game": "chess", "public": true, "undo": "free"})).await;
    let [mut white, _] = club.play(&chess, [("guest", "=1+1"), (&ann, "")], &["f3", "e5", "g4", "Qh4"]).await;
    let chess = filed(chess).await;

    let found =
        async |token: &str, query: &str| each(&club.get(token, &format!("archive?{query}")).await["games"], "code");
    assert_eq!(found(&ann, "").await, json!([chess, lost]));
    assert_eq!([found(NOBODY, "player=bob").await, found(&cat, "player=bob").await], [json!([lost]), json!([lost])]);
    assert_eq!(found(&ann, "player=bob").await, json!([lost, private]));
    assert_eq!(found(&ann, "player=ann&result=won&game=wild").await, json!([private]));
    assert_eq!(found(NOBODY, "game=Chess&result=decisive&from=2020-01-01&to=&page=").await, json!([chess]));
    assert_eq!([found(NOBODY, "result=drawn").await, found(NOBODY, "to=2020-01-01").await], [json!([]), json!([])]);
    assert_eq!(found(NOBODY, &format!("code={private}")).await, json!([private]));
    for query in ["from=yesterday", "result=won", "page=2"] {
        assert_eq!(club.refusal(NOBODY, &format!("GET archive?{query}"), Value::Null).await, "400 bad_message");
    }

    let download = async |query: &str| text(&club.get(NOBODY, &format!("archive/download?{query}")).await);
    let sheet = download("format=csv&player=Ann").await;
    assert_says(&sheet, &[r#""'=1+1","Ann","","decisive","Ann""#, &lost]);
    assert_eq!(sheet.lines().count(), 3);
    assert_says(&download("format=pgn&game=chess").await, &[r#"[White "=1+1"]"#, r#"[Black "Ann"]"#, "Qh4# 0-1"]);
    let saves = download("format=jsonl").await;
    let players = |line| serde_json::from_str::<Value>(line).unwrap()["heading"]["players"].take();
    assert_eq!(Value::from_iter(saves.lines().map(players)), json!([["=1+1", "Ann"], ["Bob", "Ann"]]));

    // A game that is taken up again, or deleted, leaves the archive.
    white.send(json!({"type": "undo"})).await;
    club.command(&["delete", &lost]).await;
    club.until(NOBODY, "archive", |page| page["games"] == json!([])).await;
}

#[tokio::test]
async fn finished_games_leave_the_room_limit_and_come_a_page_at_a_time() {
    let mut club = Club::in_folder().await;
    club.servers = vec![Server::with(&["--max-rooms=1"]).await];
    let mut codes = Vec::new();
    for _ in 0..22 {
        let code = club.win(["one", "other"], json!({"public": true})).await;
        club.server().until_metric(&format!("games_finished {}", codes.len() + 1)).await;
        codes.insert(0, code);
    }
    club.create(NOBODY, json!({"game": "wild"})).await;
    assert_eq!(club.refusal(NOBODY, "POST rooms", json!({"game": "wild"})).await, "503 full");
    let first = club.get(NOBODY, "archive").await;
    let second = club.get(NOBODY, &format!("archive?page={}", text(&first["next"]))).await;
    assert_eq!(
        json!([each(&first["games"], "code"), each(&second["games"], "code"), second["next"]]),
        json!([codes[..20], codes[20..], null])
    );
}
