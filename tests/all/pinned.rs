//! What earlier releases wrote and said, from `tests/pinned`, must still hold. A later one may only add to it.

#[path = "../pinned/api/mod.rs"]
#[rustfmt::skip]
#[macro_use]
mod api;
#[path = "../pinned/0.1.1/api.rs"]
#[rustfmt::skip]
mod api_0_1_1;

use std::collections::HashMap;

use serde_json::{Value, json};
use throwaway_postgres::Postgres;

use crate::support::schema::Schema;
use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};
use crate::{read, source};

/// The pinned rooms would otherwise expire as the years go by.
const KEEP: &str = "--expire-after=50years";

/// The folders, under `tests/pinned`, that each have a set of stored rooms and a conversation.
const SETS: [&str; 2] = [".", "more"];

fn lines(name: &str) -> Vec<Value> {
    read(&format!("tests/pinned/{name}")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The values that have stood for `$ROOM` and the like.
#[derive(Default)]
struct Names(HashMap<String, Value>);

impl Names {
    /// Whether `now` has all that `then` had. Objects may have gained fields, and `"*"` was anything.
    fn covers(&mut self, now: &Value, then: &Value) -> bool {
        match (now, then) {
            (_, Value::String(any)) if any == "*" => true,
            (_, Value::String(name)) if name.starts_with('$') => {
                self.0.entry(name.clone()).or_insert(now.clone()) == now
            }
            (Value::Object(now), Value::Object(then)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| self.covers(now, then)))
            }
            // There may be more games and options, too.
            (Value::Array(now), Value::Array(then)) if then.iter().any(is_named) || now.iter().any(is_named) => {
                then.iter().all(|then| now.iter().any(|now| self.covers(now, then)))
            }
            (Value::Array(now), Value::Array(then)) => {
                now.len() == then.len() && now.iter().zip(then).all(|(now, then)| self.covers(now, then))
            }
            _ => now == then,
        }
    }

    #[track_caller]
    fn assert_covers(&mut self, now: &Value, then: &Value) {
        assert!(self.covers(now, then), "it was\n{then}\nand is now\n{now}");
    }

    fn fill(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (name, value)| text.replace(name, value.as_str().unwrap()))
    }
}

fn is_named(item: &Value) -> bool {
    item["id"].is_string() || item["key"].is_string()
}

#[test]
fn only_an_added_field_goes_unnoticed() {
    let then = json!({"a": [1, {"b": null}], "c": "$X", "d": "$X"});
    let covers = |now, then| Names::default().covers(&now, then);
    assert!(covers(json!({"a": [1, {"b": null, "new": 1}], "c": 5, "d": 5}), &then));
    for now in [
        json!({"a": [1, {}], "c": 5, "d": 5}),
        json!({"a": [2, {"b": null}], "c": 5, "d": 5}),
        json!({"a": [1], "c": 5, "d": 5}),
        json!({"a": [1, {"b": null}], "c": 5, "d": 6}),
    ] {
        assert!(!covers(now, &then));
    }
}

#[tokio::test]
async fn a_version_1_save_of_each_game_loads_whole() {
    let server = Server::start().await;
    let user = User::new();
    let schema = Schema::of("save");
    for standing in lines("saves/standings.jsonl") {
        let file = read(&format!("tests/pinned/saves/{}.json", standing["game"].as_str().unwrap()));
        std::fs::write(user.path("game.json"), &file).unwrap();
        Names::default()
            .assert_covers(&serde_json::from_str(&user.output("check game.json", "").await).unwrap(), &standing);

        let mut save: Value = serde_json::from_str(&file).unwrap();
        let code = server.create(json!({"save": save})).await;
        let again = server.get(&format!("/api/rooms/{code}/save")).await;
        assert!(schema.allows(&again), "{again}");
        save["version"] = "*".into();
        Names::default().assert_covers(&again, &save);
    }
}

async fn assert_has_the_pinned_rooms(server: &Server, set: &str) {
    for room in lines(&format!("{set}/rooms.jsonl")) {
        let (mut socket, welcome) =
            Socket::join(server, room["code"].as_str().unwrap(), room["name"].as_str().unwrap()).await;
        Names::default().assert_covers(&welcome, &room["welcome"]);
        socket.send(room["send"].clone()).await;
        Names::default().assert_covers(&socket.next(room["then"]["type"].as_str().unwrap()).await, &room["then"]);
    }
}

async fn server_on_the_pinned_folder(set: &str) -> Server {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(source(&format!("tests/pinned/{set}/sqlite-1.db")), folder.path().join("boardroom.db")).unwrap();
    Server::on(folder, &[KEEP]).await
}

#[tokio::test]
async fn rooms_in_play_in_a_version_1_sqlite_database_go_on() {
    for set in SETS {
        assert_has_the_pinned_rooms(&server_on_the_pinned_folder(set).await, set).await;
    }
}

#[tokio::test]
async fn rooms_in_play_in_a_version_1_postgres_database_go_on() {
    for set in SETS {
        let database = Postgres::start();
        database.restore(&read(&format!("tests/pinned/{set}/postgres-1.sql")));
        assert_has_the_pinned_rooms(&Server::with(&[KEEP, "--database", &database.url()]).await, set).await;
    }
}

#[tokio::test]
async fn a_game_that_ended_in_a_version_1_database_enters_the_archive_with_its_own_date() {
    let database = Postgres::start();
    database.restore(&read("tests/pinned/postgres-1.sql"));
    for server in [server_on_the_pinned_folder(".").await, Server::with(&[KEEP, "--database", &database.url()]).await] {
        server.until_metric("games_finished 3").await;
        let game = server.get("/api/archive?code=CP4GHNR5").await["games"][0].take();
        assert_eq!(json!([game["players"], game["ended"]]), json!([["Ann", "Bob"], "2026-12-25T18:34:00Z"]));
    }
}

#[tokio::test]
async fn the_terminal_client_still_has_the_seat_and_the_game_that_it_remembered() {
    let server = server_on_the_pinned_folder(".").await;
    let user = User::new();
    for file in ["offline/memo.json", "offline/save.json", "online/memo.json"] {
        std::fs::create_dir_all(user.path("state").join(file).parent().unwrap()).unwrap();
        std::fs::copy(source("tests/pinned/client").join(file), user.path("state").join(file)).unwrap();
    }
    assert_says(&user.output("", "2\nmoves\n").await, &["Wild Tic-Tac-Toe, offline, 2 moves", "a1=X", "b2=O"]);
    let join = format!("join {} --server {}", lines("rooms.jsonl")[0]["code"].as_str().unwrap(), server.url());
    assert_says(&user.output(&join, "").await, &["You are Player 2 (Bob)"]);
}

#[tokio::test]
async fn a_recorded_conversation_goes_the_same_way_and_fits_the_schemas() {
    for set in SETS {
        replay(&lines(&format!("{set}/conversation.jsonl"))).await;
    }
}

async fn replay(script: &[Value]) {
    let server = Server::start().await;
    let commands = Schema::of("command");
    let messages = Schema::of("message");
    let known = Vec::from_iter(script.iter().filter_map(|line| line["hears"]["type"].as_str()));
    let mut names = Names::default();
    let mut sockets = HashMap::<&str, Socket>::new();
    let mut is_in_rematch = false;
    for line in script {
        let who = line["who"].as_str().unwrap_or_default();
        if let Some((method, path)) = line["request"].as_str().and_then(|request| request.split_once(' ')) {
            let body = line.get("body").map(Value::to_string).unwrap_or_default();
            // The recording's example of a game that does not exist is one that does.
            let body = body.replace(r#"{"game":"chess"}"#, r#"{"game":"polo"}"#);
            let (status, answer) = server.json(method, &names.fill(path), &body).await;
            names.assert_covers(&json!([status, answer]), &json!([line["status"], line["answer"]]));
        } else if let Some(code) = line["opens"].as_str() {
            is_in_rematch = code == "$REMATCH";
            sockets.insert(who, Socket::open(&server, &names.fill(code)).await);
        } else if let Some(command) = line.get("sends") {
            assert_eq!(commands.allows(command), line["wrongly"] != true, "{command}");
            sockets.get_mut(who).unwrap().frame(names.fill(&command.to_string())).await;
        } else if let Some(then) = line.get("hears") {
            // Clients put up with kinds of message that they do not know.
            let now = loop {
                let message = sockets.get_mut(who).unwrap().receive().await.unwrap();
                assert!(messages.allows(&message), "{message}");
                if known.contains(&message["type"].as_str().unwrap()) {
                    break message;
                }
            };
            let mut then = then.clone();
            // The one correction: a rematch has its room's chat, which version 0.1.0 lost.
            if is_in_rematch && then["type"] == "welcome" {
                then["chat"] = "*".into();
            }
            names.assert_covers(&now, &then);
        } else {
            assert!(line["leaves"] == true && sockets.remove(who).is_some(), "{line}");
        }
    }
}

#[tokio::test]
async fn every_command_flag_variable_and_error_code_is_still_there() {
    let user = User::new();
    let codes = Schema::of("message").0["$defs"]["ErrorCode"].to_string();
    for line in read("tests/pinned/names.txt").lines() {
        let (place, names) = line.split_once(": ").unwrap();
        let text = match &Vec::from_iter(place.split(' ').chain(["--help"]))[..] {
            ["boardroom", words @ ..] => user.output(&words.join(" "), "").await,
            ["boardroom-server", words @ ..] => server::run(words).await.1,
            _ => codes.clone(),
        };
        let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_'));
        names.split(' ').for_each(|name| assert!(words.contains(&name), "{place} has lost {name}"));
    }
}
