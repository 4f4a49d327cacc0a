//! Saves, and games that are scripts.

use serde_json::{Value, json};

use super::conversation::replay;
use super::expected::Names;
use super::{lines, pinned};
use crate::support::club::text;
use crate::support::schema::Schema;
use crate::support::server::Server;
use crate::support::terminal::User;

#[tokio::test]
async fn a_save_of_each_game_loads_whole() {
    let server = Server::start().await;
    let user = User::new();
    let schema = Schema::of("save");
    for folder in ["saves", "0.1.1/saves"] {
        for standing in lines(&format!("{folder}/standings.jsonl")) {
            let file = pinned(&format!("{folder}/{}.json", text(&standing["game"])));
            std::fs::write(user.path("game.json"), &file).unwrap();
            Names::default()
                .assert_covers(&serde_json::from_str(&user.output("check game.json", "").await).unwrap(), &standing);

            let mut save: Value = serde_json::from_str(&file).unwrap();
            let code = server.create(json!({"save": save})).await;
            save["version"] = "*".into();
            let assert_is_whole = |again: Value| {
                assert!(schema.allows(&again), "{again}");
                Names::default().assert_covers(&again, &save);
            };
            assert_is_whole(server.json("POST", "/api/saves", &file).await.1);
            let seats = save["saved_by"][0].as_u64().map(|seat| format!("?seats={seat}")).unwrap_or_default();
            let (_, again) = server.json("GET", &format!("/api/rooms/{code}/save{seats}"), "").await;
            // A room keeps its secrets until the game is over.
            if again["code"] != "secret" {
                assert_is_whole(again);
            }
        }
    }
}

#[tokio::test]
async fn a_script_still_has_the_same_moves() {
    let user = User::new();
    for line in lines("0.1.1/scripts/perft.jsonl") {
        let script = text(&line["script"]);
        std::fs::write(user.path(&script), pinned(&format!("0.1.1/scripts/{script}"))).unwrap();
        let count = user.output(&format!("perft {script} {} {}", line["depth"], text(&line["options"])), "").await;
        assert_eq!(count.trim(), line["count"].to_string(), "{line}");
    }
}

#[tokio::test]
async fn a_script_is_still_shown_in_the_same_way() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pinned/0.1.1/scripts");
    replay(&Server::with(&["--games", folder]).await, "0.1.1/scripts/conversation.jsonl").await;
}
